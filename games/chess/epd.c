#include "games/chess/epd.h"

#include "games/chess/fen.h"
#include "games/chess/notation.h"

#include <ctype.h>
#include <inttypes.h>

/* The closing quote of the string that opens at `quote`, or NULL. Only \" and \\ are escapes. */
static const char *string_end(const char *quote)
{
    for (const char *at = quote + 1; *at; at++) {
        if (*at == '"') return at;
        if (*at == '\\' && (at[1] == '"' || at[1] == '\\')) at++;
    }
    return NULL;
}

/* The depth of an opcode such as D4, or PLY_UNSET. */
static int64_t perft_depth(word opcode)
{
    if (opcode.length == 0 || tolower((unsigned char)opcode.text[0]) != 'd') return PLY_UNSET;
    return word_number((word){opcode.text + 1, opcode.length - 1});
}

static bool opcode_is_read(word opcode)
{
    return word_is(opcode, "id") || word_is(opcode, "bm") || word_is(opcode, "am") ||
           word_is(opcode, "dm") || perft_depth(opcode) != PLY_UNSET;
}

/* D4 starts an operation only before a count, since it is a move too. */
static bool answer_starts(const char *at)
{
    word opcode = {at, strcspn(at, BLANKS CELL_ENDS "\"")};
    const char *operand = at + opcode.length + strspn(at + opcode.length, " ");
    return opcode_is_read(opcode) && !strchr(CELL_ENDS, *operand) &&
           (perft_depth(opcode) == PLY_UNSET || isdigit((unsigned char)*operand));
}

/* Takes all up to the next semicolon outside quotes, trimmed. Before an operation that we read, any
 * of `gaps` will do in its place. */
static bool operands_next(const char **rest, const char *gaps, word *operands, ply_error *error)
{
    const char *start = *rest + strspn(*rest, BLANKS);
    const char *end = *rest;
    while (*end && *end != ';') {
        size_t gap = strchr(gaps, *end) ? strspn(end, BLANKS ",") : 0;
        if (gap > 0 && answer_starts(end + gap)) break;
        const char *last = *end == '"' ? string_end(end) : end;
        if (!last) return ply_fail(error, "the quote at %.40s is never closed", end);
        end = gap > 0 ? end + gap : last + 1;
    }
    *rest = end;
    if (end < start) start = end;
    while (end > start && strchr(BLANKS ",", end[-1])) end--;
    *operands = (word){start, (size_t)(end - start)};
    return true;
}

static bool id_read(word operands, ply_entry *entry, ply_error *error)
{
    const char *at = operands.text;
    const char *end = at + operands.length;
    bool quoted = *at == '"';
    if (quoted && string_end(at++) != --end)
        return ply_fail(error, "a ';' must follow the closing quote of the id");
    size_t length = 0;
    for (; at < end; at++) {
        if (quoted && *at == '\\' && (at[1] == '"' || at[1] == '\\')) at++;
        if (length + 1 == sizeof entry->id)
            return ply_fail(error, "the id is past the limit of %zu bytes", length);
        entry->id[length++] = *at;
    }
    entry->id[length] = '\0';
    return true;
}

/* Adds moves to a list in UCI. Each appears once, so the list has room for any number. */
static bool moves_read(const board *position, word opcode, word operands, char *list,
                       ply_error *error)
{
    static const char separators[] = BLANKS ",\";";
    const char *end = operands.text + operands.length;
    for (const char *at = operands.text; (at += strspn(at, separators)) < end;) {
        word given = {at, strcspn(at, separators)};
        at += given.length;
        if (word_is(given, "e.p.") || word_is(given, "ep")) continue;
        ply_move move;
        if (!chess_move_read(position, given, &move, error)) return false;
        char text[PLY_MOVE_TEXT];
        chess_move_write(move, text);
        size_t used = strlen(list);
        if (!strstr(list, text))
            snprintf(list + used, PLY_POSITION_TEXT - used, "%s%s", used ? " " : "", text);
    }
    return *list || ply_fail(error, "%.*s needs a move", WORD_SHOWN(opcode));
}

static bool mate_read(word operands, ply_entry *entry, ply_error *error)
{
    bool is_mated = *operands.text == '-';
    size_t sign = is_mated || *operands.text == '+';
    int64_t moves = word_number((word){operands.text + sign, operands.length - sign});
    if (moves == PLY_UNSET || moves > MAX_MATE_MOVES)
        return ply_fail(error, "dm takes one number of moves up to %d, not '%.*s'", MAX_MATE_MOVES,
                        WORD_SHOWN(operands));
    char score[PLY_SCORE_TEXT];
    snprintf(score, sizeof score, MATE_PREFIX "%" PRId64, is_mated ? -moves : moves);
    if (*entry->score && strcmp(entry->score, score) != 0)
        return ply_fail(error, "dm is given twice, with different numbers");
    memcpy(entry->score, score, strlen(score) + 1);
    return true;
}

static bool perft_read(int64_t depth, word operands, ply_entry *entry, ply_error *error)
{
    if (depth > PLY_MAX_DEPTH)
        return ply_fail(error, "D%" PRId64 " is past the limit of depth %d", depth, PLY_MAX_DEPTH);
    int64_t count = word_number(operands);
    if (count == PLY_UNSET)
        return ply_fail(error, "D%" PRId64 " takes one count under 2^63, in digits, not '%.*s'",
                        depth, WORD_SHOWN(operands));
    if (entry->perft[depth] != PLY_UNSET && entry->perft[depth] != count)
        return ply_fail(error, "D%" PRId64 " is given twice, with different counts", depth);
    entry->perft[depth] = count;
    return true;
}

static bool opcode_is_valid(word opcode)
{
    for (size_t i = 0; i < opcode.length; i++)
        if (!isalnum((unsigned char)opcode.text[i]) && opcode.text[i] != '_') return false;
    return isalpha((unsigned char)opcode.text[0]);
}

/* EPD is open-ended, so an operation that gives no answer is passed over. */
static bool operation_read(const board *position, word opcode, word operands, ply_entry *entry,
                           ply_error *error)
{
    if (!opcode_is_valid(opcode))
        return ply_fail(error, "expected an operation such as bm, dm, id or D1, not '%.*s'",
                        WORD_SHOWN(opcode));
    if (word_is(opcode, "id")) return id_read(operands, entry, error);
    if (word_is(opcode, "dm")) return mate_read(operands, entry, error);
    if (word_is(opcode, "bm"))
        return moves_read(position, opcode, operands, entry->best_moves, error);
    if (word_is(opcode, "am"))
        return moves_read(position, opcode, operands, entry->avoid_moves, error);
    if (word_is(opcode, "moves"))
        return ply_fail(error, "moves after a FEN are not played; give the FEN that they lead to");
    ply_move move;
    if (operands.length == 0 && chess_move_read(position, opcode, &move, &(ply_error){""}))
        return ply_fail(error, "the move %.*s needs bm or am before it", WORD_SHOWN(opcode));
    int64_t depth = perft_depth(opcode);
    return depth == PLY_UNSET || perft_read(depth, operands, entry, error);
}

/* A spreadsheet puts commas or tabs for semicolons. Where one is simply left out, an operation that
 * is passed over must not swallow the next, though in a comment "am" may be just a word. */
static const char *opcode_gaps(word opcode)
{
    bool is_comment =
        opcode.length == 2 && opcode.text[0] == 'c' && isdigit((unsigned char)opcode.text[1]);
    return opcode_is_read(opcode) || is_comment ? ",\t" : BLANKS ",";
}

bool chess_epd_read(const char *line, board *position, ply_entry *entry, ply_error *error)
{
    const char *rest = line;
    if (!chess_fen_read(&rest, position, error)) return false;
    if (rest - line >= PLY_POSITION_TEXT)
        return ply_fail(error, "the position is past the limit of %d bytes", PLY_POSITION_TEXT - 1);
    snprintf(entry->position, sizeof entry->position, "%.*s", (int)(rest - line), line);

    while (*(rest += strspn(rest, BLANKS CELL_ENDS)) && *rest != '#') {
        word opcode = {rest, strcspn(rest, BLANKS CELL_ENDS "\"")};
        if (opcode.length == 0) opcode = word_peek(rest);
        rest += opcode.length;
        word operands;
        if (!operands_next(&rest, opcode_gaps(opcode), &operands, error) ||
            !operation_read(position, opcode, operands, entry, error))
            return false;
    }
    return true;
}

/* A line of an OBF file: `POSITION; MOVE:score; MOVE:score; % comment`. */
#ifndef GAMES_OTHELLO_OBF_H
#define GAMES_OTHELLO_OBF_H

#include "games/othello/notation.h"
#include "games/score_text.h"

/* A spreadsheet puts commas or tabs for the semicolons. */
#define FIELD_ENDS ";,\t"

enum { NO_MOVE = -1 };

typedef struct answer {
    int move; /* NO_MOVE if the score stands alone */
    int score;
} answer;

/* Moves `*at` past the answer. */
static bool answer_take(const char **at, const game_state *state, answer *result, ply_error *error)
{
    const char *field = *at;
    int shown = (int)strcspn(field, ";");
    if (shown > 40) shown = 40;
    bool has_colon = true;
    if (move_take(at, &result->move)) {
        *at += strspn(*at, BLANKS);
        has_colon = word_take(at, ":");
    } else {
        result->move = NO_MOVE;
    }
    long score;
    if (!has_colon || !score_take(at, true, &score) || !strchr(FIELD_ENDS, (*at)[strspn(*at, " ")]))
        return ply_fail(error, "'%.*s' is not a move and its score, such as G8:+18", shown, field);
    if (score < -SQUARES || score > SQUARES || score % 2 != 0)
        return ply_fail(error,
                        "'%.*s' is no result: with empty squares to the winner, a score is even "
                        "and from -64 to +64",
                        shown, field);
    if (result->move != NO_MOVE && !state_allows(state, result->move))
        return ply_fail(error, "the answer %s is illegal for %s: %s",
                        move_name_of(result->move).text, mover_name(state),
                        move_fault(state, result->move));
    result->score = (int)score;
    return true;
}

static void best_move_add(ply_entry *entry, int move)
{
    move_name name = move_name_of(move);
    if (strstr(entry->best_moves, name.text)) return;
    size_t used = strlen(entry->best_moves);
    snprintf(entry->best_moves + used, sizeof entry->best_moves - used, "%s%s", used ? " " : "",
             name.text);
}

static bool answer_starts(const char *at)
{
    int move;
    at += strspn(at, BLANKS);
    if (move_take(&at, &move)) return at[strspn(at, BLANKS)] == ':';
    return isdigit((unsigned char)at[*at == '-' || *at == '+']);
}

static bool mover_stands_alone(const char *at)
{
    at += strspn(at, BLANKS);
    return colour_of(*at) < EMPTY && *at != '0' && strchr(FIELD_ENDS, at[1]);
}

/* Commas and tabs may part a position's squares or moves too, so they end it only before an answer,
 * and only once it is whole. Returns what follows, or NULL. */
static const char *position_take(char *line, game_state *state, ply_error *error)
{
    char *end = line + strcspn(line, ";");
    if (*end && mover_stands_alone(end + 1)) {
        *end = ' ';
        end += strcspn(end, ";");
    }
    for (char *cell = line; cell < end && cell - line < PLY_POSITION_TEXT; cell++) {
        char separator = *cell;
        if (!strchr(FIELD_ENDS, separator) || cell == line || !answer_starts(cell + 1)) continue;
        *cell = '\0';
        if (position_parse(line, state, &(ply_error){""})) return cell + 1;
        *cell = separator;
    }
    const char *rest = end + (*end != '\0');
    *end = '\0';
    if (!line[strspn(line, BLANKS FIELD_ENDS)])
        ply_error_set(error, "the line does not start with a position");
    else if (position_parse(line, state, error))
        return rest;
    return NULL;
}

/* The score is the highest, wherever it stands, and every move that has it is best. */
static bool obf_read(char *line, ply_entry *entry, ply_error *error)
{
    line[strcspn(line, "%")] = '\0';
    game_state state;
    const char *rest = position_take(line, &state, error);
    if (!rest) return false;
    position_write(&state, entry->position);

    int lone_scores = 0;
    for (int best = -SQUARES - 1; *(rest += strspn(rest, BLANKS FIELD_ENDS));) {
        answer given;
        if (!answer_take(&rest, &state, &given, error)) return false;
        if (given.move == NO_MOVE && ++lone_scores > 1)
            return ply_fail(error, "two numbers stand without a move; only the score may");
        if (given.score > best) {
            best = given.score;
            snprintf(entry->score, sizeof entry->score, "%d", best);
            entry->best_moves[0] = '\0';
        }
        if (given.score == best && given.move != NO_MOVE) best_move_add(entry, given.move);
    }
    return true;
}

#endif

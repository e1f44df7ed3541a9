/* Tic-tac-toe. Cells are numbered 1 to 9, row by row, and are bits 0 to 8 of a set. */
#include "search/game.h"

#include <ctype.h>

#define GAME_NAME "tictactoe"
#define GAME_SUMMARY "nine cells of X, O or '.', row by row, and optionally the mover"
#define GAME_START "........."
#define GAME_DEFAULT_DEPTH "end"
#define GAME_MAX_MOVES CELLS
#define GAME_BRANCHING 4
#define GAME_HAS_WRITE
#define GAME_HAS_HINT
#define GAME_HAS_END

enum { CELLS = 9, LINES = 8 };

typedef struct game_state {
    uint16_t mover;
    uint16_t opponent;
    uint16_t x_to_move; /* as wide as the others, so that there is no padding to hash */
} game_state;

/* In octal, a digit is a row. */
static const uint16_t lines[LINES] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

static inline bool has_line(unsigned marks)
{
    bool found = false;
    for (int i = 0; i < LINES; i++) found |= (marks & lines[i]) == lines[i];
    return found;
}

/* Over the lines that the other player has not entered: 1 for one mark, 3 for two. */
static inline int prospects(unsigned own, unsigned other)
{
    static const int worth[] = {0, 1, 3, 0};
    int total = 0;
    for (int i = 0; i < LINES; i++)
        if (!(other & lines[i])) total += worth[__builtin_popcount(own & lines[i])];
    return total;
}

static inline int game_moves(const game_rules *rules, const game_state *state, ply_move *moves)
{
    if (has_line(state->opponent)) return 0;
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (!((state->mover | state->opponent) >> cell & 1)) moves[count++] = (ply_move)cell;
    return count;
}

static inline game_state game_play(const game_rules *rules, const game_state *state, ply_move cell)
{
    return (game_state){state->opponent, (uint16_t)(state->mover | 1U << cell), !state->x_to_move};
}

static inline int game_evaluate(const game_rules *rules, const game_state *state)
{
    if (has_line(state->opponent)) return PLY_LOSS;
    return prospects(state->mover, state->opponent) - prospects(state->opponent, state->mover);
}

/* Wins, then blocks, then the centre, the corners and the edges. */
static inline int game_hint(const game_rules *rules, const game_state *state, ply_move cell)
{
    static const int lines_through[CELLS] = {3, 2, 3, 2, 4, 2, 3, 2, 3};
    bool wins = has_line(state->mover | 1U << cell);
    bool blocks = has_line(state->opponent | 1U << cell);
    return (wins | blocks) * PLY_URGENT_HINT + 16 * wins + 8 * blocks + lines_through[cell];
}

static inline int game_plies_left(const game_rules *rules, const game_state *state)
{
    return CELLS - __builtin_popcount(state->mover | state->opponent);
}

static void game_write_move(const game_rules *rules, const game_state *state, ply_move cell,
                            char *text)
{
    snprintf(text, PLY_MOVE_TEXT, "%d", cell + 1);
}

/* The mover is written only if it is O with the marks level: the one case that is not inferred. */
static void game_write(const game_rules *rules, const game_state *state, char *text)
{
    unsigned crosses = state->x_to_move ? state->mover : state->opponent;
    unsigned noughts = state->x_to_move ? state->opponent : state->mover;
    for (int cell = 0; cell < CELLS; cell++)
        text[cell] = ".XO"[(crosses >> cell & 1) + 2 * (noughts >> cell & 1)];
    bool level = __builtin_popcount(crosses) == __builtin_popcount(noughts);
    snprintf(text + CELLS, PLY_POSITION_TEXT - CELLS, "%s", level && !state->x_to_move ? " O" : "");
}

/* Reads the cells, and the mover as a tenth. Spaces and punctuation may part the rows. */
static bool read_marks(const char *text, char marks[CELLS + 1], ply_error *error)
{
    static const char gaps[] = " \t\r\n/|,;";
    int count = 0;
    bool stands_apart[CELLS + 1] = {0};
    for (const char *at = text; *(at += strspn(at, gaps)); at++) {
        char mark = (char)toupper((unsigned char)*at);
        if (!strchr("XO.-_", mark))
            return ply_fail(error, "character %td is not X, O or '.'", at - text + 1);
        bool is_apart = at > text && strchr(gaps, at[-1]);
        if (count > CELLS || (count == CELLS && !(is_apart && strchr("XO", mark))))
            return ply_fail(error, "more than nine cells; only ' X' or ' O' may follow them");
        stands_apart[count] = is_apart;
        marks[count++] = mark;
    }
    /* In "X...O... X" a cell is missing, and the mover must not pass for it. */
    if (count == CELLS && stands_apart[CELLS - 1] && !stands_apart[CELLS - 2]) count--;
    return count >= CELLS || ply_fail(error, "%d cells where nine are needed", count);
}

static bool game_read(const game_rules *rules, const char *text, game_state *state,
                      ply_error *error)
{
    char marks[CELLS + 1] = {0};
    if (!read_marks(text, marks, error)) return false;
    uint16_t crosses = 0;
    uint16_t noughts = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        crosses |= (uint16_t)((marks[cell] == 'X') << cell);
        noughts |= (uint16_t)((marks[cell] == 'O') << cell);
    }

    int lead = __builtin_popcount(crosses) - __builtin_popcount(noughts);
    if (abs(lead) > 1)
        return ply_fail(error, "%c has %d marks more, but the players take turns",
                        lead > 0 ? 'X' : 'O', abs(lead));
    bool x_to_move = marks[CELLS] ? marks[CELLS] == 'X' : lead <= 0;
    char mover = x_to_move ? 'X' : 'O';
    if (lead == (x_to_move ? 1 : -1))
        return ply_fail(error, "%c has more marks, so cannot be the mover", mover);
    *state =
        x_to_move ? (game_state){crosses, noughts, true} : (game_state){noughts, crosses, false};
    return !has_line(state->mover) ||
           ply_fail(error, "%c is to move but has three in a row: play went on after a win", mover);
}

#include "search/define_game.h"

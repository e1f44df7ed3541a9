/* A plugin that uses every name promised in release 1, and no other. Every later release must
 * compile it as it is.
 *
 * Coins lie in a row, such as 3912. A move takes some from one end, and the score is the margin. */
#include "search/game.h"

#define GAME_NAME "coins"
#define GAME_SUMMARY "a row of digits and the mover's lead, such as 3912 0"
#define GAME_START "391254876 0"
#define GAME_MAX_MOVES (2 * MOST_TAKEN)
#define GAME_BRANCHING 2
#define GAME_HAS_OPTIONS
#define GAME_HAS_WRITE
#define GAME_HAS_HINT
#define GAME_HAS_END
#define GAME_HAS_SCORE
#define GAME_HAS_HASH
#define GAME_HAS_NOISY

enum { MOST_COINS = 12, MOST_TAKEN = 3, MOST_LEAD = 1000, BIG_GAIN = 9, MILLION = 1000000 };
enum { GOAL_MARGIN, GOAL_WIN };

_Static_assert(MOST_LEAD + 9 * MOST_COINS < PLY_MAX_EVALUATION, "a margin is an evaluation");

typedef struct game_state {
    int lead;
    int count;
    char coins[MOST_COINS + 1];
} game_state;

struct game_rules {
    int take;
    int goal;
    int tempo;
};

static const ply_option game_options[] = {
    {"take", PLY_OPTION_INTEGER, offsetof(game_rules, take), .preset = "1", .min = 1,
     .max = MOST_TAKEN, .help = "the most coins that a move may take"},
    {"goal", PLY_OPTION_CHOICE, offsetof(game_rules, goal), .preset = "margin",
     .choices = "margin|win", .help = "whether the size of a win matters"},
    {"tempo", PLY_OPTION_DECIMAL, offsetof(game_rules, tempo), .preset = "0.5", .max = MILLION,
     .help = "the share of the better end that an estimate gives the mover"},
    {0},
};

/* A move is twice the number of coins, plus 1 if they come from the right. */
static int game_moves(const game_rules *rules, const game_state *state, ply_move *moves)
{
    int count = 0;
    for (int taken = 1; taken <= ply_min(rules->take, state->count); taken++) {
        moves[count++] = (ply_move)(2 * taken);
        if (taken < state->count) moves[count++] = (ply_move)(2 * taken + 1);
    }
    return count;
}

static int gain(const game_state *state, ply_move move)
{
    int first = move % 2 ? state->count - move / 2 : 0;
    int sum = 0;
    for (int i = 0; i < move / 2; i++) sum += state->coins[first + i] - '0';
    return sum;
}

static game_state game_play(const game_rules *rules, const game_state *state, ply_move move)
{
    game_state child = {-(state->lead + gain(state, move)), state->count - move / 2, ""};
    memcpy(child.coins, state->coins + (move % 2 ? 0 : move / 2), (size_t)child.count);
    return child;
}

static int game_evaluate(const game_rules *rules, const game_state *state)
{
    if (state->count > 0)
        return state->lead + ply_max(gain(state, 2), gain(state, 3)) * rules->tempo / MILLION;
    if (rules->goal == GOAL_MARGIN || state->lead == 0) return state->lead;
    return state->lead > 0 ? PLY_WIN : PLY_LOSS;
}

static int game_hint(const game_rules *rules, const game_state *state, ply_move move)
{
    int sum = gain(state, move);
    return ply_min(sum + (sum >= BIG_GAIN ? PLY_URGENT_HINT : 0), PLY_MAX_HINT);
}

static int game_noisy_moves(const game_rules *rules, const game_state *state, ply_move *moves,
                            bool *forced)
{
    ply_move all[GAME_MAX_MOVES];
    int count = 0;
    *forced = state->count == 1;
    for (int i = 0, legal = game_moves(rules, state, all); i < legal; i++)
        if (*forced || gain(state, all[i]) >= BIG_GAIN) moves[count++] = all[i];
    return count;
}

static int game_plies_left(const game_rules *rules, const game_state *state)
{
    return state->count;
}

static bool game_score(const game_rules *rules, const game_state *state, int value, bool solved,
                       char *text)
{
    bool is_decided = abs(value) > PLY_MAX_EVALUATION;
    snprintf(text, PLY_SCORE_TEXT, "%d", is_decided ? value / abs(value) : value);
    return solved || is_decided;
}

static uint64_t game_hash(const game_rules *rules, const game_state *state)
{
    uint64_t hash = ply_mix((uint64_t)state->lead);
    for (int i = 0; i < state->count; i++) hash = ply_mix(hash + (uint64_t)state->coins[i]);
    return hash;
}

/* The places of the first and the last coin taken: 1-2. */
static void game_write_move(const game_rules *rules, const game_state *state, ply_move move,
                            char *text)
{
    int first = move % 2 ? state->count - move / 2 : 0;
    snprintf(text, PLY_MOVE_TEXT, "%d-%d", (uint8_t)(first + 1), (uint8_t)(first + move / 2));
}

static void game_write(const game_rules *rules, const game_state *state, char *text)
{
    snprintf(text, PLY_POSITION_TEXT, "%s %d", state->count ? state->coins : "none", state->lead);
}

static bool game_read(const game_rules *rules, const char *text, game_state *state,
                      ply_error *error)
{
    size_t count = strspn(text, "0123456789");
    const char *rest = text + (strncmp(text, "none", 4) == 0 ? 4 : count);
    char *end;
    long lead = strtol(rest, &end, 10);
    if (count > MOST_COINS || *end || lead < -MOST_LEAD || lead > MOST_LEAD)
        return ply_fail(error, "give up to %d digits, and a lead", MOST_COINS);
    if (end == rest) ply_error_set(error, "the lead is taken to be 0");
    *state = (game_state){(int)lead, (int)count, ""};
    memcpy(state->coins, text, count);
    return true;
}

#include "search/define_game.h"

/* An estimate of the final result from late in the game, by which `solver` orders moves. It is a
 * small network in integers: counts of squares go in, and its units are added or subtracted. */
#ifndef GAMES_OTHELLO_FORECAST_H
#define GAMES_OTHELLO_FORECAST_H

#include "games/othello/evaluation.h"
#include "games/othello/stability.h"

enum {
    SIDE_INPUTS = 15,
    FORECAST_INPUTS = 2 * SIDE_INPUTS + 2,
    FORECAST_UNITS = 12,
};

/* Fitted as docs/othello.md describes. A unit is its weighted sum, or zero if that is less. */
static const struct {
    int16_t sign;
    int16_t weights[FORECAST_INPUTS];
    int32_t bias;
} forecast_units[FORECAST_UNITS] = {
    {1,
     {-35, 8,    -119, 27,  56,  -238, 13, -6, -14, 47, -14, -18, -8, -13, -60, -49,
      41,  -546, -62,  103, -30, 3,    20, 6,  -4,  71, 22,  -26, 20, 57,  -32, 28},
     1487},
    {-1,
     {-34, 46,  -196, -32, 66,  301, -5, -1, 20, -11, 46, 5,    -122, 22,   -150, -29,
      31,  -88, 34,   -17, -68, 4,   18, 0,  21, 53,  -4, -310, -7,   -236, 10,   139},
     213},
    {1,
     {-32, -24,  115, -3,  11,  -418, 12,  32,  -52, 44,  76,  27,  156, -10,  -89, -43,
      31,  -251, -3,  -13, 183, -67,  -17, -46, 19,  -50, -16, -49, -8,  -406, 9,   93},
     2636},
    {-1,
     {-30, 43, -443, -6,  -4, 64, 7,  -12, -32, 47,  -69, -25,  -102, 6,   59,  -41,
      6,   -4, -38,  -96, 10, -2, 17, -32, 39,  208, -5,  -118, 2,    -56, -42, -120},
     2458},
    {1,
     {-44, -5,   3, -36, -96, 54, 19,  35, 11, 9,  92, -10, -103, 11,  -85, -25,
      14,  -103, 7, 4,   18,  16, -22, 17, -6, 83, 6,  -74, 21,   198, -74, -69},
     1218},
    {-1,
     {-22, -22, -162, 9,  22,   -310, -9, -11, -40, -5, -98, -15, -1268, 13,  12,  -31,
      -5,  33,  -20,  37, -706, -24,  21, -34, 11,  37, 6,   344, 19,    162, -42, -67},
     2611},
    {1,
     {3,   -30, -24, 4,  -1,   104, -18, 35, 42, -55, -55, 1,   537, 9, 57, -11,
      -19, 159, 34,  10, -572, 5,   -14, 20, 13, 116, 15,  335, -17, 5, 56, -26},
     -151},
    {-1,
     {-23, 67, -330, -16, 0,    353, -16, -30, -6, -31,  -165, -8, -170, -35, 46, -25,
      -4,  92, 25,   -7,  -196, 20,  44,  -1,  -7, -101, 34,   35, -29,  385, 0,  -30},
     1361},
    {1,
     {36, 76,   -161, 5,   -26,  126, 8,  -17, -1,  -30, -76, 12,   -98, 13,   72,  24,
      27, -166, 19,   -64, -160, -8,  -5, -65, -32, -21, -58, -108, -78, -159, -96, -122},
     -1266},
    {-1,
     {-7, 26, 134, 28, -41, -53, -9, -15, -95, -51, -184, -13, -128, -71, -153, 8,
      45, 72, 19,  16, 157, -6,  -8, -19, -64, 57,  2,    -34, 42,   173, -31,  -316},
     77},
    {1,
     {-24, 11,   47, -8, -111, -41, -19, 29,  -2, 11,   104, 15,   112, 41,   299, -13,
      46,  -392, -6, 0,  108,  -4,  -9,  -65, 68, -121, -46, -118, -48, -331, 217, 88},
     1754},
    {-1,
     {-11, -31, 190, 46,  9,   -312, 15, -43, 26, 13,  174, 2,   444, 12,  103, -7,
      -23, 14,  -25, -62, 159, 24,   17, 29,  -4, -37, 6,   338, 22,  153, -23, -57},
     5},
};

/* The counts for the side that `discs` and `moves` call the mover. */
PLY_STEP void side_inputs(board discs, board moves, shelter safe, int16_t *inputs)
{
    uint64_t own = discs.mover, empty = board_empty(discs), risky = squares_risky(empty);
    uint64_t corner_moves = moves.mover & CORNERS, private_moves = moves.mover & ~moves.opponent;
    uint64_t wedges = squares_along_edges(discs.opponent) & ~squares_along_edges(empty);
    uint64_t stable = discs_stable(own, safe);
    const uint64_t sets[SIDE_INPUTS] = {
        own,
        own & squares_around(empty),
        own & CORNERS,
        own & EDGES,
        own & risky & EDGES,
        own & risky & ~EDGES,
        stable,
        corner_moves ? discs_stable(own | corner_moves, safe) : stable,
        moves.mover,
        moves.mover & ~risky,
        moves.mover & wedges,
        moves.mover & ~squares_around(moves.opponent),
        corner_moves,
        private_moves,
        private_moves & squares_alone(empty),
    };
#pragma GCC unroll 16
    for (int i = 0; i < SIDE_INPUTS; i++) inputs[i] = (int16_t)squares_count(sets[i]);
}

static inline void forecast_inputs(board discs, board moves, int16_t inputs[FORECAST_INPUTS])
{
    uint64_t empty = board_empty(discs);
    shelter safe = shelter_from(empty);
    side_inputs(discs, moves, safe, inputs);
    side_inputs(board_pass(discs), board_pass(moves), safe, inputs + SIDE_INPUTS);
    inputs[FORECAST_INPUTS - 2] = (int16_t)(squares_count(empty) % 2);
    inputs[FORECAST_INPUTS - 1] = (int16_t)squares_count(squares_alone(empty));
}

/* In hundredths of a disc, like an evaluation. */
static inline int board_forecast(board discs)
{
    board moves = {board_moves(discs), board_moves(board_pass(discs))};
    if (!(moves.mover | moves.opponent)) return DISC_VALUE * board_result(discs);
    int16_t inputs[FORECAST_INPUTS];
    forecast_inputs(discs, moves, inputs);
    int total = 0;
    for (int unit = 0; unit < FORECAST_UNITS; unit++) {
        int sum = forecast_units[unit].bias;
        for (int i = 0; i < FORECAST_INPUTS; i++)
            sum += inputs[i] * forecast_units[unit].weights[i];
        total += forecast_units[unit].sign * ply_max(sum, 0);
    }
    return ply_max(1 - WIPEOUT, ply_min(total, WIPEOUT - 1));
}

#endif

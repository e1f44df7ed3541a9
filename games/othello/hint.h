/* Which moves to search first: those that leave the opponent few replies, and no corner. Few
 * replies are both good play and a small subtree. Solving has an order of its own, in plan.h. */
#ifndef GAMES_OTHELLO_HINT_H
#define GAMES_OTHELLO_HINT_H

#include "games/othello/board.h"

enum {
    HINT_REPLY = -4,
    HINT_CORNER_REPLY = -3, /* in addition */
    HINT_OPENING = -1,      /* an empty square beside our discs, where a reply may arise */
    HINT_CORNER = 2,
    HINT_X_SQUARE = -2,
    HINT_C_SQUARE = -1,
    HINT_ODD_QUADRANT = 1, /* whoever moves into an odd region tends to have its last move */
};

static inline int square_hint(board discs, int square)
{
    uint64_t placed = square_bit(square);
    uint64_t risky = squares_risky(board_empty(discs));
    board next = board_place(discs, square);
    uint64_t replies = board_moves(next);
    return HINT_REPLY * squares_count(replies) +
           HINT_CORNER_REPLY * squares_count(replies & CORNERS) +
           HINT_OPENING * squares_count(squares_around(next.opponent) & board_empty(next)) +
           HINT_CORNER * (int)(CORNERS >> square & 1) +
           HINT_X_SQUARE * ((placed & risky & ~EDGES) != 0) +
           HINT_C_SQUARE * ((placed & risky & EDGES) != 0) +
           HINT_ODD_QUADRANT * (squares_count(board_empty(discs) & square_quadrant(square)) % 2);
}

#endif

/* Which moves to search first. */
#ifndef GAMES_CHESS_HINT_H
#define GAMES_CHESS_HINT_H

#include "games/chess/attacks.h"
#include "games/chess/worth.h"

enum { HINT_CHECK = 100, HINT_CASTLING = 50 };

/* The worth that the piece gains, and more if it checks the king itself. */
PLY_STEP int hint_quiet(const board *position, int piece, int from, int to)
{
    int king = position->their_king;
    int checks = squares_have(attacks_unblocked(piece, to), king) &
                 !(chess_attacks.between[king][to] & board_occupied(position));
    return worth_in_middlegame(chess_worth[piece][to] - chess_worth[piece][from]) +
           HINT_CHECK * checks;
}

/* Captures by the greatest victim and then the least attacker, then promotions, then the rest. */
PLY_STEP int board_hint(const board *position, ply_move move)
{
    int kind = move_kind(move);
    int to = move_to(position, move);
    if (!squares_have(position->theirs, to) && kind <= KING)
        return hint_quiet(position, kind, move_from(position, move), to);
    if (kind == CASTLING) return HINT_CASTLING;
    int victim = kind == EN_PASSANT ? PAWN : board_victim(position, to);
    int exchange = victim * PIECE_KINDS + KING - move_pieces[kind].leaves;
    return PLY_URGENT_HINT + exchange * PIECE_KINDS + move_promotion(move);
}

#endif

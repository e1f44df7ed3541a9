#include "bench/verify/solving_checks.h"

#include "bench/verify/contract.h"

typedef struct solved_position {
    search_request request; /* to the end of the game */
    int truth;
} solved_position;

bool game_helps_solving(const ply_game *game)
{
    return game->plies_left && (game->bounds || game->plan_moves || game->finish || game->mirror ||
                                game->score_step != 1);
}

static bool tree_is_small(const search_request *request)
{
    for (int depth = 1; depth <= request->depth; depth++)
        if (request->game->perft(request->rules, request->root, depth) > MAX_CHECKED_LEAVES)
            return false;
    return true;
}

static bool bounds_hold(const solved_position *at, ply_window wanted, ply_error *error)
{
    const search_request *request = &at->request;
    if (!request->game->bounds) return true;
    ply_window bounds = request->game->bounds(request->rules, request->root, wanted);
    return (bounds.alpha <= at->truth && at->truth <= bounds.beta) ||
           ply_fail(error, "game_bounds gives %d to %d, but the true value is %d", bounds.alpha,
                    bounds.beta, at->truth);
}

static bool finish_holds(const solved_position *at, ply_window window, ply_error *error)
{
    const search_request *request = &at->request;
    if (!request->game->finish) return true;
    ply_counts counts = {0};
    int value;
    if (!request->game->finish(request->rules, request->root, window, &counts, &value))
        return memcmp(&counts, &(ply_counts){0}, sizeof counts) == 0 ||
               ply_fail(error, "game_finish declines, but changes the counts");
    if (counts.nodes == 0 || counts.leaves > counts.nodes)
        return ply_fail(error, "game_finish must count its nodes, the leaves among them");
    bool holds = value <= window.alpha  ? at->truth <= value
                 : value >= window.beta ? at->truth >= value
                                        : at->truth == value;
    return holds ||
           ply_fail(error, "game_finish gives %d in the window (%d, %d), but the true value is %d",
                    value, window.alpha, window.beta, at->truth);
}

static bool windows_hold(const solved_position *at, ply_error *error)
{
    int step = at->request.game->score_step;
    const int offsets[] = {-step, 0, 1, step};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        int beta = ply_max(PLY_LOSS, ply_min(at->truth + offsets[i], PLY_INFINITY));
        ply_window test = {beta - 1, beta};
        if (!bounds_hold(at, test, error) || !finish_holds(at, test, error)) return false;
    }
    return bounds_hold(at, FULL_WINDOW, error) && finish_holds(at, FULL_WINDOW, error);
}

/* Takes the move off the list. */
static bool moves_take(move_list *moves, ply_move move)
{
    for (int i = 0; i < moves->count; i++) {
        if (moves->items[i] != move) continue;
        moves->items[i] = moves->items[--moves->count];
        return true;
    }
    return false;
}

static bool plan_holds(const solved_position *at, const walk *walk, ply_error *error)
{
    const search_request *request = &at->request;
    const ply_game *game = request->game;
    if (!game->plan_moves) return true;
    move_list legal, planned;
    int32_t hints[COUNT_OF(planned.items)];
    walk_list_moves(walk, &legal);
    bool keeps_best = legal.count == 0;
    planned.count = game->plan_moves(request->rules, request->root, planned.items, hints);
    for (int i = 0; i < planned.count; i++) {
        if (!moves_take(&legal, planned.items[i]))
            return ply_fail(error, "move %d of game_plan_moves is illegal or repeated", i + 1);
        if (hints[i] < -PLY_MAX_HINT || hints[i] > PLY_MAX_HINT)
            return ply_fail(error, "game_plan_moves gives the hint %d, past PLY_MAX_HINT",
                            hints[i]);
        ply_state child;
        int value;
        game->play(request->rules, request->root, planned.items[i], &child);
        if (!contract_truth(request, &child, request->depth, &value, error)) return false;
        keeps_best |= -ply_win_moved(value, 1) == at->truth;
    }
    return keeps_best || ply_fail(error, "game_plan_moves leaves out every best move");
}

static bool mirror_holds(const solved_position *at, ply_error *error)
{
    const search_request *request = &at->request;
    ply_state image;
    if (!request->game->mirror || !request->game->mirror(request->rules, request->root, &image))
        return true;
    int value;
    if (!contract_truth(request, &image, request->depth, &value, error)) return false;
    return value == at->truth ||
           ply_fail(error, "game_mirror gives a position worth %d, not %d", value, at->truth);
}

bool solving_holds(check_memory *memory, const walk *walk, ply_error *error)
{
    (void)memory;
    const ply_game *game = walk->origin->game;
    solved_position at = {{.game = game, .rules = &walk->origin->rules, .root = &walk->at.state}};
    search_request *request = &at.request;
    request->depth = game->plies_left(request->rules, request->root);
    if (game->score_step < 1) return ply_fail(error, "GAME_SCORE_STEP must be 1 or more");
    if (request->depth > PLY_MAX_DEPTH || !tree_is_small(request)) return true;
    if (!contract_truth(request, request->root, request->depth, &at.truth, error)) return false;
    if (!ply_is_decisive(at.truth) && at.truth % game->score_step != 0)
        return ply_fail(error, "the true value %d is no multiple of GAME_SCORE_STEP", at.truth);
    return windows_hold(&at, error) && plan_holds(&at, walk, error) && mirror_holds(&at, error);
}

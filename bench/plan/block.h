/* The part of a sweep that concerns one game: the product of the axes that apply to it. */
#ifndef BENCH_PLAN_BLOCK_H
#define BENCH_PLAN_BLOCK_H

#include "bench/plan/cases.h"
#include "bench/support/intern.h"

typedef struct block {
    const axes *axes;
    const game_spec *game;
    intern_table starts; /* canonical positions, other than those of the files */
    number_set default_depths;
    /* The other blocks of the same game, which may hold some of the same problems. */
    const struct block *previous, *next;
} block;

/* `cases` is the number of searches of each problem. Free the block even if this fails. */
bool block_make(block *block, const axes *axes, const game_spec *game, double cases,
                ply_error *error);
void block_free(block *block);

/* Where the axis does not apply to the game, its one member is ABSENT. */
const number_set *block_depths(const block *block);
const number_set *block_branchings(const block *block);

double block_problem_count(const block *block);

typedef LIST_OF(block) block_list;

/* Sets `previous` and `next`, once the list is whole. */
void blocks_link(block_list *blocks);

/* `home` is the first block that has the problem. */
typedef bool problem_taker(void *context, const block *home, const problem *problem,
                           ply_error *error);

/* Each problem once. In a block, shallower ones come before deeper ones that are otherwise alike.
 */
bool blocks_visit(const block_list *blocks, problem_taker *take, void *context, ply_error *error);

/* Replaces the list with the problem's cases from all the blocks, the plainest first. */
void block_list_cases(const block *home, const problem *problem, case_list *cases);

#endif

/* The units of work of a tree's kernel, which scalar and vector code share. A scan searches a
 * node's children in order, until one gives more than alpha or none is left. */
#ifndef GEN_SCAN_H
#define GEN_SCAN_H

#include "gen/synthetic.h"

/* Of a node one ply above the leaves. */
typedef struct leaf_scan {
    int best;
    int read;
    bool is_above; /* best > alpha; a branch on this need not wait for `best` */
} leaf_scan;

/* Of a node two plies above them. */
typedef struct child_scan {
    int best;
    int end; /* the index after the last child searched */
    /* What those children did. */
    uint32_t leaves;
    uint32_t cutoffs;
    uint32_t first_move_cutoffs;
} child_scan;

/* Takes in a child that has `count` leaves. */
static inline void child_scan_add(child_scan *scan, leaf_scan child, int count)
{
    scan->best = ply_max(scan->best, -child.best);
    scan->end++;
    scan->leaves += (uint32_t)child.read;
    scan->cutoffs += child.read < count;
    scan->first_move_cutoffs += (child.read < count) & (child.read == 1);
}

#endif

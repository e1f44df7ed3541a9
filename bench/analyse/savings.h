/* The rows that show what the serial techniques save. */
#ifndef BENCH_ANALYSE_SAVINGS_H
#define BENCH_ANALYSE_SAVINGS_H

#include "bench/analyse/slice.h"

/* The serial searches, minimax apart, by problem and clock and then with the fewest options
 * first. The caller frees `rows`. */
slice techniques_select(slice all);

/* Cuts off the next problem on which techniques are compared, and gives the search that savings
 * are relative to: plain `ordered`, or else the first. NULL at the end. */
const summary_row *techniques_next(slice *rest, slice *searches);

#endif

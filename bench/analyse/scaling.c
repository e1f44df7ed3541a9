#include "bench/analyse/scaling.h"

#include <math.h>

const char *const spending_words[SPENDING_COUNT] = {"useful work", "idle time", "extra nodes",
                                                    "slower nodes"};

bool spending_split(const summary_row *row, double shares[SPENDING_COUNT])
{
    shares[SPENT_USEFULLY] = row->efficiency;
    shares[SPENT_IDLE] = row->paired_idle_share;
    shares[SPENT_ON_EXTRA_NODES] = row->efficiency * row->search_overhead;
    shares[SPENT_ON_SLOWER_NODES] =
        1 - shares[SPENT_USEFULLY] - shares[SPENT_IDLE] - shares[SPENT_ON_EXTRA_NODES];
    return isfinite(shares[SPENT_ON_SLOWER_NODES]);
}

const summary_row *measured_twin(slice search, const summary_row *simulated)
{
    if (!row_is_simulated(simulated) || simulated->threads == 1 || row_is_partial(simulated))
        return NULL;
    for (size_t i = 0; i < search.count && !row_is_simulated(search.rows[i]); i++)
        if (search.rows[i]->threads == simulated->threads && !row_is_partial(search.rows[i]))
            return search.rows[i];
    return NULL;
}

slice speedups_select(slice all)
{
    return slice_select(all, row_has_speedup,
                        KEYS(by_tree, by_depth, by_program, by_spec, by_clock, by_threads));
}

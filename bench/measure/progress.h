/* A progress bar on stderr, if that is a terminal. */
#ifndef BENCH_MEASURE_PROGRESS_H
#define BENCH_MEASURE_PROGRESS_H

#include "bench/plan/plan.h"

typedef struct progress {
    bool is_shown;
    int64_t searches, searches_done;
    workload left;
    double started_ns, drawn_ns, advanced_ns;

    /* What the searches with a rough estimate were to take, and took; and what the others took. */
    double estimated_ns, taken_ns;
    int64_t others;
    double others_ns;
} progress;

progress progress_begin(const plan *plan, bool quiet);

/* Shows the search that is about to start. */
void progress_show(progress *progress, const run_row *row, estimate work);

/* That search has been run, or else skipped. */
void progress_advance(progress *progress, estimate work, bool was_run);

#endif

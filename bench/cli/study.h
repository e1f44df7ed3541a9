/* What `run` and `compare` are asked to search: a suite, options, or both. */
#ifndef BENCH_CLI_STUDY_H
#define BENCH_CLI_STUDY_H

#include "bench/cli/sweep_options.h"
#include "bench/measure/topology.h"
#include "bench/plan/plan.h"

/* All zeros is an empty one. */
typedef struct study {
    const char *suite_name; /* NULL if there is none */
    sweep options;

    /* `study_plan` makes these. */
    topology topology;
    suite suite;
    plan plan;
} study;

bool suite_is_built_in(const char *name);

/* Takes an operand as the suite, once all the options are parsed. A second one is bad usage, and
 * so is a word that has plainly strayed from an option. */
void study_take_operand(study *study, const char *word, const struct argp_state *state);

/* Unless quiet, it notes an axis that was given in vain. Free the study even if this fails. */
bool study_plan(study *study, bool quiet, ply_error *error);
void study_free(study *study);

#endif

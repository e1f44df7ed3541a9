/* The keys of a sweep, as options. */
#ifndef BENCH_CLI_SWEEP_OPTIONS_H
#define BENCH_CLI_SWEEP_OPTIONS_H

#include "bench/cli/command.h"
#include "bench/plan/sweep.h"

/* Adds the text as the value of that key's option. */
void sweep_add_option(sweep *sweep, sweep_key key, const char *text);

/* A child parser with an option for every key. It fills a `sweep *`. */
const struct argp *sweep_parser(void);

#endif

/* The keys of a sweep, as options. */
#ifndef BENCH_CLI_SWEEP_OPTIONS_H
#define BENCH_CLI_SWEEP_OPTIONS_H

#include "bench/cli/command.h"
#include "bench/plan/sweep.h"

/* Adds the text as the value of that key's option. */
void sweep_add_option(sweep *sweep, sweep_key key, const char *text);

/* A child parser with an option for every key. It fills a `sweep *`. The help leaves out
 * `refused`, a key that the command takes only to say why not; KEY_COUNT is none. */
const struct argp *sweep_parser(sweep_key refused);

#endif

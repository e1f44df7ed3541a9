/* The command line of `run`. */
#ifndef BENCH_CLI_RUN_ARGUMENTS_H
#define BENCH_CLI_RUN_ARGUMENTS_H

#include "bench/cli/command.h"
#include "bench/plan/shard.h"

typedef struct run_arguments {
    const char *suite;
    sweep sweep;
    const char *output;
    const char *trace;
    output_format format;
    shard shard;
    bool resume, force, dry_run, quiet;
} run_arguments;

/* Exits on bad usage. The caller frees `sweep`. */
run_arguments run_arguments_parse(int argc, char **argv);

#endif

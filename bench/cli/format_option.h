/* --format, for the commands that print rows. */
#ifndef BENCH_CLI_FORMAT_OPTION_H
#define BENCH_CLI_FORMAT_OPTION_H

#include "bench/cli/command.h"
#include "bench/report/table.h"

/* A table on a terminal, and CSV elsewhere. */
output_format format_preset(void);

/* A child parser that sets an `output_format *`, to the preset unless --format is given. */
extern const struct argp format_parser;

#endif

#include "bench/cli/format_option.h"

#include <unistd.h>

static const struct argp_option options[] = {
    {"format", OPTION_FORMAT, "FORMAT",
     .doc = "Print as table, csv or markdown (table on a terminal, else csv)"},
    {0},
};

output_format format_preset(void)
{
    return isatty(STDOUT_FILENO) ? FORMAT_TABLE : FORMAT_CSV;
}

static error_t format_option(int key, char *argument, struct argp_state *state)
{
    output_format *format = state->input;
    if (key == ARGP_KEY_INIT) *format = format_preset();
    if (key != OPTION_FORMAT) return ARGP_ERR_UNKNOWN;
    *format = (output_format)choice_parse(state, "format", argument, format_words, FORMAT_COUNT);
    return 0;
}

const struct argp format_parser = {.options = options, .parser = format_option};

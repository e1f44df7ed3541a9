#include "bench/cli/format_option.h"
#include "bench/cli/runs_files.h"
#include "bench/report/caveats.h"
#include "bench/report/gha.h"
#include "bench/report/summary_table.h"
#include "bench/support/terminal.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct summary_arguments {
    runs_files files;
    output_format format;
    bool is_gha; /* in place of the format */
} summary_arguments;

static const struct argp_option options[] = {
    {"format", OPTION_FORMAT, "FORMAT",
     .doc = "table, csv, markdown, or gha: JSON for github-action-benchmark (table on a terminal, "
            "else csv)"},
    {0},
};

static error_t summary_option(int key, char *argument, struct argp_state *state)
{
    summary_arguments *arguments = state->input;
    if (key == ARGP_KEY_INIT) state->child_inputs[0] = &arguments->files;
    if (key != OPTION_FORMAT) return ARGP_ERR_UNKNOWN;
    const char *words[FORMAT_COUNT + 1] = {[FORMAT_COUNT] = "gha"};
    memcpy(words, format_words, sizeof format_words);
    int index = choice_parse(state, "format", argument, words, COUNT_OF(words));
    arguments->is_gha = index == FORMAT_COUNT;
    if (!arguments->is_gha) arguments->format = (output_format)index;
    return 0;
}

int summary_command(int argc, char **argv)
{
    const struct argp_child children[] = {{.argp = &runs_files_parser}, {0}};
    const struct argp parser = {
        .options = options,
        .parser = summary_option,
        .doc = "Aggregates runs over problems and repetitions: leaves, exponents and speedups.",
        .children = children,
    };
    summary_arguments arguments = {.format = format_preset()};
    command_parse(&parser, argc, argv, &arguments);

    summary summary = {0};
    ply_error error;
    bool ok = runs_files_summarise(arguments.files, &summary, NULL, &error);
    if (ok) {
        if (arguments.is_gha)
            gha_write(summary.rows.items, summary.rows.count, stdout);
        else
            summary_write(summary.rows.items, summary.rows.count, arguments.format,
                          terminal_width(STDOUT_FILENO), stdout);
        fflush(stdout);
        summary_warn(summary.rows.items, summary.rows.count);
    }
    summary_free(&summary);
    return ok ? EXIT_SUCCESS : message_trouble(&error);
}

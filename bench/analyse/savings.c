#include "bench/analyse/savings.h"

#include <string.h>

static int option_count(const summary_row *row)
{
    int count = 0;
    for (const char *at = row->algo; (at = strchr(at, ':')); at++) count++;
    return count;
}

static int by_option_count(const summary_row *a, const summary_row *b)
{
    return option_count(a) - option_count(b);
}

/* Beside minimax every other bar would be a sliver, and against the clock nothing is saved. */
static bool row_is_technique(const summary_row *row)
{
    return row_is_serial(row) && row->leaves_mean > 0 && strcmp(row->algo, "minimax") != 0 &&
           !strstr(row->settings, "movetime=");
}

slice techniques_select(slice all)
{
    return slice_select(all, row_is_technique,
                        KEYS(by_tree, by_depth, by_program, by_clock, by_option_count, by_spec));
}

const summary_row *techniques_next(slice *rest, slice *searches)
{
    while (slice_next(rest, KEYS(by_tree, by_depth, by_program, by_clock), searches)) {
        if (searches->count < 2 || option_count(searches->rows[searches->count - 1]) == 0) continue;
        for (size_t i = 0; i < searches->count; i++)
            if (strcmp(searches->rows[i]->algo, "ordered") == 0) return searches->rows[i];
        return searches->rows[0];
    }
    return NULL;
}

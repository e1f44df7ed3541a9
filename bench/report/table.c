#include "bench/report/table.h"

#include "bench/support/text.h"

#include <limits.h>
#include <string.h>

const char *const format_words[FORMAT_COUNT] = {"table", "csv", "markdown"};

enum { GAP = 2, LEGIBLE_WIDTH = 11 };

void table_make_room(table_column *column, const char *cell)
{
    if (*cell)
        column->width =
            ply_max(column->width, ply_max(text_width(cell), text_width(column->title)));
}

/* With no text wider than `longest_text`. */
static int table_width(const table *table, int longest_text)
{
    int width = -GAP;
    for (const table_column *column = table->columns; column < table->columns + table->count;
         column++)
        if (column->width)
            width +=
                GAP + (column->is_number ? column->width : ply_min(column->width, longest_text));
    return width;
}

/* The first of the most expendable columns that are left, or NULL. */
static table_column *table_victim(table *table)
{
    table_column *victim = NULL;
    for (table_column *column = table->columns; column < table->columns + table->count; column++)
        if (column->width && column->expendable > (victim ? victim->expendable : 0))
            victim = column;
    return victim;
}

static void table_squeeze(table *table, int width)
{
    for (int excess = table_width(table, INT_MAX) - width; excess > 0; excess--) {
        table_column *widest = NULL;
        for (table_column *column = table->columns; column < table->columns + table->count;
             column++)
            if (!column->is_number && column->width > (widest ? widest->width : LEGIBLE_WIDTH))
                widest = column;
        if (!widest) return;
        widest->width--;
    }
}

void table_fit(table *table, int width)
{
    if (table->is_markdown) return;
    for (table_column *victim; (victim = table_victim(table)); victim->width = 0)
        if (table_width(table, victim->expendable >= MINOR_COLUMN ? INT_MAX : LEGIBLE_WIDTH) <=
            width)
            break;
    table_squeeze(table, width);
}

/* Writes the characters from `from` up to `to`. */
static void characters_write(const table *table, const char *text, int from, int to)
{
    for (int index = -1; *text; text++) {
        index += (*text & 0xc0) != 0x80;
        if (index < from || index >= to) continue;
        if (table->is_markdown && strchr("\\`*_[]<>|&~$!", *text)) putc('\\', table->out);
        putc(text_is_control(*text) ? ' ' : *text, table->out);
    }
}

/* Long text loses its middle, since specs and positions tend to differ at their ends. */
static void cell_write(const table *table, const table_column *column, const char *cell)
{
    int length = text_width(cell);
    if (length <= column->width || column->is_number || table->is_markdown) {
        characters_write(table, cell, 0, length);
        return;
    }
    int head = (column->width - 1) / 2;
    characters_write(table, cell, 0, head);
    putc('~', table->out);
    characters_write(table, cell, length - (column->width - 1 - head), length);
}

void table_write_row(const table *table, const char *const *cells)
{
    int spaces = 0; /* held back, so that no line ends in them */
    for (size_t i = 0; i < table->count; i++) {
        const table_column *column = &table->columns[i];
        if (!column->width) continue;
        int padding = ply_max(0, column->width - text_width(cells[i]));
        if (table->is_markdown) {
            fprintf(table->out, "%*s| ", spaces, "");
            spaces = 0;
        }
        if (column->is_number) spaces += padding;
        if (*cells[i]) {
            fprintf(table->out, "%*s", spaces, "");
            spaces = 0;
            cell_write(table, column, cells[i]);
        }
        spaces += (column->is_number ? 0 : padding) + (table->is_markdown ? 1 : GAP);
    }
    if (table->is_markdown) fprintf(table->out, "%*s|", spaces, "");
    putc('\n', table->out);
}

void table_write_header(const table *table)
{
    const char *titles[MAX_TABLE_COLUMNS];
    for (size_t i = 0; i < table->count; i++) titles[i] = table->columns[i].title;
    table_write_row(table, titles);
    if (!table->is_markdown) return;
    for (const table_column *column = table->columns; column < table->columns + table->count;
         column++) {
        if (!column->width) continue;
        putc('|', table->out);
        for (int i = 0; i <= column->width; i++) putc('-', table->out);
        putc(column->is_number ? ':' : '-', table->out);
    }
    fputs("|\n", table->out);
}

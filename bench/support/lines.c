#include "bench/support/lines.h"

#include "bench/support/memory.h"
#include "bench/support/message.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct line_source {
    FILE *file;
    char *buffer;
    size_t capacity;
    text_line line;
} line_source;

/* False at the end of the file. A line over the limit is cut off one byte past it. */
static bool line_next(line_source *source)
{
    size_t length = 0;
    int byte;
    for (;; length++) {
        if (length == source->capacity)
            source->buffer = memory_grow(source->buffer, length, &source->capacity, 1);
        byte = getc_unlocked(source->file);
        if (byte == EOF || byte == '\n' || byte == '\r' || length > MAX_LINE_BYTES) break;
        source->buffer[length] = (char)byte;
    }
    if (byte == '\r') {
        int next = getc_unlocked(source->file);
        if (next != '\n') ungetc(next, source->file);
    }
    source->buffer[length] = '\0';
    source->line = (text_line){source->buffer, length, source->line.number + 1};
    return byte != EOF || length > 0;
}

static bool line_clean(text_line *line, ply_error *error)
{
    if (line->length > MAX_LINE_BYTES)
        return ply_fail(error, "the line is longer than the limit of 16 MiB");
    if (strncmp(line->text, "\xef\xbb\xbf", 3) == 0) {
        line->text += 3;
        line->length -= 3;
    }
    /* Some published position files end every line with one. */
    while (line->length > 0 && line->text[line->length - 1] == '\0') line->length--;
    if (strlen(line->text) < line->length || (unsigned char)line->text[0] >= 0xfe)
        return ply_fail(error, "this is UTF-16 or binary data; save the file as UTF-8 text");
    return true;
}

bool lines_read(const char *path, bool (*take)(void *context, text_line *line, ply_error *error),
                void *context, ply_error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "stdin" : path;
    line_source source = {.file = is_stdin ? stdin : fopen(path, "r")};
    if (!source.file) return ply_fail(error, "%s: %s", name, strerror(errno));

    bool ok = true;
    while (ok && line_next(&source))
        ok = line_clean(&source.line, error) && take(context, &source.line, error);
    if (!ok) error_prefix(error, "%s:%" PRId64, name, source.line.number);
    if (ok && ferror(source.file)) ok = ply_fail(error, "%s: %s", name, strerror(errno));

    free(source.buffer);
    if (!is_stdin) fclose(source.file);
    return ok;
}

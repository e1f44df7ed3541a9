#include "bench/support/json.h"

#include "bench/support/text.h"

#include <string.h>

void json_span_write(const char *text, size_t length, FILE *out)
{
    putc('"', out);
    for (const char *at = text; at < text + length; at++) {
        if (text_is_control(*at) || *at == '<' || *at == '>') {
            fprintf(out, "\\u%04x", (unsigned)*at);
            continue;
        }
        if (*at == '"' || *at == '\\') putc('\\', out);
        putc(*at, out);
    }
    putc('"', out);
}

void json_string_write(const char *text, FILE *out)
{
    json_span_write(text, strlen(text), out);
}

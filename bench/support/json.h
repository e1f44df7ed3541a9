#ifndef BENCH_SUPPORT_JSON_H
#define BENCH_SUPPORT_JSON_H

#include <stdio.h>

/* Writes the text as a JSON string, which is safe inside a page's script element too. */
void json_string_write(const char *text, FILE *out);
void json_span_write(const char *text, size_t length, FILE *out);

#endif

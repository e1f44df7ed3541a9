/* Cutting FEN and EPD into words, without copying. */
#ifndef GAMES_CHESS_WORDS_H
#define GAMES_CHESS_WORDS_H

#include "search/types.h"

#include <strings.h>

#define BLANKS " \t\r\n"
#define CELL_ENDS ";,"
#define DIGITS "0123456789"

typedef struct word {
    const char *text; /* not terminated */
    size_t length;
} word;

/* The arguments of "%.*s", cut short enough for a message. */
#define WORD_SHOWN(word) (int)((word).length < 40 ? (word).length : 40), (word).text

/* Takes the next word off `*rest`. It is empty at a semicolon, a comma and the end. */
static inline word word_next(const char **rest)
{
    const char *start = *rest + strspn(*rest, BLANKS);
    word next = {start, strcspn(start, BLANKS CELL_ENDS)};
    if (next.length > 0) *rest = start + next.length;
    return next;
}

static inline word word_peek(const char *rest)
{
    return word_next(&rest);
}

/* Ignores case. */
static inline bool word_is(word given, const char *text)
{
    return given.length == strlen(text) && strncasecmp(given.text, text, given.length) == 0;
}

/* The value of a word of digits; PLY_UNSET if it is anything else, or too large. */
static inline int64_t word_number(word given)
{
    if (given.length == 0 || strspn(given.text, DIGITS) < given.length) return PLY_UNSET;
    int64_t number = 0;
    for (size_t i = 0; i < given.length; i++)
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, given.text[i] - '0', &number))
            return PLY_UNSET;
    return number;
}

#endif

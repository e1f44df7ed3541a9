/* The characters that word processors, slides and web pages put in place of ASCII ones. */
#ifndef GAMES_TYPOGRAPHY_H
#define GAMES_TYPOGRAPHY_H

#include <string.h>

typedef struct glyph {
    char ascii; /* what it stands for; of any other character, its first byte */
    size_t length;
} glyph;

static inline glyph glyph_at(const char *at)
{
    static const struct {
        char ascii;
        const char *forms[8];
    } kinds[] = {
        {' ', {"\u00a0", "\u2007", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"}},
        {'-', {"\u2212", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\uff0d"}},
        {'"', {"\u201c", "\u201d", "\u201e"}},
        {'\'', {"\u2018", "\u2019"}},
    };
    if ((unsigned char)*at < 0x80) return (glyph){*at, 1};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        for (const char *const *form = kinds[i].forms; *form; form++)
            if (strncmp(at, *form, strlen(*form)) == 0)
                return (glyph){kinds[i].ascii, strlen(*form)};
    return (glyph){*at, 1};
}

#endif

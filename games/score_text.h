/* A whole score in a file of positions. */
#ifndef GAMES_SCORE_TEXT_H
#define GAMES_SCORE_TEXT_H

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Moves `*at` past a score, if one is there. A spreadsheet may have made -2 into -2.0, or into -2,0
 * where cells are not parted by commas. */
static inline bool score_take(const char **at, bool comma_is_point, long *score)
{
    char *end;
    *score = strtol(*at, &end, 10);
    if (end == *at) return false;
    size_t zeros = *end == '.' || (*end == ',' && comma_is_point) ? strspn(end + 1, "0") : 0;
    *at = zeros > 0 && !isdigit((unsigned char)end[1 + zeros]) ? end + 1 + zeros : end;
    return true;
}

#endif

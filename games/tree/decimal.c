#include "games/tree/decimal.h"

#include "games/typography.h"

#include <ctype.h>
#include <strings.h>

enum { MAX_EXPONENT = 9999, WHOLE_DIGITS = 8 };

/* The bytes that the sign takes. */
static size_t sign_read(const char *word, int *sign)
{
    glyph first = glyph_at(word);
    *sign = first.ascii == '-' ? -1 : 1;
    return first.ascii == '-' || first.ascii == '+' ? first.length : 0;
}

static bool word_is_infinity(const char *word, size_t length)
{
    static const char *const spellings[] = {"inf", "infinity", "∞"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        if (strlen(spellings[i]) == length && strncasecmp(word, spellings[i], length) == 0)
            return true;
    return false;
}

/* Returns where the digits end, or NULL if there are none. */
static const char *digits_read(const char *at, const char *end, decimal *number, bool *fits)
{
    int kept = 0;
    bool has_digit = false;
    bool has_point = false;
    for (; at < end && (isdigit((unsigned char)*at) || (*at == '.' && !has_point)); at++) {
        has_point |= *at == '.';
        if (*at == '.') continue;
        has_digit = true;
        if (kept == 0 && *at == '0') {
            number->exponent -= has_point;
            continue;
        }
        number->exponent += !has_point;
        if (kept++ < DECIMAL_DIGITS)
            number->digits = number->digits * 10 + (uint64_t)(*at - '0');
        else
            *fits &= *at == '0';
    }
    for (; kept < DECIMAL_DIGITS; kept++) number->digits *= 10;
    return has_digit ? at : NULL;
}

static const char *exponent_read(const char *at, const char *end, decimal *number, bool *fits)
{
    if (at == end || tolower((unsigned char)*at) != 'e') return at;
    int sign = at[1] == '-' ? -1 : 1;
    at += at[1] == '-' || at[1] == '+' ? 2 : 1;
    const char *first = at;
    int power = 0;
    for (; at < end && isdigit((unsigned char)*at); at++)
        power = ply_min(power * 10 + (*at - '0'), MAX_EXPONENT + 1);
    *fits &= power <= MAX_EXPONENT;
    number->exponent += sign * power;
    return at > first ? at : NULL;
}

decimal_status decimal_read(const char *word, size_t length, decimal *number,
                            char text[DECIMAL_TEXT])
{
    *number = (decimal){0};
    const char *end = word + length;
    const char *body = word + sign_read(word, &number->sign);
    if (body >= end) return DECIMAL_NO_NUMBER;
    char *out = text;
    if (number->sign < 0) *out++ = '-';
    if (word_is_infinity(body, (size_t)(end - body))) {
        number->exponent = DECIMAL_INFINITE;
        memcpy(out, "inf", sizeof "inf");
        return DECIMAL_OK;
    }

    bool fits = length < DECIMAL_TEXT;
    const char *at = digits_read(body, end, number, &fits);
    if (!at || exponent_read(at, end, number, &fits) != end) return DECIMAL_NO_NUMBER;
    if (!fits) return DECIMAL_TOO_LONG;
    if (number->digits == 0) *number = (decimal){0};
    if (*word == '+') *out++ = '+';
    memcpy(out, body, (size_t)(end - body));
    out[end - body] = '\0';
    return DECIMAL_OK;
}

int decimal_compare(const decimal *a, const decimal *b)
{
    if (a->sign != b->sign) return a->sign - b->sign;
    if (a->exponent != b->exponent) return a->sign * (a->exponent - b->exponent);
    return a->sign * ((a->digits > b->digits) - (a->digits < b->digits));
}

bool decimal_to_int(const decimal *number, int *whole)
{
    if (number->exponent < 0 || number->exponent > WHOLE_DIGITS) return false;
    uint64_t unit = 1;
    for (int place = number->exponent; place < DECIMAL_DIGITS; place++) unit *= 10;
    *whole = number->sign * (int)(number->digits / unit);
    return number->digits % unit == 0;
}

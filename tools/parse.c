#include "parse.h"
#include "fail.h"
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

char *trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    for (char *end = text + strlen(text); end > text && isspace((unsigned char)end[-1]);)
        *--end = '\0';
    return text;
}

size_t count_fields(const char *list)
{
    size_t count = list != NULL;
    for (; list && *list; list++)
        count += *list == ',';
    return count;
}

char *next_field(char **list, const char *separators)
{
    char *field = strsep(list, separators);
    return field ? trim(field) : NULL;
}

/* Multiplies by base^power; false if that is no 64-bit integer. */
static bool scale(uint64_t *value, unsigned base, long power)
{
    if (*value && power < 0)
        return false;
    for (; *value && power > 0; power--)
        if (__builtin_mul_overflow(*value, base, value))
            return false;
    return true;
}

static bool is_digit(char c, unsigned base)
{
    return base == 16 ? isxdigit((unsigned char)c) : isdigit((unsigned char)c);
}

/* The part after a number's digits: nothing, or e and a signed integer. */
static bool read_exponent(const char *text, long *exponent)
{
    *exponent = 0;
    if (tolower((unsigned char)*text) != 'e')
        return *text == '\0';
    char *end;
    *exponent = strtol(text + 1, &end, 10);
    return end > text + 1 && !isspace((unsigned char)text[1]) && !*end && *exponent > INT32_MIN &&
           *exponent < INT32_MAX;
}

/* strtod would round above 2^53, and strtoull knows no 1e6. Zeros wait in `zeros` until another
 * digit follows, so that those which end a fraction neither overflow nor make it inexact. */
static bool read_magnitude(const char *text, uint64_t *value)
{
    const unsigned base = strncasecmp(text, "0x", 2) == 0 ? 16 : 10;
    long digits = 0, zeros = 0, decimals = 0, exponent;
    bool point = false;
    *value = 0;
    for (text += base == 16 ? 2 : 0;; text++) {
        if (*text == '.' && base == 10 && !point) {
            point = true;
        } else if (is_digit(*text, base)) {
            const uint64_t digit = strtoul((const char[]){*text, '\0'}, NULL, 16);
            digits++;
            decimals += point;
            zeros++;
            if (digit &&
                (!scale(value, base, zeros) || __builtin_add_overflow(*value, digit, value)))
                return false;
            zeros = digit ? 0 : zeros;
        } else if (*text != '_' || !digits || !is_digit(text[1], base)) {
            break;
        }
    }
    return digits && read_exponent(text, &exponent) &&
           scale(value, base, zeros - decimals + exponent);
}

uint64_t parse_whole(const char *what, const char *text, uint64_t most)
{
    uint64_t value;
    if (!read_magnitude(text + (*text == '+'), &value) || value > most)
        REFUSE("%s must be a whole number from 0 to %" PRIu64 ", not '%s'", what, most, text);
    return value;
}

/* A copy without each _ that lies between two digits. */
static char *without_digit_separators(const char *text)
{
    const unsigned base = strncasecmp(text + strspn(text, "+-"), "0x", 2) == 0 ? 16 : 10;
    char *copy = allocate(strlen(text) + 1, 1), *to = copy;
    for (const char *c = text; *c; c++)
        if (*c != '_' || c == text || !is_digit(c[-1], base) || !is_digit(c[1], base))
            *to++ = *c;
    return copy;
}

const char *read_real(const char *text, double *value)
{
    uint64_t size;
    if (read_magnitude(text, &size)) {
        *value = (double)size;
        return NULL;
    }
    char *digits = without_digit_separators(text), *end;
    errno = 0;
    *value = strtod(digits, &end);
    const bool out_of_range = errno == ERANGE && (*value == 0 || isinf(*value));
    const bool is_number = end > digits && !*end;
    free(digits);
    return !is_number     ? "must be a number, not"
           : out_of_range ? "is outside the range of a double:"
                          : NULL;
}

double parse_real(const char *what, const char *text)
{
    double value;
    const char *fault = read_real(text, &value);
    if (fault)
        REFUSE("%s %s '%s'", what, fault, text);
    return value;
}

static bool read_integer(const char *text, rng_param *value)
{
    const bool negative = *text == '-';
    uint64_t size;
    if (!read_magnitude(text + (negative || *text == '+'), &size))
        return false;
    if (negative && size > (uint64_t)INT64_MAX + 1)
        return false;
    *value = negative && size ? rng_int(-(int64_t)(size - 1) - 1) : rng_uint(size);
    return true;
}

rng_param parse_integer(const char *what, const char *text)
{
    rng_param value;
    if (!read_integer(text, &value))
        REFUSE("%s must be a 64-bit integer, not '%s'", what, text);
    return value;
}

rng_param parse_param(const char *what, const char *text)
{
    rng_param value;
    if (read_integer(text, &value) && (value.value.u || *text != '-')) /* -0 stays a real */
        return value;
    return rng_real(parse_real(what, text));
}

typedef enum likeness { DIFFERENT, START, SAME } likeness;

static likeness compare_names(const char *text, const char *name)
{
    for (;; text++, name++) {
        text += strspn(text, " -_");
        name += strspn(name, " -_");
        if (!*text)
            return *name ? START : SAME;
        if (tolower((unsigned char)*text) != tolower((unsigned char)*name))
            return DIFFERENT;
    }
}

/* The names that are at least so like a text. */
typedef struct matches {
    int count, last;
    char list[2048];
} matches;

static matches match(const char *text, name_list *names, likeness least)
{
    matches m = {0};
    for (int number = 1; names(number); number++) {
        if (compare_names(text, names(number)) < least)
            continue;
        const size_t used = strlen(m.list);
        snprintf(m.list + used, sizeof m.list - used, "%s%s", used ? ", " : "", names(number));
        m.count++;
        m.last = number;
    }
    return m;
}

int find_name(const char *text, name_list *names)
{
    return match(text, names, SAME).last;
}

int parse_name(const char *what, const char *text, name_list *names)
{
    const int number = find_name(text, names);
    if (!number)
        REFUSE("unknown %s '%s'; choose from %s", what, text, match(text, names, DIFFERENT).list);
    return number;
}

int parse_start_of_name(const char *what, const char *text, name_list *names)
{
    const matches m = match(text, names, START);
    if (m.count > 1 && !find_name(text, names))
        REFUSE("%s '%s' is ambiguous; choose from %s", what, text, m.list);
    return m.count == 1 ? m.last : parse_name(what, text, names);
}

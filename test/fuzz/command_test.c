/* The command's numbers and --dist. A number is accepted exactly when a grammar and MPFR accept it,
 * and has MPFR's value. An accepted distribution draws, and gives no NaN. */
#include "fail.h"
#include "input.h"
#include "list.h"
#include "parse.h"
#include "source.h"
#include <math.h>
#include <regex.h>
#include <setjmp.h>
#include <stdint.h> /* before mpfr.h, for its intmax_t calls */

#include <mpfr.h>

enum { LONGEST = 120, PRECISION = 4 * LONGEST, COUNT = 16 };

/* A refusal ends the process in the command, and so frees nothing. */
const char *__asan_default_options(void)
{
    return "detect_leaks=0";
}

static jmp_buf refusal;

/* Takes the place of _Exit in fail.c. */
_Noreturn void leave_command(int status)
{
    CHECK(status == EXIT_BAD_INPUT);
    longjmp(refusal, 1);
}

static bool is_written_plainly(const char *text)
{
    static regex_t grammar;
    static bool compiled;
    if (!compiled)
        CHECK(regcomp(&grammar,
                      "^[-+]?(0x[0-9a-f](_?[0-9a-f])*|"
                      "([0-9](_?[0-9])*(\\.(_?[0-9])*)?|\\.[0-9](_?[0-9])*)(e[-+]?[0-9]+)?)$",
                      REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0);
    compiled = true;
    return regexec(&grammar, text, 0, NULL, 0) == 0;
}

typedef struct reading {
    bool is_integer; /* from -2^63 to 2^64 - 1 */
    rng_param integer;
    double nearest;
} reading;

static reading read_exactly(const char *text)
{
    char digits[LONGEST + 1], *end = digits;
    for (const char *c = text; *c; c++)
        if (*c != '_')
            *end++ = *c;
    *end = '\0';
    MPFR_DECL_INIT(x, PRECISION);
    const bool exact = mpfr_strtofr(x, digits, NULL, 0, MPFR_RNDN) == 0;
    const bool negative = mpfr_cmp_si(x, 0) < 0;
    reading r = {.nearest = mpfr_get_d(x, MPFR_RNDN)};
    r.is_integer = is_written_plainly(text) && exact && mpfr_integer_p(x) &&
                   (negative ? mpfr_fits_intmax_p : mpfr_fits_uintmax_p)(x, MPFR_RNDN);
    r.integer = negative ? rng_int(mpfr_get_sj(x, MPFR_RNDN)) : rng_uint(mpfr_get_uj(x, MPFR_RNDN));
    return r;
}

static bool agrees(rng_param param, reading r)
{
    if (param.kind != RNG_PARAM_REAL)
        return r.is_integer && param.kind == r.integer.kind && param.value.u == r.integer.value.u;
    return isnan(r.nearest) ? isnan(param.value.real)
                            : memcmp(&param.value.real, &r.nearest, sizeof r.nearest) == 0;
}

static void check_number(const char *text)
{
    const reading r = read_exactly(text);
    const bool is_whole = r.is_integer && *text != '-';
    const bool is_zero = r.nearest == 0; /* which may be refused for its exponent */
    if (setjmp(refusal))
        CHECK(!is_whole || is_zero);
    else
        CHECK(agrees(rng_uint(parse_whole("it", text, UINT64_MAX)), r) && is_whole);
    if (setjmp(refusal))
        CHECK(!r.is_integer || is_zero);
    else
        CHECK(agrees(parse_integer("it", text), r));
    if (setjmp(refusal))
        CHECK(!is_written_plainly(text) || strstr(text, "._") || is_zero || isinf(r.nearest));
    else
        CHECK(agrees(parse_param("it", text), r) && agrees(rng_real(parse_real("it", text)), r));
}

static void check_params(const source *s, char *text, rng_type type)
{
    const bool all_integers = s->number == RNG_INTEGERS || s->number == RNG_INTEGERS_INCLUSIVE;
    const bool inputs_are_integers = s->number == RNG_MERGE && type <= RNG_I64;
    next_field(&text, ":");
    for (size_t p = 0; p < s->param_count && !s->table; p++) {
        const reading r = read_exactly(next_field(&text, ","));
        CHECK(agrees(s->params[p], r));
        if (all_integers || (inputs_are_integers && p < 2) || (s->number == RNG_BINOMIAL && p == 0))
            CHECK(r.is_integer);
    }
}

static void check_values(const source *s, rng_type type)
{
    union {
        float f32[COUNT];
        double f64[COUNT];
    } values = {.f64 = {0}}; /* rows may leave some */
    CHECK(draw_values(s, type, &values, 0, COUNT) == RNG_OK);
    const bool passes_input_on = s->param_count && *rng_param_name(s->number, 0) == 'x';
    for (int i = 0; i < COUNT && !passes_input_on; i++)
        CHECK(!(type == RNG_F32 && isnan(values.f32[i])) &&
              !(type == RNG_F64 && isnan(values.f64[i])));
}

static void check_distribution(rng_engine engine, rng_type type, const char *text)
{
    char given[LONGEST + 1], kept[LONGEST + 1];
    snprintf(given, sizeof given, "%s", text);
    snprintf(kept, sizeof kept, "%s", text);
    options o = {.engine = engine, .type = type, .distribution = given, .count = COUNT};
    rng_generator *gen = create(engine);
    const record start = save(gen);
    if (!setjmp(refusal)) {
        source s = open_source(gen, &o);
        CHECK(is_at(gen, start) && (!type || o.type == type));
        check_params(&s, kept, o.type);
        check_values(&s, o.type);
        close_source(&s);
    }
    rng_destroy(gen);
}

/* A list is refused, or has no more numbers than its text could hold. */
static void check_list(const char *text)
{
    char copy[LONGEST + 1];
    snprintf(copy, sizeof copy, "%s", text);
    if (!setjmp(refusal)) {
        const number_list list = read_list_text("it", copy);
        CHECK(list.count >= 1 && 2 * list.count <= strlen(text) + 1);
        free(list.numbers);
    }
}

/* The fuzzer must not open files, or wait for its standard input. */
static bool could_name_a_file(const char *text)
{
    const char *minus = strrchr(text, '-');
    return strchr(text, '@') || (minus && !minus[1 + strspn(minus + 1, " \t\n\v\f\r")]);
}

/* Most bytes stand for a piece of a number at some edge, so that most texts get far. */
static void write_text(char *text, input *in, const char *name)
{
    static const char *const pieces[] = {"0",
                                         "1",
                                         "9",
                                         "-",
                                         ".",
                                         ",",
                                         ",0",
                                         ",1",
                                         ",0.5",
                                         ".5",
                                         "_",
                                         "e",
                                         "0x",
                                         "e19",
                                         "inf",
                                         "nan",
                                         "1e308",
                                         "5e-324",
                                         "1e-17",
                                         "3.4e38",
                                         "1e-45",
                                         "65504",
                                         "4294967296",
                                         "9007199254740993",
                                         "4611686018427387904",
                                         "9223372036854775808",
                                         "9223372036854775809",
                                         "18446744073709551615",
                                         "18446744073709551616",
                                         ".00000000000000000001"};
    snprintf(text, LONGEST + 1, "%s%s", name ? name : "", name ? ":" : "");
    while (in->size) {
        const size_t used = strlen(text), piece = (size_t)choose(in, 32);
        if (piece < sizeof pieces / sizeof *pieces)
            snprintf(text + used, LONGEST + 1 - used, "%s", pieces[piece]);
        else
            snprintf(text + used, LONGEST + 1 - used, "%c", choose(in, 256));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const rng_engine engines[] = {RNG_PHILOX4X32_10, RNG_SOBOL32};
    input in = {data, size};
    const rng_engine engine = CHOOSE_FROM(&in, engines);
    const rng_type type = (rng_type)choose(&in, RNG_F64 + 1);
    const char *name = source_name(choose(&in, 32));
    char text[LONGEST + 1];
    write_text(text, &in, name);
    if (!name)
        check_number(trim(text));
    if (!name)
        check_list(text);
    if (!could_name_a_file(text))
        check_distribution(engine, type, text);
    return 0;
}

#include "source.h"
#include "distributions/catalogue.h"
#include "fail.h"
#include "list.h"
#include "parse.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Distributions whose parameters are a list of any length, from which a table is built. */
typedef struct list_kind {
    rng_distribution distribution;
    const char *letter; /* that names each number in messages: w0, w1, ... */
    rng_status (*create)(rng_generator *gen, rng_table **table, const double *numbers, size_t n);
} list_kind;

static const list_kind *find_list_kind(int number)
{
    static const list_kind kinds[] = {{RNG_CHOICE, "w", rng_create_choice},
                                      {RNG_POISSON_BINOMIAL, "p", rng_create_poisson_binomial}};
    for (size_t k = 0; k < sizeof kinds / sizeof *kinds; k++)
        if ((int)kinds[k].distribution == number)
            return &kinds[k];
    return NULL;
}

static bool is_permutation(int number)
{
    return !rng_distribution_name((rng_distribution)number) &&
           rng_distribution_name((rng_distribution)(number - 1));
}

static const row_kind *find_row_kind(int number)
{
    int permutation = 1;
    while (!is_permutation(permutation))
        permutation++;
    return row_kind_at(number - permutation - 1);
}

const char *source_name(int number)
{
    if (find_row_kind(number))
        return find_row_kind(number)->name;
    return is_permutation(number) ? "permutation" : rng_distribution_name((rng_distribution)number);
}

usage source_usage(int number)
{
    usage u;
    const list_kind *kind = find_list_kind(number);
    const row_kind *rows = find_row_kind(number);
    if (kind || rows) {
        const char *letter = kind ? kind->letter : rows->letter, *first = kind ? NULL : rows->first;
        snprintf(u.text, sizeof u.text, "%s:%s%s%s0,%s1,...", source_name(number),
                 first ? first : "", first ? "," : "", letter, letter);
        return u;
    }
    snprintf(u.text, sizeof u.text, "%s", source_name(number));
    const char *param;
    for (size_t p = 0; (param = rng_param_name((rng_distribution)number, p)); p++) {
        const size_t used = strlen(u.text);
        snprintf(u.text + used, sizeof u.text - used, "%c%s", p ? ',' : ':', param);
    }
    return u;
}

static number_list read_typed_list(const char *name, const char *letter, char *text)
{
    const size_t count = count_fields(text);
    double unused;
    if (count == 1 && read_real(text, &unused) && access(text, F_OK) == 0)
        REFUSE("%s: to read the file '%s', write --dist %s:@%s", name, text, name, text);
    const number_list list = {allocate(count, sizeof *list.numbers), count};
    for (size_t i = 0; i < count; i++) {
        char what[64];
        snprintf(what, sizeof what, "%s: %s%zu", name, letter, i);
        list.numbers[i] = parse_real(what, next_field(&text, ","));
    }
    return list;
}

/* Typed, or from a file. */
static number_list read_list(const char *name, const char *letter, char *text)
{
    text = trim(text);
    return *text == '@'             ? read_list_file(trim(text + 1))
           : strcmp(text, "-") == 0 ? read_list_file(text)
                                    : read_typed_list(name, letter, text);
}

static void read_rows(source *s, const row_kind *kind, char *text)
{
    const char *first = kind->first ? next_field(&text, ",") : NULL;
    if (!text)
        REFUSE("%s takes a list: write --dist %s, or @FILE in the list's place", kind->name,
               source_usage(s->number).text);
    const number_list list = read_list(kind->name, kind->letter, text);
    s->rows = open_rows(s->gen, kind, first, list);
    free(list.numbers);
}

static void read_table(source *s, const list_kind *kind, char *text)
{
    const char *name = source_name(s->number);
    if (!text)
        REFUSE("%s takes a list: write --dist %s, or %s:@FILE", name, source_usage(s->number).text,
               name);
    const number_list list = read_list(name, kind->letter, text);
    check(s->gen, kind->create(s->gen, &s->table, list.numbers, list.count));
    free(list.numbers);
    s->params[0] = rng_from_table(s->table);
}

/* These must be read as integers. The library would take a whole double, and could not tell that
 * the text had been rounded to it. */
static bool takes_integer(int number, size_t param, rng_type type)
{
    static const rngi_distribution catalogue[] = {
        RNGI_CATALOGUE}; /* the library exports no roles */
    const rngi_param_role role = catalogue[number].params[param].role;
    return role == RNGI_INTEGER || (role == RNGI_INPUT && type >= RNG_U8 && type <= RNG_I64 &&
                                    catalogue[number].samplers[type]);
}

static void read_scalars(source *s, char *list, rng_type type)
{
    const char *name = source_name(s->number);
    if (count_fields(list) != s->param_count)
        REFUSE("%s takes %zu parameter%s, not %zu: write --dist %s%s", name, s->param_count,
               s->param_count == 1 ? "" : "s", count_fields(list), source_usage(s->number).text,
               is_permutation(s->number) ? " --count N" : "");
    for (size_t p = 0; p < s->param_count; p++) {
        char what[64];
        snprintf(what, sizeof what, "%s: %s", name, rng_param_name((rng_distribution)s->number, p));
        const char *text = next_field(&list, ",");
        s->params[p] =
            takes_integer(s->number, p, type) ? parse_integer(what, text) : parse_param(what, text);
    }
}

static void read_distribution(source *s, char *text, rng_type type)
{
    s->number = parse_name("distribution", next_field(&text, ":"), source_name);
    char *list = text && *trim(text) ? text : NULL;
    while (rng_param_name((rng_distribution)s->number, s->param_count))
        s->param_count++;
    s->params = allocate(s->param_count, sizeof *s->params);
    const list_kind *kind = find_list_kind(s->number);
    if (kind)
        read_table(s, kind, list);
    else if (find_row_kind(s->number))
        read_rows(s, find_row_kind(s->number), list);
    else
        read_scalars(s, list, type);
}

/* Makes `count` values from `first` on, and moves the position past `whole` of them. */
static rng_status fill(const source *s, rng_type type, void *values, uint64_t first, size_t count,
                       uint64_t whole)
{
    if (s->rows.kind)
        return fill_rows(s->gen, &s->rows, type, values, count, whole);
    const int64_t origin = (int64_t)first, length = (int64_t)whole;
    const rng_array part = rng_vector(type, values, count);
    const rng_array out = count == whole ? part : rng_shard(part, &length, &origin);
    if (!is_permutation(s->number))
        return rng_fill(s->gen, (rng_distribution)s->number, &out, s->params, s->param_count);
    check(s->gen, rng_set_position(s->gen, &s->start)); /* each part is of the same permutation */
    return rng_fill_permutation(s->gen, out);
}

size_t source_unit(const source *s)
{
    return s->rows.kind ? (size_t)s->rows.length : 1;
}

rng_status draw_values(const source *s, rng_type type, void *values, uint64_t done, size_t count)
{
    return is_permutation(s->number) ? fill(s, type, values, done, count, s->total)
                                     : fill(s, type, values, 0, count, count);
}

rng_status skip_rest(const source *s, rng_type type, uint64_t done)
{
    const rng_status status =
        fill(s, type, NULL, 0, 0, is_permutation(s->number) ? s->total : s->total - done);
    return status == RNG_ERROR_UNSUPPORTED ? RNG_OK : status;
}

/* Checks type, parameters and the engine's limit for all the values, and draws nothing. */
static rng_status rehearse(const source *s, rng_type type)
{
    rng_status status = fill(s, type, NULL, 0, 0, 0);
    if (status == RNG_OK)
        status = skip_rest(s, type, 0);
    return status == RNG_OK ? rng_set_position(s->gen, &s->start) : status;
}

/* The first type that suits. If none does, one that fails for a reason other than its type, so
 * that the message names the real fault. */
static rng_type default_type(const source *s, rng_engine engine)
{
    if (s->number == RNG_BITS)
        return rng_engine_output_bits(engine) == 64 ? RNG_U64 : RNG_U32;
    if (s->number == RNG_STOCHASTIC_ROUND)
        return RNG_BF16;
    if (s->number == RNG_MERGE &&
        (s->params[0].kind == RNG_PARAM_REAL || s->params[1].kind == RNG_PARAM_REAL))
        return RNG_F32;
    /* Quasi-random integers have 32 bits, where those suffice. */
    const bool narrow_first = rng_engine_is_quasi(engine) &&
                              (s->number == RNG_INTEGERS || s->number == RNG_INTEGERS_INCLUSIVE);
    const rng_type types[] = {RNG_I32, RNG_U32, RNG_I64, RNG_U64, RNG_F32};
    rng_type telling = 0;
    for (size_t t = narrow_first ? 0 : 2; t < sizeof types / sizeof *types; t++) {
        const rng_status status = rehearse(s, types[t]);
        if (status == RNG_OK)
            return types[t];
        if (status != RNG_ERROR_TYPE && !telling)
            telling = types[t];
    }
    if (!telling && rehearse(s, RNG_F64) == RNG_OK)
        return RNG_F32; /* too narrow, and the message says so */
    return telling ? telling : RNG_I64;
}

source open_source(rng_generator *gen, options *o)
{
    source s = {gen, RNG_BITS};
    check(gen, rng_get_position(gen, &s.start));
    if (o->distribution)
        read_distribution(&s, o->distribution, o->type);
    settle_shape(o, s.rows.kind ? s.rows.length : s.start.dimensions, s.rows.kind != NULL);
    s.total = o->count;
    if (is_permutation(s.number) && o->endless)
        REFUSE("permutation needs its length: --count or --shape");
    if (!o->type)
        o->type = default_type(&s, o->engine);
    check(gen, rehearse(&s, o->type));
    return s;
}

void close_source(source *s)
{
    check(s->gen, rng_destroy_table(s->gen, s->table));
    check(s->gen, rng_free(s->gen, s->rows.list.data));
    free(s->params);
}

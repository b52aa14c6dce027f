#include "source.h"
#include "fail.h"
#include "parse.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *source_name(int number)
{
    return rng_distribution_name((rng_distribution)number);
}

usage source_usage(int number)
{
    usage u;
    snprintf(u.text, sizeof u.text, "%s", source_name(number));
    const char *param;
    for (size_t p = 0; (param = rng_param_name((rng_distribution)number, p)); p++) {
        const size_t used = strlen(u.text);
        snprintf(u.text + used, sizeof u.text - used, "%c%s", p ? ',' : ':', param);
    }
    return u;
}

static size_t count_items(const char *list)
{
    size_t count = list != NULL;
    for (; list && *list; list++)
        count += *list == ',';
    return count;
}

static void read_params(source *s, char *list)
{
    const char *name = rng_distribution_name(s->distribution);
    while (rng_param_name(s->distribution, s->param_count))
        s->param_count++;
    if (count_items(list) != s->param_count)
        REFUSE("%s takes %zu parameter%s, not %zu: write --dist %s", name, s->param_count,
               s->param_count == 1 ? "" : "s", count_items(list),
               source_usage((int)s->distribution).text);
    s->params = allocate(s->param_count, sizeof *s->params);
    for (size_t p = 0; p < s->param_count; p++) {
        char what[64];
        snprintf(what, sizeof what, "%s: %s", name, rng_param_name(s->distribution, p));
        s->params[p] = parse_param(what, next_item(&list, ","));
    }
}

static rng_status fill(const source *s, rng_array out)
{
    return rng_fill(s->gen, s->distribution, &out, s->params, s->param_count);
}

rng_status draw_values(const source *s, rng_type type, void *values, size_t count)
{
    return fill(s, rng_vector(type, values, count));
}

/* An empty shard writes nothing, but moves the position past its whole array. */
void skip_values(const source *s, rng_type type, uint64_t count)
{
    const int64_t whole = (int64_t)count, zero = 0;
    const rng_status status =
        fill(s, rng_shard(rng_tensor(type, NULL, 1, &zero, NULL), &whole, &zero));
    if (status != RNG_ERROR_UNSUPPORTED)
        check(s->gen, status);
}

/* An empty fill checks type and parameters. If no type passes, the one given back is the one
 * whose message says most. */
static rng_type default_type(const source *s, rng_engine engine)
{
    if (s->param_count == 0)
        return rng_engine_output_bits(engine) == 64 ? RNG_U64 : RNG_U32;
    const rng_type types[] = {RNG_F32, RNG_U64, RNG_I64};
    rng_type passing = 0, telling = RNG_I64;
    for (size_t t = 0; t < sizeof types / sizeof *types; t++) {
        const rng_status status = draw_values(s, types[t], NULL, 0);
        if (status == RNG_OK)
            passing = types[t];
        else if (status != RNG_ERROR_TYPE)
            telling = types[t];
    }
    return passing ? passing : telling;
}

/* A run that would pass the engine's limit is refused before its first value. */
static void check_room(const source *s, const options *o)
{
    rng_position start;
    check(s->gen, rng_get_position(s->gen, &start));
    skip_values(s, o->type, o->count);
    check(s->gen, rng_set_position(s->gen, &start));
}

source open_source(rng_generator *gen, options *o)
{
    source s = {gen, RNG_BITS};
    if (o->distribution) {
        char *list = o->distribution;
        s.distribution =
            (rng_distribution)parse_name("distribution", next_item(&list, ":"), source_name);
        read_params(&s, list && *trim(list) ? list : NULL);
    }
    if (!o->type)
        o->type = default_type(&s, o->engine);
    check(gen, draw_values(&s, o->type, NULL, 0));
    if (!o->endless)
        check_room(&s, o);
    return s;
}

void close_source(source *s)
{
    free(s->params);
}

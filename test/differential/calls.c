#include "differential/calls.h"
#include "differential/chance.h"
#include "differential/elements.h"
#include "differential/layouts.h"
#include "support/rations.h"
#include <fenv.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

tally seen;

typedef struct call {
    ingredients in; /* with the scalars */
    const distribution_model *model;
    size_t param_count;
    draw_shape shape;
    box box;
    tensor out, arrays[MOST_PARAMS];
    const tensor *array_for[MOST_PARAMS]; /* null for a scalar; it may be `out` */
    bool varying, has_nan_scalar;
    rng_table *table;
} call;

static bool is_on_gpu(const session *s)
{
    return rng_get_backend(s->gen) == RNG_BACKEND_GPU;
}

u128 limit_of(const session *s)
{
    return (u128)s->stream.seeding.dimensions << facts_of(s->stream.engine)->log2_length;
}

/* A twister's jumps take milliseconds, and a position on the device moves less than 2^64. */
static unsigned log2_largest_whole(const session *s)
{
    return facts_of(s->stream.engine)->twister ? 21 : s->on_device ? 50 : one_in(2) ? 24 : 59;
}

/* Any rounding mode, perhaps with traps, and subnormals flushed. Returns the rounding mode. */
static int upset_float_mode(void)
{
    static const int roundings[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const int rounding = ONE_OF(roundings);
    feclearexcept(FE_ALL_EXCEPT);
    fesetround(rounding);
#if defined(__x86_64__)
    if (one_in(2))
        feenableexcept(FE_ALL_EXCEPT);
    if (one_in(2))
        _mm_setcsr(_mm_getcsr() | 0x8040);
#endif
    return rounding;
}

/* The stand-in GPU runs its kernels only when it is waited for, and so after this. */
static void restore_float_mode(int rounding)
{
    const bool kept = fegetround() == rounding && !fetestexcept(FE_ALL_EXCEPT);
    fesetenv(FE_DFL_ENV);
    REQUIRE(kept, "the caller's rounding mode or flags were changed");
}

/* On or over the edge of some parameter's range. */
static rng_param odd_value(char role, const rng_param *others, size_t count)
{
    static const double reals[] = {0,     -0.0,  1,           -1,        -1e-60,   1e-60,
                                   1e-45, 1e300, 1 + 0x1p-52, -INFINITY, INFINITY, NAN,
                                   65504, 1e39,  0x1p62,      5e-324,    -5e-324,  32};
    static const int64_t integers[] = {0, 1, -1, 256, INT32_MIN, INT64_MIN, INT64_MAX};
    const rng_param other = others[below(count)];
    if (role == 'n')
        return one_in(3) && other.kind != RNG_PARAM_REAL ? other : rng_int(ONE_OF(integers));
    return rng_real(one_in(6) ? as_real(other) : ONE_OF(reals));
}

static bool is_integer_input(const call *c, size_t p)
{
    return c->model->params[p] == 'x' && is_integer(c->in.type);
}

static rng_type choose_type(unsigned types)
{
    for (;;) {
        const rng_type type = (rng_type)(1 + below(RNG_PACKED_BIT));
        if (types & (is_integer(type) ? INTEGER_TYPES : is_real(type) ? REAL_TYPES : PACKED_TYPE))
            return type;
    }
}

static void choose_distribution(const session *s, call *c)
{
    size_t distributions = 0;
    while (rng_distribution_name((rng_distribution)(distributions + 1)))
        distributions++;
    const bool may_be_refused = one_in(20);
    do {
        c->in.distribution = (rng_distribution)(1 + below(one_in(4) ? RNG_NORMAL : distributions));
        c->in.type = choose_type(may_be_refused ? ~0U : model_of(c->in.distribution)->types);
    } while (!may_be_refused &&
             !shape_of_draw(c->in.distribution, c->in.type, s->stream.engine).words);
    model_of(c->in.distribution)->choose(c->in.params, c->in.type);
}

static void make_table(const session *s, call *c)
{
    const size_t n = 1 + of_any_size(9);
    double *numbers = allocate(n, sizeof *numbers);
    char *items = c->in.distribution == RNG_CHOICE && c->in.type != RNG_PACKED_BIT && one_in(2)
                      ? allocate(n, 8)
                      : NULL;
    for (size_t i = 0; i < n; i++) {
        numbers[i] = i > 0 && one_in(5) ? 0 : between(0.01, 1);
        if (items)
            put_element(items, c->in.type, (int64_t)i,
                        bits_of(c->in.type, rng_int((int64_t)any_bits() >> 50)));
    }
    const int rounding = upset_float_mode();
    const rng_status status =
        items ? rng_create_choice_of(s->gen, &c->table, numbers, n, c->in.type, items)
        : c->in.distribution == RNG_CHOICE
            ? rng_create_choice(s->gen, &c->table, numbers, n)
            : rng_create_poisson_binomial(s->gen, &c->table, numbers, n);
    restore_float_mode(rounding);
    REQUIRE(status == RNG_OK, "%s", rng_message(s->gen));
    rng_get_alias(c->table, &c->in.alias); /* the stand-in's memory is the host's */
    c->in.items = items;
    c->in.params[0] = rng_from_table(c->table);
    free(numbers);
}

/* Elements come from a few values, since choosing each afresh would take longer than the fill. */
static void make_array(const session *s, call *c, size_t p)
{
    const char role = c->model->params[p];
    const rng_type usual = one_in(2) && is_real(c->in.type) ? c->in.type : RNG_F64;
    const rng_type type = is_integer_input(c, p) ? c->in.type
                          : role == 'n'          ? choose_type(INTEGER_TYPES)
                          : one_in(3)            ? choose_type(INTEGER_TYPES | REAL_TYPES)
                                                 : usual;
    const bool in_place = type == c->in.type && one_in(3);
    if (!in_place)
        c->arrays[p] = make_tensor(s->gen, type, &c->box, true);
    const tensor *t = c->array_for[p] = in_place ? &c->out : &c->arrays[p];
    uint64_t pool[16];
    for (size_t i = 0; i < LENGTH(pool); i++) {
        rng_param params[MOST_PARAMS];
        c->model->choose(params, c->in.type);
        pool[i] = bits_of(type, i < 2       ? odd_value(role, c->in.params, c->param_count)
                                : one_in(2) ? params[p]
                                            : c->in.params[p]);
    }
    const uint64_t rarity = one_in(2) ? UINT64_MAX : one_in(2) ? 8 : c->box.count / 2 + 1;
    int64_t indices[RNG_MAX_RANK] = {0};
    for (uint64_t i = 0; i < c->box.count; i++, next_indices(&c->box, indices)) {
        const uint64_t choice = any_bits();
        put_element(
            t->model + t->start, type, offset_in(t, c->box.rank, indices),
            pool[(choice >> 8) % rarity == 0 ? choice % 2 : 2 + choice % (LENGTH(pool) - 2)]);
    }
    c->varying |= role != 'x';
}

/* Beside arrays, a scalar is refused only for a fault of its own, which the header cannot tell from
 * others. So there it is within its range, or NaN. */
static void choose_params(const session *s, call *c)
{
    const bool with_arrays = one_in(3);
    for (size_t p = 0; p < c->param_count; p++) {
        const char role = c->model->params[p];
        if (role == 't')
            make_table(s, c);
        else if (role == 'x' ? !one_in(5) : with_arrays && !one_in(3))
            make_array(s, c, p);
    }
    const size_t p = c->param_count ? below(c->param_count) : 0;
    const char role = c->model->params[p];
    if (!role || role == 't' || is_integer_input(c, p) || c->array_for[p] || !one_in(6))
        return;
    c->has_nan_scalar = c->varying && role != 'n' && role != 'x';
    if (c->has_nan_scalar)
        c->in.params[p] = rng_real(NAN);
    else if (!c->varying)
        c->in.params[p] = odd_value(role, c->in.params, c->param_count);
}

static uint64_t pieces_per_draw(const session *s, const call *c)
{
    return c->in.distribution == RNG_BITS ? c->shape.words
                                          : pieces_of_words(s->stream.engine, c->shape.words);
}

static unsigned values_already_used(const session *s, const call *c)
{
    const draw_shape unfinished = s->next.unfinished;
    return unfinished.words == c->shape.words && unfinished.values == c->shape.values ? s->next.used
                                                                                      : 0;
}

/* The words of draw number `draw` of the fill, of which 0 may be the unfinished one. */
static void read_draw(session *s, const call *c, uint64_t draw, uint32_t *words)
{
    const bool continues = values_already_used(s, c) > 0;
    memcpy(words, s->next.words, sizeof s->next.words);
    if (continues && draw == 0)
        return;
    seek_stream(&s->stream, s->next.piece + (u128)(draw - continues) * pieces_per_draw(s, c));
    (c->in.distribution == RNG_BITS ? read_pieces : read_words)(&s->stream, words, c->shape.words);
}

/* A 32-bit Sobol point is uniform as it stands, where a quantile takes the middle of its cell. */
static rng_u64x2 join_words(const session *s, const call *c, const uint32_t *words)
{
    const bool point = c->in.quasi && c->in.distribution == RNG_UNIFORM &&
                       rng_engine_output_bits(s->stream.engine) == 32;
    return (rng_u64x2){rng_join(point ? 0 : words[0], words[1]), rng_join(words[2], words[3])};
}

/* The box with each shared dimension cut to one element, whose places only rise. */
static box without_repeats(const box *b)
{
    box distinct = *b;
    for (int d = 0; d < b->rank; d++) {
        if (b->shared >> d & 1 && b->count) {
            distinct.count /= (uint64_t)b->shape[d];
            distinct.shape[d] = 1;
        }
    }
    return distinct;
}

static uint64_t index_without_repeats(const box *b, const int64_t *indices)
{
    uint64_t index = 0;
    for (int d = 0; d < b->rank; d++)
        if (!(b->shared >> d & 1))
            index = index * (uint64_t)b->shape[d] + (uint64_t)indices[d];
    return index;
}

/* The words for each element of without_repeats. It leaves `after` where the fill ends. */
static rng_u64x2 *read_draws(session *s, const call *c, model_position *after)
{
    const box distinct = without_repeats(&c->box);
    const unsigned used = values_already_used(s, c);
    rng_u64x2 *all = allocate(distinct.count, sizeof *all);
    int64_t indices[RNG_MAX_RANK] = {0};
    uint64_t held = UINT64_MAX;
    for (uint64_t i = 0; i < distinct.count; i++, next_indices(&distinct, indices)) {
        const uint64_t draw = (used + place_in_whole(&distinct, indices)) / c->shape.values;
        if (draw != held)
            read_draw(s, c, held = draw, after->words);
        all[i] = join_words(s, c, after->words);
    }
    const uint64_t last = (used + values_in_whole(&c->box) - 1) / c->shape.values;
    if (after->used && last != held)
        read_draw(s, c, last, after->words);
    return all;
}

/* Writes the output's model, and returns the index of the first invalid element, if any. */
static uint64_t model_fill(session *s, const call *c, model_position *after)
{
    rng_u64x2 *words = read_draws(s, c, after);
    const unsigned used = values_already_used(s, c);
    ingredients in = c->in;
    uint64_t first_invalid = UINT64_MAX;
    int64_t indices[RNG_MAX_RANK] = {0};
    for (uint64_t i = 0; i < c->box.count; i++, next_indices(&c->box, indices)) {
        for (size_t p = 0; p < c->param_count; p++) {
            const tensor *t = c->array_for[p];
            if (t)
                in.params[p] = value_of(t->type, get_element(t->model + t->start, t->type,
                                                             offset_in(t, c->box.rank, indices)));
        }
        in.words = words[index_without_repeats(&c->box, indices)];
        in.which = (unsigned)((used + place_in_whole(&c->box, indices)) % c->shape.values);
        const element made = make_element(&in);
        put_element(c->out.model + c->out.start, in.type, offset_in(&c->out, c->box.rank, indices),
                    made.bits);
        first_invalid = made.valid || first_invalid < i ? first_invalid : i;
    }
    free(words);
    return first_invalid;
}

static model_position position_after(const session *s, const call *c)
{
    const uint64_t values = values_in_whole(&c->box), used = values_already_used(s, c);
    if (values == 0)
        return s->next;
    const uint64_t draws = (used + values + c->shape.values - 1) / c->shape.values - (used > 0);
    return (model_position){s->next.piece + (u128)draws * pieces_per_draw(s, c), c->shape,
                            (unsigned)((used + values) % c->shape.values)};
}

static bool is_consecutive(const box *b)
{
    int64_t first[RNG_MAX_RANK] = {0}, last[RNG_MAX_RANK] = {0};
    for (int d = 0; d < b->rank; d++)
        last[d] = b->shape[d] - 1;
    return b->count < 2 || (without_repeats(b).count == b->count &&
                            place_in_whole(b, last) - place_in_whole(b, first) == b->count - 1);
}

static rng_array output_of(const box *b, const tensor *t)
{
    const rng_array out = rng_shared(array_of(t), b->shared);
    return b->is_shard ? rng_shard(out, b->whole, b->origin) : out;
}

/* Makes the call invalid in a way that has nothing to do with its distribution. */
static void spoil(rng_array *out, size_t *param_count)
{
    const uint64_t how = below(4);
    if (how == 0)
        ++*param_count;
    else if (how == 1)
        out->rank = RNG_MAX_RANK + 1;
    else if (how == 2)
        out->shared = 1U << out->rank;
    else
        out->type = (rng_type)0;
}

static rng_status call_library(const session *s, const call *c, bool spoiled)
{
    rng_array arrays[MOST_PARAMS], out = output_of(&c->box, &c->out);
    rng_param params[MOST_PARAMS + 1] = {{RNG_PARAM_REAL}};
    size_t param_count = c->param_count;
    upload(s->gen, &c->out);
    for (size_t p = 0; p < param_count; p++) {
        params[p] = c->in.params[p];
        if (c->array_for[p]) {
            upload(s->gen, c->array_for[p]);
            arrays[p] = array_of(c->array_for[p]);
            params[p] = rng_each(&arrays[p]);
        }
    }
    if (spoiled)
        spoil(&out, &param_count);
    /* A CPU fill does without memory and threads, by other paths. */
    given = (rations){.out_of_memory = one_in(4) && !is_on_gpu(s),
                      .failing_starts = one_in(3) ? (unsigned)any_bits() : 0,
                      .calls_until_failure = -1};
    const int rounding = upset_float_mode();
    const rng_status status = rng_fill(s->gen, c->in.distribution, &out, params, param_count);
    restore_float_mode(rounding);
    given.out_of_memory = false;
    return status;
}

/* With the position on the device, only a poll can tell that the limit stopped a call. */
static void require_limit(const session *s, rng_status status)
{
    if (s->on_device && status == RNG_OK && rng_synchronize(s->gen) == RNG_OK)
        status = rng_poll(s->gen);
    REQUIRE(status == RNG_ERROR_POSITION, "past the limit, the status is %d", status);
    seen.refusals++;
}

static void check_poll(const session *s, uint64_t first_invalid)
{
    const rng_status status = rng_poll(s->gen);
    REQUIRE(status == (first_invalid == UINT64_MAX ? RNG_OK : RNG_ERROR_PARAMETER),
            "the poll gives %d, and the first invalid element is %" PRId64, status,
            (int64_t)first_invalid);
    char index[48];
    snprintf(index, sizeof index, "index %" PRIu64 " of", first_invalid);
    REQUIRE(status == RNG_OK || is_on_gpu(s) || strstr(rng_message(s->gen), index),
            "'%s' lacks '%s'", rng_message(s->gen), index);
    seen.invalid += status != RNG_OK;
}

static void describe(const session *s, const call *c, const char *name)
{
    int used = snprintf(
        doing, sizeof doing, "%s of %s into %s, on %s%s, at piece 2^64 * %" PRIu64 " + %" PRIu64,
        name, rng_engine_name(s->stream.engine), rng_type_name(c->out.type),
        is_on_gpu(s) ? "the GPU" : rng_get_isa(s->gen), s->on_device ? " with its position" : "",
        (uint64_t)(s->next.piece >> 64), (uint64_t)s->next.piece);
    for (size_t p = 0; p < c->param_count && !c->table; p++)
        used += c->array_for[p] ? snprintf(doing + used, sizeof doing - (size_t)used,
                                           ", an array of %s", rng_type_name(c->array_for[p]->type))
                                : snprintf(doing + used, sizeof doing - (size_t)used, ", %.17g",
                                           as_real(c->in.params[p]));
    describe_layout(&c->box, &c->out);
}

static void run_fill(session *s, const call *c)
{
    const bool spoiled = one_in(30);
    const rng_status status = call_library(s, c, spoiled);
    uint64_t first_invalid = UINT64_MAX;
    if (spoiled || !c->shape.words || c->has_nan_scalar ||
        (!c->varying && !make_element(&c->in).valid)) {
        REQUIRE(status != RNG_OK && *rng_message(s->gen), "an invalid call was not refused");
        seen.refusals++;
    } else if (position_after(s, c).piece > limit_of(s)) {
        require_limit(s, status);
    } else if (status == RNG_ERROR_UNSUPPORTED) {
        REQUIRE(is_on_gpu(s) && facts_of(s->stream.engine)->twister && !is_consecutive(&c->box),
                "%s", rng_message(s->gen));
    } else {
        REQUIRE(status == RNG_OK, "%s", rng_message(s->gen));
        model_position after = position_after(s, c);
        if (values_in_whole(&c->box) > 0)
            first_invalid = model_fill(s, c, &after);
        s->next = after;
        seen.values += c->box.count;
        seen.fills[is_on_gpu(s)][c->in.distribution] += c->box.count > 0;
        seen.engines[is_on_gpu(s)][s->stream.engine] += c->box.count > 0;
    }
    compare(s->gen, &c->out, "out");
    check_poll(s, first_invalid);
}

void try_fill(session *s, uint64_t count)
{
    call c = {.in = s->last};
    if (!c.in.distribution || one_in(2))
        choose_distribution(s, &c);
    c.in.quasi = rng_engine_is_quasi(s->stream.engine);
    c.in.has_wide_outputs = rng_engine_output_bits(s->stream.engine) == 64;
    s->last = c.in;
    c.model = model_of(c.in.distribution);
    c.param_count = strlen(c.model->params);
    c.shape = shape_of_draw(c.in.distribution, c.in.type, s->stream.engine);
    c.box = choose_box(count, log2_largest_whole(s), true, c.in.type == RNG_PACKED_BIT);
    c.out = make_tensor(s->gen, c.in.type, &c.box, false);
    if (c.shape.words)
        choose_params(s, &c);
    describe(s, &c, rng_distribution_name(c.in.distribution));
    run_fill(s, &c);
    for (size_t p = 0; p < c.param_count; p++) {
        if (c.arrays[p].model) {
            compare(s->gen, &c.arrays[p], "an input");
            free_tensor(s->gen, &c.arrays[p]);
        }
    }
    free_tensor(s->gen, &c.out);
    free((char *)c.in.items);
    REQUIRE(rng_destroy_table(s->gen, c.table) == RNG_OK, "%s", rng_message(s->gen));
}

static void model_permutation(session *s, const call *c)
{
    uint32_t words[4];
    seek_stream(&s->stream, s->next.piece);
    read_words(&s->stream, words, 4);
    s->next = (model_position){s->stream.at};
    const rng_permutation_key key =
        rng_permutation_from(join_words(s, c, words), values_in_whole(&c->box));
    int64_t indices[RNG_MAX_RANK] = {0};
    for (uint64_t i = 0; i < c->box.count; i++, next_indices(&c->box, indices)) {
        const uint64_t index = rng_permutation_at(&key, place_in_whole(&c->box, indices));
        put_element(c->out.model + c->out.start, c->out.type,
                    offset_in(&c->out, c->box.rank, indices),
                    bits_of(c->out.type, rng_uint(index)));
    }
    seen.values += c->box.count;
}

void try_permutation(session *s, uint64_t count)
{
    call c = {.box = choose_box(count, log2_largest_whole(s), false, false)};
    c.out = make_tensor(s->gen, choose_type(INTEGER_TYPES | REAL_TYPES), &c.box, false);
    describe(s, &c, "a permutation");
    upload(s->gen, &c.out);
    const int rounding = upset_float_mode();
    const rng_status status = rng_fill_permutation(s->gen, output_of(&c.box, &c.out));
    restore_float_mode(rounding);
    const uint64_t n = values_in_whole(&c.box);
    if (rng_engine_is_quasi(s->stream.engine) ||
        (n > 0 && n - 1 > rngi_greatest_count(c.out.type))) {
        REQUIRE(status != RNG_OK, "an invalid call was not refused");
    } else if (n > 0 && s->next.piece + pieces_of_words(s->stream.engine, 4) > limit_of(s)) {
        require_limit(s, status);
    } else {
        REQUIRE(status == RNG_OK, "%s", rng_message(s->gen));
        if (n > 0)
            model_permutation(s, &c);
    }
    compare(s->gen, &c.out, "out");
    free_tensor(s->gen, &c.out);
}

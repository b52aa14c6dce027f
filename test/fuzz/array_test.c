/* Array descriptions: shapes, strides, shards, shared draws and parameter arrays. A model, written
 * from docs/tensors.md, says which are valid. A valid one writes its own elements and no others,
 * with the values of a flat fill whose parameters are scalars. Any other changes nothing. */
#include "input.h"

__extension__ typedef __int128 wide;

enum {
    MOST_RANK = RNG_MAX_RANK + 1,
    ARENA = 1 << 16, /* elements, with the array's first in the middle */
    MOST_ELEMENTS = 20000,
    MOST_SEEKS = 64
};

#define PERMUTATION ((rng_distribution)0)

/* A call's first parameter is 1 or 2, and may come from an array. */
typedef struct call {
    rng_distribution distribution;
    size_t param_count;
    double rest[2];
} call;

static const call calls[] = {{RNG_NORMAL, 2, {3}},
                             {RNG_BITS, 0},
                             {RNG_UNIFORM, 2, {9}},
                             {RNG_GAMMA, 2, {1}},
                             {RNG_INTEGERS, 2, {100}},
                             {RNG_BINOMIAL, 2, {0.5}},
                             {RNG_UNSCALED_DROPOUT, 2, {0.5}},
                             {RNG_MERGE, 3, {7, 0.5}},
                             {RNG_MASK, 1},
                             {PERMUTATION, 0}};

static rng_status fill(rng_generator *gen, const call *c, rng_array out, rng_param first)
{
    const rng_param params[] = {c->distribution == RNG_MASK ? rng_real(0.5) : first,
                                rng_real(c->rest[0]), rng_real(c->rest[1])};
    return c->distribution == PERMUTATION
               ? rng_fill_permutation(gen, out)
               : rng_fill(gen, c->distribution, &out, params, c->param_count);
}

typedef struct tensor {
    rng_array array;
    int64_t shape[MOST_RANK], strides[MOST_RANK], whole[MOST_RANK], origin[MOST_RANK];
} tensor;

/* Mostly small; else negative, or near a power of two. */
static int64_t choose_number(input *in)
{
    const int byte = choose(in, 256);
    if (byte < 208)
        return byte < 128 ? (byte + 1) % 5 : byte - 128;
    if (byte < 232)
        return -1 - choose(in, 256);
    if (byte < 244)
        return choose(in, 256);
    const uint64_t power = UINT64_C(1) << choose(in, 64);
    return (int64_t)((byte % 2 ? -power : power) + (uint64_t)choose(in, 5) - 2);
}

/* Dense but for gaps, with the dimensions in any rotation, and each either way. */
static void choose_tidy_strides(input *in, tensor *t)
{
    uint64_t step = 1;
    const int rank = t->array.rank, first = choose(in, MOST_RANK);
    for (int i = 0; i < rank; i++) {
        const int d = (first + i) % rank, how = choose(in, 4);
        step *= 1 + how / 2;
        t->strides[d] = (int64_t)(how % 2 ? -step : step);
        step *= (uint64_t)t->shape[d];
    }
}

/* An input follows the shape of `like`, mostly. */
static void choose_tensor(input *in, tensor *t, const tensor *like)
{
    const int rank = choose(in, MOST_RANK + 1), strides = choose(in, 3);
    *t = (tensor){rng_tensor((rng_type)(1 + choose(in, RNG_PACKED_BIT)), NULL, rank, t->shape,
                             strides ? t->strides : NULL)};
    for (int d = 0; d < rank; d++) {
        const int e = like ? d + like->array.rank - rank : -1;
        t->shape[d] = e >= 0 && choose(in, 2) == 0 ? like->shape[e] : choose_number(in);
    }
    if (strides == 1)
        choose_tidy_strides(in, t);
    for (int d = 0; strides == 2 && d < rank; d++)
        t->strides[d] = choose_number(in);
    if (rank == 1 && choose(in, 2)) {
        t->array.shape = NULL;
        t->array.count = (uint64_t)t->shape[0];
    }
}

static void choose_place(input *in, tensor *t)
{
    const bool shard = choose(in, 2);
    for (int d = 0; d < t->array.rank; d++) {
        t->origin[d] = shard ? choose_number(in) : 0;
        const uint64_t after = shard ? (uint64_t)choose_number(in) : 0;
        t->whole[d] = (int64_t)((uint64_t)t->origin[d] + (uint64_t)t->shape[d] + after);
    }
    if (shard)
        t->array = rng_shard(t->array, t->whole, t->origin);
    if (choose(in, 2))
        t->array.shared = (uint32_t)choose(in, 256);
}

/* The model. */

typedef enum verdict { VALID, UNTESTABLE, INVALID } verdict;

static wide magnitude(wide x)
{
    return x < 0 ? -x : x;
}

/* -1 if an extent is negative, or the others come to more than the limit. */
static int64_t count_of(int rank, const int64_t *shape, uint32_t left_out)
{
    wide product = 1;
    bool empty = false;
    for (int d = 0; d < rank; d++) {
        empty |= shape[d] == 0;
        product *= shape[d] == 0 || left_out >> d & 1 ? 1 : shape[d];
        if (shape[d] < 0 || product > RNG_MAX_COUNT)
            return -1;
    }
    return empty ? 0 : (int64_t)product;
}

/* Spells out the strides, too. */
static verdict judge_memory(tensor *t)
{
    const int rank = t->array.rank;
    const int64_t count = count_of(rank, t->shape, 0);
    if (rank > RNG_MAX_RANK || count < 0)
        return INVALID;
    wide span = 0;
    for (int d = 0; d < rank && count > 0; d++) {
        if (!t->array.strides)
            t->strides[d] = count_of(rank - d - 1, t->shape + d + 1, 0);
        span += magnitude(t->strides[d]) * (t->shape[d] - 1);
    }
    if (span * rng_type_size(t->array.type) > PTRDIFF_MAX)
        return INVALID;
    return span < ARENA / 2 && count <= MOST_ELEMENTS ? VALID : UNTESTABLE;
}

static verdict judge_place(const tensor *t)
{
    const int rank = t->array.rank;
    for (int d = 0; d < rank; d++)
        if (t->origin[d] < 0 || (wide)t->origin[d] + t->shape[d] > t->whole[d])
            return INVALID;
    return t->array.shared >> rank || count_of(rank, t->whole, t->array.shared) < 0 ? INVALID
                                                                                    : VALID;
}

static verdict judge_input(tensor *t, const tensor *out)
{
    const int missing = out->array.rank - t->array.rank;
    if (missing < 0 || t->array.type == RNG_PACKED_BIT)
        return INVALID;
    for (int d = 0; d < t->array.rank; d++)
        if (t->shape[d] != 1 && t->shape[d] != out->shape[missing + d])
            return INVALID;
    return judge_memory(t);
}

static verdict worse(verdict a, verdict b)
{
    return a > b ? a : b;
}

/* Where the nth element of `out` is: in its arena, in the input's, and in the flat fill. */
typedef struct place {
    int64_t out, in, flat;
} place;

static place locate(const tensor *out, const tensor *in, int64_t n)
{
    place p = {ARENA / 2, ARENA / 2, 0};
    int64_t step = 1;
    for (int d = out->array.rank - 1, e = in->array.rank - 1; d >= 0; d--, e--) {
        const int64_t index = n % out->shape[d];
        n /= out->shape[d];
        p.out += index * out->strides[d];
        p.in += e >= 0 && in->shape[e] > 1 ? index * in->strides[e] : 0;
        if (!(out->array.shared >> d & 1)) {
            p.flat += (out->origin[d] + index) * step;
            step *= out->whole[d];
        }
    }
    return p;
}

/* Whether two elements meet whose indices differ in at most two dimensions. */
static bool overlaps_in_two_dimensions(const tensor *t)
{
    for (int d = 0; d < t->array.rank; d++)
        for (int64_t i = 1; i < t->shape[d]; i++) {
            const wide distance = magnitude(t->strides[d]) * i;
            for (int e = 0; e < t->array.rank; e++)
                if (distance == 0 || (e != d && t->strides[e] && distance % t->strides[e] == 0 &&
                                      distance / magnitude(t->strides[e]) < t->shape[e]))
                    return true;
        }
    return false;
}

/* Memory. */

typedef struct arena {
    uint64_t words[ARENA];
} arena;

static int painted_value(int64_t element)
{
    return 1 + __builtin_parityll((uint64_t)element * 0x9e3779b97f4a7c15U);
}

/* Holds painted_value(i) at each i, in the given type. */
static arena *painted(rng_type type)
{
    static const uint64_t reals[][2] = {{0x3c00, 0x4000},
                                        {0x3f80, 0x4000},
                                        {0x3f800000, 0x40000000},
                                        {0x3ff0000000000000, 0x4000000000000000}};
    static arena arenas[RNG_PACKED_BIT + 1];
    const size_t size = rng_type_size(type);
    const bool real = type >= RNG_F16 && type <= RNG_F64, done = arenas[type].words[0];
    for (int64_t i = 0; i < ARENA && !done; i++) {
        const int value = painted_value(i);
        const uint64_t bits = real ? reals[type - RNG_F16][value - 1] : (uint64_t)value;
        memcpy((char *)&arenas[type] + i * size, &bits, size);
    }
    return &arenas[type];
}

static void *middle(arena *a, rng_type type)
{
    return (char *)a + (type == RNG_PACKED_BIT ? ARENA / 16 : ARENA / 2 * rng_type_size(type));
}

static void copy_element(arena *to, int64_t at, const arena *from, int64_t index, rng_type type)
{
    const size_t size = rng_type_size(type);
    uint8_t *bytes = (uint8_t *)to;
    const uint8_t *source = (const uint8_t *)from;
    if (type != RNG_PACKED_BIT)
        memcpy(bytes + at * size, source + index * size, size);
    else /* a byte's first bit clears it, since spare bits are 0 */
        bytes[at / 8] = (uint8_t)((at % 8 ? bytes[at / 8] : 0) |
                                  (source[index / 8] >> index % 8 & 1) << at % 8);
}

/* One try. */

typedef struct trial {
    const call *call;
    rng_generator *gen;
    record start;
    tensor out, in;
    bool has_input, in_place;
} trial;

/* Elements of the whole array as a vector, for a first parameter of `value`. */
static rng_status fill_flat(const trial *t, arena *to, int value, int64_t first, int64_t count)
{
    const rng_array *out = &t->out.array;
    const int64_t whole = count_of(out->rank, t->out.whole, out->shared);
    const rng_array part = rng_vector(out->type, to, (size_t)count);
    CHECK(rng_load_position(t->gen, &t->start, sizeof t->start) == RNG_OK);
    return fill(t->gen, t->call, count == whole ? part : rng_shard(part, &whole, &first),
                rng_int(value));
}

/* False if the array overlaps itself, or would take too long. */
static bool predict(const trial *t, arena *expected)
{
    static arena flat[2];
    static bool written[ARENA];
    const rng_array *out = &t->out.array;
    const int64_t count = count_of(out->rank, t->out.shape, 0);
    const int64_t whole = count_of(out->rank, t->out.whole, out->shared);
    const bool at_once = whole <= MOST_ELEMENTS;
    if (!at_once && count > MOST_SEEKS)
        return false;
    for (int i = 0; at_once && i <= t->has_input; i++)
        CHECK(fill_flat(t, &flat[i], 1 + i, 0, whole) == RNG_OK);
    memset(written, 0, sizeof written);
    for (int64_t n = 0; n < count; n++) {
        const place p = locate(&t->out, &t->in, n);
        if (written[p.out])
            return false;
        written[p.out] = true;
        const int value = t->has_input ? painted_value(p.in) : 1;
        if (!at_once)
            CHECK(fill_flat(t, &flat[value - 1], value, p.flat, 1) == RNG_OK);
        copy_element(expected, p.out, &flat[value - 1], at_once ? p.flat : 0, out->type);
    }
    return true;
}

static verdict judge(trial *t)
{
    verdict v = worse(judge_memory(&t->out), judge_place(&t->out));
    if (v != INVALID && t->has_input)
        v = worse(v, judge_input(&t->in, &t->out));
    if (v != VALID)
        return v;
    if (count_of(t->out.array.rank, t->out.shape, 0) > 0 && overlaps_in_two_dimensions(&t->out))
        return INVALID;
    /* The type, the engine or its limit may refuse any array. */
    return fill_flat(t, NULL, 1, 0, 0) == RNG_OK ? VALID : INVALID;
}

/* Rules that the model leaves to the tests: of packed bits, and of an input's type. */
static bool may_refuse(const trial *t, rng_status status)
{
    const rng_array *out = &t->out.array;
    return status == RNG_ERROR_ARRAY
               ? out->type == RNG_PACKED_BIT && (out->strides || out->whole || out->shared)
               : status == RNG_ERROR_TYPE && t->has_input &&
                     (t->in.array.type != out->type || t->call->distribution == RNG_BINOMIAL);
}

static void run(trial *t)
{
    static arena got, expected;
    const rng_type type = t->out.array.type;
    const size_t bytes = ARENA * rng_type_size(type);
    const verdict v = judge(t);
    memcpy(&expected, painted(type), bytes);
    if (v == UNTESTABLE || (v == VALID && !predict(t, &expected)))
        return;
    const record end = save(t->gen);

    memcpy(&got, painted(type), bytes);
    t->out.array.data = middle(&got, type);
    t->in.array.data = middle(t->in_place ? &got : painted(t->in.array.type), t->in.array.type);
    CHECK(rng_load_position(t->gen, &t->start, sizeof t->start) == RNG_OK);
    CHECK(rng_set_threads(t->gen, -1) != RNG_OK); /* a message that a refusal must replace */
    const rng_status status =
        fill(t->gen, t->call, t->out.array, t->has_input ? rng_each(&t->in.array) : rng_int(1));
    if (status == RNG_OK) {
        CHECK(v == VALID && rng_poll(t->gen) == RNG_OK);
        CHECK(memcmp(&got, &expected, bytes) == 0 && is_at(t->gen, end));
    } else {
        if (v != INVALID && !may_refuse(t, status))
            check_claim(false, __FILE__, __LINE__, rng_message(t->gen));
        CHECK(*rng_message(t->gen) && !strstr(rng_message(t->gen), "threads"));
        CHECK(memcmp(&got, painted(type), bytes) == 0 && is_at(t->gen, t->start));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Not the Mersenne twisters, whose every seek takes milliseconds. */
    static const rng_engine engines[] = {RNG_PHILOX4X32_10,   RNG_XORWOW,   RNG_THREEFRY2X32_20,
                                         RNG_THREEFRY4X64_20, RNG_MRG32K3A, RNG_SOBOL64};
    input in = {data, size};
    const rng_engine engine = CHOOSE_FROM(&in, engines);
    trial t = {.gen = create(engine)};
    t.call = &CHOOSE_FROM(&in, calls);
    choose_tensor(&in, &t.out, NULL);
    choose_place(&in, &t.out);
    t.has_input = t.call->param_count > 1 && choose(&in, 2);
    t.in_place = t.has_input && choose(&in, 4) == 1;
    if (t.in_place) {
        t.in = t.out;
        t.in.array.whole = t.in.array.origin = NULL;
        t.in.array.shared = 0;
    } else {
        choose_tensor(&in, &t.in, &t.out);
    }
    if (!t.has_input)
        t.in.array.rank = 0;

    uint64_t earlier[3]; /* so that a draw may be unfinished */
    if (rng_engine_is_quasi(engine))
        CHECK(rng_set_dimensions(t.gen, 3) == RNG_OK);
    fill(t.gen, t.call, rng_vector(t.out.array.type, earlier, (size_t)choose(&in, 4)), rng_int(1));
    t.start = save(t.gen);
    run(&t);
    rng_destroy(t.gen);
    return 0;
}

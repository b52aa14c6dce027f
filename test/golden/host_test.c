/* The host API against the golden table. Plain C, so that any cross compiler builds it.
 *
 *     golden_host print          writes a new table
 *     golden_host MODE TABLE     checks one; see `modes` */
#include "cases/cases.h"
#include "golden/table.h"
#include <fenv.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

enum { MOST_THREADS = 7, VALUES_PER_THREAD = 1 << 18, MOST_PARAMS = 8, SKIPPED = 77 };

typedef struct fill {
    const char *label;
    rng_distribution distribution;
    rng_type type;
    size_t count, param_count;
    rng_param params[MOST_PARAMS];
} fill;

static const rng_engine first_engine = (rng_engine)1;
static rng_backend backend = RNG_BACKEND_CPU;
static rng_philox4x32_10 chance; /* picks splits and alignments */

static void require(rng_status status, const rng_generator *gen)
{
    if (status == RNG_OK)
        return;
    printf("%s: %s\n", rng_status_string(status), gen ? rng_message(gen) : "no generator");
    exit(EXIT_FAILURE);
}

static rng_generator *start(rng_engine engine)
{
    rng_generator *gen;
    require(rng_create(&gen, engine, backend, GOLDEN_SEED), NULL);
    /* An engine that has no subsequences stays at 0. */
    rng_set_subsequence(gen, GOLDEN_SUBSEQUENCE);
    require(rng_set_offset(gen, GOLDEN_OFFSET), gen);
    return gen;
}

/* Fills `count` values, in one call or in pieces of any size from a random alignment. Returns them
 * in host memory, or null if the engine refuses. */
static char *draw(rng_engine engine, const fill *f, size_t count, int threads, bool split)
{
    const size_t size = rng_type_size(f->type), shift = split ? rng_next32(&chance) % 64 : 0;
    rng_generator *gen = start(engine);
    require(rng_set_threads(gen, threads), gen);
    void *memory;
    require(rng_alloc(gen, &memory, (shift + count) * size), gen);
    char *const first = (char *)memory + shift * size;
    rng_status status = RNG_OK;
    for (size_t done = 0; done < count && status == RNG_OK;) {
        const size_t most = (size_t)2 << rng_next32(&chance) % 17;
        const size_t wanted = split ? rng_next32(&chance) % most : count;
        const size_t piece = wanted < count - done ? wanted : count - done;
        const rng_array out = rng_vector(f->type, first + done * size, piece);
        status = rng_fill(gen, f->distribution, &out, f->params, f->param_count);
        done += piece;
    }
    char *values = NULL;
    if (status != RNG_ERROR_UNSUPPORTED) {
        require(status, gen);
        values = malloc(count * size);
        require(rng_copy_to_host(gen, values, first, count * size), gen);
    }
    require(rng_free(gen, memory), gen);
    rng_destroy(gen);
    return values;
}

static uint64_t hash_of(const fill *f, const char *values)
{
    return values ? golden_hash(values, f->count * rng_type_size(f->type)) : GOLDEN_REFUSED;
}

static uint64_t hash_fill(rng_engine engine, const fill *f, bool split)
{
    char *values = draw(engine, f, f->count, 1, split);
    const uint64_t hash = hash_of(f, values);
    free(values);
    return hash;
}

static void print_row(rng_engine engine, const fill *f)
{
    printf("%s %s %016" PRIx64 "\n", rng_engine_name(engine), f->label,
           hash_fill(engine, f, false));
}

static void check_one_call(rng_engine engine, const fill *f)
{
    golden_compare(hash_fill(engine, f, false), rng_engine_name(engine), f->label, "one call");
}

static void check_splits(rng_engine engine, const fill *f)
{
    golden_compare(hash_fill(engine, f, true), rng_engine_name(engine), f->label, "split");
}

/* One of the directed roundings, with subnormals flushed on input and output. */
static void upset_float_mode(void)
{
    const int roundings[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    fesetround(roundings[rng_next32(&chance) % 3]);
#if defined(__x86_64__)
    _mm_setcsr(_mm_getcsr() | 0x8040);
#elif defined(__aarch64__)
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1U << 24);
#endif
}

static bool float_mode_is_upset(void)
{
    volatile float tiny = 0x1p-126F;
    tiny = tiny * 0.5F;
    return fegetround() != FE_TONEAREST && rngi_bitsf(tiny) == 0;
}

static void check_float_mode(rng_engine engine, const fill *f)
{
    upset_float_mode();
    const uint64_t hash = hash_fill(engine, f, false);
    const bool kept = float_mode_is_upset();
    fesetenv(FE_DFL_ENV);
    golden_compare(hash, rng_engine_name(engine), f->label, "changed float mode");
    golden_expect(kept, rng_engine_name(engine), f->label, "the caller's float mode was lost");
}

/* The table pins the start of a fill large enough for threads; one thread pins the rest. */
static void check_threads(rng_engine engine, const fill *f, int threads)
{
    const size_t count = (size_t)threads * VALUES_PER_THREAD + rng_next32(&chance) % 1000;
    char *alone = draw(engine, f, count, 1, false);
    upset_float_mode(); /* new threads inherit it */
    char *together = draw(engine, f, count, threads, false);
    fesetenv(FE_DFL_ENV);
    golden_compare(hash_of(f, together), rng_engine_name(engine), f->label, "threads");
    if (alone && together)
        golden_expect(memcmp(alone, together, count * rng_type_size(f->type)) == 0,
                      rng_engine_name(engine), f->label, "threads differ from one thread");
    free(alone);
    free(together);
}

/* Engines and distributions know nothing of each other, so costly checks take each only once. */
static bool is_sampled(rng_engine engine, const fill *f)
{
    return engine == first_engine || (f->distribution == RNG_BITS && f->type == RNG_U32) ||
           strcmp(f->label, "normal_f64") == 0;
}

static void check_some_threads(rng_engine engine, const fill *f)
{
    static int turn;
    if (is_sampled(engine, f))
        check_threads(engine, f, 2 + turn++ % (MOST_THREADS - 1));
}

static void check_all_threads(rng_engine engine, const fill *f)
{
    for (int threads = 2; threads <= MOST_THREADS && is_sampled(engine, f); threads++)
        check_threads(engine, f, threads);
}

static void check_gpu(rng_engine engine, const fill *f)
{
    backend = RNG_BACKEND_GPU;
    check_one_call(engine, f);
    if (is_sampled(engine, f))
        check_splits(engine, f);
}

typedef void visitor(rng_engine engine, const fill *f);

static void visit_all(visitor *visit)
{
#define CASE(label, distribution, type, element, values, param_count, params, draw) \
    {#label, distribution, type, GOLDEN_VALUES, param_count, {CASE_UNPACK params}},
    const fill fills[] = {{"bits_u8", RNG_BITS, RNG_U8, GOLDEN_BITS},
                          {"bits_u16", RNG_BITS, RNG_U16, GOLDEN_BITS},
                          {"bits_u32", RNG_BITS, RNG_U32, GOLDEN_BITS},
                          {"bits_u64", RNG_BITS, RNG_U64, GOLDEN_BITS},
                          RNG_CASES(CASE)};
    rng_init(&chance, 1, 0, 0);
    for (rng_engine engine = first_engine; rng_engine_name(engine); engine++)
        for (size_t i = 0; i < sizeof fills / sizeof *fills; i++)
            visit(engine, &fills[i]);
}

/* A run that is meant for one instruction set must not pass on another. */
static bool has_wanted_isa(void)
{
    const char *wanted = getenv("RNG_CPU_ISA");
    rng_generator *gen = start(first_engine);
    const bool has = !wanted || strcmp(wanted, rng_get_isa(gen)) == 0;
    rng_destroy(gen);
    return has;
}

static const struct {
    const char *name;
    visitor *check;
} modes[] = {{"one_call", check_one_call},       {"splits", check_splits},
             {"float_mode", check_float_mode},   {"threads", check_some_threads},
             {"all_threads", check_all_threads}, {"gpu", check_gpu}};

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "print") == 0) {
        visit_all(print_row);
        return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
    }
    for (size_t i = 0; argc == 3 && i < sizeof modes / sizeof *modes; i++)
        if (strcmp(argv[1], modes[i].name) == 0) {
            if (!has_wanted_isa()) {
                puts("skipped: this CPU lacks the instruction set");
                return SKIPPED;
            }
            golden_load(argv[2]);
            visit_all(modes[i].check);
            return golden_finish();
        }
    fputs("usage: golden_host print | MODE TABLE\n", stderr);
    return EXIT_FAILURE;
}

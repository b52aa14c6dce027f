/* The CPU's fast paths that are exact only within a bound, each at its worst input and on each
 * instruction set. A seed cannot reach these inputs, so they go straight into states and tiles. */
#include "backends/cpu/dispatch.h"
#include "generator/generator.h"
#include "support/check.h"
#include <math.h>
#include <rng/kernel.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

__extension__ typedef __int128 wide;

static rngi_isa isa;
static const rngi_cpu_loops *loops;

/* Enough outputs for the widest vectors. Their first lane begins at the state itself. */
enum { OUTPUTS = 256 };

/* The recurrences as L'Ecuyer's papers give them, oldest term first, and rocRAND's stretch. */
typedef struct mrg {
    rng_engine engine;
    int64_t m[2], c[2][3];
    double stretch;
} mrg;

static const mrg mrgs[] = {{RNG_MRG32K3A,
                            {4294967087, 4294944443},
                            {{-810728, 1403580, 0}, {-1370589, 0, 527612}},
                            1.000000048661607},
                           {RNG_MRG31K3P,
                            {2147483647, 2147462579},
                            {{129, 1 << 22, 0}, {32769, 0, 1 << 15}},
                            2.000000001396983862}};

static int64_t modulo(wide x, int64_t m)
{
    return (int64_t)((x % m + m) % m);
}

static uint32_t step(const mrg *g, int64_t t[2][3])
{
    for (int k = 0; k < 2; k++) {
        const int64_t next =
            modulo(g->c[k][0] * t[k][0] + g->c[k][1] * t[k][1] + g->c[k][2] * t[k][2], g->m[k]);
        t[k][0] = t[k][1], t[k][1] = t[k][2], t[k][2] = next;
    }
    return (uint32_t)(modulo(t[0][2] - t[1][2] - 1, g->m[0]) + 1);
}

static void check_mrg_from(const mrg *g, int64_t t[2][3])
{
    rngi_state state;
    for (int i = 0; i < 3; i++) {
        state.mrg32k3a.a[i] = (uint32_t)t[0][i]; /* both engines have this layout */
        state.mrg32k3a.b[i] = (uint32_t)t[1][i];
    }
    uint32_t got[OUTPUTS];
    (*RNGI_COPY_FOR(isa, rngi_engines))[g->engine]->pieces(&state, got, OUTPUTS);
    for (int i = 0; i < 16; i++)
        CHECK(got[i] == (uint32_t)((double)(step(g, t) - 1) * g->stretch));
}

/* Sets the oldest term so that the next is `next`. The modulus is prime, so c^(m - 2) is 1 / c. */
static void aim(const mrg *g, int k, int64_t *t, int64_t next)
{
    const int64_t m = g->m[k];
    int64_t oldest = modulo(next - g->c[k][1] * t[1] - g->c[k][2] * t[2], m);
    int64_t power = modulo(g->c[k][0], m);
    for (int64_t exponent = m - 2; exponent; exponent /= 2, power = modulo((wide)power * power, m))
        oldest = exponent % 2 ? modulo((wide)oldest * power, m) : oldest;
    t[0] = oldest;
}

/* Sums are largest where terms are at m, or at m / 2 once centred. A next term at m / 2 is a tie
 * for the quotient's rounding, and the largest that must fit an int32_t. */
static void mrg_sums_stay_exact(const mrg *g)
{
    for (int choice = 0; choice < 8 * 8 * 8; choice++) {
        int64_t t[2][3], aimed[2][3];
        for (int k = 0; k < 2; k++) {
            const int64_t m = g->m[k];
            const int64_t edges[8] = {0, 1, m / 2 - 1, m / 2, m / 2 + 1, m / 2 + 2, m - 2, m - 1};
            for (int i = 0; i < 3; i++)
                aimed[k][i] = t[k][i] = edges[choice >> 3 * i & 7];
            aim(g, k, aimed[k], t[k][0]);
        }
        check_mrg_from(g, t);
        check_mrg_from(g, aimed);
    }
}

/* The stretch's floor is at risk where its product is nearest a whole number, or a half. */
static void mrg_outputs_round_down(const mrg *g)
{
    const double excess = g->stretch - floor(g->stretch);
    for (int halves = 0; halves <= 2 * excess * (double)g->m[0] + 1; halves++) {
        for (int nudge = -8; nudge <= 8; nudge++) {
            int64_t t[2][3] = {{0}};
            aim(g, 0, t[0], (int64_t)fmin(halves / (2 * excess), (double)g->m[0]) + nudge);
            check_mrg_from(g, t);
        }
    }
}

enum { VARIATES = 1024 };

static void run_loop_on(size_t count, rngi_sampler_id id, rngi_context context,
                        const rngi_scalar *params, const void *variates, void *values)
{
    static _Alignas(64) char scratch[RNGI_SCRATCH_BYTES * VARIATES];
    rngi_setup setup;
    CHECK((*RNGI_COPY_FOR(isa, rngi_samplers))[id].prepare(&setup, params, context) == 0);
    loops->samplers[id].loop(&setup, variates, NULL, values, count, scratch);
}

static void run_loop(rngi_sampler_id id, rngi_context context, const rngi_scalar *params,
                     const void *variates, void *values)
{
    run_loop_on(VARIATES, id, context, params, variates, values);
}

/* The guide table has an entry for each value of the top ten bits. So take words on either side of
 * each entry's edge, and means on both sides of the last that searches. */
static void count_guides_miss_no_value(uint64_t nudge)
{
    static rng_u64x2 words[VARIATES];
    static uint64_t got[VARIATES];
    for (uint64_t i = 0; i < VARIATES; i++)
        words[i] = (rng_u64x2){(i << 54) + nudge, i % 3 - 1};
    const double means[] = {0, 0x1p-1074, 1e-17, log(2), log(256), 1, 31, 32 - 0x1p-48, 32, 0x1p61};
    const uint64_t trials[] = {1, 63, 64, 1000, UINT64_C(1) << 32, UINT64_C(1) << 62};
    for (size_t m = 0; m < LENGTH(means); m++) {
        run_loop(RNGI_SAMPLER_count, (rngi_context){RNG_U64, .distribution = RNG_POISSON},
                 (rngi_scalar[]){{means[m]}, {0}}, words, got);
        for (size_t i = 0; i < VARIATES; i++)
            CHECK(got[i] == rng_poisson_from(words[i], means[m]));
        for (size_t t = 0; t < 2 * LENGTH(trials); t++) {
            const uint64_t n = trials[t / 2];
            const double rarer = fmin(means[m] / (double)n, 0.5), p = t % 2 ? 1 - rarer : rarer;
            run_loop(RNGI_SAMPLER_count, (rngi_context){RNG_U64, .distribution = RNG_BINOMIAL},
                     (rngi_scalar[]){{.u = n}, {p}}, words, got);
            for (size_t i = 0; i < VARIATES; i++)
                CHECK(got[i] == rng_binomial_from(words[i], n, p));
        }
    }
}

/* The formula changes at 0.075 and at e^-25, and one fraction too near either sends the tails
 * around it to the header. So each fraction is tried among ordinary ones, in a vector and after the
 * last. */
static void quantile_tails_are_all_found(void)
{
    enum { COUNT = 67 };
    const uint64_t edge = (uint64_t)(0.075 * 0x1p64), far_tail = (uint64_t)(exp(-25) * 0x1p64);
    const uint64_t edges[] = {0, far_tail, edge >> 32 << 32, edge, UINT64_C(1) << 63};
    for (uint64_t k = 0; k < 4 * 64 * LENGTH(edges); k++) {
        const uint64_t nudge = UINT64_C(1) << k / 4 % 64 >> 1;
        const uint64_t lower = edges[k / 4 / 64] + (k & 1 ? nudge : -nudge);
        uint64_t fractions[COUNT];
        double got[COUNT];
        for (size_t i = 0; i < COUNT; i++)
            fractions[i] = UINT64_MAX / (COUNT + 1) * (i + 1);
        fractions[k % 64] = fractions[COUNT - 1] = k & 2 ? -lower : lower;
        run_loop_on(COUNT, RNGI_SAMPLER_quasi_normal_f64, (rngi_context){RNG_F64},
                    (rngi_scalar[]){{0}, {1}}, fractions, got);
        for (size_t i = 0; i < COUNT; i++)
            CHECK(rngi_bits(got[i]) == rngi_bits(rng_normal_quantile_f64_from(fractions[i])));
    }
}

/* The largest |z| has a radial word of 0 and an angle next to an axis. The parameters take it from
 * well inside the short exponential's range to past overflow and the subnormals. */
static void lognormals_keep_their_exponents(void)
{
    static float z[VARIATES], got[VARIATES];
    const rng_f32x2 extreme = rng_normal2_f32_from(0);
    const float greatest = fmaxf(fabsf(extreme.x), fabsf(extreme.y));
    for (int i = 0; i < VARIATES; i++)
        z[i] = greatest * (float)(2 * i - (VARIATES - 1)) / (VARIATES - 1);
    for (int quarters = 4 * 80; quarters <= 4 * 92; quarters++) {
        for (int part = -4; part <= 4; part++) {
            const float reach = (float)quarters / 4, mu = reach * (float)part / 4;
            const float sigma = (reach - fabsf(mu)) / greatest;
            run_loop(RNGI_SAMPLER_lognormal_f32, (rngi_context){RNG_F32},
                     (rngi_scalar[]){{mu}, {sigma}}, z, got);
            for (size_t i = 0; i < VARIATES; i++)
                CHECK(rngi_bitsf(got[i]) == rngi_bitsf(rngi_lognormalf(z[i], mu, sigma)));
        }
    }
}

/* A range of 2^32 is no 32-bit factor. The words lie next to multiples of 2^32 and of 2^63. */
static void integer_ranges_fit_their_factor(void)
{
    static uint64_t words[VARIATES];
    static uint32_t got[VARIATES];
    for (uint64_t i = 0; i < VARIATES; i++)
        words[i] = (i / 256 << 63) + ((i / 16 % 16 - 8) << 32) + (i % 16 - 8);
    const uint32_t highs[] = {0, 1, INT32_MAX, 1U << 31, UINT32_MAX - 1, UINT32_MAX};
    for (size_t h = 0; h < LENGTH(highs); h++) {
        run_loop(RNGI_SAMPLER_integers32,
                 (rngi_context){RNG_U32, .distribution = RNG_INTEGERS_INCLUSIVE},
                 (rngi_scalar[]){{.u = 0}, {.u = highs[h]}}, words, got);
        for (size_t i = 0; i < VARIATES; i++)
            CHECK(got[i] == (uint32_t)((wide)words[i] * (highs[h] + (wide)1) >> 64));
    }
}

/* A standard normal in place skips z 1 + 0, which would change only -0. The least |z| has the
 * largest radial word and an angle next to an axis. */
static void no_normal_is_zero(void)
{
    for (uint64_t i = 0; i < 8 * 16; i++) {
        const uint32_t angle = (uint32_t)(i / 16 << 29) + (uint32_t)(i % 16) - 8;
        const uint64_t wide_angle = (i / 16 << 61) + ((i % 16 - 8) << 10);
        uint32_t narrow[2] = {UINT32_MAX, angle};
        uint64_t broad[2] = {UINT64_MAX, wide_angle};
        loops->draw_loop(RNGI_DRAW_normal_f32, narrow, 1);
        loops->draw_loop(RNGI_DRAW_normal_f64, (uint32_t *)broad, 1);
        CHECK(narrow[0] << 1 && narrow[1] << 1 && broad[0] << 1 && broad[1] << 1);
    }
}

/* Every f16 and bf16, each tie between two of them, and the floats next to those. */
static void halves_are_rounded_and_cut_exactly(void)
{
    for (uint32_t top = 0; top < 1U << 20; top++) {
        float x[8];
        uint16_t got[8];
        for (uint32_t i = 0; i < 8; i++)
            x[i] = rngi_from_bitsf((top << 12) + i - 4);
        loops->store(got, RNG_F16, x, RNG_F32, 8);
        for (uint32_t i = 0; i < 8; i++) {
            CHECK(got[i] == rng_round_f16(x[i]));
            for (rng_type type = RNG_F16; type <= RNG_BF16; type++)
                if (isa == RNGI_ISA_GENERIC && fabsf(x[i]) <= rngi_greatest_real(type))
                    CHECK(rngi_bitsf(rngi_cut_to_half(type, x[i])) ==
                          rngi_bitsf(rngi_floor_to(type, x[i])));
        }
    }
}

/* A lane's jump is an entry of a table with 256 to a row, which limits a segment's length. */
static void the_longest_segments_have_their_jumps(void)
{
    enum { LONGEST = 1 << 18 };
    static uint32_t got[LONGEST], expected[LONGEST];
    const rng_position position = {.seed = 5, .dimensions = 1};
#define NUMBER(name, constant) constant,
    const rng_engine engines[] = {RNGI_JUMPING_ENGINES(NUMBER)};
    for (size_t e = 0; e < LENGTH(engines); e++) {
        const rngi_engine *engine = (*RNGI_COPY_FOR(isa, rngi_engines))[engines[e]];
        rngi_state state;
        engine->start(&state, &position);
        for (size_t i = 0; i < LONGEST; i++) /* one at a time, it takes the header's step */
            engine->words(&state, expected + i, 1);
        for (size_t count = 1 << 13; count <= LONGEST; count *= 2) {
            for (size_t short_by = 0; short_by < 2; short_by++) {
                engine->start(&state, &position);
                engine->words(&state, got, count - short_by);
                engine->words(&state, got + count - short_by, short_by);
                CHECK(memcmp(got, expected, count * sizeof *got) == 0);
            }
        }
    }
}

int main(void)
{
    const char *const names[] = {"generic", "avx2", "avx512"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        CHECK(setenv("RNG_CPU_ISA", names[i], 1) == 0);
        if (rngi_choose_isa() == isa)
            continue;
        isa = rngi_choose_isa();
        loops = RNGI_COPY_FOR(isa, rngi_loops);
        for (size_t g = 0; g < LENGTH(mrgs); g++) {
            mrg_sums_stay_exact(&mrgs[g]);
            mrg_outputs_round_down(&mrgs[g]);
        }
        const uint64_t nudges[] = {0, UINT32_MAX, UINT64_MAX, -UINT64_C(2048)};
        for (size_t k = 0; k < LENGTH(nudges); k++)
            count_guides_miss_no_value(nudges[k]);
        quantile_tails_are_all_found();
        lognormals_keep_their_exponents();
        integer_ranges_fit_their_factor();
        no_normal_is_zero();
        halves_are_rounded_and_cut_exactly();
        the_longest_segments_have_their_jumps();
    }
    return 0;
}

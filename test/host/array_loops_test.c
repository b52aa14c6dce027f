/* Each sampler's array loop against its loop of one element at a time, which is the header's code,
 * on each instruction set that has such loops. */
#include "backends/cpu/dispatch.h"
#include "differential/chance.h"
#include "support/check.h"
#include <math.h>
#include <rng/kernel.h>
#include <string.h>

static const rngi_cpu_loops *loops;
static const rngi_sampler *samplers;

static rng_u64x2 words[RNGI_COLUMN];
static rngi_scalar params[RNGI_MAX_PARAMS][RNGI_COLUMN];
static _Alignas(64) char scratch[RNGI_ARRAY_SCRATCH_BYTES];

/* Compares, and returns how many values the array loop left to the other. */
static size_t compare(rngi_sampler_id id, rngi_context context, size_t count)
{
    const void *arrays[RNGI_MAX_PARAMS];
    for (int p = 0; p < RNGI_MAX_PARAMS; p++)
        arrays[p] = params[p];
    const size_t size = rng_type_size(samplers[id].value_type);
    static char got[8 * RNGI_COLUMN], expected[8 * RNGI_COLUMN], alone[8 * RNGI_COLUMN];
    const uint32_t faults = loops->samplers[id].each_loop(context, words, arrays, expected, count);
    CHECK(loops->make_by_arrays(id, context, words, arrays, got, count, scratch) == faults);
    loops->samplers[id].array_loop(context, words, arrays, alone, count, scratch);
    size_t left = 0;
    for (size_t at = 0; at < count * size; at += size) {
        REQUIRE(memcmp(got + at, expected + at, size) == 0, "%s in %s, element %zu of %zu",
                rng_distribution_name(context.distribution), rng_type_name(context.type), at / size,
                count);
        left += memcmp(alone + at, expected + at, size) != 0;
    }
    return left;
}

/* Where a method, a type or a parameter's range ends. */
static const double edges[] = {0,        0x1p-1074,  0x1p-1022,
                               0x1p-200, 0x1p-149,   0x1p-133,
                               0x1p-126, 1e-17,      0x1p-24,
                               0x1p-16,  0x1p-14,    0.47,
                               0.5,      1,          2,
                               2.5,      32,         64,
                               127,      255,        2048,
                               65504,    65520,      0x1p20,
                               0x1p31,   0x1p50,     0x1p53,
                               0x1p62,   0x1.fep127, 0x1.fffffep127,
                               1e300,    0x1p1000,   RNGI_GREATEST,
                               INFINITY, NAN};

/* Often it is near the parameter before, as two bounds may be. */
static double hard_real(double before)
{
    const double sign = one_in(8) ? -1 : 1;
    switch (below(6)) {
    case 0:
        return sign * ONE_OF(edges);
    case 1:
        return sign * nextafter(ONE_OF(edges), one_in(2) ? 0 : INFINITY);
    case 2:
        return sign * ONE_OF(edges) * between(0.5, 1.5);
    case 3:
        return before + fabs(before) * exp2(-between(0, 54));
    case 4:
        return between(0, 1);
    default:
        return sign * exp2(between(-12, 12));
    }
}

static void choose_element(const rngi_distribution *distribution, const rngi_sampler *sampler,
                           size_t i, bool hard)
{
    words[i] = (rng_u64x2){one_in(16) ? of_any_size(64) ^ -below(2) : any_bits(), any_bits()};
    double x = 1;
    for (uint32_t p = 0; p < rngi_count_params(distribution); p++) {
        x = hard ? hard_real(x) : exp2(between(-3, 6));
        if (sampler->param_type == RNG_F32)
            ((float *)params[p])[i] = (float)x;
        else if (distribution->params[p].role == RNGI_INTEGER)
            params[p][i].u = x >= 0 && x < 0x1p64 ? (uint64_t)x : any_bits();
        else
            params[p][i].real = x;
    }
}

static bool is_valid(const rngi_sampler *sampler, rngi_context context, size_t i)
{
    rngi_scalar scalars[RNGI_MAX_PARAMS];
    for (int p = 0; p < RNGI_MAX_PARAMS; p++)
        scalars[p] =
            sampler->param_type == RNG_F32 ? (rngi_scalar){((float *)params[p])[i]} : params[p][i];
    rngi_setup unused;
    return !sampler->prepare(&unused, scalars, context);
}

static void array_loops_agree(const rngi_distribution *distribution)
{
    for (rng_type type = RNG_U8; type <= RNG_F64; type++) {
        const rngi_sampler_id id = distribution->samplers[type];
        if (id == RNGI_SAMPLER_NONE || !loops->samplers[id].array_loop)
            continue;
        const rngi_context context = {type, .distribution = distribution->number};
        for (int round = 0; round < 30; round++) {
            for (size_t i = 0; i < RNGI_COLUMN; i++)
                choose_element(distribution, &samplers[id], i, true);
            compare(id, context, round % 2 ? RNGI_COLUMN : 1 + below(RNGI_COLUMN));
        }
        /* A loop that left everything would agree too. Narrow counts may be left, to be safe. */
        if (distribution->samplers[RNG_U8] && rng_type_size(type) < 4)
            continue;
        for (size_t i = 0; i < RNGI_COLUMN; i += is_valid(&samplers[id], context, i))
            choose_element(distribution, &samplers[id], i, false);
        CHECK(compare(id, context, RNGI_COLUMN) < RNGI_COLUMN / 8);
    }
}

/* The search in f32 must leave a count, or get it right, however near u is to one of the exact
 * search's sums: within its margin, at it, and just beyond. */
static void searches_are_exact(bool binomial, uint64_t n, double given)
{
    const rngi_count_setup s =
        rngi_count_from(binomial ? rngi_binomial_law(n, given) : rngi_poisson_law(given), RNG_U64);
    if (!s.searches)
        return;
    const double margin = binomial ? 0x1p-14 : 0x1p-16;
    const double nudges[] = {0, 0.5, 0.9, 1, 1.1, 1.5};
    double mass = s.search.zero, above = s.search.above_zero;
    size_t count = 0;
    for (double k = 0; k < s.highest && count + 2 * LENGTH(nudges) <= RNGI_COLUMN; k++) {
        for (size_t j = 0; j < 2 * LENGTH(nudges) && (above < 1 - margin / 4 || one_in(8)); j++) {
            const double u = above + (j % 2 ? margin : -margin) * nudges[j / 2];
            words[count].x = (uint64_t)ldexp(fmin(fmax(u, 0), RNGI_BELOW_ONE), 64);
            params[0][count] = binomial ? (rngi_scalar){.u = n} : (rngi_scalar){given};
            params[1][count++].real = given;
        }
        mass = rngi_search_step(&s.search, k, mass);
        above -= mass;
    }
    compare(RNGI_SAMPLER_count,
            (rngi_context){RNG_U64, .distribution = binomial ? RNG_BINOMIAL : RNG_POISSON}, count);
}

int main(void)
{
    const char *const names[] = {"avx2", "avx512"};
    bool ran = false;
    for (size_t i = 0; i < LENGTH(names); i++) {
        CHECK(setenv("RNG_CPU_ISA", names[i], 1) == 0);
        const rngi_isa isa = rngi_choose_isa();
        loops = RNGI_COPY_FOR(isa, rngi_loops);
        samplers = *RNGI_COPY_FOR(isa, rngi_samplers);
        if (!loops->samplers[RNGI_SAMPLER_count].array_loop)
            continue;
        ran = true;
        seed_chance(i);
        for (rng_distribution d = 1; rngi_find_distribution(d); d++)
            array_loops_agree(rngi_find_distribution(d));
        for (int round = 0; round < 1000; round++) {
            const double mean = one_in(2) ? between(24, 32) : 32 * exp2(-between(0, 20));
            const uint64_t n = one_in(2) ? 1 + below(80) : 1 + of_any_size(50);
            const double p = fmin(mean / (double)n, 0.5);
            searches_are_exact(false, 0, mean);
            searches_are_exact(true, n, one_in(2) ? p : 1 - p);
        }
    }
    return ran ? 0 : 77;
}

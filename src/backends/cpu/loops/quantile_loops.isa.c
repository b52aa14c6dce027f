/* Normal quantiles in bulk. Every fraction gets the central formula. The tails need a logarithm and
 * a root, but hold only one fraction in seven, so those are gathered and made again. */
#include "backends/cpu/loops/loops.h"
#include "platform/lanes.h"
#include "platform/least.h"

enum { VECTOR = RNGI_LANES / 2, BLOCK = 64, MOST_TAILS = 256 };

/* The high word of 0.075 2^64, where rng_normal_quantile_f64_from changes its formula. */
#define EDGE 322122547U
/* A little more than its far tails, which hold e^-25 each. No 32-bit output lies in them. */
#define FAR_TAIL (UINT64_C(1) << 29)

/* p - 1/2, rounded once, so that its size is rngi_quantile_distance. */
RNG_INLINE double from_the_middle(uint64_t fraction)
{
#if defined(__x86_64__) && !defined(__AVX512DQ__)
    /* Each word goes exactly into a significand, as in rngi_from_u64. */
    const double high = rngi_from_bits(rngi_bits(0x1p20) | fraction >> 32);
    const double low = rngi_from_bits(rngi_bits(0x1p-12) | (uint32_t)fraction);
    return rngi_add(rngi_sub(high, 0x1p20 + 0x1p-12 + 0.5), low);
#else
    return rngi_mul((double)(int64_t)(fraction ^ UINT64_C(1) << 63), 0x1p-64);
#endif
}

/* The central formula is odd, so it gives z its sign too. */
RNG_INLINE double central_quantile(uint64_t fraction)
{
    const rng_f64x2 ratio = rngi_quantile_centre(from_the_middle(fraction));
    return rngi_div(ratio.x, ratio.y);
}

/* Bit i says that fraction i may be in a tail. The upper tail wraps round to the lower. */
RNG_INLINE uint64_t tail_bits(const uint64_t *fractions, size_t count)
{
    const uint32_t reach = EDGE + 1;
    uint64_t bits = 0;
    size_t i = 0;
    RNGI_UNROLL(8)
    for (; i + RNGI_LANES <= count; i += RNGI_LANES) {
        const rngi_lanes32 high = rngi_lanes_high_words(rngi_lanes_load(fractions + i),
                                                        rngi_lanes_load(fractions + i + VECTOR));
        bits |= (uint64_t)rngi_lanes_signs((high - reach) & ~(high + reach)) << i;
    }
    for (; i < count; i++)
        bits |= (uint64_t)((uint32_t)(fractions[i] >> 32) + reach < 2 * reach) << i;
    return bits;
}

/* In short loops, since a processor overlaps only short chains of dependent steps. If a fraction is
 * in a far tail, or too near the edge to tell, then all are left to the header. */
__attribute__((noinline)) static void tail_quantiles(const uint64_t *restrict fractions,
                                                     double *restrict z, size_t count)
{
    _Alignas(64) double e[MOST_TAILS], f[MOST_TAILS];
    uint64_t doubts = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t tail = rngi_quantile_tail_of(fractions[i]);
        const rngi_log_parts parts = rngi_log_reduce(rngi_from_u64(tail), -64.0);
        e[i] = parts.e;
        f[i] = parts.f;
        z[i] = parts.s;
        doubts |= (tail - FAR_TAIL) | (rng_join(0, EDGE) - tail); /* negative if out of range */
    }
    if (doubts >> 63) {
        for (size_t i = 0; i < count; i++)
            z[i] = rng_normal_quantile_f64_from(fractions[i]);
        return;
    }
    for (size_t i = 0; i < count; i++)
        z[i] = rngi_sqrt(-rngi_log_of_parts(e[i], f[i], z[i]));
    for (size_t i = 0; i < count; i++) {
        const rng_f64x2 ratio = rngi_quantile_tail(z[i]);
        z[i] = rngi_quantile_from(fractions[i], ratio.x, ratio.y);
    }
}

/* The fractions that wait for tail_quantiles, and the indices of their values. */
typedef struct tails {
    _Alignas(64) uint64_t fractions[MOST_TAILS];
    uint32_t indices[MOST_TAILS];
} tails;

/* Where normals go, and how: `setup` is that of normal_f32 or normal_f64, by the type. */
typedef struct normals {
    rng_type type;
    const void *setup;
    void *values;
} normals;

RNG_INLINE void put(normals to, size_t i, double z)
{
    if (to.type == RNG_F32)
        ((float *)to.values)[i] = rngi_normal_f32_value(to.setup, rngi_narrow(z));
    else
        ((double *)to.values)[i] = rngi_normal_f64_value(to.setup, z);
}

/* They are padded to whole vectors, since a scalar remainder costs more than a vector. */
RNG_INLINE void put_tails(normals to, tails *waiting, size_t count)
{
    _Alignas(64) double z[MOST_TAILS];
    size_t padded = count;
    for (; padded % VECTOR; padded++)
        waiting->fractions[padded] = waiting->fractions[0];
    tail_quantiles(waiting->fractions, z, padded);
    RNGI_UNROLL(4)
    for (size_t i = 0; i < count; i++)
        put(to, waiting->indices[i], z[i]);
}

RNG_INLINE void make_normals(normals to, const uint64_t *fractions, size_t count)
{
    tails waiting;
    size_t found = 0;
    for (size_t first = 0; first < count; first += BLOCK) {
        const size_t n = rngi_least(count - first, BLOCK);
        uint64_t bits =
            n == BLOCK ? tail_bits(fractions + first, BLOCK) : tail_bits(fractions + first, n);
        RNGI_INDEPENDENT
        for (size_t i = first; i < first + n; i++)
            put(to, i, central_quantile(fractions[i]));
        for (; bits; bits &= bits - 1, found++) {
            const size_t i = first + (size_t)__builtin_ctzll(bits);
            waiting.indices[found] = (uint32_t)i;
            waiting.fractions[found] = fractions[i];
        }
        if (found + BLOCK > MOST_TAILS || first + n == count) {
            put_tails(to, &waiting, found);
            found = 0;
        }
    }
}

static void normals_f32(rngi_normal_f32_setup s, const void *fractions, void *values, size_t count)
{
    make_normals((normals){RNG_F32, &s, values}, fractions, count);
}

static void normals_f64(rngi_normal_f64_setup s, const void *fractions, void *values, size_t count)
{
    make_normals((normals){RNG_F64, &s, values}, fractions, count);
}

void RNGI_HERE(rngi_quasi_normal_f32_loop)(const rngi_setup *setup, const void *variates,
                                           const void *const *inputs, void *values, size_t count,
                                           char *scratch)
{
    normals_f32(setup->quasi_normal_f32, variates, values, count);
}

void RNGI_HERE(rngi_quasi_normal_f64_loop)(const rngi_setup *setup, const void *variates,
                                           const void *const *inputs, void *values, size_t count,
                                           char *scratch)
{
    normals_f64(setup->quasi_normal_f64, variates, values, count);
}

void RNGI_HERE(rngi_quasi_lognormal_f32_loop)(const rngi_setup *setup, const void *variates,
                                              const void *const *inputs, void *values, size_t count,
                                              char *scratch)
{
    normals_f32(setup->quasi_lognormal_f32, variates, values, count);
    for (float *x = values; x < (float *)values + count; x++)
        *x = rng_exp_f32(*x);
}

void RNGI_HERE(rngi_quasi_lognormal_f64_loop)(const rngi_setup *setup, const void *variates,
                                              const void *const *inputs, void *values, size_t count,
                                              char *scratch)
{
    normals_f64(setup->quasi_lognormal_f64, variates, values, count);
    for (double *x = values; x < (double *)values + count; x++)
        *x = rng_exp_f64(*x);
}

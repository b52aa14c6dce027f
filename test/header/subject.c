/* Compiled as C, C++ or OpenCL C, with whichever compiler and flags are on trial. */
#include "subject.h"
#include <rng/kernel.h>
#include <rng/math/normal_quantile.h>

#if defined(DROP_IN)
#define RNG_COMPAT_NO_TOOLKIT
#include <curand_kernel.h>
#endif

#ifndef SUBJECT
#define SUBJECT subject
#endif

RNG_INLINE rng_u64x2 four_words(const uint64_t *s)
{
    const rng_u64x2 words = {s[0], s[1]};
    return words;
}

#undef rng_next32
#undef rng_next64
#undef rng_next128
#define rng_next32(s) ((uint32_t)(s)[0])
#define rng_next64(s) ((s)[0])
#define rng_next128(s) four_words(s)

/* OpenCL C has only the _from functions, which these draws then call directly. */
#if defined(__OPENCL_C_VERSION__)
#undef RNGI_DRAW_AS
#define RNGI_DRAW_AS(id, n, function, ...) function(__VA_ARGS__)
#endif

/* Sums of bits, in loops that a compiler may vectorise, with other instructions. */
RNG_INLINE uint64_t loop_f32(uint64_t words)
{
    uint32_t sum = 0;
    for (uint32_t i = 0; i < 32; i++)
        sum += rngi_bitsf(rng_lognormal2_f32_from(rng_join((uint32_t)words * i, i << 27), 0, 1).x);
    return sum;
}

RNG_INLINE uint64_t loop_f64(uint64_t radial, uint64_t angular)
{
    uint64_t sum = 0;
    for (int i = 0; i < 32; i++, radial += angular) {
        const rng_u64x2 words = {radial, angular};
        sum += rngi_bits(rng_normal2_f64_from(words).x);
    }
    return sum;
}

#define UNBOUNDED rngi_from_bits(0x7ff0000000000000U)

#define BITS_f64 rngi_bits
#define BITS_f32 rngi_bitsf
#define BITS_f16
#define BITS_bf16
#define BITS_u64
#define BITS_u32

uint64_t SUBJECT(int which, const input *in)
{
    const uint64_t *s = in->words, n = in->trials;
    double d[4];
    float f[4];
    for (int p = 0; p < 4; p++) {
        d[p] = rngi_from_bits(in->doubles[p]);
        f[p] = rngi_from_bitsf(in->floats[p]);
    }
#if defined(DROP_IN)
    curandStateXORWOW xorwow;
    curandStateMRG32k3a mrg;
    curand_init(s[0], 0, 0, &xorwow);
    curand_init(s[0], 0, 0, &mrg);
    (void)d, (void)f; /* its draws take no parameters */
#endif
#define TRY(type, draw) \
    if (which-- == 0)   \
        return BITS_##type(draw);
    DRAWS(TRY)
    return 0;
}

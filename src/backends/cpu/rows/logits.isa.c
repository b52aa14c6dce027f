/* The top and the sum of a patch of one row of f16, bf16 or f32 logits, all in 32-bit lanes. */
#include "backends/cpu/rows/row_worker.h"

/* A mass is added in three limbs, whose sums over a patch fit a lane. */
enum { LIMB_BITS = 21 };

_Static_assert((int64_t)RNGI_PATCH << LIMB_BITS <= INT32_MAX, "the first limb may be 2^21 itself");

/* bf16 and f32 that are contiguous are read where they lie. Returns the type of *logits. */
static rng_type find_logits(rngi_row_worker *worker, rngi_patch patch, const void **logits)
{
    const rngi_operand *in = &worker->job->in;
    if (in->step == 1 && in->starts.type != RNG_F16) {
        *logits = rngi_address_in(in, patch.row, patch.column);
        return in->starts.type;
    }
    RNGI_HERE(rngi_read_patch)(worker, in, patch, worker->logits, RNG_F32);
    *logits = worker->logits;
    return RNG_F32;
}

/* Of all the bits as signed integers, the greatest is the top if it is not negative, and else the
 * least is. As unsigned integers, the greatest shows a negative NaN. */
RNG_INLINE float top_as(rng_type type, const void *logits, size_t count)
{
    int32_t greatest = INT32_MIN, least = INT32_MAX;
    uint32_t farthest = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = rngi_bitsf(rngi_load_float(logits, type, (int64_t)i));
        greatest = (int32_t)bits > greatest ? (int32_t)bits : greatest;
        least = (int32_t)bits < least ? (int32_t)bits : least;
        farthest = bits > farthest ? bits : farthest;
    }
    if (rngi_is_nanf(rngi_from_bitsf(farthest)))
        return RNGI_INFINITYF;
    return rngi_logit_heightf(rngi_from_bitsf((uint32_t)(greatest < 0 ? least : greatest)));
}

double RNGI_HERE(rngi_top_of_logits)(rngi_row_worker *worker, rngi_patch patch)
{
    const void *logits;
    return rngi_widen(find_logits(worker, patch, &logits) == RNG_BF16
                          ? top_as(RNG_BF16, logits, patch.columns)
                          : top_as(RNG_F32, logits, patch.columns));
}

/* Adds the whole part of x to a limb's sum, and returns the rest in units of the next. Every step
 * is exact. */
RNG_INLINE float take_limb(float x, int32_t *sum)
{
    const int32_t limb = (int32_t)x;
    *sum += limb;
    return rngi_mulf(rngi_subf(x, (float)limb), 1 << LIMB_BITS);
}

RNG_INLINE rngi_sum sum_as(rng_type type, rngi_balance balance, const void *restrict logits,
                           float *restrict weights, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const float logit = rngi_load_float(logits, type, (int64_t)i);
        weights[i] = rngi_from_bitsf(rngi_narrow_weight(&balance, logit) + (LIMB_BITS << 23));
    }
    int32_t high = 0, middle = 0, low = 0;
    for (size_t i = 0; i < count; i++)
        take_limb(take_limb(take_limb(weights[i], &high), &middle), &low);
    const rngi_sum first = {(uint64_t)high << 2 * LIMB_BITS,
                            (uint64_t)high >> (64 - 2 * LIMB_BITS)};
    return rngi_sum_plus(first, rngi_sum_of(((uint64_t)middle << LIMB_BITS) + (uint64_t)low));
}

rngi_sum RNGI_HERE(rngi_sum_of_logits)(rngi_row_worker *worker, rngi_patch patch,
                                       const rngi_balance *balance)
{
    const void *logits;
    float *weights = (float *)worker->values;
    return find_logits(worker, patch, &logits) == RNG_BF16
               ? sum_as(RNG_BF16, *balance, logits, weights, patch.columns)
               : sum_as(RNG_F32, *balance, logits, weights, patch.columns);
}

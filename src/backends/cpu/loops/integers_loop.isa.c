/* Integers of up to 32 bits. Compilers widen rngi_scale_words's factors to 64 bits, or shuffle
 * them, where each product needs only one instruction. */
#include "backends/cpu/loops/loops.h"
#include "platform/lanes.h"

/* rngi_scale_words, in each lane's high word. */
RNG_INLINE rngi_lanes32 scale(const uint64_t *variates, uint32_t values)
{
    const rngi_lanes64 words = (rngi_lanes64)rngi_lanes_load(variates);
    const rngi_lanes64 carry = rngi_lanes_multiply(words, values) >> 32;
    return (rngi_lanes32)(rngi_lanes_multiply(words >> 32, values) + carry);
}

void RNGI_HERE(rngi_integers32_loop)(const rngi_setup *setup, const void *variates,
                                     const void *const *inputs, void *values, size_t count,
                                     char *scratch)
{
    const rngi_integers_setup s = setup->integers32;
    const uint64_t *words = variates;
    uint32_t *out = values;
    const uint32_t range = (uint32_t)s.span + 1; /* 0 for all 2^32 values, which is no factor */
    const size_t whole = range ? count - count % RNGI_LANES : 0;
    size_t i = 0;
    RNGI_UNROLL(2)
    for (; i < whole; i += RNGI_LANES) {
        const rngi_lanes32 scaled = rngi_lanes_high_words(scale(words + i, range),
                                                          scale(words + i + RNGI_LANES / 2, range));
        rngi_lanes_store(out + i, scaled + (uint32_t)s.low);
    }
    for (; i < count; i++)
        out[i] = rngi_integers32_value(&s, words[i]);
}

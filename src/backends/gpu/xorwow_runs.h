/* XORWOW for runs_plain.hip.
 *
 * A state is five consecutive terms of one sequence, so a jump by the polynomial p is a
 * correlation: term k after it is the sum of p[i] times term k + i before it. The host steps out
 * the first terms. A block turns them into its own, one digit of its number at a time, with a few
 * terms per thread. Each thread then needs one more correlation, and no stepping at all. */
#ifndef RNG_SRC_BACKENDS_GPU_XORWOW_RUNS_H
#define RNG_SRC_BACKENDS_GPU_XORWOW_RUNS_H

#include "backends/gpu/first_draw.h"
#include "backends/gpu/rows.h"
#include <rng/tables/xorwow_runs.h>

namespace rngi
{

constexpr int degree = 160;        /* of a jump polynomial: the bits of the xorshift state */
constexpr uint32_t log2_digit = 7; /* of the table of runs; a thread's number is one digit */
constexpr int term_count = 3 * degree + 5; /* three jumps use up `degree` each, and leave a state */
static_assert(row_count == 1U << log2_digit);

template <int count>
RNGI_DEVICE void correlate(const uint32_t *polynomial, const uint32_t *terms, uint32_t *sums)
{
    uint32_t coefficients[5];
    RNGI_UNROLL(5)
    for (int word = 0; word < 5; word++)
        coefficients[word] = polynomial[word];
    RNGI_UNROLL(1)
    for (int word = 0; word < 5; word++, terms += 32) {
        const uint32_t bits = rngi_block_pop(coefficients, 5);
        uint32_t window[32 + count - 1];
        RNGI_UNROLL(36)
        for (int i = 0; i < 32 + count - 1; i++)
            window[i] = terms[i];
        RNGI_UNROLL(32)
        for (int bit = 0; bit < 32; bit++) {
            if (bits >> bit & 1) {
                RNGI_UNROLL(5)
                for (int k = 0; k < count; k++)
                    sums[k] ^= window[bit + k];
            }
        }
    }
}

/* Replaces the first `wanted` terms by those `digit` 2^log2_run further on. */
template <int wanted>
RNGI_DEVICE void jump_block(uint32_t *terms, uint32_t log2_run, uint32_t digit)
{
    if (digit == 0)
        return;
    constexpr int each = (wanted + row_count - 1) / row_count;
    static_assert(wanted % each == 0);
    uint32_t *mine = terms + threadIdx.x * each;
    const bool needed = threadIdx.x < wanted / each;
    uint32_t sums[each] = {};
    if (needed)
        correlate<each>(rngi_xorwow_run_polynomial(log2_run, digit), mine, sums);
    __syncthreads();
    RNGI_UNROLL(3)
    for (int k = 0; k < each && needed; k++)
        mine[k] = sums[k];
    __syncthreads();
}

struct XorwowRuns {
    using State = rng_xorwow;
    static constexpr uint32_t most_blocks = 1U << 2 * log2_digit;
    static constexpr uint32_t log2_longest_run = 20; /* that the table has */
    static constexpr uint32_t blocks_to_occupy = 1;  /* one multiprocessor */
    static constexpr bool steps_fast = true;

    uint32_t weyl;
    uint32_t first_terms[term_count];

    void start(const SmallState &anchor, uint64_t pieces)
    {
        State state = anchor.xorwow;
        rng_skip(&state, pieces);
        weyl = state.weyl;
        rngi_xorwow_terms(state, first_terms, term_count);
    }

    RNGI_DEVICE State jump_to_run(uint32_t log2_run) const
    {
        alignas(16) __shared__ uint32_t terms[term_count];
        const uint32_t high = blockIdx.x >> log2_digit, low = blockIdx.x % (1U << log2_digit);
        const uint32_t needed = high ? term_count : term_count - degree;
        for (uint32_t i = threadIdx.x; i < needed; i += row_count)
            terms[i] = first_terms[i];
        __syncthreads();
        jump_block<2 * degree + 4>(terms, log2_run + 2 * log2_digit, high);
        jump_block<degree + 4>(terms, log2_run + log2_digit, low);
        State state = {};
        correlate<5>(rngi_xorwow_run_polynomial(log2_run, threadIdx.x), terms, state.x);
        const uint32_t run = blockIdx.x * row_count + threadIdx.x;
        state.weyl = weyl + (run << log2_run) * RNGI_XORWOW_WEYL_STEP;
        return state;
    }
};

} // namespace rngi

#endif

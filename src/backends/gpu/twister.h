/* The Mersenne twisters as a source of the general kernel: one block shares one state, and makes a
 * term for each of its threads at a time. */
#ifndef RNG_SRC_BACKENDS_GPU_TWISTER_H
#define RNG_SRC_BACKENDS_GPU_TWISTER_H

#include "backends/gpu/rows.h"

namespace rngi
{

/* Oldest term first. MT19937's outputs come from these terms, and MTGP32's from the next. */
struct Twister {
    rngi_mtgp32_params params;
    uint32_t terms[RNGI_MT19937_WORDS];
};

constexpr uint32_t ring_words = 1024;
using Ring = uint32_t[ring_words];
static_assert(RNGI_MT19937_WORDS + row_count <= ring_words, "new terms overwrite none in use");
static_assert(RNGI_MT19937_LAG + row_count <= RNGI_MT19937_WORDS, "new terms are independent");
static_assert(row_count * row_words % ring_words == 0, "the rows end where the ring begins");

RNGI_DEVICE void load_ring(const Twister &twister, Ring &ring)
{
    for (uint32_t i = threadIdx.x; i < RNGI_MT19937_WORDS; i += row_count)
        ring[i] = twister.terms[i];
}

/* Fills the first `count` rows with consecutive words. Only the last call may want fewer than all.
 * Every thread of the block calls this. */
RNGI_DEVICE void twist_rows(rng_engine engine, const Twister &twister, Ring &ring, Rows &rows,
                            uint32_t count)
{
    const rngi_mtgp32_params p = twister.params;
    RNGI_UNROLL(1)
    for (uint32_t turn = 0; turn < count * row_words; turn += row_count) {
        __syncthreads();
        const uint32_t i = turn + threadIdx.x;
        const auto term = [&](uint32_t ahead) -> uint32_t & {
            return ring[(i + ahead) % ring_words];
        };
        uint32_t word;
        if (engine == RNG_MT19937) {
            term(RNGI_MT19937_WORDS) = rngi_mt19937_term(term(0), term(1), term(RNGI_MT19937_LAG));
            word = rngi_mt19937_temper(term(0));
        } else {
            term(RNGI_MTGP32_WORDS) = rngi_mtgp32_term(&p, term(0), term(1), term(p.lag));
            word = rngi_mtgp32_temper(&p, term(RNGI_MTGP32_WORDS), term(p.lag - 1));
        }
        rows[i / row_words][i % row_words / 4].at[i % 4] = word;
    }
}

} // namespace rngi

#endif

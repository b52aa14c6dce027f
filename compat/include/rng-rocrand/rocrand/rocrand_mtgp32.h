/* rocRAND's MTGP32 state. A block of at most 256 threads shares one, and draws from it together. */
#ifndef RNG_ROCRAND_MTGP32_H
#define RNG_ROCRAND_MTGP32_H

#include "rocrand.h"
#include <rng/compat/mtgp32_state.h>

typedef mtgp32_params_fast_t mtgp32_fast_params;

struct mtgp32_params {
    rngi_mtgp32_params rngi_sets[RNGI_MTGP32_SETS];
};

struct rocrand_state_mtgp32 {
    rngi_mtgp32_params rngi_set;
    int rngi_oldest, rngi_number;
    unsigned int rngi_ring[rngi_compat::MTGP32_RING];

    static constexpr rngi_dialect rngi_kind = RNGI_ROCRAND;
    RNGI_ANYWHERE uint32_t rngi_next()
    {
        return rngi_compat::mtgp32_next(&rngi_set, rngi_ring, &rngi_oldest);
    }
};

/* These two write GPU memory, or host memory if the program uses no GPU runtime. */
static inline rocrand_status rocrand_make_state_mtgp32(rocrand_state_mtgp32 *states,
                                                       const mtgp32_fast_params params[], int n,
                                                       unsigned long long seed)
{
    if (!states || !params || n < 0 || n > RNGI_MTGP32_SETS)
        return ROCRAND_STATUS_OUT_OF_RANGE;
    for (int i = 0; i < n; i++) {
        rocrand_state_mtgp32 state = {rngi_mtgp32_compact(params + i), 0, i, {0}};
        rngi_vendor_mtgp32_seed(&state.rngi_set, state.rngi_ring, seed, (uint32_t)i);
        if (!rngi_compat::upload(states + i, &state, sizeof state))
            return ROCRAND_STATUS_ALLOCATION_FAILED;
    }
    return ROCRAND_STATUS_SUCCESS;
}

static inline rocrand_status rocrand_make_constant(const mtgp32_fast_params params[],
                                                   mtgp32_params *out)
{
    if (!params || !out)
        return ROCRAND_STATUS_OUT_OF_RANGE;
    mtgp32_params all;
    for (int i = 0; i < RNGI_MTGP32_SETS; i++)
        all.rngi_sets[i] = rngi_mtgp32_compact(params + i);
    return rngi_compat::upload(out, &all, sizeof all) ? ROCRAND_STATUS_SUCCESS
                                                      : ROCRAND_STATUS_ALLOCATION_FAILED;
}

RNG_INLINE void rocrand_mtgp32_set_params(rocrand_state_mtgp32 *s, const mtgp32_params *params)
{
    s->rngi_set = params->rngi_sets[s->rngi_number];
}

/* Every thread of the block calls this. */
RNG_INLINE void rocrand_mtgp32_block_copy(const rocrand_state_mtgp32 *from,
                                          rocrand_state_mtgp32 *to)
{
    const rngi_compat::block_of_threads block{};
    for (uint32_t i = block.thread; i < rngi_compat::MTGP32_RING; i += block.size)
        to->rngi_ring[i] = from->rngi_ring[i];
    if (block.thread == 0) {
        to->rngi_set = from->rngi_set;
        to->rngi_oldest = from->rngi_oldest;
        to->rngi_number = from->rngi_number;
    }
    block.wait();
}

#endif

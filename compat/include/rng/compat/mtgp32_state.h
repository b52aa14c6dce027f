/* What both vendors' MTGP32 states share: a ring of terms that a block of threads steps together,
 * and a table of parameter sets. */
#ifndef RNG_COMPAT_MTGP32_STATE_H
#define RNG_COMPAT_MTGP32_STATE_H

#include <rng/compat/draws.h>
#include <rng/compat/mtgp32_params.h>

namespace rngi_compat
{

enum { MTGP32_RING = 1024 };

/* The threads that draw together. */
struct team {
    uint32_t thread, size;
};

/* On a CPU and in OpenMP, a block is the calling thread. */
#if defined(RNGI_NVIDIA) || (defined(RNGI_AMD) && defined(__HIP_DEVICE_COMPILE__))
RNG_INLINE team whole_block()
{
    return {(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x,
            blockDim.x * blockDim.y * blockDim.z};
}

RNG_INLINE team row_of_block()
{
    return {threadIdx.x, blockDim.x};
}

RNG_INLINE void wait_for_block()
{
    __syncthreads();
}
#else
RNG_INLINE team whole_block()
{
    return {0, 1};
}

RNG_INLINE team row_of_block()
{
    return {0, 1};
}

RNG_INLINE void wait_for_block() {}
#endif

/* The term that follows place `at` of the ring by 351. */
RNG_INLINE uint32_t mtgp32_term(const rngi_mtgp32_params *p, const unsigned int *ring, uint32_t at)
{
    return rngi_mtgp32_term(p, ring[at % MTGP32_RING], ring[(at + 1) % MTGP32_RING],
                            ring[(at + p->lag) % MTGP32_RING]);
}

RNG_INLINE uint32_t mtgp32_output(const rngi_mtgp32_params *p, const unsigned int *ring,
                                  uint32_t at, uint32_t term)
{
    return rngi_mtgp32_temper(p, term, ring[(at + p->lag - 1) % MTGP32_RING]);
}

/* Moves the ring's start, once every thread has used it. */
RNG_INLINE void mtgp32_advance(int *oldest, team threads)
{
    wait_for_block();
    if (threads.thread == 0)
        *oldest = (int)(((uint32_t)*oldest + threads.size) % MTGP32_RING);
    wait_for_block();
}

/* Every thread of a team of at most 256 calls this, and gets one of the next outputs. */
RNG_INLINE uint32_t mtgp32_next(const rngi_mtgp32_params *p, unsigned int *ring, int *oldest,
                                team threads)
{
    const uint32_t at = (uint32_t)*oldest + threads.thread;
    const uint32_t term = mtgp32_term(p, ring, at), word = mtgp32_output(p, ring, at, term);
    ring[(at + RNGI_MTGP32_WORDS) % MTGP32_RING] = term;
    mtgp32_advance(oldest, threads);
    return word;
}

/* Every thread of the block calls this. */
template <class State>
RNG_INLINE void block_copy(const State *from, State *to)
{
    const team block = whole_block();
    for (uint32_t at = 4 * block.thread; at < sizeof(State); at += 4 * block.size)
        memcpy((char *)to + at, (const char *)from + at, 4);
    wait_for_block();
}

namespace bases
{

#if RNG_COMPAT_DROPIN
template <int sets>
struct mtgp32_table {
    RNGI_MTGP32_TABLE_FIELDS(sets);

    RNGI_ANYWHERE rngi_mtgp32_params rngi_get(int i) const
    {
        return rngi_mtgp32_from_tables(pos_tbl[i], sh1_tbl[i], sh2_tbl[i], param_tbl[i],
                                       temper_tbl[i]);
    }

    RNGI_ANYWHERE void rngi_put(int i, const mtgp32_params_fast_t *p)
    {
        pos_tbl[i] = (unsigned int)p->pos;
        sh1_tbl[i] = (unsigned int)p->sh1;
        sh2_tbl[i] = (unsigned int)p->sh2;
        memcpy(param_tbl[i], p->tbl, sizeof p->tbl);
        memcpy(temper_tbl[i], p->tmp_tbl, sizeof p->tmp_tbl);
        memcpy(single_temper_tbl[i], p->flt_tmp_tbl, sizeof p->flt_tmp_tbl);
        mask[0] = p->mask;
    }
};
#else
template <int sets>
struct mtgp32_table {
    rngi_mtgp32_params rngi_sets[sets];

    RNGI_ANYWHERE rngi_mtgp32_params rngi_get(int i) const { return rngi_sets[i]; }
    RNGI_ANYWHERE void rngi_put(int i, const mtgp32_params_fast_t *p)
    {
        rngi_sets[i] = rngi_mtgp32_compact(p);
    }
};
#endif

} // namespace bases

#if !defined(RNGI_KERNELS_ONLY)
/* How making states or a table ended; each vendor has its own statuses for these. */
enum upload_result { UPLOADED, BAD_ARGUMENT, NOT_UPLOADED };

/* To GPU memory in a program that uses a GPU runtime, and else to host memory. */
static inline bool upload(void *to, const void *from, size_t bytes)
{
#if defined(RNGI_RUNTIME)
    return RNGI_RUNTIME(Memcpy)(to, from, bytes, RNGI_RUNTIME(MemcpyDefault)) ==
           RNGI_RUNTIME(Success);
#else
    memcpy(to, from, bytes);
    return true;
#endif
}

template <int sets>
static inline upload_result upload_table(const mtgp32_params_fast_t *params,
                                         bases::mtgp32_table<sets> *to)
{
    if (!params || !to)
        return BAD_ARGUMENT;
    auto *table = (bases::mtgp32_table<sets> *)malloc(sizeof *to); /* up to 104 KB */
    for (int i = 0; table && i < sets; i++)
        table->rngi_put(i, params + i);
    const bool uploaded = table && upload(to, table, sizeof *table);
    free(table);
    return uploaded ? UPLOADED : NOT_UPLOADED;
}

/* State i gets parameter set i. `table` is for states that keep a pointer to it. */
template <class State, class Table>
static inline upload_result upload_states(State *states, const mtgp32_params_fast_t *params,
                                          Table *table, int n, uint64_t seed)
{
    if (!states || !params || n < 0 || n > State::rngi_sets)
        return BAD_ARGUMENT;
    for (int i = 0; i < n; i++) {
        State state = State();
        const rngi_mtgp32_params set = rngi_mtgp32_compact(params + i);
        rngi_vendor_mtgp32_seed(&set, state.rngi_adopt(i, set, table), seed, (uint32_t)i);
        if (!upload(states + i, &state, sizeof state))
            return NOT_UPLOADED;
    }
    return UPLOADED;
}
#endif

} // namespace rngi_compat

#endif

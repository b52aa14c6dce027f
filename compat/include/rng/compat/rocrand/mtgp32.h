/* rocRAND's MTGP32 state. A block of at most 256 threads shares one, and draws from it together. */
#ifndef RNG_ROCRAND_MTGP32_H
#define RNG_ROCRAND_MTGP32_H

#include <rng/compat/rocrand/host.h>

#include <rng/compat/mtgp32_state.h>

#if RNG_COMPAT_DROPIN /* elsewhere, a program may use these names for itself */
#define MTGP_MEXP 11213
#define MTGP_N 351
#define MTGP_FLOOR_2P 256
#define MTGP_CEIL_2P 512
#define MTGP_TN MTGP_FLOOR_2P
#define MTGP_LS (3 * MTGP_TN)
#define MTGP_BN_MAX 512
#define MTGP_TS 16
#define MTGP_STATE 1024
#define MTGP_MASK 1023
#endif

typedef mtgp32_params_fast_t mtgp32_fast_params;

struct mtgp32_params : rngi_compat::bases::mtgp32_table<RNGI_MTGP32_SETS> {
};

namespace rngi_compat
{
namespace bases
{

#if RNG_COMPAT_DROPIN /* where rocRAND has them */
struct rocrand_mtgp32_fields {
    int rngi_oldest, rngi_number;
    unsigned int rngi_ring[MTGP32_RING];
    unsigned int pos_tbl, param_tbl[16], temper_tbl[16], sh1_tbl, sh2_tbl, single_temper_tbl[16];
    unsigned int mask;

    RNGI_ANYWHERE rngi_mtgp32_params rngi_get() const
    {
        return rngi_mtgp32_from_tables(pos_tbl, sh1_tbl, sh2_tbl, param_tbl, temper_tbl);
    }

    RNGI_ANYWHERE void rngi_put(const rngi_mtgp32_params &set)
    {
        pos_tbl = set.lag;
        sh1_tbl = set.left;
        sh2_tbl = set.right;
        mask = RNGI_MTGP32_MASK;
        for (uint32_t i = 0; i < 16; i++) {
            param_tbl[i] = rngi_mtgp32_entry(set.recursion, i);
            temper_tbl[i] = rngi_mtgp32_entry(set.tempering, i);
            single_temper_tbl[i] = temper_tbl[i] >> 9 | rngi_bitsf(1.0F);
        }
    }
};
#else
struct rocrand_mtgp32_fields {
    rngi_mtgp32_params rngi_set;
    int rngi_oldest, rngi_number;
    unsigned int rngi_ring[MTGP32_RING];

    RNGI_ANYWHERE rngi_mtgp32_params rngi_get() const { return rngi_set; }
    RNGI_ANYWHERE void rngi_put(const rngi_mtgp32_params &set) { rngi_set = set; }
};
#endif

} // namespace bases
} // namespace rngi_compat

struct rocrand_state_mtgp32 : rngi_compat::bases::rocrand_mtgp32_fields {
    static constexpr rngi_dialect rngi_kind = RNGI_ROCRAND;
    static constexpr int rngi_sets = RNGI_MTGP32_SETS;

    RNGI_ANYWHERE uint32_t rngi_next()
    {
        const rngi_mtgp32_params set = rngi_get();
        return rngi_compat::mtgp32_next(&set, rngi_ring, &rngi_oldest, rngi_compat::whole_block());
    }

    /* Becomes state `number`, and returns the ring for seeding. */
    RNGI_ANYWHERE unsigned int *rngi_adopt(int number, const rngi_mtgp32_params &set, const void *)
    {
        rngi_number = number;
        rngi_put(set);
        return rngi_ring;
    }

    RNGI_ANYWHERE unsigned int next() { return rngi_next(); }
    RNGI_ANYWHERE unsigned int operator()() { return rngi_next(); }
    RNGI_ANYWHERE void copy(const rocrand_state_mtgp32 *from)
    {
        rngi_compat::block_copy(from, this);
    }
    RNGI_ANYWHERE void set_params(const mtgp32_params *table)
    {
        rngi_put(table->rngi_get(rngi_number));
    }
};

RNG_INLINE void rocrand_mtgp32_set_params(rocrand_state_mtgp32 *s, const mtgp32_params *table)
{
    s->set_params(table);
}

/* Every thread of the block calls this. */
RNG_INLINE void rocrand_mtgp32_block_copy(const rocrand_state_mtgp32 *from,
                                          rocrand_state_mtgp32 *to)
{
    to->copy(from);
}

#if !defined(RNGI_KERNELS_ONLY)

static inline rocrand_status rngi_rocrand_uploaded(rngi_compat::upload_result result)
{
    return result == rngi_compat::UPLOADED       ? ROCRAND_STATUS_SUCCESS
           : result == rngi_compat::BAD_ARGUMENT ? ROCRAND_STATUS_OUT_OF_RANGE
                                                 : ROCRAND_STATUS_ALLOCATION_FAILED;
}

/* These two write GPU memory, or host memory if the program uses no GPU runtime. */
static inline rocrand_status rocrand_make_state_mtgp32(rocrand_state_mtgp32 *states,
                                                       const mtgp32_fast_params params[], int n,
                                                       unsigned long long seed)
{
    const mtgp32_params *no_table = nullptr;
    return rngi_rocrand_uploaded(rngi_compat::upload_states(states, params, no_table, n, seed));
}

static inline rocrand_status rocrand_make_constant(const mtgp32_fast_params params[],
                                                   mtgp32_params *out)
{
    return rngi_rocrand_uploaded(rngi_compat::upload_table(params, out));
}

#endif

#endif

/* An MTGP32 parameter set in its authors' layout, which both vendors' interfaces take. */
#ifndef RNG_COMPAT_MTGP32_PARAMS_H
#define RNG_COMPAT_MTGP32_PARAMS_H

#include <rng/engines/mtgp32.h>

typedef struct mtgp32_params_fast {
    int mexp, pos, sh1, sh2;
    unsigned int tbl[16], tmp_tbl[16], flt_tmp_tbl[16];
    unsigned int mask;
    unsigned char poly_sha1[21]; /* zeros in our tables */
} mtgp32_params_fast_t;

/* The vendors' table of that many sets. */
#define RNGI_MTGP32_TABLE_FIELDS(sets)                                                   \
    unsigned int pos_tbl[sets];                                                          \
    unsigned int param_tbl[sets][16], temper_tbl[sets][16], single_temper_tbl[sets][16]; \
    unsigned int sh1_tbl[sets], sh2_tbl[sets];                                           \
    unsigned int mask[1]

/* The two tables are linear, so four entries of each say it all. */
RNG_INLINE rngi_mtgp32_params rngi_mtgp32_from_tables(uint32_t lag, uint32_t left, uint32_t right,
                                                      const unsigned int *recursion,
                                                      const unsigned int *tempering)
{
    const rngi_mtgp32_params compact = {lag,
                                        left,
                                        right,
                                        {recursion[1], recursion[2], recursion[4], recursion[8]},
                                        {tempering[1], tempering[2], tempering[4], tempering[8]}};
    return compact;
}

RNG_INLINE rngi_mtgp32_params rngi_mtgp32_compact(const mtgp32_params_fast_t *p)
{
    return rngi_mtgp32_from_tables((uint32_t)p->pos, (uint32_t)p->sh1, (uint32_t)p->sh2, p->tbl,
                                   p->tmp_tbl);
}

/* The first terms of state number `set`. */
RNG_INLINE void rngi_vendor_mtgp32_seed(const rngi_mtgp32_params *p, uint32_t *x, uint64_t seed,
                                        uint32_t set)
{
    rngi_mtgp32_seed(p, x, (uint32_t)(seed ^ seed >> 32) + set + 1);
}

#endif

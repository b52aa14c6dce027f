/* cuRAND's further draws from an MTGP32 state. */
#ifndef RNG_COMPAT_CURAND_MTGP32_H
#define RNG_COMPAT_CURAND_MTGP32_H

#include <rng/compat/curand/states.h>

/* For `n` threads that number themselves. */
RNG_INLINE unsigned int curand_mtgp32_specific(curandStateMtgp32 *s, unsigned char index,
                                               unsigned char n)
{
    return s->rngi_next({index, n});
}

namespace rngi_compat
{

/* A float in [1, 2). cuRAND stores the new term at the thread's own place, counted from the start
 * of the array, and not at the end of the ring. That breaks the recurrence, and so does this. */
RNG_INLINE float curand_single(curandStateMtgp32 *s, uint32_t place, team threads)
{
    const rngi_mtgp32_params set = s->k->rngi_get(s->pIdx);
    const uint32_t at = (uint32_t)s->offset + place, term = mtgp32_term(&set, s->s, at);
    wait_for_block(); /* other threads read that place: in cuRAND this is a race */
    s->s[place % MTGP32_RING] = term;
    wait_for_block();
    const uint32_t word = mtgp32_output(&set, s->s, at, term);
    mtgp32_advance(&s->offset, threads);
    return rngi_from_bitsf(word >> 9 | rngi_bitsf(1.0F));
}

} // namespace rngi_compat

/* cuRAND adds the number of the block's rows to a thread's place in its row. */
RNG_INLINE float curand_mtgp32_single(curandStateMtgp32 *s)
{
    const rngi_compat::team block = rngi_compat::whole_block(), row = rngi_compat::row_of_block();
    return rngi_compat::curand_single(s, block.size / row.size + row.thread, block);
}

RNG_INLINE float curand_mtgp32_single_specific(curandStateMtgp32 *s, unsigned char index,
                                               unsigned char n)
{
    return rngi_compat::curand_single(s, index, {rngi_compat::whole_block().thread, n});
}

#endif

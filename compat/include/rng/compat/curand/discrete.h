/* Draws from a table in cuRAND's own layout. */
#ifndef RNG_COMPAT_CURAND_DISCRETE_H
#define RNG_COMPAT_CURAND_DISCRETE_H

#include <rng/compat/curand/table.h>
#include <rng/compat/draws.h>

namespace rngi_compat
{

template <class State>
RNG_INLINE unsigned int discrete(State *s, const curandDiscreteDistribution_st *table)
{
    if (table->method != CURAND_M2)
        return rngi_vendor_rounded(table->mean, table->stddev, normal_double(s));
    const uint64_t bits = output(s);
    const double u =
        State::rngi_kind & RNGI_WIDE
            ? rngi_vendor_double(State::rngi_kind, (uint32_t)bits, (uint32_t)(bits >> 32))
            : rngi_vendor_short_double(RNGI_CURAND, (uint32_t)bits);
    const curandDistributionM2Shift_st *aliases = table->M2;
    const uint32_t column = (uint32_t)rngi_mul((double)aliases->length, u);
    return aliases->shift +
           (u < aliases->histogram->V[column] ? column : aliases->histogram->K[column]);
}

template <class State>
RNG_INLINE uint4 discrete4(State *s, const curandDiscreteDistribution_st *table)
{
    if (table->method != CURAND_M2)
        return rounded_normal4(s, table->mean, table->stddev);
    return four_times([=] { return discrete(s, table); });
}

} // namespace rngi_compat

#endif

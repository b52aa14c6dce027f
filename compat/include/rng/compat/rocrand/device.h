/* rocRAND's namespace for kernels: its names for the states, and the conversions of raw outputs
 * that it does not document but programs use. */
#ifndef RNG_COMPAT_ROCRAND_DEVICE_H
#define RNG_COMPAT_ROCRAND_DEVICE_H

#include <rng/compat/rocrand/mtgp32.h>
#include <rng/compat/rocrand/states.h>

namespace rocrand_device
{

using xorwow_engine = rocrand_state_xorwow;
using mrg32k3a_engine = rocrand_state_mrg32k3a;
using mrg31k3p_engine = rocrand_state_mrg31k3p;
using philox4x32_10_engine = rocrand_state_philox4x32_10;
using lfsr113_engine = rocrand_state_lfsr113;
using threefry2x32_20_engine = rocrand_state_threefry2x32_20;
using threefry2x64_20_engine = rocrand_state_threefry2x64_20;
using threefry4x32_20_engine = rocrand_state_threefry4x32_20;
using threefry4x64_20_engine = rocrand_state_threefry4x64_20;
using mtgp32_engine = rocrand_state_mtgp32;
using ::mtgp32_fast_params;
using ::mtgp32_params;

/* rocRAND's can point to shared direction numbers; ours always copy them. */
template <bool shares_directions>
using sobol32_engine = rocrand_state_sobol32;
template <bool shares_directions>
using scrambled_sobol32_engine = rocrand_state_scrambled_sobol32;
template <bool shares_directions>
using sobol64_engine = rocrand_state_sobol64;
template <bool shares_directions>
using scrambled_sobol64_engine = rocrand_state_scrambled_sobol64;

namespace detail
{

RNG_INLINE float uniform_distribution(unsigned int word)
{
    return rngi_vendor_float(RNGI_ROCRAND, word);
}

RNG_INLINE float4 uniform_distribution4(uint4 w)
{
    return {uniform_distribution(w.x), uniform_distribution(w.y), uniform_distribution(w.z),
            uniform_distribution(w.w)};
}

RNG_INLINE double uniform_distribution_double(unsigned int word)
{
    return rngi_vendor_short_double(RNGI_ROCRAND, word);
}

RNG_INLINE double uniform_distribution_double(unsigned int first, unsigned int second)
{
    return rngi_vendor_double(RNGI_ROCRAND, first, second);
}

RNG_INLINE double uniform_distribution_double(unsigned long long output)
{
    return rngi_vendor_from_53_bits(RNGI_ROCRAND, output >> 11);
}

RNG_INLINE double2 uniform_distribution_double2(uint4 w)
{
    return {uniform_distribution_double(w.x, w.y), uniform_distribution_double(w.z, w.w)};
}

RNG_INLINE float2 box_muller(unsigned int first, unsigned int second)
{
    const rng_f32x2 z = rngi_vendor_normal2f(RNGI_ROCRAND, first, second);
    return {z.x, z.y};
}

RNG_INLINE double2 box_muller_double(uint4 w)
{
    const rng_f64x2 z = rngi_vendor_normal2(RNGI_ROCRAND, {w.x, w.y, w.z, w.w});
    return {z.x, z.y};
}

RNG_INLINE float normal_distribution(unsigned int word)
{
    return rngi_vendor_inversef(RNGI_ROCRAND, word);
}

RNG_INLINE float2 normal_distribution2(unsigned int first, unsigned int second)
{
    return box_muller(first, second);
}

RNG_INLINE float4 normal_distribution4(uint4 w)
{
    const float2 first = box_muller(w.x, w.y), second = box_muller(w.z, w.w);
    return {first.x, first.y, second.x, second.y};
}

RNG_INLINE double normal_distribution_double(unsigned int word)
{
    return rngi_vendor_inverse(RNGI_ROCRAND, word, 0);
}

RNG_INLINE double normal_distribution_double(unsigned long long output)
{
    return rngi_vendor_inverse(RNGI_WIDE, (uint32_t)output, (uint32_t)(output >> 32));
}

RNG_INLINE double2 normal_distribution_double2(uint4 w)
{
    return box_muller_double(w);
}

} // namespace detail
} // namespace rocrand_device

#endif

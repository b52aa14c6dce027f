/* Conversions for programs whose `half` has none of its own. */
#include <rng/compat/half.h>
#include <rng/math/half.h>

unsigned short rngi_compat_round_half(float value)
{
    return rng_round_f16(value);
}

float rngi_compat_widen_half(unsigned short bits)
{
    return rng_widen_f16(bits);
}

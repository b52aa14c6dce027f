/* hipRAND's device interface, as names for our rocRAND's or our cuRAND's; see hiprand.h. */
#ifndef RNG_HIPRAND_KERNEL_H
#define RNG_HIPRAND_KERNEL_H

#include "hiprand.h"
#if defined(RNG_HIPRAND_CURAND)
#include <curand_kernel.h>
#else
#include <rocrand/rocrand_kernel.h>
#endif

/* Structures of their own, since programs declare them ahead. */
#define RNGI_STATE(name, rocrand)                                       \
    typedef struct hiprandState##name                                   \
        : RNGI_EITHER(rocrand_state_##rocrand, curandState##name##_t) { \
    } hiprandState##name##_t;
RNGI_STATE(, xorwow)
RNGI_STATE(XORWOW, xorwow)
RNGI_STATE(MRG32k3a, mrg32k3a)
RNGI_STATE(Philox4_32_10, philox4x32_10)
RNGI_STATE(Mtgp32, mtgp32)
RNGI_STATE(Sobol32, sobol32)
RNGI_STATE(ScrambledSobol32, scrambled_sobol32)
RNGI_STATE(Sobol64, sobol64)
RNGI_STATE(ScrambledSobol64, scrambled_sobol64)
#undef RNGI_STATE

/* Spells hiprand<name> as a call of rocrand<same> or curand<name>. */
#define RNGI_FORWARD(name, same)                                           \
    template <class... Arguments>                                          \
    RNG_INLINE auto hiprand##name(Arguments... arguments)                  \
        ->decltype(RNGI_EITHER(rocrand##same, curand##name)(arguments...)) \
    {                                                                      \
        return RNGI_EITHER(rocrand##same, curand##name)(arguments...);     \
    }
RNGI_FORWARD(_init, _init)
RNGI_FORWARD(, )
RNGI_FORWARD(4, 4)
RNGI_FORWARD(_uniform, _uniform)
RNGI_FORWARD(_uniform4, _uniform4)
RNGI_FORWARD(_uniform_double, _uniform_double)
RNGI_FORWARD(_uniform2_double, _uniform_double2)
RNGI_FORWARD(_uniform4_double, _uniform_double4)
RNGI_FORWARD(_normal, _normal)
RNGI_FORWARD(_normal2, _normal2)
RNGI_FORWARD(_normal4, _normal4)
RNGI_FORWARD(_normal_double, _normal_double)
RNGI_FORWARD(_normal2_double, _normal_double2)
RNGI_FORWARD(_normal4_double, _normal_double4)
RNGI_FORWARD(_log_normal, _log_normal)
RNGI_FORWARD(_log_normal2, _log_normal2)
RNGI_FORWARD(_log_normal4, _log_normal4)
RNGI_FORWARD(_log_normal_double, _log_normal_double)
RNGI_FORWARD(_log_normal2_double, _log_normal_double2)
RNGI_FORWARD(_log_normal4_double, _log_normal_double4)
RNGI_FORWARD(_poisson, _poisson)
RNGI_FORWARD(_poisson4, _poisson4)
RNGI_FORWARD(_discrete, _discrete)
RNGI_FORWARD(_discrete4, _discrete4)
#undef RNGI_FORWARD

#endif

/* hipRAND's names for a mirror. This is compiled once for each vendor's streams. */
#include "mirror.h"
#include <rng/compat/hiprand/host.h>

#define NAMED(curand, rocrand, hiprand) hiprand
#define VENDOR RNGI_EITHER(RNGI_ROCRAND, RNGI_CURAND)
#define VENDOR_VERSION RNGI_EITHER(ROCRAND_VERSION, CURAND_VERSION)
#define STANDS_FOR "hipRAND 2.11.1 on " RNGI_EITHER("rocRAND 3.2.0", "cuRAND 10.4.0")
#if defined(RNG_HIPRAND_CURAND)
#include <rng/compat/curand/host.h>
#endif

static hiprandStatus_t report(mirror_status status)
{
    const hiprandStatus_t no_back_end =
        RNGI_EITHER(HIPRAND_STATUS_INTERNAL_ERROR, HIPRAND_STATUS_INITIALIZATION_FAILED);
    return status == MIRROR_LAUNCH_FAILED ? HIPRAND_STATUS_LAUNCH_FAILURE
           : status == MIRROR_NO_BACK_END ? no_back_end
                                          : (hiprandStatus_t)status;
}

static mirror_engine engine_of(hiprandRngType_t type)
{
    /* In the order of hipRAND's numbers, which count from each kind's default. */
    const mirror_engine pseudo[] = {MIRROR_XORWOW, MIRROR_XORWOW,  MIRROR_MRG32K3A,
                                    MIRROR_MTGP32, MIRROR_MT19937, MIRROR_PHILOX};
    const mirror_engine quasi[] = {MIRROR_SOBOL32, MIRROR_SOBOL32, MIRROR_SCRAMBLED_SOBOL32,
                                   MIRROR_SOBOL64, MIRROR_SCRAMBLED_SOBOL64};
    if (type >= HIPRAND_RNG_PSEUDO_DEFAULT && type <= HIPRAND_RNG_PSEUDO_PHILOX4_32_10)
        return pseudo[type - HIPRAND_RNG_PSEUDO_DEFAULT];
    if (type >= HIPRAND_RNG_QUASI_DEFAULT && type <= HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64)
        return quasi[type - HIPRAND_RNG_QUASI_DEFAULT];
    return MIRROR_NO_ENGINE;
}

#include "calls.h"

static hiprandStatus_t fill_small(hiprandGenerator_t gen, void *out, size_t n,
                                  mirror_request request)
{
    return RNGI_EITHER(fill(gen, out, n, request), HIPRAND_STATUS_NOT_IMPLEMENTED);
}

#include "small_calls.h"

#if RNG_COMPAT_DROPIN && !defined(RNG_HIPRAND_CURAND)
/* Older releases of AMD's library export these two. */
RNGI_COMPAT_API hiprandStatus_t to_hiprand_status(rocrand_status status)
{
    return rngi_hiprand_status(status);
}

RNGI_COMPAT_API rocrand_rng_type to_rocrand_rng_type(hiprandRngType_t type)
{
    switch (type) {
    case HIPRAND_RNG_PSEUDO_MT19937:
        return ROCRAND_RNG_PSEUDO_MT19937;
    case HIPRAND_RNG_PSEUDO_PHILOX4_32_10:
        return ROCRAND_RNG_PSEUDO_PHILOX4_32_10;
    case HIPRAND_RNG_QUASI_SOBOL64:
        return ROCRAND_RNG_QUASI_SOBOL64;
    case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64:
        return ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
    default:
        return (rocrand_rng_type)type;
    }
}
#endif

/* cuRAND's names for a mirror. */
#include "mirror.h"
#include <rng/compat/curand/host.h>

#define NAMED(curand, rocrand, hiprand) curand
#define VENDOR RNGI_CURAND
#define VENDOR_VERSION CURAND_VERSION
#define STANDS_FOR "cuRAND 10.4.0"
#define CURAND_LAYOUT (RNG_COMPAT_DROPIN ? rngi_mirror_lay_out_as_curand : rngi_mirror_lay_out)

static curandStatus_t report(mirror_status status)
{
    return status == MIRROR_LAUNCH_FAILED ? CURAND_STATUS_LAUNCH_FAILURE
           : status == MIRROR_NO_BACK_END ? CURAND_STATUS_INITIALIZATION_FAILED
                                          : (curandStatus_t)status;
}

static mirror_engine engine_of(curandRngType_t type)
{
    switch (type) {
    case CURAND_RNG_PSEUDO_DEFAULT:
    case CURAND_RNG_PSEUDO_XORWOW:
        return MIRROR_XORWOW;
    case CURAND_RNG_PSEUDO_MRG32K3A:
        return MIRROR_MRG32K3A;
    case CURAND_RNG_PSEUDO_MTGP32:
        return MIRROR_MTGP32;
    case CURAND_RNG_PSEUDO_MT19937:
        return MIRROR_MT19937;
    case CURAND_RNG_PSEUDO_PHILOX4_32_10:
        return MIRROR_PHILOX;
    case CURAND_RNG_QUASI_DEFAULT:
    case CURAND_RNG_QUASI_SOBOL32:
        return MIRROR_SOBOL32;
    case CURAND_RNG_QUASI_SCRAMBLED_SOBOL32:
        return MIRROR_SCRAMBLED_SOBOL32;
    case CURAND_RNG_QUASI_SOBOL64:
        return MIRROR_SOBOL64;
    case CURAND_RNG_QUASI_SCRAMBLED_SOBOL64:
        return MIRROR_SCRAMBLED_SOBOL64;
    default:
        return MIRROR_NO_ENGINE;
    }
}

#include "calls.h"

curandStatus_t curandGetProperty(libraryPropertyType property, int *value)
{
    const int parts[] = {CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH};
    if (!value || (unsigned int)property > PATCH_LEVEL)
        return CURAND_STATUS_OUT_OF_RANGE;
    *value = parts[property];
    return CURAND_STATUS_SUCCESS;
}

/* Our one method is exact, so it stands for each of cuRAND's. */
curandStatus_t curandGeneratePoissonMethod(curandGenerator_t gen, unsigned int *out, size_t n,
                                           double lambda, curandMethod_t method)
{
    if (gen && (unsigned int)method > CURAND_POISSON)
        return CURAND_STATUS_OUT_OF_RANGE;
    return fill(gen, out, n, (mirror_request){MIRROR_POISSON, sizeof *out, lambda, 0});
}

/* rocRAND's names for a mirror. */
#include "mirror.h"
#include <rng/compat/rocrand/host.h>

#define NAMED(curand, rocrand, hiprand) rocrand
#define VENDOR RNGI_ROCRAND
#define VENDOR_VERSION ROCRAND_VERSION
#define STANDS_FOR "rocRAND 3.2.0"
#define fill_small fill

static rocrand_status report(mirror_status status)
{
    return status == MIRROR_LAUNCH_FAILED ? ROCRAND_STATUS_LAUNCH_FAILURE
           : status == MIRROR_NO_BACK_END ? ROCRAND_STATUS_INTERNAL_ERROR
                                          : (rocrand_status)status;
}

static mirror_engine engine_of(rocrand_rng_type type)
{
    switch (type) {
    case ROCRAND_RNG_PSEUDO_DEFAULT:
    case ROCRAND_RNG_PSEUDO_XORWOW:
        return MIRROR_XORWOW;
    case ROCRAND_RNG_PSEUDO_MRG32K3A:
        return MIRROR_MRG32K3A;
    case ROCRAND_RNG_PSEUDO_MTGP32:
        return MIRROR_MTGP32;
    case ROCRAND_RNG_PSEUDO_MT19937:
        return MIRROR_MT19937;
    case ROCRAND_RNG_PSEUDO_PHILOX4_32_10:
        return MIRROR_PHILOX;
    case ROCRAND_RNG_PSEUDO_MRG31K3P:
        return MIRROR_MRG31K3P;
    case ROCRAND_RNG_PSEUDO_LFSR113:
        return MIRROR_LFSR113;
    case ROCRAND_RNG_PSEUDO_THREEFRY2_32_20:
        return MIRROR_THREEFRY2X32;
    case ROCRAND_RNG_PSEUDO_THREEFRY2_64_20:
        return MIRROR_THREEFRY2X64;
    case ROCRAND_RNG_PSEUDO_THREEFRY4_32_20:
        return MIRROR_THREEFRY4X32;
    case ROCRAND_RNG_PSEUDO_THREEFRY4_64_20:
        return MIRROR_THREEFRY4X64;
    case ROCRAND_RNG_QUASI_DEFAULT:
    case ROCRAND_RNG_QUASI_SOBOL32:
        return MIRROR_SOBOL32;
    case ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32:
        return MIRROR_SCRAMBLED_SOBOL32;
    case ROCRAND_RNG_QUASI_SOBOL64:
        return MIRROR_SOBOL64;
    case ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64:
        return MIRROR_SCRAMBLED_SOBOL64;
    default:
        return MIRROR_NO_ENGINE;
    }
}

#include "calls.h"

#include "small_calls.h"

rocrand_status rocrand_create_generator_host_blocking(rocrand_generator *gen, rocrand_rng_type type)
{
    return create(gen, type, true);
}

rocrand_status rocrand_set_seed_uint4(rocrand_generator gen, uint4 seed)
{
    return report(
        rngi_mirror_set_seed4((mirror *)gen, (uint32_t[]){seed.x, seed.y, seed.z, seed.w}));
}

rocrand_status rocrand_create_discrete_distribution(const double *weights, unsigned int size,
                                                    unsigned int offset,
                                                    rocrand_discrete_distribution *table)
{
    return report(rngi_mirror_create_table((void **)table, weights, size, offset));
}

#if !RNG_COMPAT_DROPIN
/* Programs that were compiled against rng 1.0.0's header call this for normal halves. */
RNGI_COMPAT_API rocrand_status rngi_rocrand_generate_halves(rocrand_generator gen, void *out,
                                                            size_t n, int logarithmic,
                                                            unsigned short mean,
                                                            unsigned short stddev)
{
    const mirror_family family = logarithmic ? MIRROR_LOG_NORMAL : MIRROR_NORMAL;
    return fill(gen, out, n, scaled_halves(family, (half){mean}, (half){stddev}));
}
#endif

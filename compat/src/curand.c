/* cuRAND's names for a mirror. */
#define RNG_COMPAT_NO_TOOLKIT
#include "mirror.h"
#include <curand.h>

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

static curandStatus_t create(curandGenerator_t *gen, curandRngType_t type, bool host)
{
    return gen ? report(rngi_mirror_create((mirror **)gen, RNGI_CURAND, engine_of(type), host))
               : CURAND_STATUS_OUT_OF_RANGE;
}

static curandStatus_t fill(curandGenerator_t gen, void *out, size_t n, mirror_request request)
{
    return report(rngi_mirror_fill((mirror *)gen, out, n, request));
}

curandStatus_t curandCreateGenerator(curandGenerator_t *gen, curandRngType_t type)
{
    return create(gen, type, false);
}

curandStatus_t curandCreateGeneratorHost(curandGenerator_t *gen, curandRngType_t type)
{
    return create(gen, type, true);
}

curandStatus_t curandDestroyGenerator(curandGenerator_t gen)
{
    if (!gen)
        return CURAND_STATUS_NOT_INITIALIZED;
    rngi_mirror_destroy((mirror *)gen);
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGetVersion(int *version)
{
    if (!version)
        return CURAND_STATUS_OUT_OF_RANGE;
    *version = CURAND_VERSION;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGetProperty(libraryPropertyType property, int *value)
{
    const int parts[] = {CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH};
    if (!value || (unsigned int)property > PATCH_LEVEL)
        return CURAND_STATUS_OUT_OF_RANGE;
    *value = parts[property];
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetStream(curandGenerator_t gen, cudaStream_t stream)
{
    return report(rngi_mirror_set_stream((mirror *)gen, stream));
}

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t gen, unsigned long long seed)
{
    return report(rngi_mirror_set_seed((mirror *)gen, seed));
}

curandStatus_t curandSetGeneratorOffset(curandGenerator_t gen, unsigned long long offset)
{
    return report(rngi_mirror_set_offset((mirror *)gen, offset));
}

curandStatus_t curandSetGeneratorOrdering(curandGenerator_t gen, curandOrdering_t ordering)
{
    return report(rngi_mirror_set_ordering((mirror *)gen, (int)ordering));
}

curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t gen,
                                                       unsigned int dimensions)
{
    return report(rngi_mirror_set_dimensions((mirror *)gen, dimensions));
}

curandStatus_t curandGenerateSeeds(curandGenerator_t gen)
{
    return report(rngi_mirror_initialise((mirror *)gen));
}

curandStatus_t curandGenerate(curandGenerator_t gen, unsigned int *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

curandStatus_t curandGenerateLongLong(curandGenerator_t gen, unsigned long long *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

curandStatus_t curandGenerateUniform(curandGenerator_t gen, float *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

curandStatus_t curandGenerateUniformDouble(curandGenerator_t gen, double *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

curandStatus_t curandGenerateNormal(curandGenerator_t gen, float *out, size_t n, float mean,
                                    float stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_NORMAL, sizeof *out, mean, stddev});
}

curandStatus_t curandGenerateNormalDouble(curandGenerator_t gen, double *out, size_t n, double mean,
                                          double stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_NORMAL, sizeof *out, mean, stddev});
}

curandStatus_t curandGenerateLogNormal(curandGenerator_t gen, float *out, size_t n, float mean,
                                       float stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_LOG_NORMAL, sizeof *out, mean, stddev});
}

curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t gen, double *out, size_t n,
                                             double mean, double stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_LOG_NORMAL, sizeof *out, mean, stddev});
}

curandStatus_t curandGeneratePoisson(curandGenerator_t gen, unsigned int *out, size_t n,
                                     double lambda)
{
    return fill(gen, out, n, (mirror_request){MIRROR_POISSON, sizeof *out, lambda, 0});
}

curandStatus_t curandCreatePoissonDistribution(double lambda, curandDiscreteDistribution_t *table)
{
    return report(rngi_mirror_create_poisson(table, RNGI_CURAND, lambda));
}

curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t table)
{
    return table ? report(rngi_mirror_destroy_table(table)) : CURAND_STATUS_NOT_INITIALIZED;
}

curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t **vectors,
                                           curandDirectionVectorSet_t set)
{
    return report(rngi_mirror_directions((void **)vectors, RNGI_CURAND, 32, (int)set));
}

curandStatus_t curandGetScrambleConstants32(unsigned int **constants)
{
    return report(rngi_mirror_constants((void **)constants, RNGI_CURAND, 32));
}

curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t **vectors,
                                           curandDirectionVectorSet_t set)
{
    return report(rngi_mirror_directions((void **)vectors, RNGI_CURAND, 64, (int)set));
}

curandStatus_t curandGetScrambleConstants64(unsigned long long **constants)
{
    return report(rngi_mirror_constants((void **)constants, RNGI_CURAND, 64));
}

/* hipRAND 2.11's host interface. It gives rocRAND's streams or, if RNG_HIPRAND_CURAND is defined,
 * cuRAND's; the hardware plays no part. See docs/porting.md, and rocrand/host.h for each call. */
#ifndef RNG_HIPRAND_H
#define RNG_HIPRAND_H

/* On cuRAND's streams this does not include cuRAND's header: a port from CUDA often has its own
 * curandStatus_t and the like. */
#if defined(RNG_HIPRAND_CURAND)
#define RNGI_WANTS_CUDA 1
#define RNGI_EITHER(rocrand, curand) curand
#include <rng/compat/half.h>
#include <rng/compat/table.h>
#else
#define RNGI_EITHER(rocrand, curand) rocrand
#include <rng/compat/rocrand/host.h>
#endif

#ifndef HIPRAND_VERSION
#define HIPRAND_VERSION 201101
#endif
#ifndef HIPRANDAPI
#define HIPRANDAPI
#endif
#define HIPRAND_DEFAULT_MAX_BLOCK_SIZE 256
#define HIPRAND_DEFAULT_MIN_WARPS_PER_EU 1

typedef enum hiprandStatus {
    HIPRAND_STATUS_SUCCESS = 0,
    HIPRAND_STATUS_VERSION_MISMATCH = 100,
    HIPRAND_STATUS_NOT_INITIALIZED = 101,
    HIPRAND_STATUS_ALLOCATION_FAILED = 102,
    HIPRAND_STATUS_TYPE_ERROR = 103,
    HIPRAND_STATUS_OUT_OF_RANGE = 104,
    HIPRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
    HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
    HIPRAND_STATUS_LAUNCH_FAILURE = 201,
    HIPRAND_STATUS_PREEXISTING_FAILURE = 202,
    HIPRAND_STATUS_INITIALIZATION_FAILED = 203,
    HIPRAND_STATUS_ARCH_MISMATCH = 204,
    HIPRAND_STATUS_INTERNAL_ERROR = 999,
    HIPRAND_STATUS_NOT_IMPLEMENTED = 1000
} hiprandStatus_t;

typedef enum hiprandRngType {
    HIPRAND_RNG_TEST = 0,
    HIPRAND_RNG_PSEUDO_DEFAULT = 400,
    HIPRAND_RNG_PSEUDO_XORWOW = 401,
    HIPRAND_RNG_PSEUDO_MRG32K3A = 402,
    HIPRAND_RNG_PSEUDO_MTGP32 = 403,
    HIPRAND_RNG_PSEUDO_MT19937 = 404,
    HIPRAND_RNG_PSEUDO_PHILOX4_32_10 = 405,
    HIPRAND_RNG_QUASI_DEFAULT = 500,
    HIPRAND_RNG_QUASI_SOBOL32 = 501,
    HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
    HIPRAND_RNG_QUASI_SOBOL64 = 503,
    HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 504
} hiprandRngType_t;

/* These two have the same numbers in all three libraries. */
typedef enum hiprandOrdering {
    HIPRAND_ORDERING_PSEUDO_BEST = 100,
    HIPRAND_ORDERING_PSEUDO_DEFAULT = 101,
    HIPRAND_ORDERING_PSEUDO_SEEDED = 102,
    HIPRAND_ORDERING_PSEUDO_LEGACY = 103,
    HIPRAND_ORDERING_PSEUDO_DYNAMIC = 104,
    HIPRAND_ORDERING_QUASI_DEFAULT = 201
} hiprandOrdering_t;

typedef enum hiprandDirectionVectorSet {
    HIPRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
    HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
    HIPRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
    HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
} hiprandDirectionVectorSet_t;

typedef struct RNGI_EITHER(rocrand_generator_base_type, curandGenerator_st) hiprandGenerator_st;
typedef hiprandGenerator_st *hiprandGenerator_t;
typedef rngi_vendor_table hiprandDiscreteDistribution_st, *hiprandDiscreteDistribution_t;
typedef unsigned int hiprandDirectionVectors32_t[32];
typedef unsigned long long hiprandDirectionVectors64_t[64];

#if !defined(RNGI_KERNELS_ONLY)

/* libhiprand.so.1 has these functions under their own names. Each other library has them under a
 * prefix, so that one program can use both vendors' streams, or AMD's hipRAND beside ours. */
#if defined(RNG_HIPRAND_CURAND)
#define RNGI_SYMBOL(name) __asm__("rngi_curand_" #name)
#elif RNG_COMPAT_DROPIN
#define RNGI_SYMBOL(name)
#else
#define RNGI_SYMBOL(name) __asm__("rngi_rocrand_" #name)
#endif
#define RNGI_CALL(name, ...) RNGI_COMPAT_API hiprandStatus_t name(__VA_ARGS__) RNGI_SYMBOL(name)
#define RNGI_HALVES(name, ...) \
    RNGI_HALF_CALL(hiprandStatus_t, hiprandGenerator_t, name, RNGI_SYMBOL(name), (__VA_ARGS__))

/* "rng 1.1.0 as hipRAND 2.11.1 on rocRAND 3.2.0, for CPUs". AMD's library has no such function.
 */
RNGI_COMPAT_API const char *rng_hiprand_library(void) RNGI_SYMBOL(rng_hiprand_library);

/* clang-format off */
RNGI_CALL(hiprandCreateGenerator, hiprandGenerator_t *gen, hiprandRngType_t type);
RNGI_CALL(hiprandCreateGeneratorHost, hiprandGenerator_t *gen, hiprandRngType_t type);
RNGI_CALL(hiprandDestroyGenerator, hiprandGenerator_t gen);
RNGI_CALL(hiprandGetVersion, int *version);

RNGI_CALL(hiprandSetStream, hiprandGenerator_t gen, hipStream_t stream);
RNGI_CALL(hiprandSetPseudoRandomGeneratorSeed, hiprandGenerator_t gen, unsigned long long seed);
RNGI_CALL(hiprandSetGeneratorOffset, hiprandGenerator_t gen, unsigned long long offset);
RNGI_CALL(hiprandSetGeneratorOrdering, hiprandGenerator_t gen, hiprandOrdering_t ordering);
RNGI_CALL(hiprandSetQuasiRandomGeneratorDimensions,
    hiprandGenerator_t gen, unsigned int dimensions);
RNGI_CALL(hiprandGenerateSeeds, hiprandGenerator_t gen);

RNGI_CALL(hiprandGenerate, hiprandGenerator_t gen, unsigned int *out, size_t n);
RNGI_CALL(hiprandGenerateLongLong, hiprandGenerator_t gen, unsigned long long *out, size_t n);
RNGI_CALL(hiprandGenerateUniform, hiprandGenerator_t gen, float *out, size_t n);
RNGI_CALL(hiprandGenerateUniformDouble, hiprandGenerator_t gen, double *out, size_t n);
RNGI_CALL(hiprandGenerateNormal,
    hiprandGenerator_t gen, float *out, size_t n, float mean, float stddev);
RNGI_CALL(hiprandGenerateNormalDouble,
    hiprandGenerator_t gen, double *out, size_t n, double mean, double stddev);
RNGI_CALL(hiprandGenerateLogNormal,
    hiprandGenerator_t gen, float *out, size_t n, float mean, float stddev);
RNGI_CALL(hiprandGenerateLogNormalDouble,
    hiprandGenerator_t gen, double *out, size_t n, double mean, double stddev);
RNGI_CALL(hiprandGeneratePoisson,
    hiprandGenerator_t gen, unsigned int *out, size_t n, double lambda);

/* On cuRAND's streams these five give HIPRAND_STATUS_NOT_IMPLEMENTED. */
RNGI_CALL(hiprandGenerateChar, hiprandGenerator_t gen, unsigned char *out, size_t n);
RNGI_CALL(hiprandGenerateShort, hiprandGenerator_t gen, unsigned short *out, size_t n);
RNGI_HALVES(hiprandGenerateUniformHalf, hiprandGenerator_t gen, rngi_half *out, size_t n);
RNGI_HALVES(hiprandGenerateNormalHalf,
    hiprandGenerator_t gen, rngi_half *out, size_t n, rngi_half mean, rngi_half stddev);
RNGI_HALVES(hiprandGenerateLogNormalHalf,
    hiprandGenerator_t gen, rngi_half *out, size_t n, rngi_half mean, rngi_half stddev);

RNGI_CALL(hiprandCreatePoissonDistribution, double lambda, hiprandDiscreteDistribution_t *table);
RNGI_CALL(hiprandDestroyDistribution, hiprandDiscreteDistribution_t table);
RNGI_CALL(hiprandGetDirectionVectors32,
    hiprandDirectionVectors32_t **vectors, hiprandDirectionVectorSet_t set);
RNGI_CALL(hiprandGetDirectionVectors64,
    hiprandDirectionVectors64_t **vectors, hiprandDirectionVectorSet_t set);
RNGI_CALL(hiprandGetScrambleConstants32, const unsigned int **constants);
RNGI_CALL(hiprandGetScrambleConstants64, const unsigned long long **constants);
/* clang-format on */

#if defined(RNGI_WITH_HALVES)
#define hiprandGenerateNormalHalf(...) RNGI_WITH_HALVES(hiprandGenerateNormalHalf, __VA_ARGS__)
#define hiprandGenerateLogNormalHalf(...) \
    RNGI_WITH_HALVES(hiprandGenerateLogNormalHalf, __VA_ARGS__)
#endif

#undef RNGI_HALVES
#undef RNGI_CALL
#undef RNGI_SYMBOL

#if !defined(RNG_HIPRAND_CURAND)
static inline hiprandStatus_t rngi_hiprand_status(rocrand_status status)
{
    return status == ROCRAND_STATUS_LAUNCH_FAILURE   ? HIPRAND_STATUS_LAUNCH_FAILURE
           : status == ROCRAND_STATUS_INTERNAL_ERROR ? HIPRAND_STATUS_INTERNAL_ERROR
                                                     : (hiprandStatus_t)status;
}
#endif

#endif

#endif

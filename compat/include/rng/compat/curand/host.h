/* cuRAND 10.4's host interface, with cuRAND's streams on any back end. See docs/porting.md.
 *
 * curandCreateGenerator fills GPU memory, or host memory if rng was built without a GPU back end;
 * curandCreateGeneratorHost fills host memory. A failed call consumes nothing. */
#ifndef RNG_CURAND_H
#define RNG_CURAND_H

#define RNGI_WANTS_CUDA 1
#include <rng/compat/table.h>
#include <rng/compat/toolkit.h>

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VER_BUILD 35
#define CURAND_VERSION 10400
#ifndef CURANDAPI
#define CURANDAPI
#endif

#if defined(RNGI_KERNELS_ONLY)
#elif defined(RNGI_HAS_HIP)
typedef hipStream_t cudaStream_t;
#elif !defined(RNGI_HAS_CUDA)
typedef struct CUstream_st *cudaStream_t;
#endif

#if !defined(__CUDACC__) && !defined(RNGI_HAS_CUDA) && !defined(RNGI_KERNELS_ONLY)
#if !defined(RNG_COMPAT_NO_TOOLKIT) && !defined(RNGI_HAS_HIP) && __has_include(<library_types.h>)
#include <library_types.h>
#elif !defined(__HIP_PLATFORM_NVIDIA__)
typedef enum libraryPropertyType_t {
    MAJOR_VERSION,
    MINOR_VERSION,
    PATCH_LEVEL
} libraryPropertyType;
#endif
#endif

typedef enum curandStatus {
    CURAND_STATUS_SUCCESS = 0,
    CURAND_STATUS_VERSION_MISMATCH = 100,
    CURAND_STATUS_NOT_INITIALIZED = 101,
    CURAND_STATUS_ALLOCATION_FAILED = 102,
    CURAND_STATUS_TYPE_ERROR = 103,
    CURAND_STATUS_OUT_OF_RANGE = 104,
    CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
    CURAND_STATUS_LAUNCH_FAILURE = 201,
    CURAND_STATUS_PREEXISTING_FAILURE = 202,
    CURAND_STATUS_INITIALIZATION_FAILED = 203,
    CURAND_STATUS_ARCH_MISMATCH = 204,
    CURAND_STATUS_INTERNAL_ERROR = 999
} curandStatus_t;

typedef enum curandRngType {
    CURAND_RNG_TEST = 0, /* refused */
    CURAND_RNG_PSEUDO_DEFAULT = 100,
    CURAND_RNG_PSEUDO_XORWOW = 101,
    CURAND_RNG_PSEUDO_MRG32K3A = 121,
    CURAND_RNG_PSEUDO_MTGP32 = 141,
    CURAND_RNG_PSEUDO_MT19937 = 142,
    CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
    CURAND_RNG_QUASI_DEFAULT = 200,
    CURAND_RNG_QUASI_SOBOL32 = 201,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
    CURAND_RNG_QUASI_SOBOL64 = 203,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204
} curandRngType_t;

typedef enum curandOrdering {
    CURAND_ORDERING_PSEUDO_BEST = 100,
    CURAND_ORDERING_PSEUDO_DEFAULT = 101,
    CURAND_ORDERING_PSEUDO_SEEDED = 102, /* gives the default order */
    CURAND_ORDERING_PSEUDO_LEGACY = 103,
    CURAND_ORDERING_PSEUDO_DYNAMIC = 104, /* likewise; refused by host generators */
    CURAND_ORDERING_QUASI_DEFAULT = 201
} curandOrdering_t;

typedef enum curandDirectionVectorSet {
    CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
    CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
    CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
    CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
} curandDirectionVectorSet_t;

typedef enum curandMethod {
    CURAND_CHOOSE_BEST,
    CURAND_ITR,
    CURAND_KNUTH,
    CURAND_HITR,
    CURAND_M1,
    CURAND_M2,
    CURAND_BINARY_SEARCH,
    CURAND_DISCRETE_GAUSS,
    CURAND_REJECTION,
    CURAND_DEVICE_API,
    CURAND_FAST_REJECTION,
    CURAND_3RD,
    CURAND_DEFINITION,
    CURAND_POISSON
} curandMethod_t;

/* The parts of cuRAND's own discrete table, which curand/table.h defines. */
typedef double curandDistribution_st, *curandDistribution_t;
typedef double curandHistogramM2V_st, *curandHistogramM2V_t;
typedef unsigned int curandHistogramM2K_st, *curandHistogramM2K_t;
typedef struct curandHistogramM2_st *curandHistogramM2_t;
typedef struct curandDistributionShift_st *curandDistributionShift_t;
typedef struct curandDistributionM2Shift_st *curandDistributionM2Shift_t;
#if RNG_COMPAT_DROPIN
typedef struct curandDiscreteDistribution_st rngi_curand_table;
#else
typedef rngi_vendor_table rngi_curand_table;
#endif

typedef struct curandGenerator_st *curandGenerator_t;
typedef rngi_curand_table *curandDiscreteDistribution_t;
typedef unsigned int curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];

#if !defined(RNGI_KERNELS_ONLY)
#define RNGI_CALL RNGI_COMPAT_API curandStatus_t

/* "rng 1.1.0 as cuRAND 10.4.0, for CPUs". NVIDIA's library has no such function. */
RNGI_COMPAT_API const char *rng_curand_library(void);

RNGI_CALL curandCreateGenerator(curandGenerator_t *gen, curandRngType_t type);
RNGI_CALL curandCreateGeneratorHost(curandGenerator_t *gen, curandRngType_t type);
RNGI_CALL curandDestroyGenerator(curandGenerator_t gen);
RNGI_CALL curandGetVersion(int *version);
RNGI_CALL curandGetProperty(libraryPropertyType property, int *value);

/* A stream of the runtime that rng was built for. */
RNGI_CALL curandSetStream(curandGenerator_t gen, cudaStream_t stream);

/* As in cuRAND, fills advance the offset, a new seed or ordering restarts at that advanced offset,
 * and an unchanged one does nothing. To repeat a sequence, set the offset too. */
RNGI_CALL curandSetPseudoRandomGeneratorSeed(curandGenerator_t gen, unsigned long long seed);
RNGI_CALL curandSetGeneratorOffset(curandGenerator_t gen, unsigned long long offset);
RNGI_CALL curandSetGeneratorOrdering(curandGenerator_t gen, curandOrdering_t ordering);
RNGI_CALL curandSetQuasiRandomGeneratorDimensions(curandGenerator_t gen, unsigned int dimensions);

/* Restarts likewise, and does now the seeding that the next fill would do. */
RNGI_CALL curandGenerateSeeds(curandGenerator_t gen);

RNGI_CALL curandGenerate(curandGenerator_t gen, unsigned int *out, size_t n);
RNGI_CALL curandGenerateLongLong(curandGenerator_t gen, unsigned long long *out, size_t n);
RNGI_CALL curandGenerateUniform(curandGenerator_t gen, float *out, size_t n);
RNGI_CALL curandGenerateUniformDouble(curandGenerator_t gen, double *out, size_t n);

/* XORWOW and MRG32k3a need an even n. The parameters must be finite. */
RNGI_CALL curandGenerateNormal(curandGenerator_t gen, float *out, size_t n, float mean,
                               float stddev);
RNGI_CALL curandGenerateNormalDouble(curandGenerator_t gen, double *out, size_t n, double mean,
                                     double stddev);
RNGI_CALL curandGenerateLogNormal(curandGenerator_t gen, float *out, size_t n, float mean,
                                  float stddev);
RNGI_CALL curandGenerateLogNormalDouble(curandGenerator_t gen, double *out, size_t n, double mean,
                                        double stddev);

/* Exact samples, but not cuRAND's. 0 < lambda <= 400000. */
RNGI_CALL curandGeneratePoisson(curandGenerator_t gen, unsigned int *out, size_t n, double lambda);
RNGI_CALL curandGeneratePoissonMethod(curandGenerator_t gen, unsigned int *out, size_t n,
                                      double lambda, curandMethod_t method); /* all give the same */
RNGI_CALL curandCreatePoissonDistribution(double lambda, curandDiscreteDistribution_t *table);
RNGI_CALL curandDestroyDistribution(curandDiscreteDistribution_t table);

/* Host tables of 20000 dimensions, which the library owns. The scrambled ones are not cuRAND's. */
RNGI_CALL curandGetDirectionVectors32(curandDirectionVectors32_t **vectors,
                                      curandDirectionVectorSet_t set);
RNGI_CALL curandGetDirectionVectors64(curandDirectionVectors64_t **vectors,
                                      curandDirectionVectorSet_t set);
RNGI_CALL curandGetScrambleConstants32(unsigned int **constants);
RNGI_CALL curandGetScrambleConstants64(unsigned long long **constants);

#undef RNGI_CALL
#endif

#endif

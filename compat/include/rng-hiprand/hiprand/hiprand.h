/* hipRAND's host interface, as a map onto our rocRAND or, if RNG_HIPRAND_CURAND is defined, onto
 * our cuRAND. That macro chooses the streams; the hardware does not. See docs/porting.md. */
#ifndef RNG_HIPRAND_H
#define RNG_HIPRAND_H

#if defined(RNG_HIPRAND_CURAND)
#include <curand.h>
#define RNGI_EITHER(rocrand, curand) curand
#else
#include <rocrand/rocrand.h>
#define RNGI_EITHER(rocrand, curand) rocrand
#endif
#include <rng/compat/half.h>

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

typedef RNGI_EITHER(rocrand_generator, curandGenerator_t) hiprandGenerator_t;
typedef rngi_vendor_table *hiprandDiscreteDistribution_t;
typedef unsigned int hiprandDirectionVectors32_t[32];
typedef unsigned long long hiprandDirectionVectors64_t[64];

#if !defined(__CUDACC_RTC__) && !defined(__HIPCC_RTC__)

typedef RNGI_EITHER(rocrand_rng_type, curandRngType_t) rngi_hiprand_engine;

static inline rngi_hiprand_engine rngi_hiprand_engine_of(hiprandRngType_t type)
{
#define RNGI_SAME(name)      \
    case HIPRAND_RNG_##name: \
        return RNGI_EITHER(ROCRAND_RNG_##name, CURAND_RNG_##name);
    switch (type) {
        RNGI_SAME(PSEUDO_DEFAULT)
        RNGI_SAME(PSEUDO_XORWOW)
        RNGI_SAME(PSEUDO_MRG32K3A)
        RNGI_SAME(PSEUDO_MTGP32)
        RNGI_SAME(PSEUDO_MT19937)
        RNGI_SAME(PSEUDO_PHILOX4_32_10)
        RNGI_SAME(QUASI_DEFAULT)
        RNGI_SAME(QUASI_SOBOL32)
        RNGI_SAME(QUASI_SCRAMBLED_SOBOL32)
        RNGI_SAME(QUASI_SOBOL64)
        RNGI_SAME(QUASI_SCRAMBLED_SOBOL64)
    default:
        return (rngi_hiprand_engine)0;
    }
#undef RNGI_SAME
}

/* Only rocRAND's last two statuses, 107 and 108, have other numbers here. */
static inline hiprandStatus_t rngi_hiprand_status(int status)
{
    return status == 107   ? HIPRAND_STATUS_LAUNCH_FAILURE
           : status == 108 ? HIPRAND_STATUS_INTERNAL_ERROR
                           : (hiprandStatus_t)status;
}

/* Spells hiprand<name> as a call of rocrand_<rocrand> or curand<name>. */
#define RNGI_MAP(name, rocrand, parameters, arguments)                                      \
    static inline hiprandStatus_t hiprand##name parameters                                  \
    {                                                                                       \
        return rngi_hiprand_status(RNGI_EITHER(rocrand_##rocrand, curand##name) arguments); \
    }

/* Likewise, for a call that cuRAND lacks. */
#if defined(RNG_HIPRAND_CURAND)
#define RNGI_MAP_ROCRAND(name, rocrand, parameters, arguments) \
    static inline hiprandStatus_t hiprand##name parameters     \
    {                                                          \
        (void)sizeof(rngi_hiprand_ignore arguments);           \
        return HIPRAND_STATUS_NOT_IMPLEMENTED;                 \
    }
int rngi_hiprand_ignore(hiprandGenerator_t gen, ...);
#else
#define RNGI_MAP_ROCRAND RNGI_MAP
#endif

/* clang-format off */
RNGI_MAP(CreateGenerator, create_generator,
    (hiprandGenerator_t *gen, hiprandRngType_t type), (gen, rngi_hiprand_engine_of(type)))
RNGI_MAP(CreateGeneratorHost, create_generator_host_blocking,
    (hiprandGenerator_t *gen, hiprandRngType_t type), (gen, rngi_hiprand_engine_of(type)))
RNGI_MAP(DestroyGenerator, destroy_generator, (hiprandGenerator_t gen), (gen))
RNGI_MAP(GetVersion, get_version, (int *version), (version))
RNGI_MAP(SetStream, set_stream,
    (hiprandGenerator_t gen, hipStream_t stream),
    (gen, (RNGI_EITHER(hipStream_t, cudaStream_t))stream))
RNGI_MAP(SetPseudoRandomGeneratorSeed, set_seed,
    (hiprandGenerator_t gen, unsigned long long seed), (gen, seed))
RNGI_MAP(SetGeneratorOffset, set_offset,
    (hiprandGenerator_t gen, unsigned long long offset), (gen, offset))
RNGI_MAP(SetGeneratorOrdering, set_ordering,
    (hiprandGenerator_t gen, hiprandOrdering_t ordering),
    (gen, (RNGI_EITHER(rocrand_ordering, curandOrdering_t))ordering))
RNGI_MAP(SetQuasiRandomGeneratorDimensions, set_quasi_random_generator_dimensions,
    (hiprandGenerator_t gen, unsigned int dimensions), (gen, dimensions))
RNGI_MAP(GenerateSeeds, initialize_generator, (hiprandGenerator_t gen), (gen))
RNGI_MAP(Generate, generate, (hiprandGenerator_t gen, unsigned int *out, size_t n), (gen, out, n))
RNGI_MAP_ROCRAND(GenerateChar, generate_char,
    (hiprandGenerator_t gen, unsigned char *out, size_t n), (gen, out, n))
RNGI_MAP_ROCRAND(GenerateShort, generate_short,
    (hiprandGenerator_t gen, unsigned short *out, size_t n), (gen, out, n))
RNGI_MAP(GenerateLongLong, generate_long_long,
    (hiprandGenerator_t gen, unsigned long long *out, size_t n), (gen, out, n))
RNGI_MAP(GenerateUniform, generate_uniform,
    (hiprandGenerator_t gen, float *out, size_t n), (gen, out, n))
RNGI_MAP(GenerateUniformDouble, generate_uniform_double,
    (hiprandGenerator_t gen, double *out, size_t n), (gen, out, n))
RNGI_MAP_ROCRAND(GenerateUniformHalf, generate_uniform_half,
    (hiprandGenerator_t gen, half *out, size_t n), (gen, out, n))
RNGI_MAP(GenerateNormal, generate_normal,
    (hiprandGenerator_t gen, float *out, size_t n, float mean, float stddev),
    (gen, out, n, mean, stddev))
RNGI_MAP(GenerateNormalDouble, generate_normal_double,
    (hiprandGenerator_t gen, double *out, size_t n, double mean, double stddev),
    (gen, out, n, mean, stddev))
RNGI_MAP_ROCRAND(GenerateNormalHalf, generate_normal_half,
    (hiprandGenerator_t gen, half *out, size_t n, half mean, half stddev),
    (gen, out, n, mean, stddev))
RNGI_MAP(GenerateLogNormal, generate_log_normal,
    (hiprandGenerator_t gen, float *out, size_t n, float mean, float stddev),
    (gen, out, n, mean, stddev))
RNGI_MAP(GenerateLogNormalDouble, generate_log_normal_double,
    (hiprandGenerator_t gen, double *out, size_t n, double mean, double stddev),
    (gen, out, n, mean, stddev))
RNGI_MAP_ROCRAND(GenerateLogNormalHalf, generate_log_normal_half,
    (hiprandGenerator_t gen, half *out, size_t n, half mean, half stddev),
    (gen, out, n, mean, stddev))
RNGI_MAP(GeneratePoisson, generate_poisson,
    (hiprandGenerator_t gen, unsigned int *out, size_t n, double lambda), (gen, out, n, lambda))
RNGI_MAP(CreatePoissonDistribution, create_poisson_distribution,
    (double lambda, hiprandDiscreteDistribution_t *table), (lambda, table))
RNGI_MAP(DestroyDistribution, destroy_discrete_distribution,
    (hiprandDiscreteDistribution_t table), (table))
RNGI_MAP(GetDirectionVectors32, get_direction_vectors32,
    (hiprandDirectionVectors32_t **vectors, hiprandDirectionVectorSet_t set),
    (RNGI_EITHER((const unsigned int **), )vectors,
     (RNGI_EITHER(rocrand_direction_vector_set, curandDirectionVectorSet_t))set))
RNGI_MAP(GetScrambleConstants32, get_scramble_constants32,
    (const unsigned int **constants), (RNGI_EITHER(, (unsigned int **))constants))
RNGI_MAP(GetDirectionVectors64, get_direction_vectors64,
    (hiprandDirectionVectors64_t **vectors, hiprandDirectionVectorSet_t set),
    (RNGI_EITHER((const unsigned long long **), )vectors,
     (RNGI_EITHER(rocrand_direction_vector_set, curandDirectionVectorSet_t))set))
RNGI_MAP(GetScrambleConstants64, get_scramble_constants64,
    (const unsigned long long **constants), (RNGI_EITHER(, (unsigned long long **))constants))
/* clang-format on */

#undef RNGI_MAP
#undef RNGI_MAP_ROCRAND
#endif

#endif

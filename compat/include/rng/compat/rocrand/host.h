/* rocRAND 3.2's host interface, with rocRAND's streams on any back end. See docs/porting.md.
 *
 * rocrand_create_generator fills GPU memory, or host memory if rng was built without a GPU back
 * end; the _host calls fill host memory before they return. A failed call consumes nothing. */
#ifndef RNG_ROCRAND_H
#define RNG_ROCRAND_H

#include <rng/compat/half.h>
#include <rng/compat/table.h>

#define ROCRAND_VERSION 300200
#define ROCRAND_DEFAULT_MAX_BLOCK_SIZE 256
#ifndef ROCRANDAPI
#define ROCRANDAPI
#endif

typedef enum rocrand_status {
    ROCRAND_STATUS_SUCCESS = 0,
    ROCRAND_STATUS_VERSION_MISMATCH = 100,
    ROCRAND_STATUS_NOT_CREATED = 101,
    ROCRAND_STATUS_ALLOCATION_FAILED = 102,
    ROCRAND_STATUS_TYPE_ERROR = 103,
    ROCRAND_STATUS_OUT_OF_RANGE = 104,
    ROCRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
    ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
    ROCRAND_STATUS_LAUNCH_FAILURE = 107,
    ROCRAND_STATUS_INTERNAL_ERROR = 108
} rocrand_status;

typedef enum rocrand_rng_type {
    ROCRAND_RNG_PSEUDO_DEFAULT = 400,
    ROCRAND_RNG_PSEUDO_XORWOW = 401,
    ROCRAND_RNG_PSEUDO_MRG32K3A = 402,
    ROCRAND_RNG_PSEUDO_MTGP32 = 403,
    ROCRAND_RNG_PSEUDO_PHILOX4_32_10 = 404,
    ROCRAND_RNG_PSEUDO_MRG31K3P = 405,
    ROCRAND_RNG_PSEUDO_LFSR113 = 406,
    ROCRAND_RNG_PSEUDO_MT19937 = 407,
    ROCRAND_RNG_PSEUDO_THREEFRY2_32_20 = 408,
    ROCRAND_RNG_PSEUDO_THREEFRY2_64_20 = 409,
    ROCRAND_RNG_PSEUDO_THREEFRY4_32_20 = 410,
    ROCRAND_RNG_PSEUDO_THREEFRY4_64_20 = 411,
    ROCRAND_RNG_QUASI_DEFAULT = 500,
    ROCRAND_RNG_QUASI_SOBOL32 = 501,
    ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
    ROCRAND_RNG_QUASI_SOBOL64 = 504,
    ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 505
} rocrand_rng_type;

/* Every ordering that an engine accepts gives its default order. */
typedef enum rocrand_ordering {
    ROCRAND_ORDERING_PSEUDO_BEST = 100,
    ROCRAND_ORDERING_PSEUDO_DEFAULT = 101,
    ROCRAND_ORDERING_PSEUDO_SEEDED = 102,
    ROCRAND_ORDERING_PSEUDO_LEGACY = 103,
    ROCRAND_ORDERING_PSEUDO_DYNAMIC = 104, /* refused by host generators */
    ROCRAND_ORDERING_QUASI_DEFAULT = 201
} rocrand_ordering;

typedef enum rocrand_direction_vector_set {
    ROCRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
    ROCRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
    ROCRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
    ROCRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
} rocrand_direction_vector_set;

typedef struct rocrand_generator_base_type *rocrand_generator;
typedef rngi_vendor_table *rocrand_discrete_distribution;

#if !defined(RNGI_KERNELS_ONLY)
#define RNGI_CALL RNGI_COMPAT_API rocrand_status
#define RNGI_HALVES(name, ...) \
    RNGI_HALF_CALL(rocrand_status, rocrand_generator, name, __asm__(#name), (__VA_ARGS__))

/* "rng 1.1.0 as rocRAND 3.2.0, for CPUs". AMD's library has no such function. */
RNGI_COMPAT_API const char *rng_rocrand_library(void);

RNGI_CALL rocrand_create_generator(rocrand_generator *gen, rocrand_rng_type type);
RNGI_CALL rocrand_create_generator_host(rocrand_generator *gen, rocrand_rng_type type);
RNGI_CALL rocrand_create_generator_host_blocking(rocrand_generator *gen, rocrand_rng_type type);
RNGI_CALL rocrand_destroy_generator(rocrand_generator gen);
RNGI_CALL rocrand_get_version(int *version);

/* A stream of the runtime that rng was built for. */
RNGI_CALL rocrand_set_stream(rocrand_generator gen, hipStream_t stream);

/* Each of these restarts the generator at its offset, except that Sobol ignores a seed. */
RNGI_CALL rocrand_set_seed(rocrand_generator gen, unsigned long long seed);
RNGI_CALL rocrand_set_offset(rocrand_generator gen, unsigned long long offset);
RNGI_CALL rocrand_set_ordering(rocrand_generator gen, rocrand_ordering ordering);
RNGI_CALL rocrand_set_quasi_random_generator_dimensions(rocrand_generator gen,
                                                        unsigned int dimensions);
RNGI_CALL rocrand_set_seed_uint4(rocrand_generator gen, uint4 seed); /* LFSR113 only */

/* Does now the seeding that the first fill would do. */
RNGI_CALL rocrand_initialize_generator(rocrand_generator gen);

RNGI_CALL rocrand_generate(rocrand_generator gen, unsigned int *out, size_t n);
RNGI_CALL rocrand_generate_char(rocrand_generator gen, unsigned char *out, size_t n);
RNGI_CALL rocrand_generate_short(rocrand_generator gen, unsigned short *out, size_t n);
RNGI_CALL rocrand_generate_long_long(rocrand_generator gen, unsigned long long *out, size_t n);
RNGI_CALL rocrand_generate_uniform(rocrand_generator gen, float *out, size_t n);
RNGI_CALL rocrand_generate_uniform_double(rocrand_generator gen, double *out, size_t n);
RNGI_HALVES(rocrand_generate_uniform_half, rocrand_generator gen, rngi_half *out, size_t n);

/* The parameters must be finite. */
RNGI_CALL rocrand_generate_normal(rocrand_generator gen, float *out, size_t n, float mean,
                                  float stddev);
RNGI_CALL rocrand_generate_normal_double(rocrand_generator gen, double *out, size_t n, double mean,
                                         double stddev);
RNGI_CALL rocrand_generate_log_normal(rocrand_generator gen, float *out, size_t n, float mean,
                                      float stddev);
RNGI_CALL rocrand_generate_log_normal_double(rocrand_generator gen, double *out, size_t n,
                                             double mean, double stddev);
RNGI_HALVES(rocrand_generate_normal_half, rocrand_generator gen, rngi_half *out, size_t n,
            rngi_half mean, rngi_half stddev);
RNGI_HALVES(rocrand_generate_log_normal_half, rocrand_generator gen, rngi_half *out, size_t n,
            rngi_half mean, rngi_half stddev);
#if defined(RNGI_WITH_HALVES)
#define rocrand_generate_normal_half(...) \
    RNGI_WITH_HALVES(rocrand_generate_normal_half, __VA_ARGS__)
#define rocrand_generate_log_normal_half(...) \
    RNGI_WITH_HALVES(rocrand_generate_log_normal_half, __VA_ARGS__)
#endif

/* 0 < lambda < 2^32. Past 4000 a fill is a rounded normal, as in rocRAND; a table never is. */
RNGI_CALL rocrand_generate_poisson(rocrand_generator gen, unsigned int *out, size_t n,
                                   double lambda);
RNGI_CALL rocrand_create_poisson_distribution(double lambda, rocrand_discrete_distribution *table);

/* The weights are finite, not negative and not all zero. */
RNGI_CALL rocrand_create_discrete_distribution(const double *weights, unsigned int size,
                                               unsigned int offset,
                                               rocrand_discrete_distribution *table);
RNGI_CALL rocrand_destroy_discrete_distribution(rocrand_discrete_distribution table);

/* Host tables of 20000 dimensions, which the library owns. */
RNGI_CALL rocrand_get_direction_vectors32(const unsigned int **vectors,
                                          rocrand_direction_vector_set set);
RNGI_CALL rocrand_get_direction_vectors64(const unsigned long long **vectors,
                                          rocrand_direction_vector_set set);
RNGI_CALL rocrand_get_scramble_constants32(const unsigned int **constants);
RNGI_CALL rocrand_get_scramble_constants64(const unsigned long long **constants);

#undef RNGI_HALVES
#undef RNGI_CALL
#endif

#endif

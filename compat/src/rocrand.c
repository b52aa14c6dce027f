/* rocRAND's names for a mirror. */
#define RNG_COMPAT_NO_TOOLKIT
#include "mirror.h"
#include <rocrand/rocrand.h>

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

static rocrand_status create(rocrand_generator *gen, rocrand_rng_type type, bool host)
{
    return gen ? report(rngi_mirror_create((mirror **)gen, RNGI_ROCRAND, engine_of(type), host))
               : ROCRAND_STATUS_OUT_OF_RANGE;
}

static rocrand_status fill(rocrand_generator gen, void *out, size_t n, mirror_request request)
{
    return report(rngi_mirror_fill((mirror *)gen, out, n, request));
}

rocrand_status rocrand_create_generator(rocrand_generator *gen, rocrand_rng_type type)
{
    return create(gen, type, false);
}

rocrand_status rocrand_create_generator_host(rocrand_generator *gen, rocrand_rng_type type)
{
    return create(gen, type, true);
}

rocrand_status rocrand_create_generator_host_blocking(rocrand_generator *gen, rocrand_rng_type type)
{
    return create(gen, type, true);
}

rocrand_status rocrand_destroy_generator(rocrand_generator gen)
{
    rngi_mirror_destroy((mirror *)gen);
    return ROCRAND_STATUS_SUCCESS;
}

rocrand_status rocrand_get_version(int *version)
{
    if (!version)
        return ROCRAND_STATUS_OUT_OF_RANGE;
    *version = ROCRAND_VERSION;
    return ROCRAND_STATUS_SUCCESS;
}

rocrand_status rocrand_set_stream(rocrand_generator gen, hipStream_t stream)
{
    return report(rngi_mirror_set_stream((mirror *)gen, stream));
}

rocrand_status rocrand_set_seed(rocrand_generator gen, unsigned long long seed)
{
    return report(rngi_mirror_set_seed((mirror *)gen, seed));
}

rocrand_status rocrand_set_seed_uint4(rocrand_generator gen, uint4 seed)
{
    return report(
        rngi_mirror_set_seed4((mirror *)gen, (uint32_t[]){seed.x, seed.y, seed.z, seed.w}));
}

rocrand_status rocrand_set_offset(rocrand_generator gen, unsigned long long offset)
{
    return report(rngi_mirror_set_offset((mirror *)gen, offset));
}

rocrand_status rocrand_set_ordering(rocrand_generator gen, rocrand_ordering ordering)
{
    return report(rngi_mirror_set_ordering((mirror *)gen, (int)ordering));
}

rocrand_status rocrand_set_quasi_random_generator_dimensions(rocrand_generator gen,
                                                             unsigned int dimensions)
{
    return report(rngi_mirror_set_dimensions((mirror *)gen, dimensions));
}

rocrand_status rocrand_initialize_generator(rocrand_generator gen)
{
    return report(rngi_mirror_initialise((mirror *)gen));
}

rocrand_status rocrand_generate(rocrand_generator gen, unsigned int *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_char(rocrand_generator gen, unsigned char *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_short(rocrand_generator gen, unsigned short *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_long_long(rocrand_generator gen, unsigned long long *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_uniform(rocrand_generator gen, float *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_uniform_double(rocrand_generator gen, double *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_uniform_half(rocrand_generator gen, half *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

rocrand_status rocrand_generate_normal(rocrand_generator gen, float *out, size_t n, float mean,
                                       float stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_NORMAL, sizeof *out, mean, stddev});
}

rocrand_status rocrand_generate_normal_double(rocrand_generator gen, double *out, size_t n,
                                              double mean, double stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_NORMAL, sizeof *out, mean, stddev});
}

rocrand_status rocrand_generate_log_normal(rocrand_generator gen, float *out, size_t n, float mean,
                                           float stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_LOG_NORMAL, sizeof *out, mean, stddev});
}

rocrand_status rocrand_generate_log_normal_double(rocrand_generator gen, double *out, size_t n,
                                                  double mean, double stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_LOG_NORMAL, sizeof *out, mean, stddev});
}

rocrand_status rocrand_generate_poisson(rocrand_generator gen, unsigned int *out, size_t n,
                                        double lambda)
{
    return fill(gen, out, n, (mirror_request){MIRROR_POISSON, sizeof *out, lambda, 0});
}

rocrand_status rngi_rocrand_generate_halves(rocrand_generator gen, void *out, size_t n,
                                            int logarithmic, unsigned short mean,
                                            unsigned short stddev)
{
    const mirror_family family = logarithmic ? MIRROR_LOG_NORMAL : MIRROR_NORMAL;
    return fill(gen, out, n,
                (mirror_request){family, sizeof(half), rng_widen_f16(mean), rng_widen_f16(stddev)});
}

rocrand_status rocrand_create_poisson_distribution(double lambda,
                                                   rocrand_discrete_distribution *table)
{
    return report(rngi_mirror_create_poisson(table, RNGI_ROCRAND, lambda));
}

rocrand_status rocrand_create_discrete_distribution(const double *weights, unsigned int size,
                                                    unsigned int offset,
                                                    rocrand_discrete_distribution *table)
{
    return report(rngi_mirror_create_table(table, weights, size, offset));
}

rocrand_status rocrand_destroy_discrete_distribution(rocrand_discrete_distribution table)
{
    return report(rngi_mirror_destroy_table(table));
}

rocrand_status rocrand_get_direction_vectors32(const unsigned int **vectors,
                                               rocrand_direction_vector_set set)
{
    return report(rngi_mirror_directions((void **)vectors, RNGI_ROCRAND, 32, (int)set));
}

rocrand_status rocrand_get_scramble_constants32(const unsigned int **constants)
{
    return report(rngi_mirror_constants((void **)constants, RNGI_ROCRAND, 32));
}

rocrand_status rocrand_get_direction_vectors64(const unsigned long long **vectors,
                                               rocrand_direction_vector_set set)
{
    return report(rngi_mirror_directions((void **)vectors, RNGI_ROCRAND, 64, (int)set));
}

rocrand_status rocrand_get_scramble_constants64(const unsigned long long **constants)
{
    return report(rngi_mirror_constants((void **)constants, RNGI_ROCRAND, 64));
}

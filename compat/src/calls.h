/* The functions that all three libraries have. curand.c, rocrand.c and hiprand.c each include this,
 * after they define
 *   NAMED(curand, rocrand, hiprand)  to choose one of three names,
 *   VENDOR and VENDOR_VERSION        as the dialect of the streams, and its library's version,
 *   STANDS_FOR                       as the library's name and version, and
 *   report and engine_of             to translate a status and an engine.
 *
 * None of these calls another exported function, which a program might have a copy of. */

#define STATUS NAMED(curandStatus_t, rocrand_status, hiprandStatus_t)
#define GENERATOR NAMED(curandGenerator_t, rocrand_generator, hiprandGenerator_t)
#define ENGINE NAMED(curandRngType_t, rocrand_rng_type, hiprandRngType_t)

static char identity[MIRROR_IDENTITY_SIZE];

const char *NAMED(rng_curand_library, rng_rocrand_library, rng_hiprand_library)(void)
{
    return identity;
}

/* Before the program's own constructors, which may ask. hipRAND announces itself only where it is a
 * library of its own. */
__attribute__((constructor(101))) static void identify(void)
{
    rngi_mirror_identify(identity, STANDS_FOR);
    if (NAMED(true, true, RNG_COMPAT_DROPIN && VENDOR == RNGI_ROCRAND))
        rngi_mirror_announce(identity);
}

static STATUS create(GENERATOR *gen, ENGINE type, bool host)
{
    return report(rngi_mirror_create((mirror **)gen, VENDOR, engine_of(type), host));
}

static STATUS fill(GENERATOR gen, void *out, size_t n, mirror_request request)
{
    return report(rngi_mirror_fill((mirror *)gen, out, n, request));
}

/* clang-format off */

STATUS NAMED(curandCreateGenerator, rocrand_create_generator, hiprandCreateGenerator)
    (GENERATOR *gen, ENGINE type)
{
    return create(gen, type, false);
}

STATUS NAMED(curandCreateGeneratorHost, rocrand_create_generator_host, hiprandCreateGeneratorHost)
    (GENERATOR *gen, ENGINE type)
{
    return create(gen, type, true);
}

STATUS NAMED(curandDestroyGenerator, rocrand_destroy_generator, hiprandDestroyGenerator)
    (GENERATOR gen)
{
    rngi_mirror_destroy((mirror *)gen);
    return report(!gen && VENDOR == RNGI_CURAND ? MIRROR_NO_GENERATOR : MIRROR_OK);
}

/* hipRAND gives the version of the library under it. */
STATUS NAMED(curandGetVersion, rocrand_get_version, hiprandGetVersion)(int *version)
{
    if (version)
        *version = VENDOR_VERSION;
    return report(version ? MIRROR_OK : MIRROR_OUT_OF_RANGE);
}

STATUS NAMED(curandSetStream, rocrand_set_stream, hiprandSetStream)
    (GENERATOR gen, NAMED(cudaStream_t, hipStream_t, hipStream_t) stream)
{
    return report(rngi_mirror_set_stream((mirror *)gen, stream));
}

STATUS NAMED(curandSetPseudoRandomGeneratorSeed, rocrand_set_seed,
             hiprandSetPseudoRandomGeneratorSeed)(GENERATOR gen, unsigned long long seed)
{
    return report(rngi_mirror_set_seed((mirror *)gen, seed));
}

STATUS NAMED(curandSetGeneratorOffset, rocrand_set_offset, hiprandSetGeneratorOffset)
    (GENERATOR gen, unsigned long long offset)
{
    return report(rngi_mirror_set_offset((mirror *)gen, offset));
}

STATUS NAMED(curandSetGeneratorOrdering, rocrand_set_ordering, hiprandSetGeneratorOrdering)
    (GENERATOR gen, NAMED(curandOrdering_t, rocrand_ordering, hiprandOrdering_t) ordering)
{
    return report(rngi_mirror_set_ordering((mirror *)gen, (int)ordering));
}

STATUS NAMED(curandSetQuasiRandomGeneratorDimensions, rocrand_set_quasi_random_generator_dimensions,
             hiprandSetQuasiRandomGeneratorDimensions)(GENERATOR gen, unsigned int dimensions)
{
    return report(rngi_mirror_set_dimensions((mirror *)gen, dimensions));
}

STATUS NAMED(curandGenerateSeeds, rocrand_initialize_generator, hiprandGenerateSeeds)(GENERATOR gen)
{
    return report(rngi_mirror_initialise((mirror *)gen));
}

STATUS NAMED(curandGenerate, rocrand_generate, hiprandGenerate)
    (GENERATOR gen, unsigned int *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

STATUS NAMED(curandGenerateLongLong, rocrand_generate_long_long, hiprandGenerateLongLong)
    (GENERATOR gen, unsigned long long *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

STATUS NAMED(curandGenerateUniform, rocrand_generate_uniform, hiprandGenerateUniform)
    (GENERATOR gen, float *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

STATUS NAMED(curandGenerateUniformDouble, rocrand_generate_uniform_double,
             hiprandGenerateUniformDouble)(GENERATOR gen, double *out, size_t n)
{
    return fill(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

STATUS NAMED(curandGenerateNormal, rocrand_generate_normal, hiprandGenerateNormal)
    (GENERATOR gen, float *out, size_t n, float mean, float stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_NORMAL, sizeof *out, mean, stddev});
}

STATUS NAMED(curandGenerateNormalDouble, rocrand_generate_normal_double,
             hiprandGenerateNormalDouble)
    (GENERATOR gen, double *out, size_t n, double mean, double stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_NORMAL, sizeof *out, mean, stddev});
}

STATUS NAMED(curandGenerateLogNormal, rocrand_generate_log_normal, hiprandGenerateLogNormal)
    (GENERATOR gen, float *out, size_t n, float mean, float stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_LOG_NORMAL, sizeof *out, mean, stddev});
}

STATUS NAMED(curandGenerateLogNormalDouble, rocrand_generate_log_normal_double,
             hiprandGenerateLogNormalDouble)
    (GENERATOR gen, double *out, size_t n, double mean, double stddev)
{
    return fill(gen, out, n, (mirror_request){MIRROR_LOG_NORMAL, sizeof *out, mean, stddev});
}

STATUS NAMED(curandGeneratePoisson, rocrand_generate_poisson, hiprandGeneratePoisson)
    (GENERATOR gen, unsigned int *out, size_t n, double lambda)
{
    return fill(gen, out, n, (mirror_request){MIRROR_POISSON, sizeof *out, lambda, 0});
}

#define TABLE NAMED(curandDiscreteDistribution_t, rocrand_discrete_distribution, \
                    hiprandDiscreteDistribution_t)

STATUS NAMED(curandCreatePoissonDistribution, rocrand_create_poisson_distribution,
             hiprandCreatePoissonDistribution)(double lambda, TABLE *table)
{
    mirror_layout *layout = NAMED(CURAND_LAYOUT, rngi_mirror_lay_out, rngi_mirror_lay_out);
    return report(rngi_mirror_create_poisson((void **)table, layout, VENDOR, lambda));
}

STATUS NAMED(curandDestroyDistribution, rocrand_destroy_discrete_distribution,
             hiprandDestroyDistribution)(TABLE table)
{
    return report(!table && VENDOR == RNGI_CURAND ? MIRROR_NO_GENERATOR
                                                  : rngi_mirror_destroy_table(table));
}

#define SET NAMED(curandDirectionVectorSet_t, rocrand_direction_vector_set, \
                  hiprandDirectionVectorSet_t)

STATUS NAMED(curandGetDirectionVectors32, rocrand_get_direction_vectors32,
             hiprandGetDirectionVectors32)
    (NAMED(curandDirectionVectors32_t, const unsigned int, hiprandDirectionVectors32_t) **vectors,
     SET set)
{
    return report(rngi_mirror_directions((void **)vectors, VENDOR, 32, (int)set));
}

STATUS NAMED(curandGetDirectionVectors64, rocrand_get_direction_vectors64,
             hiprandGetDirectionVectors64)
    (NAMED(curandDirectionVectors64_t, const unsigned long long, hiprandDirectionVectors64_t)
     **vectors, SET set)
{
    return report(rngi_mirror_directions((void **)vectors, VENDOR, 64, (int)set));
}

STATUS NAMED(curandGetScrambleConstants32, rocrand_get_scramble_constants32,
             hiprandGetScrambleConstants32)(NAMED(, const, const) unsigned int **constants)
{
    return report(rngi_mirror_constants((void **)constants, VENDOR, 32));
}

STATUS NAMED(curandGetScrambleConstants64, rocrand_get_scramble_constants64,
             hiprandGetScrambleConstants64)(NAMED(, const, const) unsigned long long **constants)
{
    return report(rngi_mirror_constants((void **)constants, VENDOR, 64));
}

/* clang-format on */

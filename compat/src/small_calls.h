/* The fills of 8-bit and 16-bit values, which cuRAND lacks. rocrand.c and hiprand.c include this
 * after calls.h, and define fill_small. */

static mirror_request scaled_halves(mirror_family family, half mean, half stddev)
{
    return (mirror_request){family, sizeof(half), rng_widen_f16(mean.x), rng_widen_f16(stddev.x)};
}

/* clang-format off */

STATUS NAMED(, rocrand_generate_char, hiprandGenerateChar)
    (GENERATOR gen, unsigned char *out, size_t n)
{
    return fill_small(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

STATUS NAMED(, rocrand_generate_short, hiprandGenerateShort)
    (GENERATOR gen, unsigned short *out, size_t n)
{
    return fill_small(gen, out, n, (mirror_request){MIRROR_BITS, sizeof *out, 0, 0});
}

STATUS NAMED(, rocrand_generate_uniform_half, hiprandGenerateUniformHalf)
    (GENERATOR gen, half *out, size_t n)
{
    return fill_small(gen, out, n, (mirror_request){MIRROR_UNIFORM, sizeof *out, 0, 0});
}

STATUS NAMED(, rocrand_generate_normal_half, hiprandGenerateNormalHalf)
    (GENERATOR gen, half *out, size_t n, half mean, half stddev)
{
    return fill_small(gen, out, n, scaled_halves(MIRROR_NORMAL, mean, stddev));
}

STATUS NAMED(, rocrand_generate_log_normal_half, hiprandGenerateLogNormalHalf)
    (GENERATOR gen, half *out, size_t n, half mean, half stddev)
{
    return fill_small(gen, out, n, scaled_halves(MIRROR_LOG_NORMAL, mean, stddev));
}

/* clang-format on */

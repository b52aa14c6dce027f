/* Which method each vendor uses, by engine and kind of value. */
#include "mirror.h"

/* Past this, rocRAND rounds a normal. */
#define ROCRAND_LARGEST_TABLE 4000

/* Engines whose every value takes one output. */
static bool inverts(const mirror *gen)
{
    const bool twister = gen->order == MIRROR_TILES || gen->order == MIRROR_BATCHES;
    return gen->dialect & RNGI_QUASI || (gen->dialect & RNGI_CURAND && twister);
}

static mirror_method bits_method(const mirror *gen, uint32_t size)
{
    if (gen->dialect & RNGI_QUASI && size < 8)
        return size == 1 ? MIRROR_TOP_BYTE : size == 2 ? MIRROR_TOP_SHORT : MIRROR_WORD;
    return gen->dialect & RNGI_WIDE ? MIRROR_TWO_WORDS : MIRROR_WORD;
}

static mirror_method uniform_method(const mirror *gen, uint32_t size)
{
    const rngi_dialect d = gen->dialect;
    if (d & RNGI_CURAND && gen->engine == MIRROR_MT19937)
        return size == 4 ? MIRROR_CENTRED_FLOAT : MIRROR_CENTRED_DOUBLE;
    if (size == 2)
        return d & RNGI_QUASI  ? MIRROR_TOP_HALF
               : d & RNGI_WIDE ? MIRROR_FOUR_HALVES
                               : MIRROR_TWO_HALVES;
    if (size == 4)
        return d & RNGI_MRG ? MIRROR_MRG_FLOAT : MIRROR_FLOAT;
    return d & RNGI_MRG || (inverts(gen) && !(d & RNGI_WIDE)) ? MIRROR_SHORT_DOUBLE : MIRROR_DOUBLE;
}

static mirror_method normal_method(const mirror *gen, uint32_t size)
{
    const bool mrg = gen->dialect & RNGI_MRG;
    if (size == 2)
        return inverts(gen) ? MIRROR_INVERSE_HALF : MIRROR_NORMAL_HALVES;
    if (size == 4)
        return inverts(gen) ? MIRROR_INVERSE_FLOAT
               : mrg        ? MIRROR_MRG_NORMAL_FLOATS
                            : MIRROR_NORMAL_FLOATS;
    if (inverts(gen) || gen->engine == MIRROR_THREEFRY2X32)
        return gen->dialect & RNGI_WIDE ? MIRROR_WIDE_INVERSE_DOUBLE : MIRROR_INVERSE_DOUBLE;
    return mrg ? MIRROR_MRG_NORMAL_DOUBLES : MIRROR_NORMAL_DOUBLES;
}

static mirror_status check(const mirror *gen, mirror_request request)
{
    const bool wide = gen->dialect & RNGI_WIDE;
    if (request.family == MIRROR_BITS)
        return (request.size == 8 ? !wide : wide && gen->dialect & RNGI_CURAND) ? MIRROR_WRONG_TYPE
                                                                                : MIRROR_OK;
    const bool valid = request.family == MIRROR_POISSON
                           ? rngi_mirror_accepts_lambda(gen->dialect, request.mean)
                           : rngi_is_finite(request.mean) && rngi_is_finite(request.stddev);
    return valid ? MIRROR_OK : MIRROR_OUT_OF_RANGE;
}

mirror_status rngi_mirror_choose(const mirror *gen, mirror_request request, mirror_recipe *recipe)
{
    const rngi_dialect d = gen->dialect;
    const bool poisson = request.family == MIRROR_POISSON;
    mirror_recipe r = {.dialect = d,
                       .size = request.size,
                       .logarithmic = request.family == MIRROR_LOG_NORMAL,
                       .mean = request.mean,
                       .stddev = request.stddev};
    if (poisson)
        r.method = d & RNGI_WIDE ? MIRROR_WIDE_COUNT : MIRROR_COUNT;
    else if (request.family == MIRROR_BITS)
        r.method = bits_method(gen, request.size);
    else if (request.family == MIRROR_UNIFORM)
        r.method = uniform_method(gen, request.size);
    else
        r.method = normal_method(gen, request.size);
    r.shape = mirror_shape_of(r.method);
    r.tabled = poisson && (d & RNGI_CURAND || request.mean <= ROCRAND_LARGEST_TABLE);
    r.stretch = d & RNGI_MRG && (request.family == MIRROR_BITS || request.size == 2 || r.tabled);

    if (r.shape.words == 1 && d & RNGI_WIDE)
        r.narrowing = r.method == MIRROR_NORMAL_HALVES ? MIRROR_LOW_HALVES : MIRROR_SECOND_WORD;
    r.takes = r.narrowing ? 2 : r.shape.words;
    *recipe = r;
    return check(gen, request);
}

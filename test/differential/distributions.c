/* What the models in test/cases are written with, and their table. */
#include "differential/distributions.h"
#include "differential/chance.h"
#include "differential/elements.h"
#include <math.h>
#include <rng/math/normal_quantile.h>

#define REAL(p) as_real(in->params[p])
#define FLOAT(p) ((float)REAL(p))
#define WORD ((uint32_t)(in->quasi ? in->words.x >> 32 : in->words.x))

static element real(const ingredients *in, double x)
{
    return (element){real_bits(in->type, x), !isnan(x)};
}

/* From the header's draw in that very type. */
static element typed(const ingredients *in, uint64_t bits)
{
    return (element){bits, !isnan(as_real(value_of(in->type, bits)))};
}

static element count(const ingredients *in, uint64_t k, bool valid)
{
    return (element){is_real(in->type) ? real_bits(in->type, (double)k) : k, valid};
}

#define IN_ITS_TYPE(name, ...)                                                       \
    typed(in, in->type == RNG_F64   ? rngi_bits(rng_##name##_f64_from(__VA_ARGS__))  \
              : in->type == RNG_F32 ? rngi_bitsf(rng_##name##_f32_from(__VA_ARGS__)) \
              : in->type == RNG_F16 ? rng_##name##_f16_from(__VA_ARGS__)             \
                                    : rng_##name##_bf16_from(__VA_ARGS__))

static double positive(void)
{
    return one_in(4) ? 1 : exp2(one_in(8) ? between(-30, 30) : between(-4, 6));
}

static double location(void)
{
    return one_in(3) ? 0 : between(-2, 2) * positive();
}

static rng_param probability(void)
{
    return rng_real(one_in(8)   ? (double)below(2)
                    : one_in(4) ? exp2(between(-40, 0))
                                : between(0, 1));
}

static void nothing(rng_param *p, rng_type type) {}

static void bounds(rng_param *p, rng_type type)
{
    p[0] = rng_real(location());
    p[1] = rng_real(p[0].value.real + positive());
}

static void mean_and_scale(rng_param *p, rng_type type)
{
    p[0] = rng_real(location());
    p[1] = rng_real(positive());
}

static void positives(rng_param *p, rng_type type)
{
    p[0] = rng_real(positive());
    p[1] = rng_real(positive());
}

static void one_probability(rng_param *p, rng_type type)
{
    p[0] = probability();
}

enum { NUMBERS = INTEGER_TYPES | REAL_TYPES, ANY = NUMBERS | PACKED_TYPE };

#define CASE_MODELS
#include "cases/cases.h"

const distribution_model *model_of(rng_distribution distribution)
{
#define MODEL(name, constant, unused) [constant] = &name##_model,
    static const distribution_model *const models[] = {RNGI_DISTRIBUTIONS(MODEL, )};
    REQUIRE(rng_distribution_name(distribution), "there is no distribution %d", (int)distribution);
    return models[distribution];
}

draw_shape shape_of_draw(rng_distribution distribution, rng_type type, rng_engine engine)
{
    const distribution_model *model = model_of(distribution);
    const unsigned size = rng_type_size(type);
    const draw_shape refused = {0, 0};
    draw_shape shape = size == 8 ? model->wide : model->narrow;
    if (!(model->types & (is_integer(type) ? INTEGER_TYPES
                          : is_real(type)  ? (size == 2 ? HALF_TYPES : WIDE_REAL_TYPES)
                                           : PACKED_TYPE)))
        return refused;
    if (distribution == RNG_BITS && size < 4)
        shape.values = 4 / size;
    if (!rng_engine_is_quasi(engine))
        return shape;
    if (distribution == RNG_BITS)
        return 8 * size == rng_engine_output_bits(engine) ? shape : refused;
    return model->has_quantile ? (draw_shape){2, 1} : refused; /* a value is one coordinate */
}

element make_element(const ingredients *in)
{
    const distribution_model *model = model_of(in->distribution);
    element made = model->make(in);
    /* Rounding to f32 may hide a sign from the header. NaN fails this too. */
    for (int p = 0; model->params[p]; p++)
        made.valid &= model->params[p] != 'p' || REAL(p) >= 0;
    if (!made.valid)
        made.bits = is_real(in->type) ? real_bits(in->type, RNGI_NAN) : UINT64_MAX;
    return made;
}

#include "fill/keyed_shortcut.h"
#include "distributions/normal.h"
#include "distributions/uniform.h"
#include "generator/job.h"
#include <float.h>
#include <rng/kernel.h>

enum { MOST_VALUES = 16 };

/* Or 0, unless it is a plain scalar or a short contiguous vector, of f32 or f64. */
static uint64_t plain_count(const rng_array *out)
{
    if (out->size != sizeof *out || (out->type != RNG_F32 && out->type != RNG_F64) || !out->data ||
        (uintptr_t)out->data % rng_type_size(out->type) || out->shared || out->whole || out->origin)
        return 0;
    if (out->rank != 1)
        return out->rank == 0;
    const uint64_t count = out->shape ? (uint64_t)out->shape[0] : out->count;
    return count <= MOST_VALUES && (!out->strides || out->strides[0] == 1) ? count : 0;
}

/* Far from any limit, and between draws or inside a pair of normals. */
static bool is_plain(const rng_position *p)
{
    const bool in_pair = rngi_draw_is_computed((rngi_draw)p->draw) && p->used == 1 && p->word >= 4;
    return !p->seed_high && !p->word_high && p->word <= INT64_MAX && p->dimensions == 1 &&
           (in_pair || (p->draw == RNGI_DRAW_NONE && p->used == 0));
}

/* A tiny negative would pass for 0 in f32, so it is left to the full checks. */
static bool take_real(const rng_param *param, double *real)
{
    if (param->kind != RNG_PARAM_REAL && param->kind != RNG_PARAM_INT)
        return false;
    *real = param->kind == RNG_PARAM_REAL ? param->value.real : (double)param->value.i;
    return !(*real < 0 && *real > -FLT_MIN);
}

/* These two return false if a parameter is invalid. */

static bool make_uniforms(rng_philox4x32_10 *s, const rng_array *out, uint64_t count, double low,
                          double high)
{
    const bool wide = out->type == RNG_F64;
    if (wide ? rngi_prepare_uniform_f64(low, high).fault
             : rngi_prepare_uniform_f32((float)low, (float)high, RNG_F32).fault)
        return false;
    for (uint64_t i = 0; i < count; i++) {
        if (wide)
            ((double *)out->data)[i] = rng_uniform_in_f64(s, low, high);
        else
            ((float *)out->data)[i] = rng_uniform_in_f32(s, (float)low, (float)high);
    }
    return true;
}

/* The first pair's first value is left out if `skipped` is 1. */
static bool make_normals(rng_philox4x32_10 *s, const rng_array *out, uint64_t count,
                         uint32_t skipped, double mean, double stddev)
{
    const bool wide = out->type == RNG_F64;
    if (wide ? rngi_prepare_normal_f64(mean, stddev).fault
             : rngi_prepare_normal_f32((float)mean, (float)stddev).fault)
        return false;
    rng_f64x2 pair = {0, 0};
    rng_f32x2 pairf = {0, 0};
    for (uint64_t i = 0; i < count; i++) {
        const bool second = (i + skipped) % 2, draws = i == 0 || !second;
        if (wide) {
            pair = draws ? rng_normal2_f64(s) : pair;
            ((double *)out->data)[i] = rng_scale_normal_f64(second ? pair.y : pair.x, mean, stddev);
        } else {
            pairf = draws ? rng_normal2_f32(s) : pairf;
            ((float *)out->data)[i] =
                rng_scale_normal_f32(second ? pairf.y : pairf.x, (float)mean, (float)stddev);
        }
    }
    return true;
}

bool RNGI_HERE(rngi_keyed_shortcut)(rng_position *position, rng_distribution distribution,
                                    const rng_array *out, const rng_param *params)
{
    const bool normal = distribution == RNG_NORMAL;
    const uint64_t count = normal || distribution == RNG_UNIFORM ? plain_count(out) : 0;
    double a, b;
    if (!count || !is_plain(position) || !take_real(&params[0], &a) || !take_real(&params[1], &b))
        return false;
    const bool wide = out->type == RNG_F64;
    const rngi_draw draw = normal ? (wide ? RNGI_DRAW_normal_f64 : RNGI_DRAW_normal_f32)
                                  : (wide ? RNGI_DRAW_two_words : RNGI_DRAW_word);
    const rngi_draw_shape shape = rngi_shape_of(draw);
    const rngi_demand demand = {.values = count,
                                .draw = draw,
                                .log2_values = shape.log2_values,
                                .log2_pieces = shape.log2_words};
    const rngi_move move = rngi_plan_move(&demand, position->draw, position->used);

    rng_philox4x32_10 s;
    rng_init(&s, position->seed, position->subsequence, position->word - move.back);
    if (!(normal ? make_normals(&s, out, count, move.skipped, a, b)
                 : make_uniforms(&s, out, count, a, b)))
        return false;
    position->word += move.forward;
    position->draw = move.draw;
    position->used = move.used;
    return true;
}

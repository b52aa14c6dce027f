/* rngi_inside_of in vectors. An array loop sets up as for f64, and then clamps to the output's
 * type.
 */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_INSIDE_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_INSIDE_H

#include <rng/distributions/range.h>

/* The numbers of f32, f16 or bf16. */
typedef struct rngi_grid {
    double least_normal, greatest;
    double step; /* from 1 to the next */
} rngi_grid;

static inline rngi_grid rngi_grid_of(rng_type type)
{
    const rngi_grid grid = {type == RNG_F16 ? 0x1p-14 : 0x1p-126, rngi_greatest_real(type),
                            2 / (double)rngi_greatest_count(type)};
    return grid;
}

/* rngi_round_down, for x >= -greatest. */
RNG_INLINE double rngi_grid_floor(const rngi_grid *grid, double any)
{
    const uint64_t sign = 0x8000000000000000U;
    const double x = rngi_lesser(any, grid->greatest);
    const double power = rngi_from_bits(rngi_bits(x) & ~(sign | RNGI_SIGNIFICAND));
    const double step = rngi_mul(rngi_greater(power, grid->least_normal), grid->step);
    const double nearest = rngi_fma(step, -RNGI_ROUNDER, rngi_fma(step, RNGI_ROUNDER, x));
    const double below = nearest > x ? rngi_sub(nearest, step) : nearest;
    return rngi_from_bits(rngi_bits(below) | (rngi_bits(x) & sign));
}

/* x, kept to the grid's numbers from `low` to `last`; or NaN if x is, or if there are none. */
RNG_INLINE double rngi_grid_clamp(const rngi_grid *grid, double x, double low, double last)
{
    const double least = rngi_sub(0.0, rngi_grid_floor(grid, -low));
    const double greatest = rngi_grid_floor(grid, last);
    const double kept = rngi_lesser(rngi_greater(x, least), greatest);
    const bool in_range = (low <= grid->greatest) & (last >= -grid->greatest);
    return (in_range & (least <= greatest) & !rngi_is_nan(x)) ? kept : RNGI_NAN;
}

#endif

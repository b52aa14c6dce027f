/* Tables of discrete distributions, and what the vendors' Poisson methods share. */
#ifndef RNG_COMPAT_DISCRETE_H
#define RNG_COMPAT_DISCRETE_H

#include <rng/compat/table.h>
#include <rng/compat/uniform.h>
#include <rng/math/log.h>

/* In [0, 1], from one output of either width; an MRG's must be stretched first. */
RNG_INLINE double rngi_vendor_fraction(rngi_dialect d, uint32_t low, uint32_t high)
{
    return d & RNGI_WIDE ? rngi_mul(rngi_from_u64(rng_join(low, high)), RNGI_POW2(-64))
                         : rngi_mul((double)low, RNGI_POW2(-32));
}

/* Walker's alias method, but for quasi-random points, which need a monotone map. */
RNG_INLINE uint32_t rngi_vendor_look_up(rngi_dialect d, const rngi_vendor_table *table, double x)
{
    uint32_t low = 0, high = table->size - 1;
    if (d & RNGI_QUASI) {
        while (low < high) {
            const uint32_t middle = low + (high - low) / 2;
            if (table->cdf[middle] >= x)
                high = middle;
            else
                low = middle + 1;
        }
        return table->offset + low;
    }
    const double place = rngi_mul((double)table->size, x);
    const uint32_t column = place < high ? (uint32_t)place : high;
    const bool stays = rngi_sub(place, (double)column) < table->probability[column];
    return table->offset + (stays ? column : table->alias[column]);
}

/* Truncated and saturated; 0 for a NaN. */
RNG_INLINE uint32_t rngi_vendor_count(double x)
{
    return x >= RNGI_POW2(32) ? 0xffffffffU : x > 0 ? (uint32_t)x : 0;
}

RNG_INLINE uint32_t rngi_vendor_rounded(double mean, double stddev, double z)
{
    return rngi_vendor_count(rngi_add(rngi_add(rngi_mul(stddev, z), mean), 0.5));
}

/* The normal approximation of a Poisson count. */
RNG_INLINE uint32_t rngi_vendor_rounded_normal(double lambda, double z)
{
    return rngi_vendor_rounded(lambda, rngi_sqrt(lambda), z);
}

/* log n!, by Stirling's series at n + 1 or, if that is under 20, at 20. */
RNGI_OUTLINE double rngi_vendor_log_factorial(uint32_t n)
{
    double product = 1;
    for (; n < 19; n++)
        product = rngi_mul(product, (double)(n + 1));
    const double x = rngi_add((double)n, 1.0), r = rngi_div(1.0, x), t = rngi_mul(r, r);
    double series = rngi_fma(-0.0005952380952380953, t, 0.0007936507936507937);
    series = rngi_fma(series, t, -0.002777777777777778);
    series = rngi_fma(series, t, 0.08333333333333333);
    const double half_log_2pi = 0.9189385332046728;
    const double leading = rngi_fma(rngi_sub(x, 0.5), rngi_log_scaled(x, 0), -x);
    return rngi_add(rngi_sub(leading, rngi_log_scaled(product, 0)),
                    rngi_fma(series, r, half_log_2pi));
}

/* The logarithm of the Poisson probability of k. */
RNG_INLINE double rngi_vendor_log_poisson(double lambda, uint32_t k)
{
    return rngi_sub(rngi_fma((double)k, rng_log_f64(lambda), -lambda),
                    rngi_vendor_log_factorial(k));
}

#endif

/* The vendors' standard normals, from their uniforms but with our elementary functions: close to
 * theirs, and the same on every device. */
#ifndef RNG_COMPAT_NORMAL_H
#define RNG_COMPAT_NORMAL_H

#include <rng/compat/uniform.h>
#include <rng/math/exp.h>
#include <rng/math/normal_quantile.h>
#include <rng/math/sincospi.h>

/* The least argument of rngi_sqrtf; added to a sum that can be zero. */
#define RNGI_LEAST_SQUAREF RNGI_POW2F(-96)

/* sqrt(-2 log u) times the sine, then the cosine, of 2 pi v. */
RNG_INLINE rng_f32x2 rngi_vendor_box_mullerf(float u, float v)
{
    const float size = rngi_sqrtf(rngi_fmaf(rngi_log_scaledf(u, 0), -2.0F, RNGI_LEAST_SQUAREF));
    const float rounded = rngi_fmaf(v, 4.0F, RNGI_ROUNDERF);
    const uint32_t quarter = rngi_bitsf(rounded);
    const rng_f32x2 p =
        rngi_sincospif(rngi_fmaf(rngi_subf(rounded, RNGI_ROUNDERF), -0.5F, rngi_addf(v, v)));
    const float radius = rngi_from_bitsf(rngi_bitsf(size) ^ quarter >> 1 << 31);
    const float a = rngi_mulf(radius, p.x), b = rngi_mulf(radius, p.y);
    const bool turned = (int32_t)(quarter << 31) < 0;
    const rng_f32x2 z = {turned ? b : a, turned ? -a : b};
    return z;
}

RNG_INLINE rng_f64x2 rngi_vendor_box_muller(double u, double v)
{
    /* cuRAND's largest MRG uniform is a little over 1. */
    const double square = rngi_mul(rngi_log_scaled(u, 0), -2.0);
    const double size = rngi_sqrt(square > 0 ? square : 0);
    const double rounded = rngi_fma(v, 4.0, RNGI_ROUNDER);
    const uint64_t quarter = rngi_bits(rounded);
    const rng_f64x2 p =
        rngi_sincospi(rngi_fma(rngi_sub(rounded, RNGI_ROUNDER), -0.5, rngi_add(v, v)));
    const double radius = rngi_from_bits(rngi_bits(size) ^ quarter >> 1 << 63);
    const double a = rngi_mul(radius, p.x), b = rngi_mul(radius, p.y);
    const bool turned = (int64_t)(quarter << 63) < 0;
    const rng_f64x2 z = {turned ? b : a, turned ? -a : b};
    return z;
}

RNG_INLINE rng_f32x2 rngi_vendor_normal2f(rngi_dialect d, uint32_t first, uint32_t second)
{
    return rngi_vendor_box_mullerf(rngi_vendor_float(d, first), rngi_vendor_float(d, second));
}

/* An MRG gives two outputs only, which rocRAND rounds to float. */
RNG_INLINE rng_f64x2 rngi_vendor_normal2(rngi_dialect d, rng_u32x4 w)
{
    if (!(d & RNGI_MRG))
        return rngi_vendor_box_muller(rngi_vendor_overlapped_double(d, w.x, w.y),
                                      rngi_vendor_overlapped_double(d, w.z, w.w));
    const double u = rngi_vendor_short_double(d, w.x), v = rngi_vendor_short_double(d, w.y);
    return rngi_vendor_box_muller(d & RNGI_CURAND ? u : rngi_widen(rngi_narrow(u)),
                                  d & RNGI_CURAND ? v : rngi_widen(rngi_narrow(v)));
}

/* rocRAND's quantile is Winitzki's approximation ("A handy approximation for the error function and
 * its inverse", 2008), off by up to 0.007. It cancels near the median, so every rounding here is
 * the vendor's. Its constants are 2 / (pi a) and 1 / a, for a = 0.147. */
RNG_INLINE float rngi_rocrand_quantilef(float p)
{
    const float x = rngi_fmaf(p, 2.0F, -1.0F);
    const float product = rngi_mulf(rngi_subf(1.0F, x), rngi_addf(1.0F, x));
    const float l = rngi_log_scaledf(product > 0 ? product : 1.0F, 0);
    const float t = rngi_fmaf(l, 0.5F, 4.3307467F);
    const float inner = rngi_sqrtf(rngi_subf(rngi_mulf(t, t), rngi_mulf(6.802721F, l)));
    const float square = rngi_subf(inner, t);
    const float size = rngi_sqrtf(square > 0 ? square : 1.0F);
    return square > 0 ? rngi_mulf(x < 0 ? -1.4142135F : 1.4142135F, size) : 0;
}

RNG_INLINE double rngi_rocrand_quantile(double p)
{
    const double x = rngi_fma(p, 2.0, -1.0);
    const double product = rngi_mul(rngi_sub(1.0, x), rngi_add(1.0, x));
    const double l = rngi_log_scaled(product > 0 ? product : 1.0, 0);
    const double t = rngi_fma(l, 0.5, 4.330746750799873);
    const double inner = rngi_sqrt(rngi_sub(rngi_mul(t, t), rngi_mul(6.802721088435375, l)));
    const double square = rngi_sub(inner, t), root_of_2 = rngi_widen(1.4142135F);
    return rngi_mul(x < 0 ? -root_of_2 : root_of_2, rngi_sqrt(square > 0 ? square : 0));
}

/* A normal by inversion of one output of either width. cuRAND takes the middle of its cell. */
RNG_INLINE double rngi_vendor_inverse(rngi_dialect d, uint32_t low, uint32_t high)
{
    if (d & RNGI_CURAND)
        return rng_normal_quantile_f64_from(d & RNGI_WIDE ? rng_join((low & ~0x7ffU) | 0x400U, high)
                                                          : rng_join(0x80000000U, low));
    return rngi_rocrand_quantile(d & RNGI_WIDE ? rngi_vendor_double(d, low, high)
                                               : rngi_vendor_short_double(d, low));
}

/* Likewise, of one 32-bit output. */
RNG_INLINE float rngi_vendor_inversef(rngi_dialect d, uint32_t output)
{
    return d & RNGI_CURAND ? rngi_narrow(rngi_vendor_inverse(RNGI_CURAND, output, 0))
                           : rngi_rocrand_quantilef(rngi_vendor_float(d, output));
}

#endif

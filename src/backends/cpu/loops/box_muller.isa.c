/* Base draws over a tile. Box-Muller is one long chain of dependent operations, more than a
 * processor can overlap between iterations; as several short loops it is 1.5 times as fast. */
#include "backends/cpu/loops/loops.h"

/* The f64 draws have seven arrays on the stack. At 128, gcc would unroll AVX-512's loops whole. */
enum { BATCH = 256, WIDE_BATCH = 160 };

static void normal_f32_draws(uint32_t *words, size_t count)
{
    _Alignas(64) float radial[BATCH];
    _Alignas(64) uint32_t angular[BATCH];
    for (size_t i = 0; i < count; i++) {
        radial[i] = rng_open_unit_f32_from(words[2 * i]);
        angular[i] = words[2 * i + 1];
    }
    for (size_t i = 0; i < count; i++)
        radial[i] = rngi_log_scaledf(radial[i], 0);
    for (size_t i = 0; i < count; i++) {
        const rng_f32x2 z = rngi_on_circlef(rngi_normal_radiusf(radial[i]), angular[i]);
        words[2 * i] = rngi_bitsf(z.x);
        words[2 * i + 1] = rngi_bitsf(z.y);
    }
}

/* The division and the square root are slow, so each has a loop of other work to hide behind.
 * Inlined, it is 10% slower under clang, which then reloads every constant at each use. */
__attribute__((noinline)) static void normal_f64_draws(uint64_t *words, size_t count)
{
    _Alignas(64) double radial[WIDE_BATCH], e[WIDE_BATCH], f[WIDE_BATCH], s[WIDE_BATCH],
        x[WIDE_BATCH], y[WIDE_BATCH];
    _Alignas(64) uint64_t angular[WIDE_BATCH];
    for (size_t i = 0; i < count; i++) {
        radial[i] = rng_open_unit_f64_from(words[2 * i]);
        angular[i] = words[2 * i + 1];
    }
    for (size_t i = 0; i < count; i++) {
        const rngi_log_parts parts = rngi_log_reduce(radial[i], 0);
        e[i] = parts.e;
        f[i] = parts.f;
        s[i] = parts.s;
        x[i] = rngi_quarter_angle(angular[i]);
    }
    for (size_t i = 0; i < count; i++)
        radial[i] = rngi_log_of_parts(e[i], f[i], s[i]);
    for (size_t i = 0; i < count; i++) {
        const rng_f64x2 point = rngi_sincospi(x[i]);
        x[i] = point.x;
        y[i] = point.y;
        radial[i] = rngi_normal_radius(radial[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const rng_f64x2 z = rngi_reflect(radial[i], (rng_f64x2){x[i], y[i]}, angular[i]);
        words[2 * i] = rngi_bits(z.x);
        words[2 * i + 1] = rngi_bits(z.y);
    }
}

void RNGI_HERE(rngi_draw_loop)(rngi_draw draw, uint32_t *words, size_t count)
{
    const size_t most = draw == RNGI_DRAW_normal_f64 ? WIDE_BATCH : BATCH;
    for (size_t i = 0; i < count; i += most) {
        const size_t batch = count - i < most ? count - i : most;
        if (draw == RNGI_DRAW_normal_f32)
            normal_f32_draws(words + 2 * i, batch);
        else if (draw == RNGI_DRAW_normal_f64)
            normal_f64_draws((uint64_t *)words + 2 * i, batch);
    }
}

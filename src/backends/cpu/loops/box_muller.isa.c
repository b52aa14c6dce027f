/* Base draws over a tile. Box-Muller is one long chain of dependent operations, more than a
 * processor can overlap between iterations. So the radii's squares come first, in a loop apart. */
#include "backends/cpu/loops/logs.h"
#include "backends/cpu/loops/loops.h"

enum { BATCH = 512 };

static void normal_f32_draws(uint32_t *words, size_t count)
{
    _Alignas(64) float squares[BATCH];
    _Alignas(64) uint32_t radial[BATCH], angular[BATCH];
    RNGI_INDEPENDENT_UNROLLED
    for (size_t i = 0; i < count; i++) {
        radial[i] = words[2 * i];
        angular[i] = words[2 * i + 1];
    }
    rngi_logs_f32(radial, -2.0F, squares, count);
    RNGI_INDEPENDENT_UNROLLED
    for (size_t i = 0; i < count; i++) {
        const rng_f32x2 z = rngi_on_circlef(rngi_sqrtf(squares[i]), angular[i]);
        words[2 * i] = rngi_bitsf(z.x);
        words[2 * i + 1] = rngi_bitsf(z.y);
    }
}

/* The root is slow, and hides behind the sine and cosine. Inlined, it is 10% slower under clang,
 * which then reloads every constant at each use. */
__attribute__((noinline)) static void normal_f64_draws(uint64_t *words, size_t count)
{
    _Alignas(64) double radial[RNGI_MOST_LOGS_F64], angles[RNGI_MOST_LOGS_F64];
    _Alignas(64) uint64_t angular[RNGI_MOST_LOGS_F64];
    RNGI_INDEPENDENT_UNROLLED
    for (size_t i = 0; i < count; i++) {
        radial[i] = rng_open_unit_f64_from(words[2 * i]);
        angular[i] = words[2 * i + 1];
        angles[i] = rngi_quarter_angle(angular[i]);
    }
    rngi_logs_f64(radial, -2.0, radial, count);
    RNGI_INDEPENDENT_UNROLLED
    for (size_t i = 0; i < count; i++) {
        const rng_f64x2 z =
            rngi_reflect(rngi_sqrt(radial[i]), rngi_sincospi(angles[i]), angular[i]);
        words[2 * i] = rngi_bits(z.x);
        words[2 * i + 1] = rngi_bits(z.y);
    }
}

void RNGI_HERE(rngi_draw_loop)(rngi_draw draw, uint32_t *words, size_t count)
{
    const size_t most = draw == RNGI_DRAW_normal_f64 ? RNGI_MOST_LOGS_F64 : BATCH;
    for (size_t i = 0; i < count; i += most) {
        const size_t batch = rngi_least(count - i, most);
        if (draw == RNGI_DRAW_normal_f32)
            normal_f32_draws(words + 2 * i, batch);
        else if (draw == RNGI_DRAW_normal_f64)
            normal_f64_draws((uint64_t *)words + 2 * i, batch);
    }
}

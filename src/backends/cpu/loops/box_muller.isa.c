/* Base draws over a tile. Box-Muller is one long chain of dependent operations, more than a
 * processor can overlap between iterations; as several short loops it is 1.5 times as fast. */
#include "backends/cpu/loops/loops.h"
#include "platform/lanes.h"

/* The f64 draws have seven arrays on the stack. At 128, gcc would unroll AVX-512's loops whole. */
enum { BATCH = 256, WIDE_BATCH = 160, VECTOR_BYTES = sizeof(rngi_lanes32) };

/* Parts pairs of elements of 4 or 8 bytes into two arrays. Within a vector they come out of order,
 * since shuffles across quads are slow, and `zip` undoes that. */
RNG_INLINE void unzip(void *firsts, void *seconds, const void *pairs, size_t size, size_t count)
{
    const char *from = pairs;
    char *x = firsts, *y = seconds;
    size_t at = 0;
    RNGI_UNROLL(2)
    for (; at + VECTOR_BYTES <= count * size; at += VECTOR_BYTES) {
        const rngi_lanes32 a = rngi_lanes_load(from + 2 * at);
        const rngi_lanes32 b = rngi_lanes_load(from + 2 * at + VECTOR_BYTES);
        rngi_lanes_store(x + at,
                         size == 4 ? RNGI_PICK(a, b, 0, 2, 0, 2) : RNGI_PICK(a, b, 0, 1, 0, 1));
        rngi_lanes_store(y + at,
                         size == 4 ? RNGI_PICK(a, b, 1, 3, 1, 3) : RNGI_PICK(a, b, 2, 3, 2, 3));
    }
    for (; at < count * size; at += size) {
        memcpy(x + at, from + 2 * at, size);
        memcpy(y + at, from + 2 * at + size, size);
    }
}

RNG_INLINE void zip(void *pairs, const void *firsts, const void *seconds, size_t size, size_t count)
{
    const char *x = firsts, *y = seconds;
    char *to = pairs;
    size_t at = 0;
    RNGI_UNROLL(2)
    for (; at + VECTOR_BYTES <= count * size; at += VECTOR_BYTES) {
        const rngi_lanes32 a = rngi_lanes_load(x + at), b = rngi_lanes_load(y + at);
        rngi_lanes_store(to + 2 * at,
                         size == 4 ? RNGI_ZIP32(a, b, 0) : RNGI_PICK(a, b, 0, 1, 0, 1));
        rngi_lanes_store(to + 2 * at + VECTOR_BYTES,
                         size == 4 ? RNGI_ZIP32(a, b, 1) : RNGI_PICK(a, b, 2, 3, 2, 3));
    }
    for (; at < count * size; at += size) {
        memcpy(to + 2 * at, x + at, size);
        memcpy(to + 2 * at + size, y + at, size);
    }
}

static void normal_f32_draws(uint32_t *words, size_t count)
{
    _Alignas(64) uint32_t radial[BATCH], angular[BATCH];
    _Alignas(64) float x[BATCH], y[BATCH];
    unzip(radial, angular, words, sizeof *words, count);
    for (size_t i = 0; i < count; i++)
        x[i] = rng_open_unit_f32_from(radial[i]);
    for (size_t i = 0; i < count; i++)
        x[i] = rngi_log_scaledf(x[i], 0);
    for (size_t i = 0; i < count; i++) {
        const rng_f32x2 z = rngi_on_circlef(rngi_normal_radiusf(x[i]), angular[i]);
        x[i] = z.x;
        y[i] = z.y;
    }
    zip(words, x, y, sizeof *words, count);
}

/* The division and the square root are slow, so each has a loop of other work to hide behind.
 * Inlined, it is 10% slower under clang, which then reloads every constant at each use. */
__attribute__((noinline)) static void normal_f64_draws(uint64_t *words, size_t count)
{
    _Alignas(64) double radial[WIDE_BATCH], e[WIDE_BATCH], f[WIDE_BATCH], x[WIDE_BATCH],
        y[WIDE_BATCH];
    _Alignas(64) uint64_t radial_words[WIDE_BATCH], angular[WIDE_BATCH];
    unzip(radial_words, angular, words, sizeof *words, count);
    for (size_t i = 0; i < count; i++)
        radial[i] = rng_open_unit_f64_from(radial_words[i]);
    for (size_t i = 0; i < count; i++) {
        const rngi_log_parts parts = rngi_log_reduce(radial[i], 0);
        e[i] = parts.e;
        f[i] = parts.f;
        radial[i] = parts.s;
        x[i] = rngi_quarter_angle(angular[i]);
    }
    for (size_t i = 0; i < count; i++)
        radial[i] = rngi_log_of_parts(e[i], f[i], radial[i]);
    for (size_t i = 0; i < count; i++) {
        const rng_f64x2 point = rngi_sincospi(x[i]);
        x[i] = point.x;
        y[i] = point.y;
        radial[i] = rngi_normal_radius(radial[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const rng_f64x2 z = rngi_reflect(radial[i], (rng_f64x2){x[i], y[i]}, angular[i]);
        x[i] = z.x;
        y[i] = z.y;
    }
    zip(words, x, y, sizeof *words, count);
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

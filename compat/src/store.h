/* Words to stored values, a group at a time, on the GPU. All of it is inlined: to pass the job to a
 * real call, an AMD kernel would first copy it to each thread's scratch memory. */
#ifndef RNG_COMPAT_SRC_STORE_H
#define RNG_COMPAT_SRC_STORE_H

#include "platform/gpu/pack.h"
#include "platform/gpu/runtime.h"
#include "words.h"

namespace rngi::mirror
{

RNGI_DEVICE void store_value(char *to, uint32_t size, uint64_t value)
{
    if (size == 8)
        *reinterpret_cast<uint64_t *>(to) = value;
    else if (size == 4)
        *reinterpret_cast<uint32_t *>(to) = static_cast<uint32_t>(value);
    else if (size == 2)
        *reinterpret_cast<uint16_t *>(to) = static_cast<uint16_t>(value);
    else
        *to = static_cast<char>(value);
}

/* For a group that crosses an end of the window, or is not aligned. `at` wraps before the window.
 */
RNGI_DEVICE void store_by_value(const mirror_job &job, uint64_t at, rng_u64x2 pieces)
{
    const uint32_t size = job.recipe.size, piece = job.recipe.shape.piece;
    const uint32_t bytes = mirror_group_bytes(&job.recipe);
    const bool reversed = job.backwards && at + bytes > job.bytes;
    RNGI_UNROLL(1)
    for (uint32_t k = 0; k < bytes; k += size) {
        const uint32_t from = reversed ? bytes - size - k : k;
        if (at + k < job.bytes)
            store_value(job.out + (at + k), size,
                        (from < piece ? pieces.x : pieces.y) >> 8 * (from & (piece - 1)));
    }
}

RNGI_DEVICE void store_group(const mirror_job &job, mirror_shape shape, uint64_t group,
                             rng_u64x2 pieces)
{
    const uint32_t bytes = shape.piece * shape.pieces;
    const uint64_t at = group * bytes - job.skip;
    const bool aligned = ((reinterpret_cast<uintptr_t>(job.out) - job.skip) & (bytes - 1)) == 0;
    if (!aligned || job.bytes < bytes || at > job.bytes - bytes)
        store_by_value(job, at, pieces);
    else if (bytes == 16)
        *reinterpret_cast<Pack<uint64_t, 2> *>(job.out + at) = {{pieces.x, pieces.y}};
    else
        store_value(job.out + at, bytes, shape.pieces == 2 ? pieces.x | pieces.y << 32 : pieces.x);
}

RNGI_DEVICE void emit_any(const mirror_job &job, uint64_t group, rng_u32x4 w)
{
    const mirror_recipe &r = job.recipe;
    w.x = mirror_first_word(&r, w.x, w.y);
    rng_u64x2 pieces = mirror_convert(r.method, &r, w);
    if (r.logarithmic)
        pieces = {mirror_exponentiate(r.size, pieces.x), mirror_exponentiate(r.size, pieces.y)};
    store_group(job, r.shape, group, pieces);
}

/* The most used methods have kernels of their own; the others are chosen at run time. */
template <mirror_method method>
RNGI_DEVICE void emit(const mirror_job &job, uint64_t group, rng_u32x4 w)
{
    if (method == MIRROR_ANY_METHOD)
        emit_any(job, group, w);
    else
        store_group(job, mirror_shape_of(method), group, mirror_convert(method, &job.recipe, w));
}

template <mirror_method method>
RNGI_DEVICE uint32_t takes_of(const mirror_job &job)
{
    return method == MIRROR_ANY_METHOD ? job.recipe.takes : mirror_shape_of(method).words;
}

/* The groups of four consecutive words. */
template <mirror_method method>
RNGI_DEVICE void emit_four(const mirror_job &job, uint64_t first, rng_u32x4 w)
{
    const uint32_t takes = takes_of<method>(job);
    if (method != MIRROR_ANY_METHOD) {
        const uint64_t at = first * takes * 4 - job.skip;
        if ((reinterpret_cast<uintptr_t>(job.out) - job.skip) % 16 == 0 && job.bytes >= 16 &&
            at <= job.bytes - 16) {
            const auto convert = [&](uint32_t a, uint32_t b) {
                return mirror_convert(method, &job.recipe, {a, b, 0, 0});
            };
            const rng_u64x2 low = convert(w.x, w.y), high = convert(w.z, w.w);
            *reinterpret_cast<Pack<uint64_t, 2> *>(job.out + at) = {
                {low.x | (takes == 2 ? low.y : convert(w.y, 0).x) << 32,
                 high.x | (takes == 2 ? high.y : convert(w.w, 0).x) << 32}};
            return;
        }
    }
    RNGI_UNROLL(1)
    for (uint32_t used = 0; used < 4; used += takes) {
        emit<method>(job, first++, w);
        w = takes == 1 ? rng_u32x4{w.y, w.z, w.w, 0} : rng_u32x4{w.z, w.w, 0, 0};
    }
}

} // namespace rngi::mirror

#endif

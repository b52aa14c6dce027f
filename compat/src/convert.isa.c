/* Words to stored values, a tile at a time. */
#include "cpu.h"
#include <string.h>

RNG_INLINE void store_piece(char *to, uint32_t bytes, uint64_t piece)
{
    const uint32_t word = (uint32_t)piece;
    const uint16_t half = (uint16_t)piece;
    if (bytes == 8)
        memcpy(to, &piece, 8);
    else if (bytes == 4)
        memcpy(to, &word, 4);
    else if (bytes == 2)
        memcpy(to, &half, 2);
    else
        *to = (char)piece;
}

RNG_INLINE void convert_loop(mirror_method method, mirror_shape shape, const mirror_recipe *recipe,
                             const uint32_t *restrict words, char *restrict out, size_t groups)
{
    const mirror_recipe r = *recipe;
    RNGI_INDEPENDENT
    for (size_t i = 0; i < groups; i++) {
        const uint32_t *in = words + i * shape.words;
        const rng_u32x4 w = {in[0], shape.words > 1 ? in[1] : 0, shape.words > 2 ? in[2] : 0,
                             shape.words > 2 ? in[3] : 0};
        const rng_u64x2 pieces = mirror_convert(method, &r, w);
        store_piece(out + i * shape.pieces * shape.piece, shape.piece, pieces.x);
        if (shape.pieces == 2)
            store_piece(out + (2 * i + 1) * shape.piece, shape.piece, pieces.y);
    }
}

#define LOOP(name, words, piece, pieces)                                                       \
    static void convert_##name(const mirror_recipe *r, const uint32_t *in, char *out,          \
                               size_t groups)                                                  \
    {                                                                                          \
        convert_loop(MIRROR_##name, (mirror_shape){words, piece, pieces}, r, in, out, groups); \
    }
MIRROR_METHODS(LOOP)

#define POINT(name, words, piece, pieces) convert_##name,
static void (*const loops[])(const mirror_recipe *, const uint32_t *, char *,
                             size_t) = {MIRROR_METHODS(POINT)};

static void convert(const mirror_recipe *r, const uint32_t *words, void *out, size_t groups)
{
    loops[r->method](r, words, out, groups);
    const size_t values = r->logarithmic ? groups * r->shape.pieces : 0;
    if (r->size == 8)
        for (uint64_t *value = out; value < (uint64_t *)out + values; value++)
            *value = mirror_exponentiate(8, *value);
    else if (r->size == 4)
        for (uint32_t *value = out; value < (uint32_t *)out + values; value++)
            *value = (uint32_t)mirror_exponentiate(4, *value);
}

/* For groups that cross an end of the window. */
static void emit_clipped(const mirror_job *job, const uint32_t *words, uint64_t start,
                         size_t groups)
{
    const size_t size = job->recipe.size, group = mirror_group_bytes(&job->recipe);
    const uint64_t end = job->skip + job->bytes, stop = start + groups * group;
    const uint64_t from = start > job->skip ? start : job->skip, to = stop < end ? stop : end;
    if (from >= to)
        return;
    uint64_t tile[2 * MIRROR_TILE];
    convert(&job->recipe, words, tile, groups);
    memcpy(job->out + (from - job->skip), (const char *)tile + (from - start), to - from);
    if (job->backwards)
        for (uint64_t k = 0, last = end / group * group; last + k < end; k += size)
            memcpy(job->out + last + k, (const char *)tile + (last - start + group - size - k),
                   size);
}

void RNGI_HERE(rngi_mirror_emit)(const mirror_job *job, uint32_t *words, uint64_t first,
                                 size_t groups)
{
    const mirror_recipe *r = &job->recipe;
    if (r->narrowing || r->stretch) {
        const mirror_recipe copy = *r;
        for (size_t i = 0; i < groups; i++)
            words[i] =
                mirror_first_word(&copy, words[i * copy.takes], words[(i + 1) * copy.takes - 1]);
    }
    const uint64_t bytes = mirror_group_bytes(r), start = first * bytes;
    if (start >= job->skip && start + groups * bytes <= job->skip + job->bytes)
        convert(r, words, job->out + (start - job->skip), groups);
    else
        emit_clipped(job, words, start, groups);
}

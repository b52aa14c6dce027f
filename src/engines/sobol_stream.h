/* A Sobol engine as both back ends see it: one stream of pieces, point after point.
 *
 * The stream is cut into blocks of a power of two points, wide enough for vectors however few the
 * dimensions. A table has rows as wide as a block. Row 0 is block 0, and block b is row 0 plus row
 * k + 1 for each bit k of b's Gray code; so the next block is always one row away. */
#ifndef RNG_SRC_ENGINES_SOBOL_STREAM_H
#define RNG_SRC_ENGINES_SOBOL_STREAM_H

#include <rng/compiler.h>

/* The low word of a 32-bit output as a fraction: the middle of its cell. */
#define RNGI_SOBOL_MIDDLE 0x80000000U

/* The generator owns the table, and `start` leaves it in place. */
typedef struct rngi_sobol {
    uint32_t *table;        /* in the back end's memory */
    uint64_t block;         /* of the next piece */
    uint32_t column, width; /* in pieces */
} rngi_sobol;

RNG_INLINE void rngi_sobol_skip(rngi_sobol *s, uint64_t pieces)
{
    s->block += (pieces + s->column) / s->width;
    s->column = (uint32_t)((pieces + s->column) % s->width);
}

/* The row for the lowest set bit of `bits`. */
RNG_INLINE const uint32_t *rngi_sobol_row(const rngi_sobol *s, uint64_t bits)
{
#if defined(RNGI_NVIDIA)
    const uint32_t row = __ffsll((long long)bits);
#else
    const uint32_t row = 1 + (uint32_t)__builtin_ctzll(bits);
#endif
    return s->table + (uint64_t)row * s->width;
}

/* The next `count` pieces, which lie in one block. */
RNG_INLINE void rngi_sobol_sum_rows(const rngi_sobol *s, uint32_t *__restrict out, uint32_t count)
{
    const uint32_t *first = s->table + s->column;
    for (uint32_t i = 0; i < count; i++)
        out[i] = first[i];
    for (uint64_t gray = s->block ^ s->block >> 1; gray; gray &= gray - 1) {
        const uint32_t *row = rngi_sobol_row(s, gray) + s->column;
        for (uint32_t i = 0; i < count; i++)
            out[i] ^= row[i];
    }
}

/* Moves over pieces of one block. */
RNG_INLINE void rngi_sobol_pass(rngi_sobol *s, uint32_t count)
{
    s->column += count;
    if (s->column == s->width) {
        s->column = 0;
        s->block++;
    }
}

#endif

#include "generator/sobol_table.h"
#include <rng/engines/sobol.h>

_Static_assert(RNGI_SOBOL_RECORDS == RNG_SOBOL_DIMENSIONS,
               "every dimension has its initial numbers");

enum { NARROWEST_BLOCK = 256 }; /* in pieces */

typedef struct layout {
    uint32_t pieces, bits; /* of an output */
    uint32_t dimensions, log2_points, rows;
    size_t width;
} layout;

static layout lay_out(const rngi_engine *engine, uint32_t dimensions)
{
    layout l = {engine->pieces_per_output, 32 * engine->pieces_per_output, dimensions};
    /* At least four points, so that rows are whole 16-byte groups. */
    for (l.log2_points = 2; (dimensions * l.pieces << l.log2_points) < NARROWEST_BLOCK;)
        l.log2_points++;
    l.width = (size_t)dimensions * l.pieces << l.log2_points;
    l.rows = 1 + l.bits - l.log2_points;
    return l;
}

static void put(const layout *l, uint32_t *at, uint64_t fraction)
{
    at[0] = (uint32_t)fraction;
    at[l->pieces - 1] = (uint32_t)(fraction >> 32);
}

/* One dimension's columns. From one block to the next, the Gray code of every point changes in the
 * same two bits: that of the block's number, and the highest inside a block. */
static void fill_columns(const layout *l, uint32_t *first, const uint64_t *v, uint64_t value)
{
    for (uint32_t point = 0; point < 1U << l->log2_points; point++) {
        uint32_t *column = first + (size_t)point * l->dimensions * l->pieces;
        put(l, column, value);
        value ^= v[rngi_gray_turn(point, l->bits)];
        for (uint32_t row = 1; row < l->rows; row++)
            put(l, column + row * l->width, v[l->log2_points + row - 1] ^ v[l->log2_points - 1]);
    }
}

/* Returns the table in the back end's memory, in place of the host's. */
static rng_status upload(rng_generator *gen, uint32_t **table, size_t bytes)
{
    void *device = NULL;
    rng_status status = rng_synchronize(gen); /* refuses a capture, as the copy would */
    if (status == RNG_OK)
        status = gen->backend->alloc(gen, &device, bytes);
    if (status == RNG_OK && (status = gen->backend->copy(gen, device, *table, bytes)) != RNG_OK)
        gen->backend->free(gen, device);
    rngi_cpu_backend.free(gen, *table);
    *table = device;
    return status;
}

rng_status rngi_make_sobol_table(rng_generator *gen, const rng_position *position,
                                 rngi_sobol *sobol)
{
    const layout l = lay_out(gen->engine, position->dimensions);
    const size_t bytes = l.rows * l.width * sizeof *sobol->table;
    void *memory;
    rng_status status = rngi_cpu_backend.alloc(gen, &memory, bytes);
    if (status != RNG_OK)
        return status;
    uint32_t *table = memory;
    for (uint32_t dimension = 0; dimension < l.dimensions; dimension++) {
        uint64_t v[64];
        rngi_sobol_directions(dimension, v, l.bits);
        const uint64_t shift =
            gen->engine->scrambled ? rngi_sobol_scramble(position->seed, dimension, v, l.bits) : 0;
        fill_columns(&l, table + (size_t)dimension * l.pieces, v, shift);
    }
    if (gen->backend->kind == RNG_BACKEND_GPU)
        status = upload(gen, &table, bytes);
    if (status == RNG_OK) {
        sobol->table = table;
        sobol->width = (uint32_t)l.width;
    }
    return status;
}

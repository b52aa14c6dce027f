/* Where only some elements take a branch, they are packed together, so that it fills its vectors.
 * An element that awaits a branch has a mark in place of its value. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_PACKING_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_PACKING_H

#include "backends/cpu/loops/stages.h"

/* Marks are the bits of NaNs, and differ in their high words, which no value has. The first is
 * RNGI_NAN's, and the others name methods, from 1. */
#define RNGI_NO_VALUE UINT64_C(0x7fffffffffffffff)
#define RNGI_AWAITS(method) (RNGI_NO_VALUE - ((uint64_t)(method) << 32))

/* Returns how many values have the mark. */
size_t RNGI_HERE(rngi_list_marked)(uint32_t *indices, const double *values, uint64_t mark,
                                   size_t count);

/* Packed copies of some elements' words and columns. */
typedef struct rngi_pack {
    size_t count, width;
    uint32_t *indices;
    rng_u64x2 *words;
    double *results;
    rngi_column *columns;
} rngi_pack;

/* Room for `most` elements: 28 bytes each, then `width` columns. */
rngi_pack RNGI_HERE(rngi_take_pack)(char **scratch, size_t most, size_t width);

/* These copy the elements that `indices` names, and pad them to whole vectors, since a scalar
 * remainder costs more than a vector. They return the padded count. */
size_t RNGI_HERE(rngi_pack_words)(const rngi_pack *pack, const rng_u64x2 *words);
size_t RNGI_HERE(rngi_pack_columns)(const rngi_pack *pack, const void *columns);

/* One of a sampler's methods, for elements whose set-ups are in `columns`. */
typedef void rngi_method(rngi_column *columns, const rng_u64x2 *words, double *values, size_t count,
                         char *scratch);

/* Gives `method` the elements that have the mark, with `width` columns. */
void RNGI_HERE(rngi_make_marked)(uint64_t mark, rngi_method *method, rngi_column *columns,
                                 size_t width, const rng_u64x2 *words, double *values, size_t count,
                                 char *scratch);

#endif

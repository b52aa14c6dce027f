/* A discrete table as one block of memory, in the layouts that the vendors' kernels read. Pointers
 * in a block are addresses on the back end, so they are computed and never followed. */
#include "mirror.h"
#include <rng/compat/curand/table.h>
#include <string.h>

rngi_vendor_table rngi_mirror_table_at(void *block, uint32_t size, uint32_t offset)
{
    double *reals = (double *)((rngi_vendor_table *)block + 1);
    return (rngi_vendor_table){size, offset, (uint32_t *)(reals + 2 * (size_t)size), reals,
                               reals + size};
}

size_t rngi_mirror_lay_out(const rngi_vendor_table *table, void *image, void *block)
{
    const size_t reals = sizeof(double) * table->size, words = sizeof(uint32_t) * table->size;
    if (image) {
        const rngi_vendor_table here = rngi_mirror_table_at(image, table->size, table->offset);
        *(rngi_vendor_table *)image = rngi_mirror_table_at(block, table->size, table->offset);
        memcpy(here.probability, table->probability, reals);
        memcpy(here.cdf, table->cdf, reals);
        memcpy(here.alias, table->alias, words);
    }
    return sizeof *table + 2 * reals + words;
}

/* The thresholds are followed by the aliases. */
typedef struct curand_block {
    struct curandDiscreteDistribution_st table;
    struct curandDistributionM2Shift_st range;
    struct curandHistogramM2_st columns;
    double thresholds[];
} curand_block;

size_t rngi_mirror_lay_out_as_curand(const rngi_vendor_table *table, void *image, void *block)
{
    const uint32_t size = table->size, last = size - 1;
    curand_block *here = image, *there = block;
    if (image) {
        here->table.method = CURAND_M2;
        here->table.M2 = &there->range;
        here->range.histogram = &there->columns;
        here->range.shift = table->offset;
        here->range.length = size;
        here->columns.V = there->thresholds;
        here->columns.K = (uint32_t *)(there->thresholds + size + 1);
        uint32_t *aliases = (uint32_t *)(here->thresholds + size + 1);
        for (uint32_t j = 0; j < size; j++) {
            here->thresholds[j] = (j + table->probability[j]) / size;
            aliases[j] = table->alias[j];
        }
        /* A uniform of exactly 1 gets what those just below it get. */
        here->thresholds[size] = 0;
        aliases[size] = table->alias[last];
    }
    return sizeof(curand_block) + (sizeof(double) + sizeof(uint32_t)) * ((size_t)size + 1);
}

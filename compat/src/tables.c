/* Tables of discrete distributions, built as rocRAND builds them. */
#include "mirror.h"
#include "platform/float_mode.h"
#include <stdlib.h>

#define CURAND_LARGEST_LAMBDA 400000
#define LEAST_POISSON_WEIGHT 1e-12

bool rngi_mirror_accepts_lambda(rngi_dialect vendor, double lambda)
{
    return lambda > 0 && (vendor & RNGI_CURAND ? lambda <= CURAND_LARGEST_LAMBDA : lambda < 0x1p32);
}

/* Vose's construction (1991). t->probability holds the shares on entry. The stack of small columns
 * grows up from the start of `stacks`, and that of large ones down from its end. */
static void build_aliases(const rngi_vendor_table *t, uint32_t *stacks)
{
    const double average = 1.0 / t->size;
    double *p = t->probability;
    uint32_t small = 0, large = t->size;
    for (uint32_t i = 0; i < t->size; i++) {
        t->alias[i] = i;
        stacks[p[i] >= average ? --large : small++] = i;
    }
    while (small > 0 && large < t->size) {
        const uint32_t s = stacks[--small], l = stacks[large++];
        p[l] = (p[l] + p[s]) - average;
        p[s] *= t->size;
        t->alias[s] = l;
        stacks[p[l] >= average ? --large : small++] = l;
    }
    for (uint32_t i = 0; i < t->size; i++)
        if (t->alias[i] == i)
            p[i] = 1;
}

/* Where a table is to go, and what went there. */
typedef struct destination {
    const mirror_back_end *back_end;
    mirror_layout *layout;
    void *block;
    uint32_t size, offset;
} destination;

static mirror_status deliver(destination *to, const rngi_vendor_table *table)
{
    const size_t bytes = to->layout(table, NULL, NULL);
    void *image = calloc(1, bytes);
    mirror_status status =
        image ? rngi_mirror_allocate(to->back_end, &to->block, bytes) : MIRROR_NO_MEMORY;
    if (!status) {
        to->layout(table, image, to->block);
        status = rngi_mirror_upload(to->back_end, to->block, image, bytes);
        if (status)
            rngi_mirror_release(to->back_end, to->block);
    }
    free(image);
    to->size = table->size;
    to->offset = table->offset;
    return status;
}

static mirror_status build(destination *to, const double *weights, uint32_t size, uint32_t offset)
{
    double total = 0;
    for (uint32_t i = 0; i < size; i++)
        total += weights[i] >= 0 ? weights[i] : RNGI_NAN;
    if (!(total > 0) || !rngi_is_finite(total) || size - 1 > UINT32_MAX - offset)
        return MIRROR_OUT_OF_RANGE;
    double *reals = malloc(2 * (sizeof(double) + sizeof(uint32_t)) * size);
    if (!reals)
        return MIRROR_NO_MEMORY;
    uint32_t *words = (uint32_t *)(reals + 2 * (size_t)size);
    const rngi_vendor_table made = {size, offset, words, reals, reals + size};
    double sum = 0;
    for (uint32_t i = 0; i < size; i++)
        made.cdf[i] = sum += made.probability[i] = weights[i] / total;
    build_aliases(&made, words + size);
    const mirror_status status = deliver(to, &made);
    free(reals);
    return status;
}

static double poisson_weight(double lambda, uint32_t k)
{
    return rng_exp_f64(rngi_vendor_log_poisson(lambda, k));
}

static mirror_status build_poisson(destination *to, double lambda)
{
    const uint32_t mode = (uint32_t)lambda, reach = (uint32_t)(16 * (2 + rngi_sqrt(lambda)));
    if (mode > UINT32_MAX - reach)
        return MIRROR_OUT_OF_RANGE;
    uint32_t first = mode, last = mode;
    while (first > 0 && mode - first < reach &&
           poisson_weight(lambda, first - 1) >= LEAST_POISSON_WEIGHT)
        first--;
    while (last - mode < reach && poisson_weight(lambda, last + 1) >= LEAST_POISSON_WEIGHT)
        last++;
    const uint32_t size = last - first + 1;
    double *weights = malloc(sizeof(double) * size);
    if (!weights)
        return MIRROR_NO_MEMORY;
    for (uint32_t i = 0; i < size; i++)
        weights[i] = poisson_weight(lambda, first + i);
    const mirror_status status = build(to, weights, size, first);
    free(weights);
    return status;
}

mirror_status rngi_mirror_cache_poisson(mirror *gen, double lambda)
{
    if (lambda == gen->lambda)
        return MIRROR_OK;
    destination to = {&gen->back_end, rngi_mirror_lay_out};
    const rngi_float_mode callers = rngi_enter_float_mode();
    const mirror_status status = build_poisson(&to, lambda);
    rngi_leave_float_mode(&callers);
    if (!status) {
        rngi_mirror_release(&gen->back_end, gen->table_block);
        gen->table_block = to.block;
        gen->table = rngi_mirror_table_at(to.block, to.size, to.offset);
        gen->lambda = lambda;
    }
    return status;
}

/* No weights means Poisson. */
static mirror_status create(void **block, mirror_layout *layout, double lambda,
                            const double *weights, uint32_t size, uint32_t offset)
{
    mirror_back_end back_end;
    mirror_status status = rngi_mirror_open(&back_end, false);
    if (status)
        return status;
    destination to = {&back_end, layout};
    const rngi_float_mode callers = rngi_enter_float_mode();
    status = weights ? build(&to, weights, size, offset) : build_poisson(&to, lambda);
    rngi_leave_float_mode(&callers);
    if (!status)
        *block = to.block;
    return status;
}

mirror_status rngi_mirror_create_poisson(void **block, mirror_layout *layout, rngi_dialect vendor,
                                         double lambda)
{
    return block && rngi_mirror_accepts_lambda(vendor, lambda)
               ? create(block, layout, lambda, NULL, 0, 0)
               : MIRROR_OUT_OF_RANGE;
}

mirror_status rngi_mirror_create_table(void **block, const double *weights, uint32_t size,
                                       uint32_t offset)
{
    return block && weights && size ? create(block, rngi_mirror_lay_out, 0, weights, size, offset)
                                    : MIRROR_OUT_OF_RANGE;
}

mirror_status rngi_mirror_destroy_table(void *block)
{
    mirror_back_end back_end;
    const mirror_status status = block ? rngi_mirror_open(&back_end, false) : MIRROR_OUT_OF_RANGE;
    return status ? status : rngi_mirror_release(&back_end, block);
}

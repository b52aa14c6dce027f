/* Tables of discrete distributions, built as rocRAND builds them. */
#include "mirror.h"
#include "platform/float_mode.h"
#include <stdlib.h>
#include <string.h>

#define CURAND_LARGEST_LAMBDA 400000
#define LEAST_POISSON_WEIGHT 1e-12

bool rngi_mirror_accepts_lambda(rngi_dialect vendor, double lambda)
{
    return lambda > 0 && (vendor & RNGI_CURAND ? lambda <= CURAND_LARGEST_LAMBDA : lambda < 0x1p32);
}

/* A table's three arrays are one block of memory. */
static size_t array_bytes(uint32_t size)
{
    return (2 * sizeof(double) + sizeof(uint32_t)) * size;
}

static rngi_vendor_table table_at(void *arrays, uint32_t size, uint32_t offset)
{
    double *reals = arrays;
    return (rngi_vendor_table){size, offset, (uint32_t *)(reals + 2 * (size_t)size), reals,
                               reals + size};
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

/* Sets *table to arrays on the back end, after `header` bytes that are left for the caller. */
static mirror_status build(rng_generator *memory, rngi_vendor_table *table, size_t header,
                           const double *weights, uint32_t size, uint32_t offset)
{
    double total = 0;
    for (uint32_t i = 0; i < size; i++)
        total += weights[i] >= 0 ? weights[i] : RNGI_NAN;
    if (!(total > 0) || !rngi_is_finite(total) || size - 1 > UINT32_MAX - offset)
        return MIRROR_OUT_OF_RANGE;
    char *host = malloc(array_bytes(size) + sizeof(uint32_t) * size);
    if (!host)
        return MIRROR_NO_MEMORY;
    const rngi_vendor_table made = table_at(host, size, offset);
    double sum = 0;
    for (uint32_t i = 0; i < size; i++)
        made.cdf[i] = sum += made.probability[i] = weights[i] / total;
    build_aliases(&made, (uint32_t *)(host + array_bytes(size)));

    void *block = NULL;
    rng_status status = rng_alloc(memory, &block, header + array_bytes(size));
    status = status ? status
                    : rng_copy_from_host(memory, (char *)block + header, host, array_bytes(size));
    free(host);
    if (status)
        rng_free(memory, block);
    else
        *table = table_at((char *)block + header, size, offset);
    return rngi_mirror_status_of(status);
}

static double poisson_weight(double lambda, uint32_t k)
{
    return rng_exp_f64(rngi_vendor_log_poisson(lambda, k));
}

static mirror_status build_poisson(rng_generator *memory, rngi_vendor_table *table, size_t header,
                                   double lambda)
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
    const mirror_status status = build(memory, table, header, weights, size, first);
    free(weights);
    return status;
}

mirror_status rngi_mirror_cache_poisson(mirror *gen, double lambda)
{
    if (lambda == gen->lambda)
        return MIRROR_OK;
    void *old = gen->table.probability;
    const rngi_float_mode callers = rngi_enter_float_mode();
    const mirror_status status = build_poisson(gen->memory, &gen->table, 0, lambda);
    rngi_leave_float_mode(&callers);
    if (!status) {
        rng_free(gen->memory, old);
        gen->lambda = lambda;
    }
    return status;
}

/* A program's table is one block: the structure, then its arrays. No weights means Poisson. */
static mirror_status create(rngi_vendor_table **table, double lambda, const double *weights,
                            uint32_t size, uint32_t offset)
{
    rng_generator *memory;
    mirror_status status = rngi_mirror_open_back_end(&memory, false);
    if (status)
        return status;
    rngi_vendor_table made;
    const rngi_float_mode callers = rngi_enter_float_mode();
    status = weights ? build(memory, &made, sizeof made, weights, size, offset)
                     : build_poisson(memory, &made, sizeof made, lambda);
    rngi_leave_float_mode(&callers);
    if (!status) {
        rngi_vendor_table *block = (rngi_vendor_table *)made.probability - 1;
        status = rngi_mirror_status_of(rng_copy_from_host(memory, block, &made, sizeof made));
        if (status)
            rng_free(memory, block);
        else
            *table = block;
    }
    rng_destroy(memory);
    return status;
}

mirror_status rngi_mirror_create_poisson(rngi_vendor_table **table, rngi_dialect vendor,
                                         double lambda)
{
    return table && rngi_mirror_accepts_lambda(vendor, lambda) ? create(table, lambda, NULL, 0, 0)
                                                               : MIRROR_OUT_OF_RANGE;
}

mirror_status rngi_mirror_create_table(rngi_vendor_table **table, const double *weights,
                                       uint32_t size, uint32_t offset)
{
    return table && weights && size ? create(table, 0, weights, size, offset) : MIRROR_OUT_OF_RANGE;
}

mirror_status rngi_mirror_destroy_table(rngi_vendor_table *table)
{
    rng_generator *memory;
    mirror_status status = table ? rngi_mirror_open_back_end(&memory, false) : MIRROR_OUT_OF_RANGE;
    if (status)
        return status;
    status = rngi_mirror_status_of(rng_free(memory, table));
    rng_destroy(memory);
    return status;
}

/* A table's life: its input checked, its entries built on the host and copied to the back end. */
#include "tables/table.h"
#include "distributions/choice.h"
#include "generator/explain.h"
#include "platform/float_mode.h"
#include <stdlib.h>

typedef struct request {
    rng_distribution distribution;
    const char *list; /* the name of `numbers` */
    const double *numbers;
    size_t count;
    rng_type item_type;
    const void *items;
} request;

static rng_status out_of_memory(rng_generator *gen, const request *r)
{
    return rngi_fail(gen, RNG_ERROR_MEMORY, "%s: no memory for a table of %zu",
                     rng_distribution_name(r->distribution), r->count);
}

static rng_status check(rng_generator *gen, const request *r)
{
    const char *name = rng_distribution_name(r->distribution);
    const bool choice = r->distribution == RNG_CHOICE;
    if (r->count && !r->numbers)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: %s is null", name, r->list);
    if (r->count > RNG_MAX_TABLE_SIZE)
        return rngi_fail(gen, RNG_ERROR_PARAMETER, "%s: n must be at most 2^32, not %zu", name,
                         r->count);
    bool any = false;
    for (size_t i = 0; i < r->count; i++) {
        if (!rngi_is_within(r->numbers[i], 0, choice ? RNGI_GREATEST : 1))
            return rngi_fail(gen, RNG_ERROR_PARAMETER, "%s: %s[%zu] must be %s, not %s", name,
                             r->list, i,
                             choice ? "finite and not negative" : "a probability, from 0 to 1",
                             rngi_spell_real(r->numbers[i]).text);
        any |= r->numbers[i] > 0;
    }
    if (choice && !any)
        return rngi_fail(gen, RNG_ERROR_PARAMETER, "choice: at least one weight must be positive");
    return RNG_OK;
}

static bool holds_only_0_and_1(const rng_table *table, const request *r)
{
    if (!r->items)
        return table->alias.first + table->alias.last <= 1;
    bool only = r->item_type == RNG_U8;
    for (size_t i = 0; only && i < r->count; i++)
        only = ((const uint8_t *)r->items)[i] <= 1;
    return only;
}

static rng_status upload(rng_generator *gen, rng_table *table, const request *r,
                         const uint64_t *entries, size_t count)
{
    const size_t bytes = count * sizeof *entries;
    const size_t item_bytes = r->items ? count * rng_type_size(r->item_type) : 0;
    void *memory = NULL;
    rng_status status = rng_synchronize(gen); /* refuses a capture, as the copy would */
    if (status == RNG_OK)
        status = rng_alloc(gen, &memory, bytes + item_bytes);
    if (status != RNG_OK)
        return status;
    table->alias.entries = memory;
    table->alias.last = (uint32_t)(count - 1);
    table->alias.mask = rngi_alias_mask(table->alias.last);
    table->items = r->items ? (char *)memory + bytes : NULL;
    table->item_type = r->item_type;
    table->only_0_and_1 = holds_only_0_and_1(table, r);
    status = rng_copy_from_host(gen, memory, entries, bytes);
    return status != RNG_OK ? status
                            : rng_copy_from_host(gen, (char *)memory + bytes, r->items, item_bytes);
}

static rng_status tabulate(rng_generator *gen, rng_table *table, const request *r,
                           const double *weights, size_t count)
{
    /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): an empty list was refused */
    uint64_t *entries = malloc(count * sizeof *entries);
    const rng_status status = entries && rngi_build_alias(entries, weights, count)
                                  ? upload(gen, table, r, entries, count)
                                  : out_of_memory(gen, r);
    free(entries);
    return status;
}

/* Not inlined, so that no arithmetic moves across the change of mode. */
__attribute__((noinline)) static rng_status build(rng_generator *gen, rng_table *table,
                                                  const request *r)
{
    rng_status status = check(gen, r);
    if (status != RNG_OK)
        return status;
    if (r->distribution == RNG_CHOICE)
        return tabulate(gen, table, r, r->numbers, r->count);
    const rngi_success_weights successes = rngi_weigh_successes(r->numbers, r->count);
    if (!successes.weights)
        return out_of_memory(gen, r);
    table->alias.first = successes.first;
    status = tabulate(gen, table, r, successes.weights, successes.count);
    free(successes.weights);
    return status;
}

static rng_status release(rng_generator *gen, rng_table *table)
{
    const rng_status status = rng_free(gen, (void *)table->alias.entries);
    free(table);
    return status;
}

static rng_status create(rng_generator *gen, rng_table **created, const request *r)
{
    if (created)
        *created = NULL;
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!created)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "table is null");
    rng_table *table = calloc(1, sizeof *table);
    if (!table)
        return out_of_memory(gen, r);
    table->distribution = r->distribution;
    table->backend = gen->backend;
    table->device = gen->home.device;
    const rngi_float_mode callers = rngi_enter_float_mode();
    const rng_status status = build(gen, table, r);
    rngi_leave_float_mode(&callers);
    if (status == RNG_OK)
        *created = table;
    else
        release(gen, table);
    return status;
}

rng_status rng_create_choice(rng_generator *gen, rng_table **table, const double *weights, size_t n)
{
    return create(gen, table, &(request){RNG_CHOICE, "weights", weights, n, RNG_U64, NULL});
}

rng_status rng_create_choice_of(rng_generator *gen, rng_table **table, const double *weights,
                                size_t n, rng_type type, const void *items)
{
    if (table)
        *table = NULL;
    if (gen && (type < RNG_U8 || type > RNG_F64))
        return rngi_fail(gen, RNG_ERROR_TYPE, "choice: items cannot have type %d", (int)type);
    if (gen && n && !items)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "choice: items is null");
    return create(gen, table, &(request){RNG_CHOICE, "weights", weights, n, type, items});
}

rng_status rng_create_poisson_binomial(rng_generator *gen, rng_table **table, const double *p,
                                       size_t n)
{
    return create(gen, table, &(request){RNG_POISSON_BINOMIAL, "p", p, n, RNG_U64, NULL});
}

rng_status rng_destroy_table(rng_generator *gen, rng_table *table)
{
    if (!table)
        return RNG_OK;
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!rngi_can_reach(gen, table))
        return rngi_fail(gen, RNG_ERROR_POINTER, "table was made for another back end or device");
    return release(gen, table);
}

void rng_get_alias(const rng_table *table, rng_alias *alias)
{
    *alias = table->alias;
}

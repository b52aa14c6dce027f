#include "row_source.h"
#include "fail.h"
#include "parse.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const row_kind *row_kind_at(int index)
{
    static const row_kind kinds[] = {
        {"categorical", RNG_CATEGORICAL, "temperature", "logit"},
        {"dirichlet", RNG_DIRICHLET, NULL, "alpha"},
        {"multinomial", RNG_MULTINOMIAL, "n", "w"},
        {"multivariate_hypergeometric", RNG_MULTIVARIATE_HYPERGEOMETRIC, "sample", "count"}};
    return index >= 0 && (size_t)index < sizeof kinds / sizeof *kinds ? &kinds[index] : NULL;
}

rng_status fill_rows(rng_generator *gen, const row_source *r, rng_type type, void *values,
                     uint64_t count, uint64_t whole)
{
    const rng_row_operation operation = r->kind->operation;
    const int64_t length = (int64_t)r->length, origin[] = {0, 0};
    const int64_t shape[] = {(int64_t)count / length, length};
    const int64_t whole_shape[] = {(int64_t)whole / length, length};
    const int rank = operation == RNG_CATEGORICAL ? 1 : 2;
    const rng_array out =
        rng_shard(rng_tensor(type, values, rank, shape, NULL), whole_shape, origin);
    const bool list_leads = operation == RNG_CATEGORICAL || !r->kind->first;
    const rng_param list = rng_each(&r->list);
    const rng_param params[] = {list_leads ? list : r->first, list_leads ? r->first : list};
    return rng_fill_rows(gen, operation, &out, params, r->kind->first ? 2 : 1, NULL, 0);
}

/* From 2^53 on, a number may have been rounded as it was read. */
static void make_whole(const row_kind *kind, number_list list)
{
    for (size_t i = 0; i < list.count; i++) {
        const double number = list.numbers[i];
        if (!(number >= 0 && number < 0x1p53) || (double)(uint64_t)number != number)
            REFUSE("%s: %s%zu must be a whole number from 0 to 2^53 - 1, not %.17g", kind->name,
                   kind->letter, i, number);
        const uint64_t whole = (uint64_t)number;
        memcpy(&list.numbers[i], &whole, sizeof whole);
    }
}

/* Only a row that is made shows whether the list is valid, and only a CPU says why it is not. */
static void try_a_row(const row_source *r)
{
    rng_generator *cpu;
    check(NULL, rng_create(&cpu, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 0));
    void *values = allocate(r->length, sizeof(double));
    const rng_type type = r->kind->operation == RNG_DIRICHLET ? RNG_F64 : RNG_U64;
    check(cpu, fill_rows(cpu, r, type, values, r->length, r->length));
    if (rng_poll(cpu) != RNG_OK)
        REFUSE("%s", strstr(rng_message(cpu), r->kind->name)); /* without the row's number */
    free(values);
    rng_destroy(cpu);
}

row_source open_rows(rng_generator *gen, const row_kind *kind, const char *first, number_list list)
{
    const bool picks = kind->operation == RNG_CATEGORICAL;
    row_source r = {kind, rng_real(0), rng_f64(list.numbers, list.count), picks ? 1 : list.count};
    if (first) {
        char what[64];
        snprintf(what, sizeof what, "%s: %s", kind->name, kind->first);
        r.first = picks ? parse_param(what, first) : parse_integer(what, first);
    }
    if (kind->operation == RNG_MULTIVARIATE_HYPERGEOMETRIC) {
        make_whole(kind, list);
        r.list.type = RNG_U64;
    }
    try_a_row(&r);
    const size_t bytes = list.count * sizeof *list.numbers;
    check(gen, rng_alloc(gen, &r.list.data, bytes));
    check(gen, rng_copy_from_host(gen, r.list.data, list.numbers, bytes));
    return r;
}

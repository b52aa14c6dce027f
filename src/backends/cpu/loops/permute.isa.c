/* A round at a time for the whole batch, which vectorises. */
#include "backends/cpu/loops/permute.h"

static void swap_loop(const rng_permutation_key *s, uint64_t *indices, size_t count)
{
    for (uint32_t step = 1; step < s->count; step++) {
        const uint32_t partner = rngi_swap_partner(s, step);
        for (size_t i = 0; i < count; i++)
            indices[i] = rngi_swapped((uint32_t)indices[i], step, partner);
    }
}

static void feistel_loop(const rng_permutation_key *s, uint64_t *indices, size_t count)
{
    _Alignas(64) uint32_t rows[RNGI_PERMUTE_BATCH], columns[RNGI_PERMUTE_BATCH];
    for (size_t i = 0; i < count; i++) {
        rows[i] = (uint32_t)(indices[i] >> s->column_bits);
        columns[i] = (uint32_t)indices[i] & ((1U << s->column_bits) - 1);
    }
    rng_u32x4 key = s->key;
    for (uint32_t round = 0; round < s->double_rounds; round++) {
        for (size_t i = 0; i < count; i++)
            rngi_feistel_double_round(s, key, &rows[i], &columns[i]);
        key = rngi_feistel_next_key(key);
    }
    for (size_t i = 0; i < count; i++) {
        const uint64_t index = (uint64_t)rows[i] << s->column_bits | columns[i];
        indices[i] = index < s->count ? index : rngi_feistel_walk(s, index);
    }
}

void RNGI_HERE(rngi_permute_loop)(const rng_permutation_key *setup, uint64_t *indices, size_t count)
{
    if (setup->count > RNGI_MOST_SWAPPED)
        feistel_loop(setup, indices, count);
    else
        swap_loop(setup, indices, count);
}

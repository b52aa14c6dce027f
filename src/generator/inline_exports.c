/* Symbols for the headers' inline functions that other languages need. The inline ones are renamed
 * in this file, so that the symbols can have their names. */
#define rng_fold_in inline_fold_in
#define rng_mix_seed inline_mix_seed
#define rng_type_size inline_type_size
#include <rng/engines/mix_seed.h>
#include <rng/rng.h>
#undef rng_fold_in
#undef rng_mix_seed
#undef rng_type_size

RNGI_API uint64_t rng_fold_in(uint64_t seed, uint64_t data)
{
    return inline_fold_in(seed, data);
}

RNGI_API uint64_t rng_mix_seed(uint64_t seed)
{
    return inline_mix_seed(seed);
}

/* 0 for a number that is no type. */
RNGI_API uint32_t rng_type_size(rng_type type)
{
    return rng_type_name(type) ? inline_type_size(type) : 0;
}

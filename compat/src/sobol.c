/* The vendors' Sobol tables. cuRAND's scrambled ones have no known derivation, so ours are another
 * valid scrambling: Matousek's, with a fixed seed. */
#include "mirror.h"
#include <pthread.h>
#include <rng/engines/sobol.h>
#include <stdlib.h>

/* The vendors' constants for direction sets. */
enum { PLAIN_32 = 101, SCRAMBLED_32, PLAIN_64, SCRAMBLED_64 };

/* Without rocRAND's constant, which its host generators and its tables choose differently. */
static void make_dimension(rngi_dialect vendor, uint32_t bits, bool scrambled, uint32_t number,
                           mirror_dimension *dimension)
{
    uint64_t *v = dimension->directions;
    const bool curand = vendor & RNGI_CURAND;
    rngi_sobol_directions(number, v, bits);
    dimension->constant =
        scrambled && curand ? rngi_sobol_scramble(0, number, v, bits) >> (64 - bits) : 0;
    /* All that rocRAND's scrambling does is to add the table's length. */
    const uint64_t added = scrambled && !curand ? bits * MIRROR_DIMENSIONS : 0;
    for (uint32_t k = 0; k < bits; k++)
        v[k] = ((v[k] >> (64 - bits)) + added) & UINT64_MAX >> (64 - bits);
}

void rngi_mirror_host_dimension(rngi_dialect vendor, mirror_engine engine, uint32_t number,
                                mirror_dimension *dimension)
{
    const uint32_t bits = engine >= MIRROR_SOBOL64 ? 64 : 32;
    const bool scrambled = engine == MIRROR_SCRAMBLED_SOBOL32 || engine == MIRROR_SCRAMBLED_SOBOL64;
    *dimension = (mirror_dimension){{0}, 0};
    make_dimension(vendor, bits, scrambled, number, dimension);
    if (scrambled && !(vendor & RNGI_CURAND)) {
        /* rocRAND reads its constants from the direction table. */
        mirror_dimension source;
        make_dimension(vendor, bits, true, number / bits, &source);
        dimension->constant = source.directions[number % bits];
    }
}

static void put(void *table, uint32_t bits, size_t index, uint64_t value)
{
    if (bits == 64)
        ((uint64_t *)table)[index] = value;
    else
        ((uint32_t *)table)[index] = (uint32_t)value;
}

typedef enum content { PLAIN, SCRAMBLED, CONSTANTS } content;

static void build(void *table, rngi_dialect vendor, uint32_t bits, content what)
{
    rng_mt19937 twister;
    rng_mt19937_init(&twister, 5489, 0, 0);
    for (uint32_t d = 0; d < MIRROR_DIMENSIONS; d++) {
        if (what == CONSTANTS && !(vendor & RNGI_CURAND)) {
            const uint32_t first = rng_mt19937_next32(&twister);
            put(table, bits, d, bits == 64 ? rng_join(rng_mt19937_next32(&twister), first) : first);
            continue;
        }
        mirror_dimension dimension;
        make_dimension(vendor, bits, what != PLAIN, d, &dimension);
        if (what == CONSTANTS)
            put(table, bits, d, dimension.constant);
        else
            for (uint32_t k = 0; k < bits; k++)
                put(table, bits, (size_t)d * bits + k, dimension.directions[k]);
    }
}

/* The interfaces promise tables that last, so these are the layers' only global state. */
static mirror_status get(void **table, rngi_dialect vendor, uint32_t bits, content what)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static void *tables[2][2][3];
    void **kept = &tables[vendor & RNGI_CURAND][bits / 64][what];
    pthread_mutex_lock(&lock);
    if (!*kept) {
        *kept = malloc((size_t)MIRROR_DIMENSIONS * (what == CONSTANTS ? 1 : bits) * bits / 8);
        if (*kept)
            build(*kept, vendor, bits, what);
    }
    *table = *kept;
    pthread_mutex_unlock(&lock);
    return *table ? MIRROR_OK : MIRROR_NO_MEMORY;
}

mirror_status rngi_mirror_directions(void **table, rngi_dialect vendor, uint32_t bits, int set)
{
    const int plain = bits == 64 ? PLAIN_64 : PLAIN_32,
              scrambled = bits == 64 ? SCRAMBLED_64 : SCRAMBLED_32;
    if (!table || (set != plain && set != scrambled))
        return MIRROR_OUT_OF_RANGE;
    return get(table, vendor, bits, set == plain ? PLAIN : SCRAMBLED);
}

mirror_status rngi_mirror_constants(void **table, rngi_dialect vendor, uint32_t bits)
{
    return table ? get(table, vendor, bits, CONSTANTS) : MIRROR_OUT_OF_RANGE;
}

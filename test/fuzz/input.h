/* What the fuzz targets share: their input as a supply of choices. */
#ifndef RNG_TEST_FUZZ_INPUT_H
#define RNG_TEST_FUZZ_INPUT_H

#include "support/check.h"
#include <rng/rng.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct input {
    const uint8_t *data;
    size_t size;
} input;

/* From 0 to count - 1, and 0 once the input is spent. */
static inline int choose(input *in, int count)
{
    if (in->size == 0)
        return 0;
    in->size--;
    return *in->data++ % count;
}

#define CHOOSE_FROM(in, list) (list)[choose(in, sizeof(list) / sizeof *(list))]

static inline rng_engine choose_engine(input *in)
{
    int count = 1;
    while (rng_engine_name((rng_engine)(count + 1)))
        count++;
    return (rng_engine)(1 + choose(in, count));
}

static inline rng_generator *create(rng_engine engine)
{
    rng_generator *gen;
    CHECK(rng_create(&gen, engine, RNG_BACKEND_CPU, 42) == RNG_OK);
    return gen;
}

typedef struct record {
    uint8_t bytes[RNG_RECORD_SIZE];
} record;

static inline record save(rng_generator *gen)
{
    record saved;
    CHECK(rng_save_position(gen, saved.bytes, sizeof saved.bytes) == RNG_OK);
    return saved;
}

static inline bool is_at(rng_generator *gen, record expected)
{
    const record saved = save(gen);
    return memcmp(&saved, &expected, sizeof saved) == 0;
}

#endif

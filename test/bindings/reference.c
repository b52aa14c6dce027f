/* Prints, as JSON, what the C headers say of the things that docs/bindings.md spells for itself. */
#include <rng/kernel.h>
#include <rng/rng.h>
#include <stdio.h>

#define SIZE(type) printf("\"%s\": %zu,\n", #type, sizeof(type))
#define FIELD(type, field) printf("\"%s.%s\": %zu,\n", #type, #field, offsetof(type, field))

int main(void)
{
    printf("{");
    SIZE(rng_array);
    FIELD(rng_array, size);
    FIELD(rng_array, type);
    FIELD(rng_array, data);
    FIELD(rng_array, rank);
    FIELD(rng_array, shared);
    FIELD(rng_array, count);
    FIELD(rng_array, shape);
    FIELD(rng_array, strides);
    FIELD(rng_array, whole);
    FIELD(rng_array, origin);
    FIELD(rng_array, batch);
    SIZE(rng_param);
    FIELD(rng_param, kind);
    FIELD(rng_param, value);
    SIZE(rng_position);
    FIELD(rng_position, seed);
    FIELD(rng_position, seed_high);
    FIELD(rng_position, subsequence);
    FIELD(rng_position, word);
    FIELD(rng_position, word_high);
    FIELD(rng_position, dimensions);
    FIELD(rng_position, draw);
    FIELD(rng_position, used);
    printf("\"kinds\": [%d, %d, %d, %d, %d], \"flags\": [%u, %u, %u],\n", RNG_PARAM_REAL,
           RNG_PARAM_INT, RNG_PARAM_UINT, RNG_PARAM_ARRAY, RNG_PARAM_TABLE, RNG_ARRAY_READ_ONLY,
           RNG_ARRAY_BOOL, RNG_ARRAY_BATCHED);

    rng_philox4x32_10 s;
    rng_init(&s, 42, 0, 0);
    printf("\"first\": %.17g,\n", rng_normal_f32(&s));
    rng_init(&s, rng_fold_in(42, 7), 1000, 0);
    const rng_f64x2 pair = rng_normal2_f64(&s);
    printf("\"kick\": [%.17g, %.17g, %.17g]}\n", pair.x, pair.y, rng_normal_f64(&s));
    return 0;
}

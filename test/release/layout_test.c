/* The structs that cross the library's boundary, as version 1.0 lays them out. A program built
 * then holds these numbers. rng_array alone may grow, at its end, since it carries its size. */
#include <rng/rng.h>

#define AT(type, field, offset, size)                                                         \
    _Static_assert(offsetof(type, field) == (offset) && sizeof(((type *)0)->field) == (size), \
                   #type "." #field " has moved")

AT(rng_array, size, 0, 4);
AT(rng_array, type, 4, 4);
AT(rng_array, data, 8, 8);
AT(rng_array, rank, 16, 4);
AT(rng_array, shared, 20, 4);
AT(rng_array, count, 24, 8);
AT(rng_array, shape, 32, 8);
AT(rng_array, strides, 40, 8);
AT(rng_array, whole, 48, 8);
AT(rng_array, origin, 56, 8);

AT(rng_param, kind, 0, 4);
AT(rng_param, value, 8, 8);

AT(rng_position, seed, 0, 8);
AT(rng_position, seed_high, 8, 8);
AT(rng_position, subsequence, 16, 8);
AT(rng_position, word, 24, 8);
AT(rng_position, word_high, 32, 8);
AT(rng_position, dimensions, 40, 4);
AT(rng_position, draw, 44, 2);
AT(rng_position, used, 46, 2);

AT(rng_alias, entries, 0, 8);
AT(rng_alias, first, 8, 8);
AT(rng_alias, last, 16, 4);
AT(rng_alias, mask, 20, 4);

_Static_assert(sizeof(rng_param) == 16 && sizeof(rng_position) == 48 && sizeof(rng_alias) == 24,
               "a struct that carries no size has grown");

/* A library whose rng_array has grown must still take the first one. */
int main(void)
{
    float value = -1;
    rng_array array = rng_f32(&value, 1);
    array.size = 64;
    rng_generator *gen;
    if (rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 0) != RNG_OK)
        return 1;
    const rng_status status = rng_fill_uniform(gen, array, 0, 1);
    rng_destroy(gen);
    return status != RNG_OK || value < 0;
}

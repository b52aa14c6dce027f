/* The f32 functions over runs of consecutive inputs, fast enough to visit every float. */
#ifndef RNG_TEST_MATH_BULK_H
#define RNG_TEST_MATH_BULK_H

#include <rng/type.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum elementary { LOG, EXP, SINPI, COSPI } elementary;

/* out[i] is the function of the float whose bits are first + i. */
void evaluate_f32(elementary function, uint32_t first, uint32_t count, float *out);

/* How many floats with bits from `first` to `last` do not round to `expected`. */
uint32_t count_misrounded(rng_type type, uint32_t first, uint32_t last, uint16_t expected);

#ifdef __cplusplus
}
#endif

#endif

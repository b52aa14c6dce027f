/* What a sampler's own loops are written with. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_STAGES_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_STAGES_H

#include "backends/cpu/loops/loops.h"
#include <string.h>

/* Long computations go in stages, since a processor overlaps only short chains of dependent steps.
 * A stage may name the same proposal again: the compiler drops the work on fields it leaves unused.
 */
#define RNGI_STAGE(i, count) RNGI_INDEPENDENT for (size_t i = 0; i < (count); i++)

/* Takes an array of `count` elements from the front of a loop's scratch memory. */
static inline void *rngi_take(char **scratch, size_t count, size_t size)
{
    void *array = *scratch;
    *scratch += (count + RNGI_SCRATCH_UNIT - 1) / RNGI_SCRATCH_UNIT * RNGI_SCRATCH_UNIT * size;
    return __builtin_assume_aligned(array, 64);
}

static inline rngi_column *rngi_take_columns(char **scratch, size_t width)
{
    rngi_column *columns = (rngi_column *)*scratch;
    *scratch += width * sizeof *columns;
    return __builtin_assume_aligned(columns, 64);
}

/* rngi_log_fraction of each words ^ flip; if `again`, the logarithm of its size. `logs` may be
 * `words`. */
void RNGI_HERE(rngi_log_fractions)(const uint64_t *words, uint64_t flip, bool again, double *logs,
                                   size_t count);

/* Whether a parameter has one value throughout, as a scalar has. */
static inline bool rngi_all_alike(const double *values, size_t count)
{
    return count > 0 && memcmp(values, values + 1, (count - 1) * sizeof *values) == 0;
}

/* rngi_log_unit of each draw's first two words. */
static inline void rngi_take_logs(double *logs, const rng_u64x2 *words, size_t count)
{
    static const rngi_setup unscaled = {.exponential_f64 = {.minus_mean = 1}};
    RNGI_STAGE(i, count) logs[i] = rngi_from_bits(words[i].x);
    RNGI_HERE(rngi_exponential_f64_loop)(&unscaled, logs, NULL, logs, count, NULL);
}

/* Where parameters are arrays, a stage passes each element's set-up to the next in columns. These
 * take a structure that begins with `width` doubles. */
RNG_INLINE void rngi_put_setup(rngi_column *columns, size_t i, const void *setup, size_t width)
{
    RNGI_UNROLL(16)
    for (size_t k = 0; k < width; k++)
        memcpy(&columns[k][i], (const char *)setup + k * sizeof(double), sizeof(double));
}

/* `from` is columns if `by_element`, and else one such structure for all. */
RNG_INLINE void rngi_get_setup(void *setup, size_t width, const void *from, bool by_element,
                               size_t i)
{
    const double *numbers = from;
    RNGI_UNROLL(16)
    for (size_t k = 0; k < width; k++) {
        const double x = numbers[by_element ? k * sizeof(rngi_column) / sizeof x + i : k];
        memcpy((char *)setup + k * sizeof x, &x, sizeof x);
    }
}

#endif

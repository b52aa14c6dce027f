/* Initialises a layer's bf16 weights, and applies dropout forwards and backwards with no stored
 * mask. The tensors live on a GPU if there is one. */
#include "../check.h"
#include <math.h>
#include <rng/kernel.h>
#include <rng/rng.h>
#include <stdio.h>

enum { INPUTS = 512, OUTPUTS = 256, BATCH = 512, SEED = 42 };
enum { WEIGHTS = OUTPUTS * INPUTS, ACTIVATIONS = BATCH * OUTPUTS };

static const double keep = 0.9;

static rng_array allocate(rng_generator *gen, size_t count)
{
    void *data;
    check(rng_alloc(gen, &data, count * sizeof(uint16_t)), gen);
    return rng_bf16(data, count);
}

/* Copies a tensor to the host, and prints its statistics. */
static void inspect(rng_generator *gen, const char *name, rng_array tensor, uint16_t *copy)
{
    check(rng_copy_to_host(gen, copy, tensor.data, tensor.count * sizeof *copy), gen);
    const double count = (double)tensor.count;
    double sum = 0, squares = 0, largest = 0, zeros = 0;
    for (size_t i = 0; i < tensor.count; i++) {
        const double value = rng_widen_bf16(copy[i]);
        sum += value;
        squares += value * value;
        largest = fmax(largest, fabs(value));
        zeros += value == 0;
    }
    printf("%-11s mean %8.5f  rms %.5f  largest %.5f  zeros %.5f\n", name, sum / count,
           sqrt(squares / count), largest, zeros / count);
}

int main(void)
{
    /* The backward pass has a generator of its own, so that going back does not make the next
     * forward pass repeat a mask. */
    rng_generator *gen, *backward;
    check(rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_AUTO, SEED), NULL);
    check(rng_create(&backward, RNG_PHILOX4X32_10, RNG_BACKEND_AUTO, SEED), NULL);
    const rng_array w = allocate(gen, WEIGHTS);
    const rng_array y = allocate(gen, ACTIVATIONS), dy = allocate(gen, ACTIVATIONS);

    /* The bounds are values, and hold after rounding to bf16. */
    const double stddev = sqrt(2.0 / INPUTS);
    check(rng_fill_truncated_normal(gen, w, 0, stddev, -2 * stddev, 2 * stddev), gen);

    /* Stand-ins for the layer's output, and for the gradient that comes back to it. */
    check(rng_fill_uniform(gen, y, 0.5, 1.5), gen);
    check(rng_fill_uniform(gen, dy, 0.5, 1.5), gen);

    /* Forward, in place: y / keep or 0. The position is all that the backward pass needs. */
    rng_position mask;
    check(rng_get_position(gen, &mask), gen);
    check(rng_scaled_dropout(gen, y, y, keep), gen);

    /* Backward: the same operation from the same position, on the gradient. */
    check(rng_set_position(backward, &mask), backward);
    check(rng_scaled_dropout(backward, dy, dy, keep), backward);

    static uint16_t weights[WEIGHTS], activations[ACTIVATIONS], gradients[ACTIVATIONS];
    inspect(gen, "weights", w, weights);
    inspect(gen, "activations", y, activations);
    inspect(backward, "gradients", dy, gradients);
    int different = 0;
    for (int i = 0; i < ACTIVATIONS; i++)
        different += (activations[i] == 0) != (gradients[i] == 0);
    printf("the two masks differ in %d of %d places\n", different, ACTIVATIONS);

    check(rng_free(gen, w.data), gen);
    check(rng_free(gen, y.data), gen);
    check(rng_free(gen, dy.data), gen);
    rng_destroy(backward);
    rng_destroy(gen);
    return 0;
}

/* A binding in miniature, for dlpack_test.py. It is compiled against DLPack 1's own header. */
#include <rng/dlpack.h>

_Static_assert(DLPACK_MAJOR_VERSION == 1, "the include path gives another DLPack");

/* Dropout from x to out, or if there is no x, integers on [0, high). */
rng_status fill(const DLManagedTensorVersioned *out, const DLManagedTensorVersioned *x, int high)
{
    rng_generator *gen;
    rng_array to, from;
    rng_status status = rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 1);
    if (status == RNG_OK)
        status = rng_from_dlpack_versioned(gen, out, &to);
    if (status == RNG_OK && x)
        status = rng_from_dlpack_versioned(gen, x, &from);
    if (status == RNG_OK)
        status = x ? rng_unscaled_dropout(gen, to, from, 1) : rng_fill_integers(gen, to, 0, high);
    rng_destroy(gen);
    return status;
}

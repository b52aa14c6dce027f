/* Prints the first word of the default generator, through the library that the build chooses. It
 * has functions of its own that are named as rng's are, and that no library must call. */
#include <stdio.h>
#include <stdlib.h>

#if defined(USE_CURAND)
#include <curand.h>
#define CALL(curand, rocrand, hiprand) curand
#elif defined(USE_ROCRAND)
#include <rocrand/rocrand.h>
#define CALL(curand, rocrand, hiprand) rocrand
#else
#include <hiprand/hiprand.h>
#define CALL(curand, rocrand, hiprand) hiprand
#endif

#define OWN(name)   \
    void name(void) \
    {               \
        abort();    \
    }
OWN(rng_create)
OWN(rng_alloc)
OWN(rng_free)
OWN(rng_destroy)

int main(void)
{
    CALL(curandGenerator_t, rocrand_generator, hiprandGenerator_t) gen;
    unsigned int word;
    /* Only NVIDIA's host generator runs without a GPU, and older rocRAND has none. */
    if (CALL(curandCreateGeneratorHost(&gen, CURAND_RNG_PSEUDO_DEFAULT),
             rocrand_create_generator(&gen, ROCRAND_RNG_PSEUDO_DEFAULT),
             hiprandCreateGenerator(&gen, HIPRAND_RNG_PSEUDO_DEFAULT)) ||
        CALL(curandSetPseudoRandomGeneratorSeed, rocrand_set_seed,
             hiprandSetPseudoRandomGeneratorSeed)(gen, 0x123456789abcdef) ||
        CALL(curandGenerate, rocrand_generate, hiprandGenerate)(gen, &word, 1) ||
        CALL(curandDestroyGenerator, rocrand_destroy_generator, hiprandDestroyGenerator)(gen))
        return 1;
    printf("%x\n", word);
    return 0;
}

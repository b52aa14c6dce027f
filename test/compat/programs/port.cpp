// A program that moved from CUDA to HIP by giving cuRAND's names to hipRAND's things.
#define curandStateMRG32k3a hiprandStateMRG32k3a
#define CURAND_STATUS_SUCCESS HIPRAND_STATUS_SUCCESS
#include <hiprand/hiprand.hpp>
#include <hiprand/hiprand_mtgp32_host.h>

#include <cstdio>

typedef hiprandStatus_t curandStatus_t;
typedef hiprandGenerator_t curandGenerator_t;
typedef hiprandState curandState, curandState_t;
typedef hiprandStatePhilox4_32_10_t curandStatePhilox4_32_10_t;
typedef enum { CURAND_ORDERING_PSEUDO_BEST } curandOrdering_t;

template <class State>
float curand_uniform(State *s)
{
    return hiprand_uniform(s);
}

// If our hipRAND called cuRAND's functions by their names, these would call themselves.
extern "C" curandStatus_t curandCreateGenerator(curandGenerator_t *gen, int)
{
    return hiprandCreateGenerator(gen, HIPRAND_RNG_PSEUDO_DEFAULT);
}

extern "C" curandStatus_t curandGenerate(curandGenerator_t gen, unsigned int *out, size_t n)
{
    return hiprandGenerate(gen, out, n);
}

int main()
{
    curandGenerator_t gen;
    curandStateMRG32k3a s;
    unsigned int word;
    hiprand_init(1, 0, 0, &s);
    if (curandCreateGenerator(&gen, 0) != CURAND_STATUS_SUCCESS ||
        hiprandSetPseudoRandomGeneratorSeed(gen, 0x123456789abcdef) ||
        curandGenerate(gen, &word, 1) || hiprandDestroyGenerator(gen) || curand_uniform(&s) > 1)
        return 1;
    std::printf("%x\n", word);
}

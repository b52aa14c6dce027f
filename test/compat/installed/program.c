/* A C program that knows only hipRAND. It prints the first word of the default generator. */
#include <hiprand/hiprand.h>
#include <stdio.h>

int main(void)
{
    hiprandGenerator_t gen;
    unsigned int word;
    if (hiprandCreateGeneratorHost(&gen, HIPRAND_RNG_PSEUDO_DEFAULT) ||
        hiprandSetPseudoRandomGeneratorSeed(gen, 0x123456789abcdef) ||
        hiprandGenerate(gen, &word, 1) || hiprandDestroyGenerator(gen))
        return 1;
    printf("%x\n", word);
    return 0;
}

/* In C or C++: prints the bits of normal halves of mean MEAN and deviation STDDEV, from rocRAND and
 * then hipRAND. BEFORE and AFTER may name a header to include on either side of theirs. */
#if defined(BEFORE)
#include BEFORE
#endif

#include <hiprand/hiprand.h>
#include <rocrand/rocrand.h>
#include <stdio.h>
#include <string.h>

#if defined(AFTER)
#include AFTER
#endif

static void print(const half *values)
{
    unsigned short bits[4];
    memcpy(bits, values, sizeof bits);
    printf("%x %x %x %x\n", bits[0], bits[1], bits[2], bits[3]);
}

int main(void)
{
    rocrand_generator roc;
    hiprandGenerator_t hip;
    half values[4];
    if (rocrand_create_generator(&roc, ROCRAND_RNG_PSEUDO_XORWOW) ||
        rocrand_generate_normal_half(roc, values, 4, MEAN, STDDEV))
        return 1;
    print(values);
    if (hiprandCreateGenerator(&hip, HIPRAND_RNG_PSEUDO_XORWOW) ||
        hiprandGenerateNormalHalf(hip, values, 4, MEAN, STDDEV))
        return 1;
    print(values);
    return rocrand_generate_uniform_half(roc, values, 4) ||
           hiprandGenerateLogNormalHalf(hip, values, 4, MEAN, STDDEV) ||
           rocrand_destroy_generator(roc) || hiprandDestroyGenerator(hip);
}

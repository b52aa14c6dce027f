/* What a C++03 program may do with the calls that take halves, where a half is its bits. */
#include <hiprand/hiprand.h>
#include <rocrand/rocrand.h>

struct Api {
    rocrand_status (*rocrand_generate_normal_half)(rocrand_generator, half *, size_t, half, half);
};

namespace checked
{
inline bool rocrand_generate_uniform_half(rocrand_generator gen, half *out, size_t n)
{
    return ::rocrand_generate_uniform_half(gen, out, n) == ROCRAND_STATUS_SUCCESS;
}
} // namespace checked

int use(rocrand_generator gen, half *out)
{
    const Api api = {rocrand_generate_normal_half};
    __typeof__(&hiprandGenerateNormalHalf) pointer = &hiprandGenerateNormalHalf;
    int sum = api.rocrand_generate_normal_half(gen, out, 4, 0, 0x3c00) +
              pointer(gen, out, 4, 0, 0x3c00) + rocrand_generate_uniform_half(NULL, NULL, 4) +
              rocrand_generate_normal_half(NULL, NULL, 4, 0, 1.0F) +
              checked::rocrand_generate_uniform_half(gen, out, 4);
#if __cplusplus >= 201103L
    sum += rocrand_generate_normal_half(gen, out, 4, {}, {0x3c00});
#endif
    return sum;
}

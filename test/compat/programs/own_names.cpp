// A program that knows only its vendor, and has names and macros that rng also uses.
#include <cmath>
#include <cstdio>
#include <memory>
#include <random>
#include <sstream>

// clang-format off
#define N 1024
#define State 1
#define Word 2
#define Result 3
#define Handle 4
#define count 5
#define size 6
#define seed 7
#define lambda 8.0
#define mean 9.0
#define steps 10
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define round(x) x
#define RNG_INLINE inline
#define RNG_F32 "f32"
#define RNG_COMPILER_H
// clang-format on

#include HEADER

#if defined(rng_init) || defined(rng_next32) || defined(RNG_VERSION_MAJOR) || defined(RNGI_CPU)
#error "a macro of rng's own headers is visible"
#endif
static_assert(N + State + Word + Result + Handle + count + size + seed + min(steps, 11) == 1062,
              "the program's macros are back");

typedef STATE rng_type, rng_xorwow, rng_u32x4;
enum rng_status { RNG_OK, RNG_F64, RNG_F16 };
int rng_join, rng_log_f32, rngi_mul;

RNG_INLINE void rng_init(rng_type *s)
{
    INIT(0x123456789abcdef, 0, 0, s);
}

int main()
{
    rng_type s;
    rng_init(&s);
    std::printf("%x\n", DRAW(&s));
}

// Kernels for scripts/disassembly/check_gpu_arithmetic.py to read; they are never run. There is one
// for each case, primitive and elementary function, whose results meet a caller's addition or
// subtraction, as an invitation to fuse. Those named planted_* hold faults that the script must
// find.
#if defined(__HIP__)
#include <hip/hip_runtime.h>
#endif

#include "cases/cases.h"

#define KERNEL extern "C" __global__ void

// Words come from memory, so that no engine is compiled once a case.
#define rng_next32(s) ((uint32_t)(s)[0])
#define rng_next64(s) ((s)[0])
#define rng_next128(s) (rng_u64x2{(s)[0], (s)[1]})

#define CASE(label, distribution, type, element, values, param_count, params, draw) \
    KERNEL label(const uint64_t *words, element *sums)                              \
    {                                                                               \
        const uint64_t *s = words + 2 * threadIdx.x;                                \
        element out[values];                                                        \
        draw;                                                                       \
        for (int i = 0; i < (values); i++)                                          \
            sums[(values)*threadIdx.x + i] += out[i];                               \
    }
RNG_CASES(CASE)

#define FUNCTION(name, Real, result)                      \
    KERNEL name(Real *all)                                \
    {                                                     \
        Real *mine = all + 4 * threadIdx.x;               \
        const Real a = mine[0], b = mine[1], c = mine[2]; \
        (void)b, (void)c;                                 \
        mine[3] += (result);                              \
    }
FUNCTION(multiply_add_f32, float, rngi_addf(rngi_mulf(a, b), c))
FUNCTION(multiply_add_f64, double, rngi_add(rngi_mul(a, b), c))
FUNCTION(multiply_by_constants_f32, float, rngi_mulf(rngi_mulf(a, 0.3F), 0.7F))
FUNCTION(multiply_by_constants_f64, double, rngi_mul(rngi_mul(a, 0.3), 0.7))
FUNCTION(scale_and_add_f32, float, rngi_fmaf(a, 0.3F, a))
FUNCTION(scale_and_add_f64, double, rngi_fma(a, 0.3, a))
FUNCTION(add_and_undo_f32, float, rngi_subf(rngi_addf(a, b), b))
FUNCTION(add_and_undo_f64, double, rngi_sub(rngi_add(a, b), b))
FUNCTION(callers_product_f32, float, rngi_addf(a *b, c))
FUNCTION(callers_product_f64, double, rngi_add(a *b, c))
FUNCTION(divide_f32, float, rngi_divf(a, b))
FUNCTION(divide_f64, double, rngi_div(a, b))
FUNCTION(root_f32, float, rngi_sqrtf(a))
FUNCTION(root_f64, double, rngi_sqrt(a))
FUNCTION(log_f32, float, rng_log_f32(a))
FUNCTION(log_f64, double, rng_log_f64(a))
FUNCTION(exp_f32, float, rng_exp_f32(a))
FUNCTION(exp_f64, double, rng_exp_f64(a))
FUNCTION(through_f16, float, rng_widen_f16(rng_round_f16(rngi_fmaf(a, b, c))))

FUNCTION(planted_product_f32, float, (a * b))
FUNCTION(planted_product_f64, double, (a * b))
FUNCTION(planted_division, float, rngi_addf(a / b, c))
FUNCTION(planted_root, float, __builtin_sqrtf(a))
FUNCTION(planted_sine, float, __sinf(a))
#if defined(__HIP__)
FUNCTION(planted_estimate, float, rngi_fmaf(__builtin_amdgcn_sqrtf(a), b, c))
#else
FUNCTION(planted_estimate, float, rngi_fmaf(rsqrtf(a), b, c))
#endif

// The arithmetic primitives on their hardest inputs, which random draws would never meet.
#include "gpu/check.h"
#include "gpu/hard_inputs.h"
#include <rng/kernel.h>

#include <cinttypes>
#include <cstring>

using namespace check;
using hard::Case;
using hard::Operation;

namespace
{

__device__ uint64_t apply(Operation operation, const Case &c)
{
    const double a = rngi_from_bits(c.a), b = rngi_from_bits(c.b);
    const float x = rngi_from_bitsf(uint32_t(c.a)), y = rngi_from_bitsf(uint32_t(c.b));
    switch (operation) {
    case Operation::div:
        return rngi_bits(rngi_div(a, b));
    case Operation::divf:
        return rngi_bitsf(rngi_divf(x, y));
    case Operation::sqrt:
        return rngi_bits(rngi_sqrt(a));
    case Operation::sqrtf:
        return rngi_bitsf(rngi_sqrtf(x));
    case Operation::fma:
        return rngi_bits(rngi_fma(a, b, rngi_from_bits(c.c)));
    case Operation::fmaf:
        return rngi_bitsf(rngi_fmaf(x, y, rngi_from_bitsf(uint32_t(c.c))));
    case Operation::add:
        return rngi_bits(rngi_add(a, b));
    case Operation::addf:
        return rngi_bitsf(rngi_addf(x, y));
    case Operation::sub:
        return rngi_bits(rngi_sub(a, b));
    case Operation::subf:
        return rngi_bitsf(rngi_subf(x, y));
    case Operation::mul:
        return rngi_bits(rngi_mul(a, b));
    case Operation::mulf:
        return rngi_bitsf(rngi_mulf(x, y));
    case Operation::minf:
        return rngi_bitsf(rngi_minf(x, y));
    case Operation::narrow:
        return rngi_bitsf(rngi_narrow(a));
    case Operation::widen:
        return rngi_bits(rngi_widen(x));
    case Operation::from_u64:
        return rngi_bits(rngi_from_u64(c.a));
    default:
        return rngi_bitsf(rngi_from_u24f(uint32_t(c.a), 0x1p-24F));
    }
}

struct Cases {
    Operation operation;
    Case *all;
    size_t count;
};

__global__ void answer(Cases cases)
{
    const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < cases.count)
        cases.all[i].answer = apply(cases.operation, cases.all[i]);
}

void check_operation(Row &row, Operation operation)
{
    const std::vector<Case> right = hard::cases(operation, fast_math);
    std::vector<Case> got = right;
    for (Case &c : got)
        c.answer = ~c.answer;
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 0);
    const Memory memory(gpu, got.size() * sizeof(Case));
    memory.write(got.data());
    MUST(rngi::launch(answer, uint32_t(got.size() / 256 + 1), 256, nullptr,
                      Cases{operation, memory.data<Case>(), got.size()}));
    std::memcpy(got.data(), memory.read().data(), got.size() * sizeof(Case));
    for (size_t i = 0; i < got.size(); i++) {
        char text[128] = "";
        if (got[i].answer != right[i].answer)
            std::snprintf(text, sizeof text,
                          "bits %" PRIx64 ", %" PRIx64 ", %" PRIx64 " gave %" PRIx64
                          ", not %" PRIx64,
                          got[i].a, got[i].b, got[i].c, got[i].answer, right[i].answer);
        row.expect(got[i].answer == right[i].answer, text);
    }
}

struct Roots {
    uint32_t *wrong, step;
};

// Counts the floats from 2^-96 up whose short square root is not the rounded exact one.
__global__ void count_wrong_roots(Roots roots)
{
    for (uint32_t bits = 0x0f800000 + blockIdx.x * blockDim.x + threadIdx.x; bits < 0x7f800000;
         bits += roots.step) {
        const float x = rngi_from_bitsf(bits);
        if (rngi_sqrtf(x) != rngi_narrow(rngi_sqrt(rngi_widen(x))))
            atomicAdd(roots.wrong, 1U);
    }
}

void check_roots(Row &row)
{
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 0);
    const Memory wrong(gpu, 4);
    const Bytes none(4, 0);
    wrong.write(none.data());
    MUST(rngi::launch(count_wrong_roots, sized(1, 4096), sized(1, 256), nullptr,
                      Roots{wrong.data<uint32_t>(), sized(65537U, 4096U * 256)}));
    row.expect(wrong.read() == none, "some are wrong");
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
#define CHECK_OPERATION(name)                     \
    row("hard inputs of rngi_" #name + flavour(), \
        [](Row &row) { check_operation(row, Operation::name); });
    HARD_OPERATIONS(CHECK_OPERATION)
    row(sized("a sample of f32 square roots", "every f32 square root") + flavour(), check_roots);
    if (!fast_math)
        row("the hard inputs catch a division that is almost right", [](Row &row) {
            row.expect(hard::divisions_that_catch_newton() > 0, "none of them does");
        });
}

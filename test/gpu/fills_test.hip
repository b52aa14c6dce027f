// Host fills on the GPU equal those on the CPU, for every engine, distribution and type.
#include "gpu/calls.h"
#include "gpu/check.h"

#include <random>

using namespace check;

namespace
{

// The same calls on one generator of each back end. `shift` elements precede the output.
struct Twins {
    Generator cpu, gpu;
    explicit Twins(rng_engine engine)
        : cpu(engine, RNG_BACKEND_CPU, 0x9876543210), gpu(engine, RNG_BACKEND_GPU, 0x9876543210)
    {
    }

    void compare(Row &row, const Call &call, size_t count, size_t shift) const
    {
        const size_t size = rng_type_size(call.type), bytes = (shift + count + 20) * size;
        const Memory expected(cpu, bytes), got(gpu, bytes);
        const rng_status status = call.fill(cpu, expected.data() + shift * size, count);
        const bool same = call.fill(gpu, got.data() + shift * size, count) == status &&
                          (status == RNG_OK || status == RNG_ERROR_UNSUPPORTED) &&
                          got.read() == expected.read() &&
                          saved_position(gpu) == saved_position(cpu);
        row.expect(same, std::string(call.label) + ", " + std::to_string(count) + " values after " +
                             std::to_string(shift) + " " + rng_message(gpu));
    }

    void set_offset(uint64_t offset) const
    {
        MUST(rng_set_offset(cpu, offset));
        MUST(rng_set_offset(gpu, offset));
    }
};

void check_engine(Row &row, rng_engine engine)
{
    const Twins twins(engine);
    const bool has_own_kernels = engine == RNG_PHILOX4X32_10 || engine == RNG_XORWOW;
    const size_t large = sized(has_own_kernels ? 9000 : 300, 1 << 19);
    std::mt19937 random(engine);
    for (const Call &call : all_calls()) {
        twins.set_offset(0);
        twins.compare(row, call, large + 3, 0);
        // Odd counts leave every phase of a block, and unfinished draws, to the next call.
        for (int i = 0; i < (has_own_kernels || !small ? 3 : 1); i++) {
            if (i == 1)
                twins.set_offset(random() % 1000);
            twins.compare(row, call, random() % (large / 8), random() % 5);
        }
    }
    for (const size_t count : {0, 1, 3, 55})
        twins.compare(row, all_calls().front(), count, 1);
}

// Each size and position takes another branch of a launcher or a kernel.
void check_edges(Row &row, rng_engine engine)
{
    const Twins twins(engine);
    const Call normal = {"normal_f32", RNG_NORMAL, RNG_F32, 2, {rng_real(0), rng_real(1)}};
    const Call bits = all_calls().back();
    for (const uint64_t offset : {(UINT64_C(1) << 34) - 4000, UINT64_MAX - 4002}) {
        twins.set_offset(offset);
        twins.compare(row, normal, 10001, 0);
    }
    twins.set_offset(0);
    for (size_t count = 1 << 13; count < size_t{1} << sized(18, 27); count *= 3)
        twins.compare(row, bits, count, 0);
#if defined(RNG_STANDIN)
    standin::machine.multiprocessors = 200; // so that XORWOW's blocks have numbers of two digits
    Twins(engine).compare(row, bits, 300000, 0);
    standin::machine.multiprocessors = 3;
#endif
}

// Bounds that need no clamp, that need one, whose step would underflow, and whose width overflows.
void check_uniform_bounds(Row &row)
{
    const Twins twins(RNG_PHILOX4X32_10);
    const double bounds[][2] = {{0, 0.3},       {-7, 7},          {1, 2},
                                {1e6, 1e6 + 1}, {-1e6 - 1, -1e6}, {0, 1.7e-30},
                                {0, 3e-35},     {0, 3e-42},       {-3e38, 3e38}};
    for (const auto &[low, high] : bounds) {
        const Call call = {"uniform_f32", RNG_UNIFORM, RNG_F32, 1, {rng_real(low), rng_real(high)}};
        twins.compare(row, call, 2000, 0);
    }
}

// The last of 2^32 + 5 bytes equal a small fill at that position.
void check_past_2_to_32(Row &row, rng_engine engine)
{
    const Twins twins(engine);
    const size_t count = (size_t{1} << 32) + 5, tail = 1029;
    void *out = nullptr;
    const rng_status allocated = rng_alloc(twins.gpu, &out, count);
    if (allocated == RNG_ERROR_MEMORY) {
        row.skipped = "the GPU has under 4 GB free";
        return;
    }
    MUST(allocated);
    for (const bool mask : {false, true}) {
        const Call call = mask ? Call{"mask", RNG_MASK, RNG_U8, 1, {rng_real(0.5)}}
                               : Call{"bits", RNG_BITS, RNG_U8, 4, {}};
        Bytes expected(tail), got(tail);
        twins.set_offset(0);
        MUST(call.fill(twins.gpu, out, count));
        MUST(
            rng_copy_to_host(twins.gpu, got.data(), static_cast<char *>(out) + count - tail, tail));
        MUST(rng_set_offset(twins.cpu, (count - tail) / call.values_per_draw));
        MUST(call.fill(twins.cpu, expected.data(), tail));
        row.expect(got == expected, call.label);
    }
    MUST(rng_free(twins.gpu, out));
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    const std::vector<rng_engine> main_engines = {RNG_PHILOX4X32_10, RNG_XORWOW,
                                                  RNG_THREEFRY4X32_20};
    engine_rows("host fills", engines(), check_engine);
    row("uniform f32 between awkward bounds", check_uniform_bounds);
    engine_rows("large fills and carries", main_engines, check_edges);
    if (!small)
        engine_rows("2^32 + 5 elements", main_engines, check_past_2_to_32);
}

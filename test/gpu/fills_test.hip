// Host fills on the GPU equal those on the CPU, for every engine, distribution and type.
#include "gpu/calls.h"
#include "gpu/check.h"

#include <cstring>
#include <random>
#include <rng/engines/list.h>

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
                          got.read() == expected.read() && gpu.save() == cpu.save();
        row.expect(same, std::string(call.label) + ", " + std::to_string(count) + " values after " +
                             std::to_string(shift) + " " + rng_message(gpu));
    }

    void set_offset(uint64_t offset) const
    {
        MUST(rng_set_offset(cpu, offset));
        MUST(rng_set_offset(gpu, offset));
    }

    void set_piece(uint64_t low, uint64_t high = 0) const
    {
        const rng_position position = {cpu.position().seed, 0, 5, low, high, 1};
        MUST(rng_set_position(cpu, &position));
        MUST(rng_set_position(gpu, &position));
    }
};

void check_engine(Row &row, rng_engine engine)
{
    const Twins twins(engine);
    const bool has_own_kernels =
        engine == RNG_PHILOX4X32_10 || engine == RNG_XORWOW || engine == RNG_MRG32K3A;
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

// One for each size of draw and of element, and those kernels' calls that the cases lack.
std::vector<Call> edge_calls()
{
    const std::vector<rng_param> one_two = {rng_real(1), rng_real(2)};
    return {{"bits_u8", RNG_BITS, RNG_U8, 4, {}},
            {"bits_u32", RNG_BITS, RNG_U32, 1, {}},
            {"uniform_f32", RNG_UNIFORM, RNG_F32, 1, one_two},
            {"uniform_f64", RNG_UNIFORM, RNG_F64, 1, one_two},
            {"normal_f16", RNG_NORMAL, RNG_F16, 2, one_two},
            {"normal_f32", RNG_NORMAL, RNG_F32, 2, one_two},
            {"normal_f64", RNG_NORMAL, RNG_F64, 2, one_two},
            {"bernoulli_u32", RNG_BERNOULLI, RNG_U32, 1, {rng_real(0.3)}}};
}

// A counter-based engine from each word of a block into each alignment, and across its carries.
void check_blocks(Row &row, rng_engine engine, uint32_t block_words)
{
    const Twins twins(engine);
    const std::vector<Call> calls = edge_calls();
    size_t count = 260; // more than a warp makes of most, and with every remainder in turn
    for (const Call &call : calls) {
        for (uint32_t word = 0; word < block_words; word++) {
            for (size_t shift = 0; shift < rngi::least<size_t>(16 / rng_type_size(call.type), 4);
                 shift++) {
                twins.set_piece(word);
                twins.compare(row, call, count + word + shift * 3, shift);
            }
        }
        count++;
    }
    const Call &bits = calls[1], &normal = calls[5];
    for (const size_t shift : {0, 1}) { // threads take several turns
        twins.set_piece(0);
        twins.compare(row, normal, sized(50001, 1 << 23), shift);
        twins.compare(row, normal, 100, 0); // from an unfinished draw
    }

    // A counter of two words has no carry, and its stream ends there.
    const uint64_t carry = uint64_t{block_words} << 32;
    for (const size_t shift : {0, 1}) {
        twins.set_piece(carry - 4096);
        twins.compare(row, bits, 4096, shift);
        if (block_words == 2)
            continue;
        twins.compare(row, bits, 100, shift); // whose first group can begin before the carry
        for (const uint64_t back : {8, 2400, 2403}) {
            twins.set_piece(carry - back);
            twins.compare(row, bits, 4801, shift);
            twins.set_piece(0 - back, block_words - 1); // the carry out of 64 bits
            twins.compare(row, bits, 4801, shift);
        }
    }
}

// Fills that end at, before and after the end of a row, a run and a block of runs.
void check_runs(Row &row, rng_engine engine)
{
    const Twins twins(engine);
    twins.set_piece(12345); // which is within one of an MRG's words
    for (const Call &call : edge_calls()) {
        const size_t size = rng_type_size(call.type);
        if (size < 4) // these have no kernel of their own
            continue;
        for (const size_t words : {32, 4096})
            for (const int more : {0, -1, 0, 1})
                twins.compare(row, call, words * 4 / size + more, more > 0);
    }
    for (const size_t count : {100001, 200000}) // longer runs
        twins.compare(row, edge_calls()[5], count, 0);
}

#if defined(RNG_STANDIN)
// A fill that fell back on a slower kernel would still be right.
void check_kernels_were_launched(Row &row)
{
    for (const standin::Kernel *kernel = standin::first_kernel; kernel; kernel = kernel->next)
        if (strstr(kernel->argument, "threefry") || strstr(kernel->argument, "Runs"))
            row.expect(kernel->launched, kernel->argument);
}
#endif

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
        const int steps = mask && engine == RNG_MRG32K3A ? 2 : 1; // a uniform word takes two
        MUST(rng_set_offset(twins.cpu, (count - tail) / call.values_per_draw * steps));
        MUST(call.fill(twins.cpu, expected.data(), tail));
        row.expect(got == expected, call.label);
    }
    MUST(rng_free(twins.gpu, out));
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    [[maybe_unused]] const bool runs_every_row = rows_to_skip == 0;
    const std::vector<rng_engine> main_engines = {RNG_PHILOX4X32_10, RNG_XORWOW, RNG_MRG32K3A,
                                                  RNG_THREEFRY4X32_20};
    engine_rows("host fills", engines(), check_engine);
    row("uniform f32 between awkward bounds", check_uniform_bounds);
    engine_rows("large fills and carries", main_engines, check_edges);
#define CHECK_BLOCKS(name, constant)   \
    row("the edges of blocks, " #name, \
        [](Row &row) { check_blocks(row, constant, sizeof(rng_##name::counter) / 4); });
    RNGI_COUNTER_ENGINES(CHECK_BLOCKS)
    engine_rows("the ends of runs", {RNG_XORWOW, RNG_MRG32K3A}, check_runs);
#if defined(RNG_STANDIN)
    if (runs_every_row)
        row("every kernel of Threefry, XORWOW and MRG32k3a ran", check_kernels_were_launched);
#endif
    if (!small)
        engine_rows("2^32 + 5 elements", main_engines, check_past_2_to_32);
}

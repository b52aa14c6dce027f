// Times fills beside the vendor's and beside a plain memory fill of as many bytes. A time is the
// median of several batches of back-to-back calls, between two events, after a warm-up; so for a
// small fill it is the cost of a call, host side included.
#include "vendor.h"
#include <rng/kernel.h>

#include <algorithm>
#include <functional>

using namespace check;

namespace
{

constexpr size_t large = size_t{1} << 28;

double microseconds(const std::function<void()> &work)
{
    hipEvent_t start = nullptr, stop = nullptr;
    MUST(hipEventCreateWithFlags(&start, 0));
    MUST(hipEventCreateWithFlags(&stop, 0));
    const auto batch = [&](int calls) {
        float milliseconds = 0;
        MUST(hipEventRecord(start, nullptr));
        for (int i = 0; i < calls; i++)
            work();
        MUST(hipEventRecord(stop, nullptr));
        MUST(hipEventSynchronize(stop));
        MUST(hipEventElapsedTime(&milliseconds, start, stop));
        return 1e3 * milliseconds / calls;
    };
    batch(1);
    const int calls = std::clamp(static_cast<int>(3000 / batch(1)), 1, 300);
    std::vector<double> times(5);
    for (double &time : times)
        time = batch(calls);
    std::sort(times.begin(), times.end());
    MUST(hipEventDestroy(start));
    MUST(hipEventDestroy(stop));
    return times[times.size() / 2];
}

// A time of 0 is one that does not apply.
void print_row(const std::string &name, size_t count, double ours, double vendor, double memory)
{
    std::printf("| %-46s | 2^%-2d | %8.1f | %7.1f |", name.c_str(), __builtin_ctzll(count), ours,
                1e-3 * static_cast<double>(count) / ours);
    if (vendor > 0)
        std::printf(" %8.1f | %5.2f |", vendor, vendor / ours);
    else
        std::printf(" %8s | %5s |", "", "");
    if (memory > 0)
        std::printf(" %4.0f%% |\n", 100 * memory / ours);
    else
        std::printf(" %5s |\n", "");
}

void *buffer;

double memory_fill(size_t bytes)
{
    static std::map<size_t, double> times;
    if (!times.count(bytes))
        times[bytes] = microseconds([&] { MUST(hipMemsetAsync(buffer, 0x5a, bytes, nullptr)); });
    return times[bytes];
}

struct Fill {
    std::string distribution;
    rng_type type;
    std::vector<double> params;
};

rng_distribution find_distribution(const std::string &name)
{
    int number = 1;
    while (name != rng_distribution_name(static_cast<rng_distribution>(number)))
        number++;
    return static_cast<rng_distribution>(number);
}

void time_fill(rng_engine engine, const Fill &fill, size_t count)
{
    const Generator gen(engine, RNG_BACKEND_GPU, 1);
    const Vendor vendor(engine);
    const rng_distribution distribution = find_distribution(fill.distribution);
    const rng_array out = rng_vector(fill.type, buffer, count);
    std::vector<rng_param> params(fill.params.size());
    std::transform(fill.params.begin(), fill.params.end(), params.begin(), rng_real);
    const double first = params.empty() ? 0 : fill.params[0];
    const double ours = microseconds([&] {
        if (rng_fill(gen, distribution, &out, params.data(), params.size()) == RNG_ERROR_POSITION) {
            MUST(rng_set_offset(gen, 0));
            MUST(rng_fill(gen, distribution, &out, params.data(), params.size()));
        }
    });
    const auto theirs = [&] {
        return vendor.fill(fill.distribution, fill.type, buffer, count, first);
    };
    char shown[32] = "";
    if (first != 0)
        std::snprintf(shown, sizeof shown, "(%g)", first);
    print_row(std::string(rng_engine_name(engine)) + " " + fill.distribution + shown + " " +
                  rng_type_name(fill.type),
              count, ours, theirs() ? microseconds(theirs) : 0,
              memory_fill(count * rng_type_size(fill.type)));
}

// Philox, off the plain path. Each writes `large` f32 values.
void time_layouts()
{
    const Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
    auto *data = static_cast<float *>(buffer);
    const rng_array flat = rng_f32(data, large), other = rng_f32(data + large, large);
    const auto time = [&](const char *name, const std::function<rng_status()> &fill) {
        print_row(name, large, microseconds([&] { MUST(fill()); }), 0, memory_fill(4 * large));
    };
    time("scaled dropout f32 (also reads)",
         [&] { return rng_scaled_dropout(gen, flat, other, 0.9); });
    const rng_param each[] = {rng_each(&other), rng_real(1)};
    time("normal f32, a mean each (also reads)",
         [&] { return rng_fill(gen, RNG_NORMAL, &flat, each, 2); });
    const int64_t square[] = {1 << 14, 1 << 14}, padded[] = {1 << 15, 1}, fortran[] = {1, 1 << 14};
    time("normal f32, padded rows",
         [&] { return rng_fill_normal(gen, rng_tensor(RNG_F32, data, 2, square, padded), 0, 1); });
    time("normal f32, transposed",
         [&] { return rng_fill_normal(gen, rng_tensor(RNG_F32, data, 2, square, fortran), 0, 1); });
    MUST(rng_set_offset(gen, 1));
    time("uniform f32, odd position", [&] { return rng_fill_uniform(gen, flat, 0, 1); });
    time("normal f32, odd position", [&] { return rng_fill_normal(gen, flat, 0, 1); });
    MUST(rng_set_offset(gen, 0));
    time("normal f32, unaligned pointer",
         [&] { return rng_fill_normal(gen, rng_f32(data + 1, large), 0, 1); });
    MUST(rng_keep_position_on_device(gen, 1));
    time("uniform f32, position on the device", [&] { return rng_fill_uniform(gen, flat, 0, 1); });
    time("normal f32, position on the device", [&] { return rng_fill_normal(gen, flat, 0, 1); });
}

__global__ void init_ours(rng_xorwow *states)
{
    const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    rng_xorwow state;
    rng_init(&state, 1234, thread, 0);
    states[thread] = state;
}

using VendorState = VENDOR(StateXORWOW_t, _state_xorwow);

__global__ void init_theirs(VendorState *states)
{
    const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    VendorState state;
    VENDOR(_init, _init)(1234, thread, 0, &state);
    states[thread] = state;
}

template <typename State>
double time_init(void (*kernel)(State *), uint32_t count)
{
    return microseconds([&] {
        MUST(rngi::launch(kernel, count / 256, 256, nullptr, static_cast<State *>(buffer)));
    });
}

} // namespace

int main()
{
    const Generator owner(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
    MUST(rng_alloc(owner, &buffer, 8 * large));
    std::printf("| %-46s | size | ours, us | G/s     | %-8s | ratio | of a memory fill |\n",
                "speed", VENDOR_NAME);
    const std::vector<Fill> basics = {{"bits", RNG_U32, {}},
                                      {"uniform", RNG_F32, {0, 1}},
                                      {"normal", RNG_F32, {0, 1}},
                                      {"uniform", RNG_F64, {0, 1}},
                                      {"normal", RNG_F64, {0, 1}}};
    const std::vector<Fill> others = {{"normal", RNG_BF16, {0, 1}},
                                      {"lognormal", RNG_F32, {0, 1}},
                                      {"exponential", RNG_F32, {1}},
                                      {"mask", RNG_U8, {0.9}},
                                      {"mask", RNG_PACKED_BIT, {0.9}}};
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_XORWOW}) {
        for (const Fill &fill : basics)
            time_fill(engine, fill, large);
        for (const int log2_count : {16, 18, 20, 22, 24})
            for (const Fill &fill : {basics[1], basics[2]})
                time_fill(engine, fill, size_t{1} << log2_count);
    }
    for (const Fill &fill : others)
        time_fill(RNG_PHILOX4X32_10, fill, large);
    time_fill(RNG_XORWOW, others[1], large);
    const std::vector<Fill> exact = {{"integers", RNG_U32, {0, 1000}},
                                     {"bernoulli", RNG_U8, {0.3}},
                                     {"truncated_normal", RNG_F32, {0, 1, -2, 2}},
                                     {"gamma", RNG_F32, {2.5, 1}},
                                     {"beta", RNG_F32, {2, 3}},
                                     {"poisson", RNG_U32, {10}},
                                     {"poisson", RNG_U32, {1000}},
                                     {"poisson", RNG_U32, {1e6}},
                                     {"binomial", RNG_U32, {100, 0.3}}};
    for (const Fill &fill : exact)
        time_fill(RNG_PHILOX4X32_10, fill, large / 4);
    time_layouts();
    for (const rng_engine engine : engines())
        if (engine != RNG_PHILOX4X32_10 && engine != RNG_XORWOW)
            time_fill(engine, basics[1],
                      engine == RNG_MT19937 || engine == RNG_MTGP32 ? large / 64 : large / 4);
    constexpr uint32_t states = 1 << 18;
    print_row("xorwow init in a kernel", states, time_init(init_ours, states),
              time_init(init_theirs, states), 0);
    MUST(rng_free(owner, buffer));
}

// Times fills beside the vendor's and beside a plain memory fill of as many bytes.
#include "timing.h"
#include "vendor.h"
#include <rng/kernel.h>

using namespace check;

namespace
{

size_t large; // the most values of a fill
void *buffer; // room for that many of f64

struct Fill {
    rng_distribution distribution;
    rng_type type;
    std::vector<double> params;

    size_t bytes(size_t count) const
    {
        return type == RNG_PACKED_BIT ? count / 8 : count * rng_type_size(type);
    }

    rng_status operator()(rng_generator *gen, const rng_array &out) const
    {
        rng_param given[4];
        std::transform(params.begin(), params.end(), given, rng_real);
        return rng_fill(gen, distribution, &out, given, params.size());
    }
};

// Whether the last values of a whole fill are the CPU's, so that the time is that of the real work.
bool ends_as_on_the_cpu(rng_generator *gpu, rng_engine engine, const Fill &fill, size_t count)
{
    const size_t tail = 256;
    const int64_t whole = static_cast<int64_t>(count), origin = static_cast<int64_t>(count - tail);
    const Generator cpu(engine, RNG_BACKEND_CPU, 1);
    const Memory expected(cpu, fill.bytes(tail));
    MUST(fill(cpu, rng_shard(rng_vector(fill.type, expected.data(), tail), &whole, &origin)));
    if (!timing::calls_only_once())
        MUST(rng_set_offset(gpu, 0) || fill(gpu, rng_vector(fill.type, buffer, count)));
    Bytes got(fill.bytes(tail));
    MUST(rng_copy_to_host(gpu, got.data(), static_cast<char *>(buffer) + fill.bytes(count - tail),
                          got.size()));
    return got == expected.read();
}

void time_fill(rng_engine engine, const Fill &fill, size_t count)
{
    const std::string distribution = rng_distribution_name(fill.distribution),
                      type = std::string(" ") + rng_type_name(fill.type);
    const double first = fill.params.empty() ? 0 : fill.params[0];
    timing::Demands demands = {};
    if (!on_standin && !small)
        demands = timing::demands_on(engine, fill.distribution, count);
    demands.as_fast_as_curand &= rngi::is_cuda();
    const std::string shown = first != 0 ? timing::cell("(%g)", first) : "";
    row(rng_engine_name(engine) + (" " + distribution) + shown + type, [&](Row &row) {
        const Generator gen(engine, RNG_BACKEND_GPU, 1);
        const rng_array out = rng_vector(fill.type, buffer, count);
        const auto ours = [&] {
            const rng_status status = fill(gen, out);
            if (status != RNG_ERROR_POSITION) // a short stream may run out
                return status;
            MUST(rng_set_offset(gen, 0));
            return fill(gen, out);
        };
        timing::compare(
            row, count, ours,
            vendor::fill(rng_engine_name(engine), distribution + type, buffer, count, first),
            buffer, fill.bytes(count), demands);
        row.expect(ends_as_on_the_cpu(gen, engine, fill, count), "the values are not the CPU's");
    });
}

constexpr rng_engine curand_engines[] = {RNG_PHILOX4X32_10,     RNG_XORWOW,  RNG_MRG32K3A,
                                         RNG_SOBOL32,           RNG_SOBOL64, RNG_SCRAMBLED_SOBOL32,
                                         RNG_SCRAMBLED_SOBOL64, RNG_MTGP32,  RNG_MT19937};

// The fills that cuRAND has too, but for Poisson.
std::vector<Fill> curand_fills(rng_engine engine)
{
    std::vector<Fill> fills = {
        {RNG_BITS, rng_engine_output_bits(engine) == 64 ? RNG_U64 : RNG_U32, {}}};
    for (const rng_distribution distribution : {RNG_UNIFORM, RNG_NORMAL, RNG_LOGNORMAL})
        for (const rng_type type : {RNG_F32, RNG_F64})
            fills.push_back({distribution, type, {0, 1}});
    return fills;
}

// The largest fills first, since the summary has room only for the first rows.
void time_beside_curand()
{
    for (const rng_engine engine : curand_engines) {
        const bool twister = engine == RNG_MT19937 || engine == RNG_MTGP32;
        for (const Fill &fill : curand_fills(engine))
            time_fill(engine, fill,
                      timing::does_more_work(engine, fill.distribution)
                          ? large / (twister ? 64 : 16)
                          : large);
    }
    for (size_t count = large / 4; count >= size_t{1} << sized(14, 16); count /= 4)
        for (const rng_engine engine : curand_engines)
            for (const Fill &fill : curand_fills(engine))
                if (!timing::does_more_work(engine, fill.distribution))
                    time_fill(engine, fill, count);
}

// Philox, off the plain path. Each writes `large` f32 values.
void time_layout(const char *name, const std::function<rng_status(rng_generator *)> &fill,
                 uint64_t offset = 0, bool on_device = false)
{
    row(name, [&](Row &row) {
        const Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
        MUST(rng_set_offset(gen, offset) || rng_keep_position_on_device(gen, on_device));
        MUST(hipMemsetAsync(buffer, 0, 8 * large, nullptr)); // valid inputs
        timing::compare(
            row, large, [&] { return fill(gen); }, {}, buffer, 4 * large);
        const rng_status finding = rng_poll(gen);
        row.expect(finding == RNG_OK, rng_message(gen));
    });
}

void time_layouts()
{
    auto *data = static_cast<float *>(buffer);
    const rng_array flat = rng_f32(data, large), other = rng_f32(data + large, large);
    const auto normal = [](rng_array out) {
        return [=](rng_generator *gen) { return rng_fill_normal(gen, out, 0, 1); };
    };
    const auto uniform = [&](rng_generator *gen) { return rng_fill_uniform(gen, flat, 0, 1); };
    time_layout("scaled dropout f32 (also reads)",
                [&](rng_generator *gen) { return rng_scaled_dropout(gen, flat, other, 0.9); });
    time_layout("stochastic rounding to bf16 (also reads)", [&](rng_generator *gen) {
        return rng_stochastic_round(gen, rng_bf16(data, large), other);
    });
    const rng_param each[] = {rng_each(&other), rng_real(1)};
    time_layout("normal f32, a mean each (also reads)",
                [&](rng_generator *gen) { return rng_fill(gen, RNG_NORMAL, &flat, each, 2); });
    const int64_t side = int64_t{1} << __builtin_ctzll(large) / 2;
    const int64_t square[] = {side, side}, padded[] = {2 * side, 1}, fortran[] = {1, side};
    time_layout("normal f32, padded rows", normal(rng_tensor(RNG_F32, data, 2, square, padded)));
    time_layout("normal f32, transposed", normal(rng_tensor(RNG_F32, data, 2, square, fortran)));
    const rng_array seeds = rng_u32(reinterpret_cast<uint32_t *>(data + large), side);
    const rng_batch batch = {rng_each(&seeds), rng_uint(0), rng_uint(0)};
    time_layout("normal f32, a seed for each row",
                normal(rng_batched(rng_tensor(RNG_F32, data, 2, square, nullptr), &batch)));
    time_layout("uniform f32, odd position", uniform, 1);
    time_layout("normal f32, odd position", normal(flat), 1);
    time_layout("normal f32, unaligned pointer", normal(rng_f32(data + 1, large)));
    time_layout("uniform f32, position on the device", uniform, 0, true);
    time_layout("normal f32, position on the device", normal(flat), 0, true);
}

// A categorical is set beside a memory fill of its logits' size, which stands for reading them
// once.
void time_rows(const char *name, rng_row_operation operation, int64_t length)
{
    row(name + timing::cell(", rows of %.0f", static_cast<double>(length)), [&](Row &row) {
        const Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
        const bool picks = operation == RNG_CATEGORICAL;
        const size_t count = large / 8;
        const int64_t shape[] = {static_cast<int64_t>(count) / length, length};
        const rng_array in = rng_tensor(RNG_BF16, buffer, 2, shape, nullptr);
        const rng_array out = rng_tensor(RNG_F32, static_cast<float *>(buffer) + count,
                                         picks ? 1 : 2, shape, nullptr);
        MUST(rng_fill_uniform(gen, in, 0.5, 12));
        std::vector<rng_param> params = {rng_each(&in)};
        if (picks)
            params.push_back(rng_real(0.8));
        if (operation == RNG_MULTINOMIAL)
            params.insert(params.begin(), rng_int(10 * length));
        size_t bytes = 0;
        MUST(rng_rows_workspace(gen, operation, &out, params.data(), params.size(), &bytes));
        const Memory workspace(gen, bytes);
        const auto ours = [&] {
            return rng_fill_rows(gen, operation, &out, params.data(), params.size(),
                                 workspace.data(), bytes);
        };
        timing::compare(row, count, ours, {}, out.data, (picks ? 2 : 4) * count);
        const rng_status finding = rng_poll(gen);
        row.expect(finding == RNG_OK, rng_message(gen));
    });
}

__global__ void init_states(rng_xorwow *states)
{
    const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    rng_xorwow state;
    rng_init(&state, 1234, thread, 0);
    states[thread] = state;
}

void time_init(Row &row)
{
    const uint32_t count = 1U << sized(10, 18);
    const auto ours = [&] {
        return rngi::launch(init_states, count / 256, 256, nullptr,
                            static_cast<rng_xorwow *>(buffer));
    };
    timing::compare(row, count, ours, vendor::init_states(buffer, count), buffer, 0);
}

} // namespace

int main(int argc, char **argv)
{
    timing::start(argc, argv);
    large = size_t{1} << sized(16, 28);
    MUST(hipMalloc(&buffer, 8 * large));
    time_beside_curand();
    const std::vector<Fill> others = {{RNG_NORMAL, RNG_BF16, {0, 1}},
                                      {RNG_EXPONENTIAL, RNG_F32, {1}},
                                      {RNG_MASK, RNG_U8, {0.9}},
                                      {RNG_MASK, RNG_PACKED_BIT, {0.9}}};
    for (const Fill &fill : others)
        time_fill(RNG_PHILOX4X32_10, fill, large);
    const std::vector<Fill> exact = {{RNG_INTEGERS, RNG_U32, {0, 1000}},
                                     {RNG_BERNOULLI, RNG_U8, {0.3}},
                                     {RNG_TRUNCATED_NORMAL, RNG_F32, {0, 1, -2, 2}},
                                     {RNG_GAMMA, RNG_F32, {2.5, 1}},
                                     {RNG_BETA, RNG_F32, {2, 3}},
                                     {RNG_POISSON, RNG_U32, {10}},
                                     {RNG_POISSON, RNG_U32, {1000}},
                                     {RNG_POISSON, RNG_U32, {400000}}, // the most that cuRAND takes
                                     {RNG_BINOMIAL, RNG_U32, {100, 0.3}},
                                     {RNG_CAUCHY, RNG_F32, {0, 1}},
                                     {RNG_GUMBEL, RNG_F32, {0, 1}},
                                     {RNG_LAPLACE, RNG_F32, {0, 1}},
                                     {RNG_LOGISTIC, RNG_F32, {0, 1}},
                                     {RNG_LOMAX, RNG_F32, {3, 1}},
                                     {RNG_POWER, RNG_F32, {3}},
                                     {RNG_RAYLEIGH, RNG_F32, {1}},
                                     {RNG_TRIANGULAR, RNG_F32, {0, 1, 3}},
                                     {RNG_WEIBULL, RNG_F32, {1.5, 1}},
                                     {RNG_LOG_OF_GAMMA, RNG_F32, {2.5}},
                                     {RNG_FISHER_F, RNG_F32, {5, 7}},
                                     {RNG_NONCENTRAL_CHI_SQUARED, RNG_F32, {5, 3}},
                                     {RNG_NONCENTRAL_F, RNG_F32, {5, 7, 3}},
                                     {RNG_VON_MISES, RNG_F32, {0, 2}},
                                     {RNG_WALD, RNG_F32, {1, 2}},
                                     {RNG_NEGATIVE_BINOMIAL, RNG_U32, {5, 0.3}},
                                     {RNG_HYPERGEOMETRIC, RNG_U32, {3000, 7000, 500}},
                                     {RNG_LOGSERIES, RNG_U32, {0.9}},
                                     {RNG_ZIPF, RNG_U64, {2}}};
    for (const Fill &fill : exact)
        time_fill(RNG_PHILOX4X32_10, fill, large / 4);
    for (const rng_engine engine : {RNG_XORWOW, RNG_MRG32K3A})
        time_fill(engine, {RNG_POISSON, RNG_U32, {10}}, large / 16);
    time_layouts();
    time_rows("categorical of bf16", RNG_CATEGORICAL, sized(4096, 131072));
    for (const int64_t length : {4, sized(4096, 1 << 20)}) {
        time_rows("dirichlet f32", RNG_DIRICHLET, length);
        time_rows("multinomial f32", RNG_MULTINOMIAL, length);
    }
    for (const rng_engine engine : engines())
        if (!std::count(std::begin(curand_engines), std::end(curand_engines), engine))
            for (const rng_distribution distribution : {RNG_UNIFORM, RNG_NORMAL})
                time_fill(engine, {distribution, RNG_F32, {0, 1}}, large / 4);
    row("xorwow init in a kernel", time_init);
    MUST(hipFree(buffer));
}

// What fills_test.hip does not reach: twisters over many turns and in shards, and Sobol's
// dimensions.
#include "gpu/calls.h"
#include "gpu/check.h"
#include <rng/engines/sobol.h>
#include <rng/kernel.h>

using namespace check;

namespace
{

constexpr uint64_t seed = 31;

// Runs `work` on a generator of each back end, with `bytes` of its memory.
template <typename Work>
bool same_on_both(rng_engine engine, size_t bytes, const Work &work)
{
    const Generator cpu(engine, RNG_BACKEND_CPU, seed), gpu(engine, RNG_BACKEND_GPU, seed);
    const Memory expected(cpu, bytes), got(gpu, bytes);
    work(cpu, expected.data());
    work(gpu, got.data());
    return got.read() == expected.read() && gpu.save() == cpu.save();
}

std::vector<Call> plain_calls(rng_engine engine)
{
    const std::vector<rng_param> unit = {rng_real(0), rng_real(1)};
    return {{"bits", RNG_BITS, rng_engine_output_bits(engine) == 64 ? RNG_U64 : RNG_U32, 1, {}},
            {"uniform_f32", RNG_UNIFORM, RNG_F32, 1, unit},
            {"uniform_f64", RNG_UNIFORM, RNG_F64, 1, unit},
            {"normal_f16", RNG_NORMAL, RNG_F16, 1, unit},
            {"normal_f32", RNG_NORMAL, RNG_F32, 1, unit},
            {"normal_f64", RNG_NORMAL, RNG_F64, 1, unit}};
}

// An odd call, then the middle of a longer array, then what follows it.
void check_calls(Row &row, rng_engine engine, uint32_t dimensions, uint64_t offset)
{
    const int64_t count = sized(9001, 3000001), whole = 2 * count, origin = 1234;
    for (const Call &call : plain_calls(engine)) {
        const size_t part = count * rng_type_size(call.type);
        const auto work = [&](rng_generator *gen, unsigned char *out) {
            MUST(rng_set_dimensions(gen, dimensions));
            MUST(rng_set_offset(gen, offset));
            MUST(call.fill(gen, out, count));
            const rng_array shard =
                rng_shard(rng_tensor(call.type, out + part, 1, &count, nullptr), &whole, &origin);
            MUST(rng_fill(gen, call.distribution, &shard, call.params.data(), call.params.size()));
            MUST(call.fill(gen, out + 2 * part, 5));
        };
        row.expect(same_on_both(engine, 2 * part + 64, work),
                   std::string(call.label) + ", dimensions " + std::to_string(dimensions));
    }
}

void check_transpose(Row &row, rng_engine engine, uint32_t dimensions)
{
    const int64_t shape[2] = {70, 33}, strides[2] = {1, 70};
    const auto work = [&](rng_generator *gen, unsigned char *out) {
        MUST(rng_set_dimensions(gen, dimensions));
        MUST(rng_fill_normal(gen, rng_tensor(RNG_F32, out, 2, shape, strides), 0, 1));
    };
    row.expect(same_on_both(engine, sizeof(float) * 70 * 33, work), "a transpose");
}

void check_twister(Row &row, rng_engine engine)
{
    check_calls(row, engine, 1, 1000);
    check_transpose(row, engine, 1);
    const Generator gpu(engine, RNG_BACKEND_GPU, seed);
    const Memory out(gpu, 16);
    const Record before = gpu.save();
    const Bytes untouched = out.read();
    const int64_t shape[2] = {2, 2}, whole[2] = {2, 3}, origin[2] = {0, 0};
    const rng_array box = rng_tensor(RNG_U32, out.data(), 2, shape, nullptr);
    row.expect(rng_fill_bits(gpu, rng_shard(box, whole, origin)) == RNG_ERROR_UNSUPPORTED &&
                   rng_keep_position_on_device(gpu, 1) == RNG_ERROR_UNSUPPORTED &&
                   gpu.save() == before && out.read() == untouched,
               "a shard with gaps and a device position are refused");
}

void check_sobol(Row &row, rng_engine engine)
{
    check_calls(row, engine, 3, 0xf1234567);
    check_calls(row, engine, 301, 0);
    check_transpose(row, engine, 33);
    const uint64_t last = UINT64_MAX >> (64 - rng_engine_output_bits(engine));
    for (const int on_device : {0, 1}) {
        const auto work = [&](rng_generator *gen, unsigned char *out) {
            MUST(rng_keep_position_on_device(gen, on_device));
            MUST(rng_set_offset(gen, last - 199));
            MUST(rng_set_dimensions(gen, 5));
            MUST(rng_set_seed(gen, seed + 1));
            MUST(plain_calls(engine)[0].fill(gen, out, 1000));
        };
        row.expect(same_on_both(engine, 8000, work), "the last points");
    }
}

constexpr uint32_t threads = 4, draws = 700;

// Thread t writes column t of three arrays: its Sobol dimension, and its twisters' subsequences.
__global__ void draw(uint32_t *out)
{
    rng_sobol32 sobol;
    rng_mt19937 mt;
    rng_mtgp32 mtgp;
    rng_scrambled_sobol32_init(&sobol, seed, threadIdx.x, 9);
    rng_init(&mt, seed, threadIdx.x, 9);
    rng_init(&mtgp, seed, threadIdx.x, 9);
    for (uint32_t i = threadIdx.x; i < threads * draws; i += threads) {
        out[i] = rng_sobol32_next_output(&sobol);
        out[threads * draws + i] = rng_next32(&mt);
        out[2 * threads * draws + i] = rng_next32(&mtgp);
    }
}

void check_kernel(Row &row)
{
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 0);
    const Generator sobol(RNG_SCRAMBLED_SOBOL32, RNG_BACKEND_CPU, seed);
    const size_t count = size_t{threads} * draws;
    const Memory expected(sobol, 3 * count * 4), got(gpu, 3 * count * 4);
    MUST(rngi::launch(draw, 1, threads, nullptr, got.data<uint32_t>()));
    uint32_t *out = expected.data<uint32_t>();
    MUST(rng_set_dimensions(sobol, threads));
    MUST(rng_set_offset(sobol, 9));
    MUST(rng_fill_bits(sobol, rng_u32(out, count)));
    for (const rng_engine engine : {RNG_MT19937, RNG_MTGP32}) {
        const Generator cpu(engine, RNG_BACKEND_CPU, seed);
        const int64_t length = draws, stride = threads;
        out += count;
        MUST(rng_set_offset(cpu, 9));
        for (uint32_t thread = 0; thread < threads; thread++) {
            MUST(rng_set_subsequence(cpu, thread));
            MUST(rng_fill_bits(cpu, rng_tensor(RNG_U32, out + thread, 1, &length, &stride)));
        }
    }
    row.expect(got.read() == expected.read(), "they differ from the host's");
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    engine_rows("long fills and shards", {RNG_MT19937, RNG_MTGP32}, check_twister);
    engine_rows("dimensions, shards and the last points", {RNG_SOBOL32, RNG_SCRAMBLED_SOBOL64},
                check_sobol);
    row("Sobol and the twisters in a kernel", check_kernel);
}

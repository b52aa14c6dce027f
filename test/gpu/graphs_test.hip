// Streams, graphs and the position in device memory.
#include "gpu/check.h"

using namespace check;

namespace
{

size_t count; // odd, so that each fill leaves an unfinished draw to the next
constexpr uint64_t seed = 77;

// Words first, which put the normals out of step with a block; then an empty shard.
void fill_step(rng_generator *gen, const Memory &out, bool only_normals)
{
    const int64_t none = 0, whole = 7;
    if (!only_normals) {
        MUST(rng_fill_uniform(gen, rng_f32(out.data<float>() + count, 3), 0, 1));
        MUST(rng_fill_normal(gen, rng_shard(rng_f32(nullptr, 0), &whole, &none), 0, 1));
    }
    MUST(rng_fill_normal(gen, rng_f32(out.data<float>(), count), 0, 1));
}

void check_replays(Row &row, rng_engine engine, bool only_normals)
{
    const std::string name = rng_engine_name(engine);
    const Stream stream;
    const Generator cpu(engine, RNG_BACKEND_CPU, seed), gpu(engine, RNG_BACKEND_GPU, seed);
    MUST(rng_set_stream(gpu, stream));
    const Memory expected(cpu, (count + 3) * 4), got(gpu, (count + 3) * 4);
    const rng_status status = rng_keep_position_on_device(gpu, 1);
    if (status == RNG_ERROR_UNSUPPORTED && engine != RNG_PHILOX4X32_10 && engine != RNG_XORWOW)
        return;
    MUST(status);
    const Graph graph(stream, [&] { fill_step(gpu, got, only_normals); });
    row.expect(gpu.save() == cpu.save(), name + ": capturing moves nothing");
    for (int replay = 0; replay < 5; replay++) {
        if (replay == 3) {
            MUST(rng_set_seed(cpu, seed + 1));
            MUST(rng_set_seed(gpu, seed + 1));
        }
        graph.replay();
        fill_step(cpu, expected, only_normals);
        row.expect(got.read() == expected.read() && gpu.save() == cpu.save(),
                   name + ": replay " + std::to_string(replay));
    }
    MUST(rng_keep_position_on_device(gpu, 0));
    fill_step(gpu, got, only_normals);
    fill_step(cpu, expected, only_normals);
    row.expect(got.read() == expected.read(), name + ": back on the host");
}

// The position is on the host, and each replay reads the offsets anew.
void check_batch_replays(Row &row)
{
    const Stream stream;
    const Generator cpu(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, seed),
        gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 0);
    MUST(rng_set_stream(gpu, stream));
    const Memory offsets(gpu, 2 * 8), expected(cpu, 2 * count * 4), got(gpu, 2 * count * 4);
    const int64_t shape[] = {2, static_cast<int64_t>(count)};
    const rng_array each = rng_u64(offsets.data<uint64_t>(), 2);
    const rng_batch batch = {rng_uint(seed), rng_uint(0), rng_each(&each)};
    const rng_array out = rng_batched(rng_tensor(RNG_F32, got.data(), 2, shape, nullptr), &batch);
    const Graph graph(stream, [&] { MUST(rng_fill_uniform(gpu, out, 0, 1)); });
    for (uint64_t replay = 0; replay < 3; replay++) {
        const uint64_t next[] = {2 * replay * count, (2 * replay + 1) * count};
        offsets.write(next);
        graph.replay();
        MUST(rng_fill_uniform(cpu, rng_f32(expected.data<float>(), 2 * count), 0, 1));
        row.expect(got.read() == expected.read(), "replay " + std::to_string(replay));
    }
}

void check_refusals(Row &row)
{
    const Stream stream;
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, seed);
    MUST(rng_set_stream(gpu, stream));
    const Memory out(gpu, count * 4);
    const Record before = gpu.save();
    const Bytes untouched = out.read();
    const Graph graph(stream, [&] {
        row.expect(rng_fill_normal(gpu, rng_f32(out.data<float>(), count), 0, 1) ==
                       RNG_ERROR_CAPTURE,
                   "a fill");
        row.expect(rng_keep_position_on_device(gpu, 1) == RNG_ERROR_CAPTURE, "moving the position");
        row.expect(rng_synchronize(gpu) == RNG_ERROR_CAPTURE, "a wait");
    });
    graph.replay();
    row.expect(gpu.save() == before && out.read() == untouched, "nothing changed");
}

void check_two_streams(Row &row, rng_engine engine, int on_device)
{
    const Stream a, b;
    const Generator cpu(engine, RNG_BACKEND_CPU, seed), gpu(engine, RNG_BACKEND_GPU, seed);
    const Memory expected(cpu, 4 * count * 4), got(gpu, 4 * count * 4);
    if (rng_keep_position_on_device(gpu, on_device) == RNG_ERROR_UNSUPPORTED)
        return;
    MUST(rng_fill_normal(cpu, rng_f32(expected.data<float>(), 4 * count), 0, 1));
    for (size_t part = 0; part < 4; part++) {
        MUST(rng_set_stream(gpu, part % 2 ? b : a));
        MUST(rng_fill_normal(gpu, rng_f32(got.data<float>() + part * count, count), 0, 1));
    }
    MUST(hipDeviceSynchronize());
    row.expect(got.read() == expected.read(), rng_engine_name(engine));
}

void check_limit(Row &row)
{
    const Generator gpu(RNG_THREEFRY2X32_20, RNG_BACKEND_GPU, seed);
    const Memory out(gpu, 11 * 4);
    MUST(rng_set_offset(gpu, (UINT64_C(1) << 33) - 10));
    MUST(rng_keep_position_on_device(gpu, 1));
    const Record before = gpu.save();
    const Bytes untouched = out.read();
    MUST(rng_fill_bits(gpu, rng_u32(out.data<uint32_t>(), 11)));
    row.expect(out.read() == untouched && gpu.save() == before, "nothing changed");
    row.expect(rng_poll(gpu) == RNG_ERROR_POSITION, "rng_poll reports it");
    MUST(rng_fill_bits(gpu, rng_u32(out.data<uint32_t>(), 10)));
    row.expect(out.read() != untouched && rng_poll(gpu) == RNG_OK, "up to the limit works");
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    count = sized(1001, 3000001);
    row("graph replays equal ordinary calls", [](Row &row) {
        for (const rng_engine engine : engines())
            for (const bool only_normals : {true, false})
                check_replays(row, engine, only_normals);
    });
    row("fills on two streams with no wait equal one fill", [](Row &row) {
        for (const rng_engine engine : engines())
            for (const int on_device : {0, 1})
                check_two_streams(row, engine, on_device);
    });
    row("a captured batch follows its arrays", check_batch_replays);
    row("capture without a device position is refused", check_refusals);
    row("a device position stops at the engine's limit", check_limit);
}

#include "ours.h"
#include <rng/kernel.h>

extern void *const shared_buffer = std::memset(std::aligned_alloc(4096, 8 * many), 1, 8 * many);

namespace
{

rng_status bits(rng_generator *gen, size_t n)
{
    return rng_fill_bits(gen, rng_u32(buffer<uint32_t>(), n));
}

rng_status uniform(rng_generator *gen, size_t n)
{
    return rng_fill_uniform(gen, rng_f32(buffer<float>(), n), 0, 1);
}

template <rng_type type>
rng_status normal(rng_generator *gen, size_t n)
{
    return rng_fill_normal(gen, rng_vector(type, buffer<void>(), n), 0, 1);
}

void add_flat_fills()
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_XORWOW, RNG_XOROSHIRO128PLUS}) {
        add_fill(engine, "bits", {few, medium, mebi, many}, bits);
        add_fill(engine, "uniform f32", {16, few, medium, mebi, many}, uniform);
        add_fill(engine, "normal f32", {few, medium, many}, normal<RNG_F32>);
        add_fill(engine, "normal f64", {few, medium, many}, normal<RNG_F64>);
        add_fill(engine, "uniform f32, all threads", {many}, uniform, 0);
    }
    add_fill(RNG_PHILOX4X32_10, "normal f32, two threads", {many}, normal<RNG_F32>, 2);
    add_fill(RNG_PHILOX4X32_10, "uniform f32", {many / 5, many / 5 * 10}, uniform);
}

void add_tensor(const std::string &name, int64_t count, const std::vector<int64_t> &shape,
                const std::vector<int64_t> &strides)
{
    add_fill(RNG_PHILOX4X32_10, "normal f32, " + name, {count}, [=](rng_generator *gen, size_t) {
        const int rank = static_cast<int>(shape.size());
        return rng_fill_normal(
            gen, rng_tensor(RNG_F32, buffer<void>(), rank, shape.data(), strides.data()), 0, 1);
    });
}

void add_tensors()
{
    const rng_engine philox = RNG_PHILOX4X32_10;
    add_tensor("4-d", medium, {16, 16, 16, 16}, {4096, 256, 16, 1});
    add_tensor("rows of 256", medium, {256, 256}, {272, 1});
    add_tensor("transposed", 1 << 24, {4096, 4096}, {1, 4096});
    add_fill(philox, "normal f32", {1 << 24}, normal<RNG_F32>);
    add_fill(philox, "normal f16", {medium}, normal<RNG_F16>);
    add_fill(philox, "normal bf16", {medium}, normal<RNG_BF16>);
    static std::vector<float> input(medium, 0.5F);
    add_fill(philox, "normal f32, a mean each", {medium}, [](rng_generator *gen, size_t n) {
        const rng_array out = rng_f32(buffer<float>(), n), mean = rng_f32(input.data(), n);
        const rng_param params[] = {rng_each(&mean), rng_real(1)};
        return rng_fill(gen, RNG_NORMAL, &out, params, 2);
    });
    add_fill(philox, "dropout f32", {medium}, [](rng_generator *gen, size_t n) {
        return rng_scaled_dropout(gen, rng_f32(buffer<float>(), n), rng_f32(input.data(), n), 0.9);
    });
}

template <typename Engine>
void add_header_draws(const std::string &name)
{
    add(name + " uniform f32, header", {16}, [] {
        Engine state;
        rng_init(&state, 1, 0, 0);
        return [state](size_t n) mutable {
            for (size_t i = 0; i < n; i++)
                buffer<float>()[i] = rng_uniform_f32(&state);
            return 0;
        };
    });
}

void add_init()
{
    add("xorwow init", {1}, [] {
        return [turn = 0U](size_t) mutable {
            rng_init(buffer<rng_xorwow>(), 1, spread_subsequence(turn++), 0);
            return 0;
        };
    });
}

bool add_all()
{
    add_flat_fills();
    add_tensors();
    add_header_draws<rng_philox4x32_10>("philox4x32_10");
    add_header_draws<rng_xorwow>("xorwow");
    add_init();
    report_isa();
    return true;
}

const bool added = add_all();

} // namespace

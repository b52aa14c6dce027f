// Bad input gets a status and a message that names its cause; output and position stay as they
// were.
#include "host/generator.h"
#include <cmath>

namespace
{

class BadInput : public testing::Test
{
protected:
    // Inside a draw, which a careless refusal would lose.
    BadInput()
    {
        gen.draw(NORMALS, 1);
        before = gen.save();
    }

    void expect(rng_status status, rng_status expected, const char *cause)
    {
        SCOPED_TRACE(cause);
        EXPECT_EQ(status, expected) << rng_message(gen);
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, rng_message(gen));
        EXPECT_EQ(memory, Bytes(memory.size(), 0xa5));
        EXPECT_EQ(gen.save(), before);
    }
    rng_array out(rng_type type, size_t count = 8)
    {
        return rng_vector(type, memory.data(), count);
    }

    const Generator gen{RNG_THREEFRY2X32_20, 1, 2, (UINT64_C(1) << 33) - 12};
    Bytes memory = Bytes(256, 0xa5);
    Record before;
};

} // namespace

TEST_F(BadInput, ParametersThatAreNotFinite)
{
    const Fill fills[] = {{RNG_UNIFORM, RNG_F32, 2, 0, 1},
                          NORMALS,
                          {RNG_LOGNORMAL, RNG_F32, 2, 0, 1},
                          {RNG_EXPONENTIAL, RNG_F32, 1, 1}};
    for (const Fill &good : fills) {
        for (size_t p = 0; p < good.param_count; p++) {
            const std::string cause = rng_param_name(good.distribution, p) + std::string(" must");
            for (const double value : {NAN, INFINITY, -INFINITY}) {
                if (good.distribution == RNG_EXPONENTIAL && value == INFINITY)
                    continue; // which gives 0
                Fill bad = good;
                (p ? bad.b : bad.a) = value;
                for (const rng_type type : {RNG_F16, RNG_BF16, RNG_F32, RNG_F64})
                    for (const size_t count : {0, 4})
                        expect(gen.fill(bad, out(type, count)), RNG_ERROR_PARAMETER, cause.c_str());
            }
        }
    }
}

TEST_F(BadInput, ParametersOutOfRange)
{
    for (const rng_type type : {RNG_F16, RNG_BF16, RNG_F32, RNG_F64}) {
        const rng_array a = out(type, 4);
        expect(rng_fill_normal(gen, a, 0, -1), RNG_ERROR_PARAMETER, "stddev = -1");
        expect(rng_fill_lognormal(gen, a, 0, -1e-30), RNG_ERROR_PARAMETER, "sigma must");
        expect(rng_fill_uniform(gen, a, 2, 1), RNG_ERROR_PARAMETER, "low must not exceed high");
        for (const double rate : {0.0, -0.0, -2.0, 1e-320})
            expect(rng_fill_exponential(gen, a, rate), RNG_ERROR_PARAMETER, "rate must");
    }
    expect(rng_fill_normal(gen, out(RNG_F32), 1e39, 1), RNG_ERROR_PARAMETER, "f32");
}

TEST_F(BadInput, TypesThatDoNotFit)
{
    expect(rng_fill_bits(gen, out(RNG_F32)), RNG_ERROR_TYPE, "f32");
    expect(rng_fill_normal(gen, out(RNG_I32), 0, 1), RNG_ERROR_TYPE, "i32");
    expect(rng_fill_uniform(gen, out(RNG_PACKED_BIT), 0, 1), RNG_ERROR_TYPE, "type packed_bit");
    expect(rng_fill_uniform(gen, out(RNG_F16), 0, 1e5), RNG_ERROR_TYPE, "f16");
    expect(rng_fill_uniform(gen, out(RNG_BF16), 1.003, 1.005), RNG_ERROR_TYPE, "bf16");
    expect(rng_fill_bits(gen, out(rng_type(0))), RNG_ERROR_TYPE, "unknown type 0");
    expect(rng_fill_bits(gen, out(rng_type(15))), RNG_ERROR_TYPE, "unknown type 15");
}

TEST_F(BadInput, Arrays)
{
    for (const size_t count : {SIZE_MAX, SIZE_MAX / 8 + 1, size_t(RNG_MAX_COUNT)})
        expect(rng_fill_bits(gen, out(RNG_U64, count)), RNG_ERROR_ARRAY, "overflows");
    expect(rng_fill_bits(gen, rng_vector(RNG_U32, &memory[2], 1)), RNG_ERROR_ARRAY, "aligned");
    rng_array unsized = out(RNG_U32);
    unsized.size = 0;
    expect(rng_fill_bits(gen, unsized), RNG_ERROR_ARRAY, "size field");
}

TEST_F(BadInput, PositionsPastTheLimit)
{
    expect(rng_fill_bits(gen, out(RNG_U32, 11)), RNG_ERROR_POSITION, "limit of threefry2x32_20");
    expect(rng_fill_normal(gen, out(RNG_F32, 12), 0, 1), RNG_ERROR_POSITION, "limit");
    expect(rng_set_offset(gen, UINT64_MAX), RNG_ERROR_POSITION, "offset");
    expect(rng_set_subsequence(gen, UINT64_MAX), RNG_ERROR_POSITION, "subsequence");
}

TEST_F(BadInput, NullsAndUnknownConstants)
{
    const rng_array a = out(RNG_F32);
    rng_param params[] = {rng_real(0), rng_real(1)};
    expect(rng_fill_bits(gen, rng_u32(nullptr, 1)), RNG_ERROR_ARGUMENT, "data pointer is null");
    expect(rng_fill(gen, RNG_BITS, nullptr, nullptr, 0), RNG_ERROR_ARGUMENT, "out is null");
    expect(rng_fill(gen, RNG_NORMAL, &a, nullptr, 2), RNG_ERROR_ARGUMENT, "params is null");
    expect(rng_fill(gen, RNG_NORMAL, &a, params, 1), RNG_ERROR_PARAMETER, "2 parameters, not 1");
    expect(rng_fill(gen, rng_distribution(0), &a, params, 2), RNG_ERROR_ARGUMENT, "distribution 0");
    params[1] = rng_each(nullptr);
    expect(rng_fill(gen, RNG_NORMAL, &a, params, 2), RNG_ERROR_ARGUMENT, "stddev is null");
    params[1].kind = rng_param_kind(0);
    expect(rng_fill(gen, RNG_NORMAL, &a, params, 2), RNG_ERROR_ARGUMENT, "stddev has an unknown");
    expect(rng_get_position(gen, nullptr), RNG_ERROR_ARGUMENT, "position is null");
    expect(rng_set_position(gen, nullptr), RNG_ERROR_ARGUMENT, "position is null");
    expect(rng_save_position(gen, nullptr, RNG_RECORD_SIZE), RNG_ERROR_ARGUMENT, "record");
    expect(rng_save_position(gen, memory.data(), RNG_RECORD_SIZE - 1), RNG_ERROR_ARGUMENT, "room");
    expect(rng_load_position(gen, nullptr, RNG_RECORD_SIZE), RNG_ERROR_ARGUMENT, "record is null");
    expect(rng_set_threads(gen, -1), RNG_ERROR_ARGUMENT, "threads");
    expect(rng_set_threads(gen, RNG_MAX_THREADS + 1), RNG_ERROR_ARGUMENT, "threads");
    expect(rng_alloc(gen, nullptr, 1), RNG_ERROR_ARGUMENT, "memory is null");
    expect(rng_copy_to_host(gen, memory.data(), nullptr, 1), RNG_ERROR_ARGUMENT, "source");
    expect(rng_copy_from_host(gen, nullptr, memory.data(), 1), RNG_ERROR_ARGUMENT, "destination");
}

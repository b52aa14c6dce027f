#include "tensors/checks.h"

#include <gtest/gtest.h>
#include <rng/dlpack.h>

namespace tensors
{
namespace
{

class Tensors : public testing::TestWithParam<Check>
{
};

TEST_P(Tensors, OnTheCpu)
{
    EXPECT_NO_THROW(GetParam().run(RNG_BACKEND_CPU));
}

INSTANTIATE_TEST_SUITE_P(, Tensors, testing::ValuesIn(checks),
                         [](const auto &check) { return check.param.name; });

TEST(SlowTensors, ManyMoreLayoutsEqualTheFlatFill)
{
    EXPECT_NO_THROW(random_fills(RNG_BACKEND_CPU, 100000, 40000, 1, 600));
    EXPECT_NO_THROW(random_fills(RNG_BACKEND_CPU, 200000, 1500, 1 << 14, 1 << 15));
    EXPECT_NO_THROW(random_fills(RNG_BACKEND_CPU, 300000, 100, 1 << 19, 1 << 20));
}

/* Packed, they take half a gigabyte. */
TEST(SlowTensors, MoreThanTwoToThe32ElementsEndAsASmallFillThere)
{
    const uint64_t start = (uint64_t{1} << 32) - 64, tail = 64 + 45;
    const Generator gen(RNG_BACKEND_CPU);
    Bytes all((start + tail + 7) / 8), last((tail + 7) / 8);
    gen.must(rng_fill_mask(gen, rng_vector(RNG_PACKED_BIT, all.data(), start + tail), 0.5));
    const rng_position end = gen.position();
    gen.must(rng_set_offset(gen, start));
    gen.must(rng_fill_mask(gen, rng_vector(RNG_PACKED_BIT, last.data(), tail), 0.5));
    EXPECT_EQ(Bytes(all.begin() + start / 8, all.end()), last);
    EXPECT_TRUE(gen.is_at(end));
}

/* Each row is the flat fill's, so the last one is written through offsets past 2^32. */
TEST(SlowTensors, StridesReachPastTwoToThe32Bytes)
{
    const int64_t pitch = (int64_t{1} << 31) + 7, shape[] = {3, 100}, strides[] = {pitch, 1};
    const Generator gen(RNG_BACKEND_CPU), twin(RNG_BACKEND_CPU);
    void *memory = nullptr; /* of which three pages are touched */
    gen.must(rng_alloc(gen, &memory, 2 * pitch + 100));
    gen.must(rng_fill_bits(gen, rng_tensor(RNG_U8, memory, 2, shape, strides)));
    for (int64_t row = 0; row < 3; row++) {
        uint8_t flat[100];
        twin.must(rng_fill_bits(twin, rng_u8(flat, 100)));
        EXPECT_EQ(std::memcmp(static_cast<char *>(memory) + row * pitch, flat, 100), 0);
    }
    gen.must(rng_free(gen, memory));
}

DLTensor on_the_cpu(void *data, uint8_t code, uint8_t bits)
{
    return {data, {kDLCPU, 0}, 0, {code, bits, 1}, nullptr, nullptr, 0};
}

TEST(Dlpack, StridesAndByteOffsetAreFollowed)
{
    const Generator gen(RNG_BACKEND_CPU), twin(RNG_BACKEND_CPU);
    Dims shape = {3, 5}, strides = {-1, 4};
    const Tensor out(gen, RNG_BF16, shape, strides), flat(twin, RNG_BF16, {15});
    DLTensor tensor = on_the_cpu(static_cast<char *>(out.data()) - 6, kDLBfloat, 16);
    tensor.ndim = 2;
    tensor.shape = shape.data();
    tensor.strides = strides.data();
    tensor.byte_offset = 6;
    rng_array array;
    ASSERT_EQ(rng_from_dlpack(gen, &tensor, &array), RNG_OK);
    gen.must(rng_fill_normal(gen, array, 0, 1));
    twin.must(rng_fill_normal(twin, flat.array(), 0, 1));
    EXPECT_EQ(out.read(), flat.read());
}

TEST(Dlpack, EveryTypeMapsToItsOwn)
{
    const Generator gen(RNG_BACKEND_CPU);
    const uint8_t bool_code = 6;
    const std::tuple<uint8_t, uint8_t, rng_type> types[] = {
        {kDLUInt, 8, RNG_U8},    {kDLUInt, 16, RNG_U16},    {kDLUInt, 32, RNG_U32},
        {kDLUInt, 64, RNG_U64},  {kDLInt, 8, RNG_I8},       {kDLInt, 16, RNG_I16},
        {kDLInt, 32, RNG_I32},   {kDLInt, 64, RNG_I64},     {kDLFloat, 16, RNG_F16},
        {kDLFloat, 32, RNG_F32}, {kDLBfloat, 16, RNG_BF16}, {kDLFloat, 64, RNG_F64},
        {bool_code, 8, RNG_U8}};
    for (const auto &[code, bits, type] : types) {
        const DLTensor tensor = on_the_cpu(nullptr, code, bits);
        rng_array array;
        ASSERT_EQ(rng_from_dlpack(gen, &tensor, &array), RNG_OK);
        EXPECT_EQ(array.type, type);
        EXPECT_EQ(array.size - sizeof array, code == bool_code ? RNG_ARRAY_BOOL : 0);
    }
}

TEST(Dlpack, AnotherMajorVersionIsRefusedUnread)
{
    const Generator gen(RNG_BACKEND_CPU);
    const uint32_t version[20] = {2, 0};
    rng_array array;
    const auto *managed = reinterpret_cast<const DLManagedTensorVersioned *>(version);
    EXPECT_EQ(rng_from_dlpack_versioned(gen, managed, &array), RNG_ERROR_UNSUPPORTED);
    EXPECT_EQ(rng_from_dlpack_versioned(gen, nullptr, &array), RNG_ERROR_ARGUMENT);
}

TEST(Dlpack, OtherTypesAndDevicesAreRefused)
{
    const Generator gen(RNG_BACKEND_CPU);
    rng_array array;
    const auto status_of = [&](DLTensor tensor) { return rng_from_dlpack(gen, &tensor, &array); };
    EXPECT_EQ(status_of(on_the_cpu(nullptr, kDLComplex, 64)), RNG_ERROR_TYPE);
    EXPECT_EQ(status_of(on_the_cpu(nullptr, kDLFloat, 8)), RNG_ERROR_TYPE);
    EXPECT_EQ(status_of(on_the_cpu(nullptr, kDLInt, 4)), RNG_ERROR_TYPE);
    DLTensor tensor = on_the_cpu(nullptr, kDLFloat, 32);
    for (const DLDeviceType device : {kDLCUDA, kDLROCM, kDLOpenCL}) {
        tensor.device.device_type = device;
        EXPECT_EQ(status_of(tensor), RNG_ERROR_POINTER);
    }
    tensor.device.device_type = kDLCUDAHost;
    EXPECT_EQ(status_of(tensor), RNG_OK);
    tensor.dtype.lanes = 4;
    EXPECT_EQ(status_of(tensor), RNG_ERROR_TYPE);
    EXPECT_EQ(rng_from_dlpack(gen, nullptr, &array), RNG_ERROR_ARGUMENT);
}

} // namespace
} // namespace tensors

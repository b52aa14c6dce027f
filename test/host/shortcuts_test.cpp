// The CPU back end's short ways give what the long way gives.
#include "host/generator.h"
#include <cstring>
#include <random>

namespace
{

// Every other element of a larger array, which no short way serves.
Bytes strided_draw(const Generator &gen, const Fill &f, int64_t count)
{
    const size_t size = rng_type_size(f.type);
    const int64_t stride = 2;
    Bytes spaced(2 * count * size), bytes(count * size);
    gen.must(gen.fill(f, rng_tensor(f.type, spaced.data(), 1, &count, &stride)));
    for (int64_t i = 0; i < count; i++)
        std::memcpy(&bytes[i * size], &spaced[2 * i * size], size);
    return bytes;
}

} // namespace

// Odd counts leave an engine inside an output or a block, and the long ones span several batches.
TEST(Shortcut, AnOutputThatIsItsOwnTileGetsTheSameValues)
{
    const Fill fills[] = {{RNG_UNIFORM, RNG_F32, 2, 0, 1},
                          {RNG_UNIFORM, RNG_F32, 2, -0.0, 1},
                          {RNG_UNIFORM, RNG_F32, 2, 0, 2},
                          {RNG_NORMAL, RNG_F64, 2, 0, 1}};
    for (int number = 1; rng_engine_name(rng_engine(number)); number++) {
        const Generator flat{rng_engine(number)}, strided{rng_engine(number)};
        for (const Fill &f : fills)
            for (const int64_t count : {1, 16, 4099, 2, 131071, 7})
                ASSERT_TRUE(flat.draw(f, count) == strided_draw(strided, f, count))
                    << rng_engine_name(rng_engine(number)) << ", " << count;
    }
}

// Neighbours in the list differ in one thing, and some are invalid.
TEST(Shortcut, ACallOwesNothingToTheSetUpOfTheLast)
{
    const Fill fills[] = {{RNG_UNIFORM, RNG_F32, 2, 0, 1}, {RNG_UNIFORM, RNG_F16, 2, 0, 1},
                          {RNG_UNIFORM, RNG_I32, 2, 0, 1}, {RNG_UNIFORM, RNG_F32, 2, 0, 3},
                          {RNG_UNIFORM, RNG_F32, 2, 1, 3}, {RNG_UNIFORM, RNG_F32, 2, 1, 1},
                          {RNG_NORMAL, RNG_F32, 2, 1, 1},  {RNG_NORMAL, RNG_F32, 1, 1, 1}};
    std::mt19937_64 random(9);
    const Generator used;
    for (int call = 0; call < 1000; call++) {
        const Fill &f = fills[random() % std::size(fills)];
        const Generator fresh;
        const rng_position position = used.position();
        fresh.must(rng_set_position(fresh, &position));
        Bytes got(20), expected(20);
        ASSERT_EQ(used.fill(f, rng_vector(f.type, got.data(), 5)),
                  fresh.fill(f, rng_vector(f.type, expected.data(), 5)));
        ASSERT_EQ(got, expected) << "call " << call;
    }
}

TEST(Shortcut, TheSameParameterArrayIsReadAgain)
{
    const Generator gen;
    float means[2] = {10, 20}, value = 0;
    rng_array mean = rng_f32(means, 1);
    const rng_array out = rng_f32(&value, 1);
    const rng_param params[] = {rng_each(&mean), rng_real(0)};
    for (float &each : means) {
        mean.data = &each;
        gen.must(rng_fill(gen, RNG_NORMAL, &out, params, 2));
        EXPECT_EQ(value, each);
    }
}

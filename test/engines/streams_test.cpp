// What holds for XORWOW, Philox and Threefry alike.
#include "engines/vectors.h"
#include "support/kernel_stream.h"
#include <gtest/gtest.h>
#include <random>

TEST(Streams, AreRocrands)
{
    const std::vector<Row> rows = read_rows("rocrand.tsv");
    EXPECT_EQ(rows.size(), 6U * 32);
    for (const Row &row : rows) {
        ASSERT_EQ(row.size(), 4U + 8);
        std::vector<uint64_t> expected(8);
        std::transform(row.begin() + 4, row.end(), expected.begin(), hex);
        Stream stream(engine_named(row[0]), hex(row[1]), hex(row[2]), hex(row[3]));
        EXPECT_EQ(stream.outputs(8), expected) << testing::PrintToString(row);
    }
}

TEST(Streams, HostNamesAndWidthsAreTheKernels)
{
    for (const kernel_engine &engine : kernel_engines) {
        EXPECT_STREQ(rng_engine_name(engine.id), engine.name);
        EXPECT_EQ(rng_engine_output_bits(engine.id), 8 * engine.output_size);
    }
}

TEST(Streams, WideDrawsAreWordsLowFirst)
{
    for (const kernel_engine &engine : kernel_engines) {
        Stream words(engine, 7, 1, 3), pairs = words, outputs = words;
        for (int i = 0; i < 20; i++) {
            const uint64_t low = words.next32(), high = words.next32();
            EXPECT_EQ(pairs.next64(), high << 32 | low) << engine.name;
            const auto expected =
                engine.output_size == 8 ? std::vector{high << 32 | low} : std::vector{low, high};
            EXPECT_EQ(outputs.outputs(expected.size()), expected) << engine.name;
        }
    }
}

// From every word of a block, so also from the middle of a 64-bit output.
TEST(Streams, SkippingEqualsStepping)
{
    for (const kernel_engine &engine : kernel_engines) {
        Stream start(engine, 42, 5, 0);
        for (int word = 0; word < 9; word++, start.next32()) {
            for (const uint64_t count : {0, 1, 2, 3, 4, 5, 7, 8, 9, 255, 256, 257, 1000}) {
                Stream skipped = start, stepped = start;
                skipped.skip(count);
                stepped.outputs(count);
                ASSERT_EQ(skipped.outputs(), stepped.outputs())
                    << engine.name << ", " << count << " from word " << word;
            }
        }
    }
}

TEST(Streams, SkipsAddUpInAnyOrder)
{
    std::mt19937_64 random(1);
    const auto any_size = [&] {
        const uint64_t bits = random();
        return bits >> (1 + random() % 63);
    };
    for (const kernel_engine &engine : kernel_engines) {
        for (int trial = 0; trial < 200; trial++) {
            const uint64_t seed = random(), drawn = random() % 9;
            const uint64_t a = any_size() / 2, b = any_size(), c = any_size(), d = any_size();
            Stream s(engine, seed, c, a);
            s.outputs(drawn);
            s.skip_subsequences(d);
            s.skip(b);
            ASSERT_EQ(s.outputs(), Stream(engine, seed, c + d, a + drawn + b).outputs())
                << engine.name << ", trial " << trial;
        }
    }
}

TEST(Streams, OffsetsCarryPastTwoToThe64)
{
    for (const kernel_engine &engine : kernel_engines) {
        Stream stepped(engine, 3, 0, UINT64_MAX - 2), skipped(engine, 3, 0, UINT64_C(1) << 63);
        stepped.outputs(3);
        skipped.skip(UINT64_C(1) << 63);
        const std::vector<uint64_t> outputs = stepped.outputs();
        EXPECT_EQ(outputs, skipped.outputs()) << engine.name;
        EXPECT_NE(outputs, Stream(engine, 3, 0, 0).outputs()) << engine.name;
    }
}

TEST(Streams, SubsequencesHaveTheirStatedLength)
{
    const std::pair<const char *, int> log2_outputs[] = {{"threefry2x32_20", 33},
                                                         {"threefry2x64_20", 65},
                                                         {"philox4x32_10", 66},
                                                         {"threefry4x32_20", 66},
                                                         {"xorwow", 67}};
    for (const auto &[name, log2] : log2_outputs) {
        Stream s(engine_named(name), 11, 6, 0);
        for (int part = 0; part < 16; part++)
            s.skip(UINT64_C(1) << (log2 - 4));
        EXPECT_EQ(s.outputs(), Stream(s.engine, 11, 7, 0).outputs()) << name;
    }
}

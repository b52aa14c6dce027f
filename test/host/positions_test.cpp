// Setters, positions, saved records and limits.
#include "host/generator.h"
#include <zlib.h>

namespace
{

// As another version or machine might have written it.
Record with_checksum(Record record)
{
    const unsigned long crc = crc32(0, record.data(), RNG_RECORD_SIZE - 4);
    for (int i = 0; i < 4; i++)
        record[RNG_RECORD_SIZE - 4 + i] = static_cast<unsigned char>(crc >> 8 * i);
    return record;
}

} // namespace

TEST(Setters, RestartWithTheOtherTwoAsLastSet)
{
    for (const kernel_engine &engine : kernel_engines) {
        const Generator gen(engine.id, 1, 2, 3);
        const auto expect_at = [&](uint64_t seed, uint64_t subsequence, uint64_t offset) {
            // An odd count leaves a draw unfinished, for the next setter to discard.
            EXPECT_EQ(gen.draw(NORMALS, 5),
                      Generator(engine.id, seed, subsequence, offset).draw(NORMALS, 5))
                << engine.name << " " << seed << " " << subsequence << " " << offset;
        };
        expect_at(1, 2, 3);
        gen.must(rng_set_seed(gen, 1));
        expect_at(1, 2, 3);
        gen.must(rng_set_seed(gen, 4));
        expect_at(4, 2, 3);
        gen.must(rng_set_offset(gen, 1000));
        expect_at(4, 2, 1000);
        gen.must(rng_set_subsequence(gen, 6));
        expect_at(4, 6, 1000);
        gen.must(rng_set_offset(gen, 0));
        expect_at(4, 6, 0);
    }
}

TEST(Position, CountsWordsAndTheUnfinishedDraw)
{
    const Generator gen(RNG_THREEFRY2X64_20, 5, 6, UINT64_MAX);
    gen.draw(NORMALS, 3);
    const rng_position p = gen.position(); // 2 (2^64 - 1) + 4 words
    EXPECT_EQ(
        std::tuple(p.seed, p.seed_high, p.subsequence, p.word, p.word_high, p.dimensions, p.used),
        std::tuple(5U, 0U, 6U, 2U, 2U, 1U, 1U));
    EXPECT_NE(p.draw, 0);
    gen.draw(NORMALS, 1);
    EXPECT_EQ(gen.position().word, 2U);
    EXPECT_EQ(gen.position().draw + gen.position().used, 0);
}

TEST(Position, IsAllThatDecidesTheNextValues)
{
    for (const kernel_engine &engine : kernel_engines) {
        for (const Fill &fill :
             {NORMALS, Fill{RNG_NORMAL, RNG_F64, 2, 0, 1}, Fill{RNG_BITS, RNG_U8}}) {
            const Generator gen(engine.id, 1, 2, 3), other(engine.id, 9),
                loaded(engine.id, 1, 2, 9);
            const Bytes three = gen.draw(fill, 3);
            const rng_position position = gen.position();
            const Record record = gen.save();
            const Bytes expected = Generator(engine.id, 1, 2, 3).draw(fill, 8);
            for (const Generator *g : {&gen, &other, &loaded}) {
                g->draw(WORDS, 100); // whatever state it has cached is now wrong
                g->must(g == &loaded ? rng_load_position(*g, record.data(), record.size())
                                     : rng_set_position(*g, &position));
                EXPECT_EQ(three + g->draw(fill, 5), expected) << engine.name;
            }
        }
    }
}

TEST(Position, SettingOneZeroesTheOffsetThatSettersRestartFrom)
{
    const Generator gen(RNG_XORWOW, 1, 2, 3);
    const rng_position position = gen.position();
    gen.must(rng_set_position(gen, &position));
    gen.must(rng_set_seed(gen, 8));
    EXPECT_EQ(gen.save(), Generator(RNG_XORWOW, 8, 2, 0).save());
}

TEST(Position, OneThatNoFillLeavesIsRefused)
{
    const Generator gen;
    gen.draw(NORMALS, 1);
    const Record before = gen.save();
    void (*const changes[])(rng_position &) = {
        [](rng_position &p) { p.used = 0; },       [](rng_position &p) { p.used = 2; },
        [](rng_position &p) { p.draw = 0; },       [](rng_position &p) { p.draw = 0xffff; },
        [](rng_position &p) { p.word = 1; },       [](rng_position &p) { p.word_high = 256; },
        [](rng_position &p) { p.dimensions = 0; }, [](rng_position &p) { p.dimensions = 2; },
        [](rng_position &p) { p.seed_high = 1; }};
    for (const auto &change : changes) {
        rng_position position = gen.position();
        change(position);
        EXPECT_NE(rng_set_position(gen, &position), RNG_OK) << &change - changes;
        ASSERT_EQ(gen.save(), before);
    }
}

TEST(Record, HasItsDocumentedLayout)
{
    const Generator gen(RNG_THREEFRY2X64_20, 0x0807060504030201, 0x1817161514131211,
                        0x9413931292119110);
    const Record expected = {
        'R',  'N',  'G',  'P',  1,    0,    0,    0,    // magic, version
        4,    0,    0,    0,    1,    0,    0,    0,    // engine, dimensions
        1,    2,    3,    4,    5,    6,    7,    8,    // seed
        0,    0,    0,    0,    0,    0,    0,    0,    // seed_high
        0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, // subsequence
        0x20, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, // word: twice the offset
        1};
    EXPECT_EQ(gen.save(), with_checksum(expected));
}

// A change here would make saved positions go on differently.
TEST(Record, UnfinishedDrawsKeepTheirNumbers)
{
    std::vector<int> numbers;
    for (const Fill &fill : {Fill{RNG_BITS, RNG_U8}, Fill{RNG_BITS, RNG_U16}, NORMALS,
                             Fill{RNG_NORMAL, RNG_F64, 2, 0, 1}}) {
        const Generator gen;
        gen.draw(fill, 1);
        const Record record = gen.save();
        EXPECT_EQ(record[58], 1);
        numbers.push_back(record[56]);
    }
    EXPECT_EQ(numbers, (std::vector{3, 4, 1, 2}));
}

TEST(Record, EveryTruncationAndBitFlipIsRefused)
{
    const Generator saver(RNG_XORWOW, 1, 2, 3), gen(RNG_XORWOW);
    saver.draw(NORMALS, 3);
    const Record good = saver.save(), before = gen.save();
    for (size_t size = 0; size < good.size(); size++) {
        Bytes cut(good.begin(), good.begin() + long(std::max<size_t>(size, 1)));
        EXPECT_EQ(rng_load_position(gen, cut.data(), size), RNG_ERROR_RECORD) << size;
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "truncated", rng_message(gen));
    }
    for (size_t bit = 0; bit < 8 * good.size(); bit++) {
        Record bad = good;
        bad[bit / 8] ^= 1 << bit % 8;
        EXPECT_EQ(rng_load_position(gen, bad.data(), bad.size()), RNG_ERROR_RECORD) << bit;
    }
    EXPECT_EQ(gen.save(), before);
}

TEST(Record, AWholeOneThatDoesNotSuitIsRefusedByName)
{
    const Generator gen;
    const Record before = gen.save();
    for (const auto &[byte, value, cause] : {std::tuple{4, 2, "version 2"},
                                             {8, RNG_XORWOW, "xorwow"},
                                             {11, 0x80, "unknown"},
                                             {55, 1, "limit"},
                                             {58, 1, "draw"}}) {
        Record record = before;
        record[byte] = static_cast<unsigned char>(value);
        EXPECT_NE(rng_load_position(gen, with_checksum(record).data(), record.size()), RNG_OK);
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, rng_message(gen));
        EXPECT_EQ(gen.save(), before);
    }
}

TEST(Limits, Threefry2x32ServesItsLastWordAndNeverWraps)
{
    const uint64_t end = UINT64_C(1) << 33;
    const Generator gen(RNG_THREEFRY2X32_20, 1, UINT32_MAX, end - 4);
    const Record before = gen.save();
    EXPECT_EQ(rng_set_subsequence(gen, UINT64_C(1) << 32), RNG_ERROR_POSITION);
    EXPECT_EQ(rng_set_offset(gen, end + 1), RNG_ERROR_POSITION);
    EXPECT_EQ(gen.skip(NORMALS, 5), RNG_ERROR_POSITION);
    gen.must(rng_set_seed(gen, 1)); // the refused values are not remembered either
    EXPECT_EQ(gen.save(), before);

    const Bytes three = gen.draw(NORMALS, 3);
    EXPECT_EQ(gen.skip(WORDS, 1), RNG_ERROR_POSITION);
    EXPECT_EQ(three + gen.draw(NORMALS, 1),
              Generator(RNG_THREEFRY2X32_20, 1, UINT32_MAX, end - 4).draw(NORMALS, 4));
    EXPECT_EQ(gen.skip(NORMALS, 1), RNG_ERROR_POSITION);
    EXPECT_EQ(gen.skip(WORDS, 0), RNG_OK);
}

TEST(Limits, OtherEnginesRunOnToTwoToThe72Words)
{
    for (const kernel_engine &engine : kernel_engines) {
        if (engine.id == RNG_THREEFRY2X32_20)
            continue;
        const Generator gen(engine.id, 1, UINT64_MAX, UINT64_MAX);
        rng_position position = gen.position();
        position.word = UINT64_MAX - 1;
        position.word_high = 255;
        gen.must(rng_set_position(gen, &position));
        EXPECT_EQ(gen.skip(WORDS, 3), RNG_ERROR_POSITION) << engine.name;

        const uint64_t words_an_output = engine.output_size / 4, leap = UINT64_C(1) << 63;
        Stream s(engine, 1, UINT64_MAX, leap - 2 / words_an_output);
        for (uint64_t leaps = 1; leaps < 512 / words_an_output; leaps++)
            s.skip(leap);
        uint64_t last;
        gen.must(rng_fill_bits(gen, rng_u64(&last, 1)));
        EXPECT_EQ(last, s.next64()) << engine.name;
    }
}

TEST(Entropy, ItTellsASeedThatRepeatsTheRun)
{
    const support::Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 0);
    uint64_t seed = 0, got = 0, again = 1;
    ASSERT_EQ(rng_seed_from_entropy(gen, &seed), RNG_OK);
    ASSERT_EQ(rng_fill_bits(gen, rng_u64(&got, 1)), RNG_OK);
    ASSERT_EQ(rng_fill_bits(support::Generator(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, seed),
                            rng_u64(&again, 1)),
              RNG_OK);
    EXPECT_EQ(got, again);
    uint64_t changed = 0; /* each bit stays as it is with probability 2^-64 */
    for (int i = 0; i < 64; i++) {
        ASSERT_EQ(rng_seed_from_entropy(gen, nullptr), RNG_OK);
        changed |= gen.position().seed ^ seed;
    }
    EXPECT_EQ(changed, UINT64_MAX);
}

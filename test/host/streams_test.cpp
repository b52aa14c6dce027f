// A host fill is the stream that a kernel draws, however it is cut up.
#include "host/generator.h"
#include <cstring>
#include <random>
#include <rng/kernel.h>
#include <sys/mman.h>
#include <unistd.h>

// Lets the draws of kernel.h take their words from a Stream.
static uint32_t rng_next32(Stream *s)
{
    return s->next32();
}
static uint64_t rng_next64(Stream *s)
{
    return s->next64();
}
static rng_u64x2 rng_next128(Stream *s)
{
    return {s->next64(), s->next64()};
}

namespace
{

template <class Draw>
Bytes bytes_of(Draw draw)
{
    Bytes bytes(sizeof draw);
    std::memcpy(bytes.data(), &draw, sizeof draw);
    return bytes;
}

struct Kind {
    Fill fill;
    Bytes (*kernel_draw)(Stream *s);
};

const Kind KINDS[] = {
    {{RNG_BITS, RNG_U8}, [](Stream *s) { return bytes_of(rng_next32(s)); }},
    {{RNG_BITS, RNG_I16}, [](Stream *s) { return bytes_of(rng_next32(s)); }},
    {{RNG_BITS, RNG_U32}, [](Stream *s) { return bytes_of(rng_next32(s)); }},
    {{RNG_BITS, RNG_U64}, [](Stream *s) { return bytes_of(rng_next64(s)); }},
    {{RNG_UNIFORM, RNG_F16, 2, 0, 1}, [](Stream *s) { return bytes_of(rng_uniform_f16(s)); }},
    {{RNG_UNIFORM, RNG_F32, 2, 0, 1}, [](Stream *s) { return bytes_of(rng_uniform_f32(s)); }},
    {{RNG_UNIFORM, RNG_F64, 2, -3, 5},
     [](Stream *s) { return bytes_of(rng_uniform_in_f64(s, -3, 5)); }},
    {{RNG_NORMAL, RNG_F32, 2, 0, 1}, [](Stream *s) { return bytes_of(rng_normal2_f32(s)); }},
    {{RNG_NORMAL, RNG_F64, 2, 0, 1}, [](Stream *s) { return bytes_of(rng_normal2_f64(s)); }},
    {{RNG_LOGNORMAL, RNG_F32, 2, 1, 2},
     [](Stream *s) { return bytes_of(rng_lognormal2_f32(s, 1, 2)); }},
    {{RNG_LOGNORMAL, RNG_F64, 2, 1, 2},
     [](Stream *s) { return bytes_of(rng_lognormal2_f64(s, 1, 2)); }},
    {{RNG_EXPONENTIAL, RNG_F32, 1, 3},
     [](Stream *s) { return bytes_of(rng_exponential_f32(s, 3)); }},
    {{RNG_EXPONENTIAL, RNG_F64, 1, 3},
     [](Stream *s) { return bytes_of(rng_exponential_f64(s, 3)); }},
};

// Takes whole draws, and drops what is left of the last.
Bytes kernel_values(const Kind &kind, Stream &s, size_t count)
{
    const size_t size = count * rng_type_size(kind.fill.type);
    Bytes bytes;
    while (bytes.size() < size)
        bytes = std::move(bytes) + kind.kernel_draw(&s);
    bytes.resize(size);
    return bytes;
}

std::string name(const kernel_engine &engine, const Fill &f)
{
    return std::string(engine.name) + " " + rng_distribution_name(f.distribution) + " " +
           rng_type_name(f.type);
}

} // namespace

TEST(Fill, EqualsAKernelsDraws)
{
    for (const kernel_engine &engine : kernel_engines) {
        for (const Kind &kind : KINDS) {
            Stream s(engine, 0x123456789abcdef, 77, 3);
            const Generator gen(engine.id, 0x123456789abcdef, 77, 3);
            EXPECT_TRUE(gen.draw(kind.fill, 9001) == kernel_values(kind, s, 9001))
                << name(engine, kind.fill);
        }
    }
}

// Vector code counts in the counter's first word, and a position has more than 64 bits.
TEST(Fill, EqualsAKernelsDrawsAcrossEveryCarry)
{
    for (const kernel_engine &engine : kernel_engines) {
        for (const int log2 : {32, 33, 34, 63, 64}) {
            if (engine.id == RNG_THREEFRY2X32_20 && log2 > 32)
                continue;
            for (const uint64_t before : {1, 2, 5, 100, 1027}) {
                const uint64_t offset = (UINT64_C(2) << (log2 - 1)) - before;
                Stream s(engine, 1, UINT32_MAX, offset);
                const Generator gen(engine.id, 1, UINT32_MAX, offset);
                for (int call = 0; call < 2; call++)
                    ASSERT_TRUE(gen.draw(WORDS, 2100) == kernel_values(KINDS[2], s, 2100))
                        << engine.name << " at 2^" << log2 << " - " << before;
            }
        }
    }
}

TEST(Fill, PhiloxAtFarOffsetsIsRocrands)
{
    EXPECT_EQ(Generator(RNG_PHILOX4X32_10, 1234, 0, UINT64_C(1) << 34).draw(WORDS, 1),
              bytes_of(0x70c51b59U));
    EXPECT_EQ(Generator(RNG_PHILOX4X32_10, 1234, 0, UINT64_MAX).draw(WORDS, 2),
              bytes_of(rng_u32x2{0x2f944eaf, 0x282c01b6}));
}

TEST(Fill, AtAnyAlignmentWritesItsValuesAndNothingElse)
{
    for (const Kind &kind : KINDS) {
        const size_t size = rng_type_size(kind.fill.type);
        for (const size_t count : {0, 1, 3, 55, 4099}) {
            for (const size_t shift : {0, 1, 2, 3, 7}) {
                const Bytes before(64 + shift * size, 0xa5), after(64, 0xa5);
                Bytes memory = before + Bytes(count * size, 0xa5) + after;
                const Generator gen;
                gen.must(
                    gen.fill(kind.fill, rng_vector(kind.fill.type, &memory[before.size()], count)));
                ASSERT_TRUE(memory == before + Generator().draw(kind.fill, count) + after)
                    << name(kernel_engines[0], kind.fill) << ", " << count << " at " << shift;
            }
        }
    }
}

TEST(Fill, FiveNormalsThenSevenAreTheTwelveOfOneCall)
{
    const Generator gen;
    const Bytes five = gen.draw(NORMALS, 5);
    EXPECT_EQ(five + gen.draw(NORMALS, 7), Generator().draw(NORMALS, 12));
}

TEST(Fill, AnySplitEqualsOneCall)
{
    std::mt19937_64 random(7);
    for (const kernel_engine &engine : kernel_engines) {
        for (const Kind &kind : KINDS) {
            const Generator split(engine.id), whole(engine.id);
            Bytes bytes;
            for (int call = 0; call < 30; call++)
                bytes = std::move(bytes) + split.draw(kind.fill, random() % (2U << call % 13));
            const size_t count = bytes.size() / rng_type_size(kind.fill.type);
            ASSERT_TRUE(bytes == whole.draw(kind.fill, count)) << name(engine, kind.fill);
            ASSERT_EQ(split.save(), whole.save()) << name(engine, kind.fill);
        }
    }
}

// Each call is followed by words, so that none continues another's draw.
TEST(Fill, MixedCallsTakeWholeDrawsWithNoGaps)
{
    std::mt19937_64 random(8);
    for (const kernel_engine &engine : kernel_engines) {
        const Generator gen(engine.id, 9);
        Stream s(engine, 9, 0, 0);
        for (int call = 0; call < 400; call++) {
            const Kind &kind = KINDS[call % 2 ? 2 : random() % std::size(KINDS)];
            const size_t count = 1 + random() % 11;
            ASSERT_EQ(gen.draw(kind.fill, count), kernel_values(kind, s, count))
                << name(engine, kind.fill) << ", call " << call;
        }
    }
}

TEST(Fill, AnUnfinishedDrawServesOtherParametersAndSurvivesEmptyCalls)
{
    const Fill others[] = {{RNG_NORMAL, RNG_F32, 2, 5, 2},
                           {RNG_NORMAL, RNG_BF16, 2, 0, 1},
                           {RNG_LOGNORMAL, RNG_F32, 2, 0, 1}};
    for (const Fill &other : others) {
        const Generator gen;
        gen.draw(NORMALS, 3);
        gen.draw(WORDS, 0);
        EXPECT_EQ(Generator().draw(other, 3) + gen.draw(other, 4), Generator().draw(other, 7));
    }
}

TEST(Fill, AnyThreadCountGivesTheSameValuesAndPosition)
{
    const size_t count = (7 << 18) + 1001; // enough for seven threads
    for (const auto &[engine, fill] : {std::pair{RNG_PHILOX4X32_10, NORMALS},
                                       {RNG_XORWOW, NORMALS},
                                       {RNG_THREEFRY4X64_20, KINDS[0].fill}}) {
        const Bytes expected = Generator(engine).draw(fill, 1 + count + 9);
        for (const int threads : {1, 2, 3, 7, RNG_MAX_THREADS}) {
            const Generator gen(engine);
            gen.must(rng_set_threads(gen, threads));
            Bytes bytes;
            for (const size_t part : {size_t{1}, count, size_t{9}})
                bytes = std::move(bytes) + gen.draw(fill, part);
            EXPECT_TRUE(bytes == expected) << rng_engine_name(engine) << ", " << threads;
        }
    }
}

TEST(Fill, SkippingPastTwoToThe32ValuesEqualsAnOffset)
{
    for (const kernel_engine &engine : kernel_engines) {
        const Generator gen(engine.id);
        gen.must(gen.skip(NORMALS, (INT64_C(1) << 32) + 5));
        const Generator there(engine.id, 42, 0, (UINT64_C(4) << 32) / engine.output_size);
        there.draw(NORMALS, 5);
        EXPECT_EQ(gen.draw(NORMALS, 4), there.draw(NORMALS, 4)) << engine.name;
    }
}

// All but the array's end is one piece of memory, mapped over and over.
TEST(SlowFill, TheLastOfTwoToThe32PlusFiveValuesEqualASmallFillThere)
{
    const size_t first = size_t{1} << 32, piece = 1 << 24, size = first + piece;
    const int file = memfd_create("piece", 0), access = PROT_READ | PROT_WRITE;
    ASSERT_EQ(ftruncate(file, piece), 0);
    auto *memory = static_cast<unsigned char *>(
        mmap(nullptr, size, access, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    ASSERT_NE(memory, MAP_FAILED);
    for (size_t at = 0; at < first; at += piece)
        ASSERT_NE(mmap(memory + at, piece, access, MAP_SHARED | MAP_FIXED, file, 0), MAP_FAILED);
    const std::pair<Fill, uint64_t> words_before[] = {{KINDS[0].fill, first / 4},
                                                      {{RNG_MASK, RNG_U8, 1, 0.5}, first}};
    for (const auto &[fill, words] : words_before) {
        std::memset(memory + first, 0xa5, 6);
        const Generator gen, there(RNG_PHILOX4X32_10, 42, 0, words);
        gen.must(gen.fill(fill, rng_u8(memory, first + 5)));
        EXPECT_EQ(Bytes(memory + first, memory + first + 6), there.draw(fill, 5) + Bytes{0xa5});
        EXPECT_EQ(gen.save(), there.save());
    }
    munmap(memory, size);
    close(file);
}

// The host interfaces against the vendors' recorded outputs.
#include "host.h"
#include "rows.h"

#include <gtest/gtest.h>
#include <zlib.h>

namespace
{

using namespace compat;

struct Row {
    std::string engine, ordering, seed;
    uint64_t offset;
    unsigned dimensions;
    std::vector<Call> calls;
    Fields outcome; // status, checksum and samples of the last call

    explicit Row(const std::string &line)
    {
        const Fields f = split(line, '\t');
        engine = f[0], ordering = f[1], seed = f[2];
        offset = hex(f[3]), dimensions = unsigned(hex(f[4]));
        for (const std::string &text : split(f[5], ',')) {
            const Fields c = split(text, ':');
            calls.push_back({c[0], hex(c[1]), c.size() > 2 ? std::stod(c[2]) : 0,
                             c.size() > 3 ? std::stod(c[3]) : 0});
        }
        outcome.assign(f.begin() + 6, f.end());
    }

    // Seeding all 8192 MT19937 generators takes seconds.
    bool is_slow() const
    {
        const auto changes_row = [&](const Call &c) {
            return c.count > 1000 || c.type != calls[0].type;
        };
        return engine == "mt19937" && std::any_of(calls.begin(), calls.end(), changes_row);
    }
};

std::unique_ptr<Generator> set_up(bool curand, const Row &row)
{
    auto gen = create(curand, row.engine, true);
    const Fields seed = split(row.seed, ',');
    if (seed.size() == 4) {
        const auto word = [&](size_t i) { return unsigned(hex(seed[i])); };
        EXPECT_EQ(rocrand_set_seed_uint4(static_cast<Rocrand &>(*gen).gen,
                                         {word(0), word(1), word(2), word(3)}),
                  0);
    } else if (row.seed != "default") {
        EXPECT_EQ(gen->seed(hex(row.seed)), 0);
    }
    EXPECT_TRUE(row.ordering == "default" || gen->ordering(CURAND_ORDERING_PSEUDO_LEGACY) == 0);
    EXPECT_TRUE(row.offset == 0 || gen->offset(row.offset) == 0);
    EXPECT_TRUE(row.dimensions == 1 || gen->dimensions(row.dimensions) == 0);
    return gen;
}

void check(bool curand, const Row &row)
{
    const auto gen = set_up(curand, row);
    Bytes values;
    int status = 0;
    for (const Call &call : row.calls) {
        values.assign(call.bytes(), 0);
        status = gen->fill(call, values.data());
    }
    ASSERT_EQ(status, hex(row.outcome[0]));
    const Call &last = row.calls.back();
    // Only the status is the vendor's where its tables cannot be derived, or where it cuts an
    // offset.
    const bool underived = curand && (last.is("poisson") || row.engine.find("scrambled") == 0);
    const bool cut = !curand && row.engine.find("sobol64") != std::string::npos && row.offset >> 32;
    if (status || underived || cut)
        return;
    if (!last.is_normal()) {
        EXPECT_EQ(crc32_z(0, values.data(), values.size()), hex(row.outcome[1]));
    }
    for (const std::string &sample : split(row.outcome[2], ',')) {
        const Fields pair = split(sample, '=');
        const size_t i = hex(pair[0]);
        if (last.is_normal())
            ASSERT_PRED3(near, last.real(values, i), std::stod(pair[1]),
                         tolerance(curand, row.engine, last))
                << i;
        else if (last.is("uniform"))
            ASSERT_EQ(last.real(values, i), std::stod(pair[1])) << i;
        else
            ASSERT_EQ(last.bits(values, i), hex(pair[1])) << i;
    }
}

void check_all(bool curand, bool slow)
{
    const Fields lines = read_rows(curand ? "curand_host.tsv" : "rocrand_host.tsv");
    ASSERT_EQ(lines.size(), curand ? 267 : 497);
    for (const std::string &line : lines) {
        SCOPED_TRACE(line.substr(0, 150));
        const Row row(line);
        if (row.is_slow() == slow)
            check(curand, row);
    }
}

TEST(HostVectors, Curand)
{
    check_all(true, false);
}

TEST(HostVectors, Rocrand)
{
    check_all(false, false);
}

TEST(SlowHostVectors, CurandMt19937)
{
    check_all(true, true);
}

TEST(SlowHostVectors, RocrandMt19937)
{
    check_all(false, true);
}

} // namespace

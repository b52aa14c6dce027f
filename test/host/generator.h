// A CPU generator for the host API's tests.
#ifndef RNG_TEST_HOST_GENERATOR_H
#define RNG_TEST_HOST_GENERATOR_H

#include "support/generator.h"
#include "support/kernel_stream.h"
#include <gtest/gtest.h>

using Bytes = std::vector<unsigned char>;
using support::Record;

struct Fill {
    rng_distribution distribution;
    rng_type type;
    size_t param_count = 0;
    double a = 0, b = 0;
};

constexpr Fill WORDS = {RNG_BITS, RNG_U32}, NORMALS = {RNG_NORMAL, RNG_F32, 2, 0, 1};

class Generator : public support::Generator
{
public:
    explicit Generator(rng_engine engine = RNG_PHILOX4X32_10, uint64_t seed = 42,
                       uint64_t subsequence = 0, uint64_t offset = 0);

    rng_status fill(const Fill &f, rng_array out) const;
    Bytes draw(const Fill &f, size_t count) const;
    // Through an empty shard.
    rng_status skip(const Fill &f, int64_t count) const;
};

Bytes operator+(Bytes a, const Bytes &b);

#endif

// A CPU generator, and its values as vectors.
#ifndef RNG_TEST_ENGINES_RIG_H
#define RNG_TEST_ENGINES_RIG_H

#include "support/generator.h"
#include <gtest/gtest.h>
#include <vector>

using support::Generator;

inline Generator create(rng_engine engine, uint64_t seed, uint32_t dimensions = 1,
                        uint64_t offset = 0)
{
    Generator gen(engine, RNG_BACKEND_CPU, seed);
    gen.must(rng_set_offset(gen, offset));
    gen.must(rng_set_dimensions(gen, dimensions));
    return gen;
}

template <class T>
std::vector<T> draw(const Generator &gen, size_t count, rng_distribution distribution = RNG_BITS,
                    std::vector<rng_param> params = {})
{
    constexpr rng_type type = std::is_floating_point_v<T> ? (sizeof(T) == 4 ? RNG_F32 : RNG_F64)
                                                          : (sizeof(T) == 4 ? RNG_U32 : RNG_U64);
    std::vector<T> values(count);
    const rng_array out = rng_vector(type, values.data(), count);
    EXPECT_EQ(rng_fill(gen, distribution, &out, params.data(), params.size()), RNG_OK)
        << rng_message(gen);
    return values;
}

template <class T>
std::vector<T> uniforms(const Generator &gen, size_t count)
{
    return draw<T>(gen, count, RNG_UNIFORM, {rng_real(0), rng_real(1)});
}

inline bool says(const Generator &gen, const char *text)
{
    return std::string(rng_message(gen)).find(text) != std::string::npos;
}

// Runs `check` under each cap on the instruction set.
template <class Check>
void on_each_isa(const Check &check)
{
    for (const char *isa : {"generic", "avx2", "avx512"}) {
        SCOPED_TRACE(isa);
        setenv("RNG_CPU_ISA", isa, 1);
        check();
    }
    unsetenv("RNG_CPU_ISA");
}

#endif

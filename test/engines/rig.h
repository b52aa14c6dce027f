// A CPU generator, and its values as vectors.
#ifndef RNG_TEST_ENGINES_RIG_H
#define RNG_TEST_ENGINES_RIG_H

#include <gtest/gtest.h>
#include <memory>
#include <rng/rng.h>
#include <vector>

using Owned = std::unique_ptr<rng_generator, void (*)(rng_generator *)>;

inline Owned create(rng_engine engine, uint64_t seed, uint32_t dimensions = 1, uint64_t offset = 0)
{
    rng_generator *gen = nullptr;
    EXPECT_EQ(rng_create(&gen, engine, RNG_BACKEND_CPU, seed), RNG_OK);
    EXPECT_EQ(rng_set_offset(gen, offset), RNG_OK);
    EXPECT_EQ(rng_set_dimensions(gen, dimensions), RNG_OK);
    return {gen, rng_destroy};
}

template <class T>
std::vector<T> draw(const Owned &gen, size_t count, rng_distribution distribution = RNG_BITS,
                    std::vector<rng_param> params = {})
{
    constexpr rng_type type = std::is_floating_point_v<T> ? (sizeof(T) == 4 ? RNG_F32 : RNG_F64)
                                                          : (sizeof(T) == 4 ? RNG_U32 : RNG_U64);
    std::vector<T> values(count);
    const rng_array out = rng_vector(type, values.data(), count);
    EXPECT_EQ(rng_fill(gen.get(), distribution, &out, params.data(), params.size()), RNG_OK)
        << rng_message(gen.get());
    return values;
}

template <class T>
std::vector<T> uniforms(const Owned &gen, size_t count)
{
    return draw<T>(gen, count, RNG_UNIFORM, {rng_real(0), rng_real(1)});
}

inline bool says(const Owned &gen, const char *text)
{
    return std::string(rng_message(gen.get())).find(text) != std::string::npos;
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

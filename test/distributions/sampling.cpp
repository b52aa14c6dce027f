#include "distributions/sampling.h"

#include <algorithm>

Generator make_generator(rng_engine engine)
{
    Generator gen(engine, RNG_BACKEND_CPU, 1);
    gen.must(rng_set_threads(gen, 1));
    return gen;
}

std::vector<rng_param> Law::params() const
{
    std::vector<rng_param> all = exact;
    for (const double real : reals)
        all.push_back(rng_real(real));
    return all;
}

std::string Law::name() const
{
    std::ostringstream text;
    text.precision(17);
    text << rng_type_name(type) << ' ' << rng_distribution_name(distribution);
    for (const rng_param &param : exact)
        if (param.kind != RNG_PARAM_TABLE)
            text << ' ' << param.value.i;
    for (const double real : reals)
        text << ' ' << real;
    return text.str();
}

Generator Law::generator() const
{
    Generator gen = make_generator(engine);
    uint32_t hash = 0;
    for (const char letter : name())
        hash = hash * 131 + static_cast<uint32_t>(letter);
    EXPECT_EQ(rng_set_subsequence(gen, engine == RNG_PHILOX4X32_10 ? hash : 0), RNG_OK);
    return gen;
}

Source Law::source() const
{
    return [law = *this, gen = generator(), given = params()](size_t count) {
        Values values(count);
        const rng_array out = rng_vector(law.type, values.data(), count);
        gen.must(rng_fill(gen, law.distribution, &out, given.data(), given.size()));
        /* Widened in place, from the end. */
        for (int64_t i = law.type == RNG_F64 ? 0 : static_cast<int64_t>(count); i-- > 0;)
            values[i] =
                rngi_is_real(law.type)
                    ? rngi_load_double(out.data, law.type, i)
                    : rngi_integer_to_real(rngi_load_integer(out.data, law.type, i) - law.origin,
                                           law.origin || law.type != RNG_U64);
        return values;
    };
}

std::string Law::refusal() const
{
    const Generator gen = generator();
    const std::vector<rng_param> given = params();
    uint64_t element = 42;
    const rng_array out = rng_vector(type, &element, 1);
    const rng_status status = rng_fill(gen, distribution, &out, given.data(), given.size());
    if (status == RNG_OK)
        return "";
    EXPECT_TRUE(element == 42 && gen.position().word == 0) << name() << " was refused too late";
    return std::to_string(status) + " " + rng_message(gen);
}

Moments moments(const Values &values)
{
    long double sum = 0, squares = 0, cubes = 0;
    for (const double x : values)
        sum += x;
    const long double count = values.size(), mean = sum / count;
    for (const double x : values) {
        squares += (x - mean) * (x - mean);
        cubes += (x - mean) * (x - mean) * (x - mean);
    }
    const double deviation = std::sqrt(static_cast<double>(squares / count));
    return {static_cast<double>(mean), deviation,
            static_cast<double>(cubes / count) / std::pow(deviation, 3)};
}

size_t count_if(const Values &values, const std::function<bool(double)> &holds)
{
    return static_cast<size_t>(std::count_if(values.begin(), values.end(), holds));
}

size_t distinct(Values values)
{
    std::sort(values.begin(), values.end());
    return static_cast<size_t>(std::unique(values.begin(), values.end()) - values.begin());
}

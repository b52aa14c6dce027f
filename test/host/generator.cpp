#include "host/generator.h"

Generator::Generator(rng_engine engine, uint64_t seed, uint64_t subsequence, uint64_t offset)
    : support::Generator(engine, RNG_BACKEND_CPU, seed)
{
    must(rng_set_subsequence(*this, subsequence));
    must(rng_set_offset(*this, offset));
}

rng_status Generator::fill(const Fill &f, rng_array out) const
{
    const rng_param params[] = {rng_real(f.a), rng_real(f.b)};
    return rng_fill(*this, f.distribution, &out, params, f.param_count);
}

Bytes Generator::draw(const Fill &f, size_t count) const
{
    Bytes bytes(count * rng_type_size(f.type));
    must(fill(f, rng_vector(f.type, bytes.data(), count)));
    return bytes;
}

rng_status Generator::skip(const Fill &f, int64_t count) const
{
    const int64_t zero = 0;
    return fill(f, rng_shard(rng_tensor(f.type, nullptr, 1, &zero, nullptr), &count, &zero));
}

Bytes operator+(Bytes a, const Bytes &b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

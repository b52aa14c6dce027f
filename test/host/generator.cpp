#include "host/generator.h"

Generator::Generator(rng_engine engine, uint64_t seed, uint64_t subsequence, uint64_t offset)
{
    must(rng_create(&gen, engine, RNG_BACKEND_CPU, seed));
    must(rng_set_subsequence(gen, subsequence));
    must(rng_set_offset(gen, offset));
}

void Generator::must(rng_status status) const
{
    if (status != RNG_OK)
        throw std::runtime_error(gen ? rng_message(gen) : rng_status_string(status));
}

rng_status Generator::fill(const Fill &f, rng_array out) const
{
    const rng_param params[] = {rng_real(f.a), rng_real(f.b)};
    return rng_fill(gen, f.distribution, &out, params, f.param_count);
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

rng_position Generator::position() const
{
    rng_position position;
    must(rng_get_position(gen, &position));
    return position;
}

Record Generator::save() const
{
    Record record;
    must(rng_save_position(gen, record.data(), record.size()));
    return record;
}

Bytes operator+(Bytes a, const Bytes &b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

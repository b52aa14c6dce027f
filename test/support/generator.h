// A generator that a C++ test owns. It needs no test framework: a call that must succeed throws its
// message if it fails.
#ifndef RNG_TEST_SUPPORT_GENERATOR_H
#define RNG_TEST_SUPPORT_GENERATOR_H

#include <rng/rng.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace support
{

using Record = std::array<unsigned char, RNG_RECORD_SIZE>;

// A copy is the same generator, as a copy of the pointer would be.
class Generator
{
public:
    Generator(rng_engine engine, rng_backend backend, uint64_t seed)
    {
        rng_generator *created = nullptr;
        must(rng_create(&created, engine, backend, seed));
        gen.reset(created, rng_destroy);
    }
    operator rng_generator *() const { return gen.get(); }

    void must(rng_status status) const
    {
        if (status != RNG_OK)
            throw std::runtime_error(gen ? rng_message(*this) : rng_status_string(status));
    }

    rng_position position() const
    {
        rng_position now{};
        must(rng_get_position(*this, &now));
        return now;
    }

    Record save() const
    {
        Record record;
        must(rng_save_position(*this, record.data(), record.size()));
        return record;
    }

private:
    std::shared_ptr<rng_generator> gen;
};

} // namespace support

#endif

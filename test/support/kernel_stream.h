// An engine's stream as a kernel sees it.
#ifndef RNG_TEST_SUPPORT_KERNEL_STREAM_H
#define RNG_TEST_SUPPORT_KERNEL_STREAM_H

#include "support/kernel_engines.h"
#include <stdexcept>
#include <string>
#include <vector>

inline const kernel_engine &engine_named(const std::string &name)
{
    for (const kernel_engine &engine : kernel_engines)
        if (name == engine.name)
            return engine;
    throw std::invalid_argument(name);
}

struct Stream {
    const kernel_engine &engine;
    kernel_state state;

    Stream(const kernel_engine &e, uint64_t seed, uint64_t subsequence, uint64_t offset) : engine(e)
    {
        engine.init(&state, seed, subsequence, offset);
    }
    void skip(uint64_t count) { engine.skip(&state, count); }
    void skip_subsequences(uint64_t count) { engine.skip_subsequences(&state, count); }
    uint32_t next32() { return engine.next32(&state); }
    uint64_t next64() { return engine.next64(&state); }
    std::vector<uint64_t> outputs(size_t count = 9)
    {
        std::vector<uint64_t> values(count);
        for (uint64_t &value : values)
            value = engine.next_output(&state);
        return values;
    }
};

#endif

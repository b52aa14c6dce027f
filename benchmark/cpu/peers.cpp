// Random123, and the memory's own limit.
#include "timing.h"

#include <Random123/philox.h>
#include <Random123/uniform.hpp>
#include <thread>

namespace
{

template <typename Element, typename Convert>
void add_random123(const std::string &name, Convert convert)
{
    add("Random123 " + name, {few, medium, many}, [=] {
        return [=](size_t n) {
            r123::Philox4x32::key_type key = {{1, 0}};
            benchmark::DoNotOptimize(key);
            Element *out = buffer<Element>();
            for (size_t block = 0; block < n / 4; block++) {
                const auto words = r123::Philox4x32()({{static_cast<uint32_t>(block)}}, key);
                for (size_t i = 0; i < 4; i++)
                    out[4 * block + i] = convert(words[i]);
            }
            return 0;
        };
    });
}

int set_on_all_threads(size_t n)
{
    const size_t count = std::thread::hardware_concurrency(), share = 4 * n / count;
    std::vector<std::thread> threads;
    for (size_t i = 1; i < count; i++)
        threads.emplace_back([=] { std::memset(buffer<char>() + i * share, 0x5a, share); });
    std::memset(buffer<char>(), 0x5a, share);
    for (std::thread &thread : threads)
        thread.join();
    return 0;
}

bool add_all()
{
    add_random123<uint32_t>("bits", [](uint32_t word) { return word; });
    add_random123<float>("uniform f32", [](uint32_t word) { return r123::u01<float>(word); });
    const auto make = [] { return set_on_all_threads; };
    add("memset, all threads", {many}, make, true);
    return true;
}

const bool added = add_all();

} // namespace

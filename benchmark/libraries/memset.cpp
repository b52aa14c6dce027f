// The memory's own limit: memset of four bytes per value.
#include "library.h"

#include <cstring>
#include <thread>
#include <vector>

Work prepare(const Case &c)
{
    if (c.name() != "memset")
        return {};
    const size_t threads = c.threads ? c.threads : std::thread::hardware_concurrency();
    const auto set_part = [out = static_cast<char *>(c.out), bytes = 4 * c.count / threads](
                              size_t part) { std::memset(out + part * bytes, 0x5a, bytes); };
    return repeated([=] {
        std::vector<std::thread> others;
        for (size_t part = 1; part < threads; part++)
            others.emplace_back(set_part, part);
        set_part(0);
        for (std::thread &thread : others)
            thread.join();
    });
}

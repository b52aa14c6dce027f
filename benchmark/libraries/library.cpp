// A module's entry points, for compiled.py. Those that can fail return null or a message.
#include "library.h"

namespace
{

template <typename Action>
const char *message_of(const Action &action)
{
    static std::string message;
    try {
        action();
        return nullptr;
    } catch (const std::exception &error) {
        message = error.what();
        return message.c_str();
    }
}

} // namespace

EXPORTED const char *benchmark_prepare(const Case *c, Work **work)
{
    return message_of([&] {
        Work prepared = prepare(*c);
        if (!prepared)
            throw std::invalid_argument("the library's module has no such case");
        *work = new Work(std::move(prepared));
    });
}

EXPORTED const char *benchmark_repeat(Work *work, size_t calls)
{
    return message_of([&] { (*work)(calls); });
}

EXPORTED void benchmark_release(Work *work)
{
    delete work;
}

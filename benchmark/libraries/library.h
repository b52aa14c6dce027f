// What a library's module is given, and what it gives. A module does no timing: it defines
// `prepare`, and ../harness.py times the work that it returns.
#ifndef RNG_BENCHMARK_LIBRARIES_LIBRARY_H
#define RNG_BENCHMARK_LIBRARIES_LIBRARY_H

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#define EXPORTED extern "C" __attribute__((visibility("default")))

// compiled.py mirrors these two structs, and ../case.py explains their fields.
struct Param {
    double value;
    void *array; // of f32 or f64; null for a number
    size_t length, element_size;
    int64_t stride;
};

struct Case {
    const char *task, *type, *engine, *variant;
    const Param *params;
    size_t param_count, count;
    int threads;
    unsigned dimensions;
    size_t row_length;
    void *out; // aligned to a page, with room for `count` f64 values or any engine's state

    // Such as "normal f32" or "init, far offset".
    std::string name() const
    {
        return task + (*type ? " " + std::string(type) : "") +
               (*variant ? ", " + std::string(variant) : "");
    }
};

// Makes that many calls, and throws if one fails: a call that failed would look fast.
using Work = std::function<void(size_t calls)>;

// Empty if the library lacks the case. The case's texts and its list of parameters do not outlive
// this call; its arrays do.
Work prepare(const Case &c);

// The compiler must keep each call's stores, though nothing reads them.
template <typename Call>
void repeat(size_t calls, Call &&call)
{
    for (size_t i = 0; i < calls; i++) {
        call();
        asm volatile("" ::: "memory");
    }
}

template <typename Call>
Work repeated(const Call &call)
{
    return [own = call](size_t calls) mutable { repeat(calls, own); };
}

// Fills the output with one draw(&state) after another. The state is a local, which can stay in
// registers as in a user's loop, unless the case's variant ends with "in memory".
template <typename Element, typename State, typename Draw>
Work drawn_in_turn(const Case &c, const State &start, Draw draw)
{
    const auto fill = [draw, out = static_cast<Element *>(c.out), count = c.count](State *s) {
        for (size_t i = 0; i < count; i++)
            out[i] = draw(s);
    };
    if (c.name().find("in memory") != std::string::npos)
        return repeated([fill, state = std::make_shared<State>(start)] { fill(state.get()); });
    return [fill, start](size_t calls) {
        State state = start;
        repeat(calls, [&] { fill(&state); });
    };
}

// Calls init(state, n) with every 20-bit n in turn, each far from the last.
template <typename State, typename Init>
Work repeated_init(const Case &c, Init init)
{
    return repeated([init, state = static_cast<State *>(c.out), turn = 0U]() mutable {
        init(state, ++turn * 648055 % (1U << 20));
    });
}

#endif

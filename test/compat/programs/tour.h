// Prints what a tour draws, a value to a line: `label = bits` must match the vendor's exactly, and
// `label ~ value` closely.
#ifndef TOUR_H
#define TOUR_H

#include <cstdio>
#include <cstdlib>

#define MUST(call)                              \
    do {                                        \
        if ((call) != 0) {                      \
            std::printf("failed: %s\n", #call); \
            std::exit(1);                       \
        }                                       \
    } while (0)

inline void exact(const char *label, unsigned long long value)
{
    std::printf("%s = %llx\n", label, value);
}

inline void exact_real(const char *label, double value)
{
    std::printf("%s = %a\n", label, value);
}

inline void close_to(const char *label, double value)
{
    std::printf("%s ~ %.17g\n", label, value);
}

#define EXACT(value) exact(#value, value)
#define EXACT_REAL(value) exact_real(#value, value)
#define CLOSE(value) close_to(#value, value)
#define EACH2(how, vector)        \
    {                             \
        const auto made = vector; \
        how(#vector, made.x);     \
        how(#vector, made.y);     \
    }
#define EACH4(how, vector)        \
    {                             \
        const auto made = vector; \
        how(#vector, made.x);     \
        how(#vector, made.y);     \
        how(#vector, made.z);     \
        how(#vector, made.w);     \
    }

// Holds a state, cannot be copied, and converts to a pointer to it.
template <class State>
struct Holder {
    State state;
    Holder() = default;
    Holder(const Holder &) = delete;
    operator State *() { return &state; }
};

#endif

/* XORWOW, Philox and Threefry behind one interface, called as a C kernel calls them. Each is
 * compiled once here, where tests would inline it at every use. */
#ifndef RNG_TEST_SUPPORT_KERNEL_ENGINES_H
#define RNG_TEST_SUPPORT_KERNEL_ENGINES_H

#include <rng/rng.h>

typedef struct kernel_state {
    uint64_t room[16];
} kernel_state;

typedef struct kernel_engine {
    rng_engine id;
    const char *name;
    size_t output_size;
    void (*init)(kernel_state *s, uint64_t seed, uint64_t subsequence, uint64_t offset);
    void (*skip)(kernel_state *s, uint64_t count);
    void (*skip_subsequences)(kernel_state *s, uint64_t count);
    uint32_t (*next32)(kernel_state *s);
    uint64_t (*next64)(kernel_state *s);
    uint64_t (*next_output)(kernel_state *s);
} kernel_engine;

enum { KERNEL_ENGINES = 8 };

#ifdef __cplusplus
extern "C" {
#endif
extern const kernel_engine kernel_engines[KERNEL_ENGINES];
#ifdef __cplusplus
}
#endif

#endif

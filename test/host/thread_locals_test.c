/* In a program with KILOBYTES of thread-local data, a fill still gets its threads, and their stacks
 * still hold its buffers. */
#include "support/check.h"
#include "support/rations.h"
#include <rng/rng.h>
#include <string.h>

enum { THREADS = 4, COUNT = THREADS << 18 };

_Thread_local volatile char thread_data[KILOBYTES * 1024];

static void fill(float *out, int threads)
{
    rng_generator *gen;
    CHECK(rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 1) == RNG_OK);
    CHECK(rng_set_threads(gen, threads) == RNG_OK);
    CHECK(rng_fill_beta(gen, rng_f32(out, COUNT), 2, 3) == RNG_OK);
    rng_destroy(gen);
}

int main(void)
{
    static float alone[COUNT], together[COUNT];
    thread_data[0] = 1;
    fill(alone, 1);
    fill(together, THREADS);
    CHECK(given.threads_started == THREADS - 1 && memcmp(alone, together, sizeof alone) == 0);
    return 0;
}

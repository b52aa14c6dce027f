/* No call is a cancellation point. A thread that is cancelled finishes its call, with every value
 * written, and ends at its own next cancellation point. */
#include "support/check.h"
#include <pthread.h>
#include <rng/rng.h>
#include <string.h>

enum { COUNT = 4 << 18 };

typedef struct call {
    rng_generator *gen;
    bool permutes, is_cancelled, returned;
    uint32_t *out;
} call;

/* Not inlined: AddressSanitizer does not clean up after a cancelled frame that holds an array. */
__attribute__((noinline)) static bool fill(const call *c)
{
    const rng_array out = rng_u32(c->out, COUNT);
    return (c->permutes ? rng_fill_permutation(c->gen, out) : rng_fill_poisson(c->gen, out, 100)) ==
           RNG_OK;
}

/* A deferred cancellation is pending from here on, so there is no race to win. */
static void *make(void *argument)
{
    call *c = argument;
    CHECK(!c->is_cancelled || pthread_cancel(pthread_self()) == 0);
    c->returned = fill(c);
    pthread_testcancel();
    return NULL;
}

static void run(uint32_t *out, int threads, bool permutes, bool is_cancelled)
{
    call c = {NULL, permutes, is_cancelled, false, out};
    CHECK(rng_create(&c.gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 1) == RNG_OK);
    CHECK(rng_set_threads(c.gen, threads) == RNG_OK);
    pthread_t thread;
    void *result;
    CHECK(pthread_create(&thread, NULL, make, &c) == 0 && pthread_join(thread, &result) == 0);
    CHECK(c.returned && (result == PTHREAD_CANCELED) == is_cancelled);
    rng_destroy(c.gen);
}

int main(void)
{
    static uint32_t expected[COUNT], got[COUNT];
    for (int permutes = 0; permutes < 2; permutes++) {
        run(expected, 1, permutes, false);
        for (int threads = 0; threads <= 4; threads++) { /* 0 reads the quota's files too */
            memset(got, 0, sizeof got);
            run(got, threads, permutes, true);
            CHECK(memcmp(got, expected, sizeof got) == 0);
        }
    }
    return 0;
}

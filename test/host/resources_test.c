/* What the library takes from the system, and how it does without. */
#include "support/check.h"
#include "support/rations.h"
#include <fenv.h>
#include <rng/rng.h>
#include <string.h>
#include <sys/resource.h>

enum { LARGE = 7 << 18 }; /* values for seven threads */

static rng_generator *create(rng_engine engine, int threads)
{
    rng_generator *gen;
    CHECK(rng_create(&gen, engine, RNG_BACKEND_CPU, 42) == RNG_OK);
    CHECK(rng_set_threads(gen, threads) == RNG_OK);
    given.allocations = given.releases = given.thread_starts = 0;
    return gen;
}

static float expected[LARGE], got[LARGE];

static bool fills_as_expected(rng_generator *gen)
{
    memset(got, 0, sizeof got);
    return rng_set_offset(gen, 0) == RNG_OK &&
           rng_fill_normal(gen, rng_f32(got, LARGE), 0, 1) == RNG_OK &&
           memcmp(got, expected, sizeof got) == 0;
}

static void creating_is_one_small_allocation(void)
{
    for (rng_engine engine = RNG_PHILOX4X32_10; engine <= RNG_THREEFRY4X64_20_ROCRAND; engine++) {
        rng_generator *gen;
        given.allocations = given.releases = given.thread_starts = 0;
        given.bytes_asked = 0;
        CHECK(rng_create(&gen, engine, RNG_BACKEND_CPU, 1) == RNG_OK);
        CHECK(given.allocations == 1 && given.bytes_asked < 16384 && given.thread_starts == 0);
        rng_destroy(gen);
        CHECK(given.releases == 1);
    }
}

static void without_memory_only_allocation_fails(void)
{
    rng_generator *gen = create(RNG_XORWOW, 3), *other = gen;
    void *memory = gen;
    CHECK(rng_alloc(gen, &memory, SIZE_MAX) == RNG_ERROR_MEMORY && !memory);
    given.out_of_memory = true;
    CHECK(rng_create(&other, RNG_XORWOW, RNG_BACKEND_AUTO, 0) == RNG_ERROR_MEMORY && !other);
    CHECK(rng_alloc(gen, &memory, 100) == RNG_ERROR_MEMORY && !memory);
    CHECK(strstr(rng_message(gen), "100 bytes"));
    given.bytes_asked = 0;
    CHECK(fills_as_expected(gen) && given.bytes_asked == 0);
    given.out_of_memory = false;
    rng_destroy(gen);
}

static void threads_start_for_large_fills_only(void)
{
    for (int threads = 1; threads <= 7; threads += 3) {
        rng_generator *gen = create(RNG_XORWOW, threads);
        CHECK(rng_fill_normal(gen, rng_f32(got, 65536), 0, 1) == RNG_OK &&
              given.thread_starts == 0);
        CHECK(fills_as_expected(gen) && given.thread_starts == threads - 1);
        rng_destroy(gen);
    }
}

static void threads_that_cannot_start_are_done_without(void)
{
    const unsigned patterns[] = {~0U, 1, 2, 0x2a};
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        rng_generator *gen = create(RNG_XORWOW, 7);
        given.failing_starts = patterns[i];
        CHECK(fills_as_expected(gen) && given.thread_starts > 1);
        rng_destroy(gen);
    }
    given.failing_starts = 0;
}

static void the_callers_floating_point_state_is_kept(void)
{
    rng_generator *gen = create(RNG_XORWOW, 3);
    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    CHECK(fills_as_expected(gen));
    CHECK(fegetround() == FE_UPWARD && !fetestexcept(FE_ALL_EXCEPT));
    fesetround(FE_TONEAREST);
    rng_destroy(gen);
}

static long peak_kilobytes(void)
{
    struct rusage usage;
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
    return usage.ru_maxrss;
}

/* Small fills first touch all of the output. One large fill must then need nothing more. */
static void memory_does_not_grow_with_the_count(void)
{
    enum { SMALL = 1 << 16, COUNT = 1 << 23 };
    static float out[COUNT];
    rng_generator *gen = create(RNG_XORWOW, 1);
    for (size_t first = 0; first < COUNT; first += SMALL)
        CHECK(rng_fill_normal(gen, rng_f32(out + first, SMALL), 0, 1) == RNG_OK);
    const long before = peak_kilobytes();
    CHECK(rng_fill_normal(gen, rng_f32(out, COUNT), 0, 1) == RNG_OK);
    CHECK(given.allocations == 0 && peak_kilobytes() - before < 1024);
    rng_destroy(gen);
}

int main(void)
{
    rng_generator *gen = create(RNG_XORWOW, 1);
    CHECK(rng_fill_normal(gen, rng_f32(expected, LARGE), 0, 1) == RNG_OK);
    rng_destroy(gen);

    creating_is_one_small_allocation();
    without_memory_only_allocation_fails();
    threads_start_for_large_fills_only();
    threads_that_cannot_start_are_done_without();
    the_callers_floating_point_state_is_kept();
    memory_does_not_grow_with_the_count();
    return 0;
}

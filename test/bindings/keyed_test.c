/* A keyed fill has a generator's status, message, bytes and position, on its short path or off it.
 */
#include "support/check.h"
#include <fenv.h>
#include <math.h>
#include <rng/kernel.h>
#include <rng/rng.h>
#include <string.h>

static rng_xorwow chance;

#define COUNT(list) (sizeof(list) / sizeof *(list))
#define ONE_OF(list) (list)[rng_next32(&chance) % COUNT(list)]

static bool rarely(void)
{
    return rng_next32(&chance) % 32 == 0;
}

static rng_param any_param(double usual)
{
    static const double odd[] = {0,    -0.0,  -1,    -1e-60, 1e-60,   5e-324,
                                 3e38, -3e38, 1e300, NAN,    INFINITY};
    if (rarely())
        return rarely() ? rng_uint(UINT64_MAX) : rng_int((int64_t)rng_next64(&chance) >> 8);
    return rng_real(rng_next32(&chance) % 8 ? usual : ONE_OF(odd));
}

static rng_position any_position(void)
{
    static const uint64_t words[] = {0, 1, 2, 7, UINT32_MAX, INT64_MAX, UINT64_MAX - 5};
    rng_position p = {.seed = rng_next64(&chance), .dimensions = !rarely()};
    p.subsequence = rng_next64(&chance);
    p.word = ONE_OF(words);
    p.word_high = rarely() ? 255 : 0;
    p.seed_high = rarely();
    p.draw = rarely() ? (uint16_t)(rng_next32(&chance) % 9) : 0;
    p.used = p.draw ? 1 : rarely();
    return p;
}

/* Says whether the call was valid. */
static bool compare(rng_generator *gen, rng_engine engine, rng_position *position)
{
    static const rng_distribution distributions[] = {RNG_UNIFORM, RNG_NORMAL, RNG_NORMAL,
                                                     RNG_GAMMA};
    static const rng_type types[] = {RNG_F32, RNG_F32, RNG_F64, RNG_F64, RNG_F16};
    const rng_distribution distribution = ONE_OF(distributions);
    const int64_t count = rng_next32(&chance) % 19, stride = 1 + rarely(), whole = 40, origin = 3;
    rng_param params[2];
    params[0] = any_param(0.3);
    params[1] = any_param(1.7);
    uint64_t ours[40] = {0}, theirs[40] = {0};
    rng_array out = rng_vector(ONE_OF(types), theirs, (size_t)count);
    if (rng_next32(&chance) % 2)
        out = rng_tensor(out.type, theirs, !rarely(), &count, &stride);
    out = rarely() ? rng_shard(out, &whole, &origin) : out;
    out.shared = rarely();
    out.size |= rarely() ? RNG_ARRAY_READ_ONLY : 0;

    rng_position wanted = *position;
    rng_status status = rng_set_position(gen, position);
    if (status == RNG_OK)
        status = rng_fill(gen, distribution, &out, params, 2);
    CHECK(status != RNG_OK || rng_get_position(gen, &wanted) == RNG_OK);

    char message[RNG_MESSAGE_SIZE];
    out.data = ours;
    feclearexcept(FE_ALL_EXCEPT);
    CHECK(rng_fill_keyed(engine, position, distribution, &out, params, 2, message,
                         sizeof message) == status);
    CHECK(fegetround() == FE_UPWARD && !fetestexcept(FE_ALL_EXCEPT));
    CHECK(status == RNG_OK || strcmp(message, rng_message(gen)) == 0);
    CHECK(memcmp(ours, theirs, sizeof ours) == 0 && memcmp(position, &wanted, sizeof wanted) == 0);
    return status == RNG_OK;
}

int main(void)
{
    static const rng_engine engines[] = {RNG_PHILOX4X32_10, RNG_THREEFRY4X64_20};
    rng_init(&chance, 1, 0, 0);
    fesetround(FE_UPWARD); /* which must change no value */
    for (size_t e = 0; e < COUNT(engines); e++) {
        rng_generator *gen;
        CHECK(rng_create(&gen, engines[e], RNG_BACKEND_CPU, 0) == RNG_OK);
        int valid = 0;
        for (int session = 0; session < 10000; session++) {
            rng_position position = any_position();
            for (int call = 0; call < 4; call++)
                valid += compare(gen, engines[e], &position);
        }
        CHECK(valid > 20000 && valid < 39000);
        rng_destroy(gen);
    }
    return 0;
}

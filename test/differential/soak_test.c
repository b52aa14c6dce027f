/* Each engine's outputs in many short calls, against the header. A vector path sets up its lanes
 * at the start of each call, so a fault in one state of a million shows only here.
 *
 *     differential_soak OUTPUTS */
#include "differential/chance.h"
#include "differential/stream.h"
#include <inttypes.h>
#include <rng/distributions/uniform.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In 32-bit pieces. The longest calls reach the vector paths of every engine. */
enum { USUAL_CALL = 512, LONGEST_CALL = 1 << 14, LEGS = 12 };

/* A short call of bits, or now and then of uniforms, which take other paths. */
static void compare_call(rng_generator *gen, stream *s)
{
    static uint64_t got[LONGEST_CALL / 2];
    static uint32_t expected[LONGEST_CALL];
    const size_t pieces = 2 + 2 * below((one_in(50) ? LONGEST_CALL : USUAL_CALL) / 2);
    const u128 start = s->at;
    rng_status status;
    if (!rng_engine_is_quasi(s->engine) && one_in(4)) {
        status = rng_fill_uniform(gen, rng_vector(RNG_F32, got, pieces), 0, 1);
        read_words(s, expected, pieces);
        for (size_t i = 0; i < pieces; i++)
            expected[i] = rngi_bitsf(rng_uniform_f32_from(expected[i]));
    } else {
        const bool wide = rng_engine_output_bits(s->engine) == 64;
        status = rng_fill_bits(gen, rng_vector(wide ? RNG_U64 : RNG_U32, got, pieces >> wide));
        read_pieces(s, expected, pieces);
    }
    REQUIRE(status == RNG_OK, "%s", rng_message(gen));
    REQUIRE(memcmp(got, expected, 4 * pieces) == 0, "%zu pieces from piece %" PRIu64 " differ",
            pieces, (uint64_t)start);
}

/* A leg has an instruction set and a seed of its own. */
static void soak(rng_engine engine, int leg, uint64_t outputs)
{
    static stream s;
    seed_chance((uint64_t)engine * LEGS + (uint64_t)leg);
    choose_isa();
    const rng_position seeding = {
        .seed = any_bits(), .dimensions = rng_engine_is_quasi(engine) ? (uint32_t)leg + 1 : 1};
    rng_generator *gen;
    REQUIRE(rng_create(&gen, engine, RNG_BACKEND_CPU, 1) == RNG_OK, "no generator");
    REQUIRE(rng_set_position(gen, &seeding) == RNG_OK, "%s", rng_message(gen));
    snprintf(doing, sizeof doing, "%s of seed %" PRIu64 " on %s", rng_engine_name(engine),
             seeding.seed, rng_get_isa(gen));
    open_stream(&s, engine, &seeding);
    while (s.at < outputs * (rng_engine_output_bits(engine) / 32))
        compare_call(gen, &s);
    rng_destroy(gen);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 2, "usage: differential_soak OUTPUTS");
    const uint64_t outputs = strtoull(argv[1], NULL, 10);
    for (rng_engine engine = (rng_engine)1; rng_engine_name(engine); engine++) {
        for (int leg = 0; leg < LEGS; leg++)
            soak(engine, leg, outputs / LEGS + 1);
        printf("%s: %" PRIu64 " outputs equal\n", rng_engine_name(engine), outputs);
    }
    return 0;
}

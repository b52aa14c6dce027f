/* Saved positions. One that is refused changes nothing. One that is accepted saves as the same
 * bytes, and lies in the same stream as the positions around it. */
#include "input.h"
#include <zlib.h>

enum { COUNT = 7, CHECKED_BYTES = RNG_RECORD_SIZE - 4, HEADER_BYTES = 12 };

static uint32_t checksum(const record *r)
{
    return (uint32_t)crc32(0, r->bytes, CHECKED_BYTES);
}

/* The input is a difference from a good record, so that a short one gets past the first checks. */
static record make_record(input *in, record good)
{
    const bool sealed = choose(in, 8) != 1;
    record r = good;
    for (size_t i = 0; i < sizeof r; i++)
        r.bytes[(HEADER_BYTES + i) % sizeof r] ^= (uint8_t)choose(in, 256);
    for (int i = 0; sealed && i < 4; i++)
        r.bytes[CHECKED_BYTES + i] = (uint8_t)(checksum(&r) >> 8 * i);
    return r;
}

/* A twister's seek and a large Sobol table take as long as a thousand other tries. */
static bool is_passed_over(rng_engine engine, const record *r)
{
    const bool large_table = rng_engine_is_quasi(engine) && r->bytes[HEADER_BYTES + 1];
    return (large_table || engine == RNG_MT19937 || engine == RNG_MTGP32) && checksum(r) % 64;
}

static rng_status normals(rng_generator *gen, float *out, size_t count)
{
    return rng_fill_normal(gen, rng_f32(out, count), 0, 1);
}

static void check_split_fill(rng_generator *gen, rng_generator *other, record start, size_t cut)
{
    float whole[COUNT], parts[COUNT];
    const rng_status status = normals(gen, whole, COUNT);
    if (status != RNG_OK) {
        CHECK(status == RNG_ERROR_POSITION && is_at(gen, start));
        return;
    }
    const record end = save(gen);
    CHECK(rng_load_position(gen, &start, sizeof start) == RNG_OK);
    CHECK(normals(gen, parts, cut) == RNG_OK);
    const record middle = save(gen);
    CHECK(rng_load_position(other, &middle, sizeof middle) == RNG_OK);
    CHECK(normals(other, parts + cut, COUNT - cut) == RNG_OK);
    CHECK(memcmp(whole, parts, sizeof whole) == 0 && is_at(other, end));
}

static void check_refusal(rng_generator *gen, rng_generator *untouched)
{
    float got[COUNT], expected[COUNT];
    CHECK(*rng_message(gen) && is_at(gen, save(untouched)));
    CHECK(normals(gen, got, COUNT) == RNG_OK && normals(untouched, expected, COUNT) == RNG_OK);
    CHECK(memcmp(got, expected, sizeof got) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    const rng_engine engine = choose_engine(&in);
    rng_generator *gen = create(engine), *other = create(engine);
    const size_t cut = (size_t)choose(&in, COUNT + 1);
    const size_t length = choose(&in, 8) == 1 ? (size_t)choose(&in, 64) : RNG_RECORD_SIZE;
    const record given = make_record(&in, save(gen));
    float first; /* leaves a draw unfinished */
    CHECK(normals(gen, &first, 1) == RNG_OK && normals(other, &first, 1) == RNG_OK);

    uint8_t *exact = malloc(length + 1); /* ends where the record does, for ASan */
    CHECK(exact);
    memcpy(exact + 1, &given, length);
    const bool tried = !is_passed_over(engine, &given);
    if (tried && rng_load_position(gen, exact + 1, length) == RNG_OK) {
        CHECK(length == RNG_RECORD_SIZE && is_at(gen, given));
        check_split_fill(gen, other, given, cut);
    } else if (tried) {
        check_refusal(gen, other);
    }
    free(exact);
    rng_destroy(gen);
    rng_destroy(other);
    return 0;
}

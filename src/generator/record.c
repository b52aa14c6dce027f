/* Saved positions. Version 1 is 64 bytes, each field little-endian:
 *
 *     0 "RNGP"   4 version   8 engine   12 dimensions   16 seed   24 seed_high   32 subsequence
 *     40 word   48 word_high   56 draw   58 used   60 CRC-32 (zlib's) of all before it */
#include "generator/generator.h"

#define CRC_POLYNOMIAL 0xedb88320U /* lowest bit first */

enum { MAGIC = 0x50474e52 /* "RNGP" */, VERSION = 1, CHECKED_BYTES = RNG_RECORD_SIZE - 4 };

static void put(uint8_t **at, uint64_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        *(*at)++ = (uint8_t)(value >> 8 * i);
}

static uint64_t take(const uint8_t **at, int bytes)
{
    uint64_t value = 0;
    for (int i = 0; i < bytes; i++)
        value |= (uint64_t) * (*at)++ << 8 * i;
    return value;
}

static uint32_t checksum(const uint8_t *record)
{
    uint32_t crc = UINT32_MAX;
    for (int bit = 0; bit < 8 * CHECKED_BYTES; bit++)
        crc = crc >> 1 ^ ((crc ^ (uint32_t)record[bit / 8] >> bit % 8) & 1 ? CRC_POLYNOMIAL : 0);
    return ~crc;
}

rng_status rng_save_position(rng_generator *gen, void *record, size_t size)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!record || size < RNG_RECORD_SIZE)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "record must have room for %d bytes",
                         RNG_RECORD_SIZE);
    rng_position position;
    const rng_status status = rng_get_position(gen, &position);
    if (status != RNG_OK)
        return status;
    uint8_t *at = record;
    put(&at, MAGIC, 4);
    put(&at, VERSION, 4);
    put(&at, gen->engine_id, 4);
    put(&at, position.dimensions, 4);
    put(&at, position.seed, 8);
    put(&at, position.seed_high, 8);
    put(&at, position.subsequence, 8);
    put(&at, position.word, 8);
    put(&at, position.word_high, 8);
    put(&at, position.draw, 2);
    put(&at, position.used, 2);
    put(&at, checksum(record), 4);
    return RNG_OK;
}

rng_status rng_load_position(rng_generator *gen, const void *record, size_t size)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!record)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "record is null");
    if (size < RNG_RECORD_SIZE)
        return rngi_fail(gen, RNG_ERROR_RECORD, "the record is truncated: %zu bytes of %d", size,
                         RNG_RECORD_SIZE);
    const uint8_t *at = record;
    if (take(&at, 4) != MAGIC)
        return rngi_fail(gen, RNG_ERROR_RECORD, "the record is not a saved position");
    const uint32_t version = (uint32_t)take(&at, 4);
    if (version != VERSION)
        return rngi_fail(gen, RNG_ERROR_RECORD,
                         "the record has version %u; this library reads version %d", version,
                         VERSION);
    const uint32_t engine = (uint32_t)take(&at, 4);
    rng_position position;
    position.dimensions = (uint32_t)take(&at, 4);
    position.seed = take(&at, 8);
    position.seed_high = take(&at, 8);
    position.subsequence = take(&at, 8);
    position.word = take(&at, 8);
    position.word_high = take(&at, 8);
    position.draw = (uint16_t)take(&at, 2);
    position.used = (uint16_t)take(&at, 2);
    if (take(&at, 4) != checksum(record))
        return rngi_fail(gen, RNG_ERROR_RECORD, "the record is damaged: its checksum differs");
    if (engine != (uint32_t)gen->engine_id) {
        const char *name = rng_engine_name((rng_engine)engine);
        return rngi_fail(gen, RNG_ERROR_RECORD, "the record is of engine %s, not %s",
                         name ? name : "unknown", rng_engine_name(gen->engine_id));
    }
    return rng_set_position(gen, &position);
}

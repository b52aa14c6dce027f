#include "backends/cpu/loops/packing.h"
#include "platform/lanes.h"

enum { VECTOR = RNGI_LANES / 2 };
_Static_assert(RNGI_SCRATCH_UNIT % VECTOR == 0, "the scratch memory has room for the padding");

#if !defined(RNGI_ISA_avx512)
/* For each set of four bits, their places, and how many there are. */
typedef uint32_t four __attribute__((vector_size(16)));
static const four places[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
static const uint8_t set_bits[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
#endif

/* Appends first + l for each bit l, and may write on to a whole vector. Returns the new end. */
RNG_INLINE uint32_t *append(uint32_t *end, uint32_t first, uint32_t bits)
{
#if defined(RNGI_ISA_avx512)
    const rngi_lanes32 lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    _mm512_storeu_si512(end,
                        _mm512_maskz_compress_epi32((__mmask16)bits, (__m512i)(lanes + first)));
    return end + __builtin_popcount(bits);
#else
    RNGI_UNROLL(4)
    for (uint32_t lane = 0; lane < RNGI_LANES; lane += 4) {
        const four indices = places[bits >> lane & 15] + (first + lane);
        memcpy(end, &indices, sizeof indices);
        end += set_bits[bits >> lane & 15];
    }
    return end;
#endif
}

/* It takes no branch, since none could be foreseen. */
size_t RNGI_HERE(rngi_list_marked)(uint32_t *indices, const double *values, uint64_t mark,
                                   size_t count)
{
    const uint32_t high = (uint32_t)(mark >> 32);
    uint32_t *end = indices, i = 0;
    for (; i + RNGI_LANES <= count; i += RNGI_LANES) {
        const rngi_lanes32 words = rngi_lanes_high_words(rngi_lanes_load(values + i),
                                                         rngi_lanes_load(values + i + VECTOR));
        end = append(end, i, rngi_lanes_signs((rngi_lanes32)(words == high)));
    }
    for (; i < count; i++) {
        *end = i;
        end += rngi_bits(values[i]) >> 32 == high;
    }
    return (size_t)(end - indices);
}

rngi_pack RNGI_HERE(rngi_take_pack)(char **scratch, size_t most, size_t width)
{
    rngi_pack p = {0, width};
    p.indices = rngi_take(scratch, most, sizeof *p.indices);
    p.words = rngi_take(scratch, most, sizeof *p.words);
    p.results = rngi_take(scratch, most, sizeof *p.results);
    p.columns = rngi_take_columns(scratch, width);
    return p;
}

static size_t padded(const rngi_pack *pack)
{
    const size_t count = (pack->count + VECTOR - 1) / VECTOR * VECTOR;
    for (size_t i = pack->count; i < count; i++)
        pack->indices[i] = pack->indices[0];
    return count;
}

RNG_INLINE void gather(char *restrict to, const char *from, const uint32_t *indices, size_t count,
                       size_t size)
{
    for (; count > 0; count -= VECTOR, indices += VECTOR, to += VECTOR * size) {
        RNGI_UNROLL(8)
        for (size_t lane = 0; lane < VECTOR; lane++)
            memcpy(to + lane * size, from + indices[lane] * size, size);
    }
}

size_t RNGI_HERE(rngi_pack_words)(const rngi_pack *pack, const rng_u64x2 *words)
{
    const size_t count = padded(pack);
    gather((char *)pack->words, (const char *)words, pack->indices, count, sizeof *words);
    return count;
}

size_t RNGI_HERE(rngi_pack_columns)(const rngi_pack *pack, const void *columns)
{
    const size_t count = padded(pack);
    for (size_t k = 0; k < pack->width; k++)
        gather((char *)pack->columns[k], (const char *)columns + k * sizeof(rngi_column),
               pack->indices, count, sizeof(double));
    return count;
}

void RNGI_HERE(rngi_make_marked)(uint64_t mark, rngi_method *method, rngi_column *columns,
                                 size_t width, const rng_u64x2 *words, double *values, size_t count,
                                 char *scratch)
{
    rngi_pack p = RNGI_HERE(rngi_take_pack)(&scratch, count, width);
    const size_t marked = p.count = RNGI_HERE(rngi_list_marked)(p.indices, values, mark, count);
    if (marked == count) {
        method(columns, words, values, count, scratch);
    } else if (marked > 0) {
        RNGI_HERE(rngi_pack_words)(&p, words);
        method(p.columns, p.words, p.results, RNGI_HERE(rngi_pack_columns)(&p, columns), scratch);
        const uint32_t *indices = p.indices;
        const double *results = p.results;
        RNGI_UNROLL(4)
        for (size_t i = 0; i < marked; i++)
            values[indices[i]] = results[i];
    }
}

/* Permutations and sampling are made of passes. Each is a loop of independent steps, which a back
 * end may take in any order; rngi_pass_step defines them. */
#ifndef RNG_SRC_GENERATOR_PASS_H
#define RNG_SRC_GENERATOR_PASS_H

#include "arrays/element.h"
#include "arrays/view.h"
#include <rng/distributions/permutation.h>

typedef enum rngi_pass_kind {
    RNGI_PASS_INDICES, /* out = the permutation */
    RNGI_PASS_GATHER,  /* out = the rows of `in`, permuted */
    RNGI_PASS_ENTER,   /* the weights `in` and their `times` become sorted heats */
    RNGI_PASS_MERGE,   /* sorted heats of entrants become half as many */
    RNGI_PASS_WINNERS  /* out = the first entrants' indices */
} rngi_pass_kind;

/* Sampling is a race (Efraimidis and Spirakis 2006): item i finishes at E / weight, for an
 * exponential E, and the order of finishing is that of successive draws. */
typedef struct rngi_entrant {
    uint64_t finish, index;
} rngi_entrant;

#define RNGI_FINISH_INVALID UINT64_C(0) /* so that the sort brings a bad weight to light */
#define RNGI_FINISH_NEVER UINT64_MAX

/* The entrants are sorted in heats of `width` neighbours, which are then merged in pairs. A heat
 * keeps only its first `kept` finishers. Heats begin with a width of 1, except on a CPU. */
typedef struct rngi_heats {
    uint64_t entrants, width, kept;
} rngi_heats;

typedef struct rngi_pass {
    rngi_pass_kind kind;
    uint64_t steps;
    rngi_view out, in; /* `data` is null in one that is unused */

    uint64_t origin; /* and `stream`, as in a job */
    rngi_view stream;
    uint64_t rows, row_length;
    rng_u64x2 key;
    bool takes_key; /* from the position in device memory instead, which it then advances */

    const double *times;
    const rngi_entrant *from;
    rngi_entrant *to;
    rngi_heats heats;
} rngi_pass;

RNG_INLINE uint64_t rngi_place_of(const rngi_pass *pass, uint64_t i)
{
    return pass->origin + (uint64_t)rngi_view_offset(&pass->stream, i);
}

RNG_INLINE void rngi_store_index(const rngi_view *out, uint64_t i, uint64_t index)
{
    rngi_store_integer(out->data, out->type, rngi_view_offset(out, i), index, UINT64_MAX);
}

/* As an unsigned integer of its size, so that every bit survives. */
RNG_INLINE void rngi_copy_element(const rngi_pass *pass, uint64_t to, uint64_t from)
{
    const uint32_t size = rng_type_size(pass->out.type);
    const rng_type type = size == 1 ? RNG_U8 : size == 2 ? RNG_U16 : size == 4 ? RNG_U32 : RNG_U64;
    const uint64_t bits = rngi_load_integer(pass->in.data, type, rngi_view_offset(&pass->in, from));
    rngi_store_integer(pass->out.data, type, rngi_view_offset(&pass->out, to), bits, UINT64_MAX);
}

/* An integer that sorts as time / weight does, where the ratio itself could overflow: the bits of
 * a double whose exponent also takes the sign bit. The time is from 2^-54 to 46. */
RNG_INLINE uint64_t rngi_finish_of(double time, double weight)
{
    if (!rngi_is_finite(weight) || weight < 0)
        return RNGI_FINISH_INVALID;
    if (weight == 0)
        return RNGI_FINISH_NEVER;
    const bool subnormal = weight < 0x1p-1022;
    const uint64_t bits = rngi_bits(subnormal ? rngi_mul(weight, 0x1p64) : weight);
    const double significand = rngi_from_bits((bits & RNGI_SIGNIFICAND) | RNGI_BITS_OF_ONE);
    const uint64_t bias = 1100; /* keeps the sum of the exponents between 0 and 4095 */
    const uint64_t shift = (subnormal ? bias + 64 : bias) - (bits >> 52);
    return rngi_bits(rngi_div(time, significand)) + (shift << 52);
}

RNG_INLINE uint64_t rngi_heat_count(rngi_heats heats)
{
    return (heats.entrants + heats.width - 1) / heats.width;
}

RNG_INLINE uint64_t rngi_heat_pitch(rngi_heats heats)
{
    return heats.width < heats.kept ? heats.width : heats.kept;
}

/* 0 past the last heat. */
RNG_INLINE uint64_t rngi_heat_length(rngi_heats heats, uint64_t heat)
{
    const uint64_t first = heat * heats.width, pitch = rngi_heat_pitch(heats);
    const uint64_t left = first < heats.entrants ? heats.entrants - first : 0;
    return left < pitch ? left : pitch;
}

RNG_INLINE rngi_heats rngi_merged(rngi_heats heats)
{
    heats.width *= 2;
    return heats;
}

/* Moves one entrant, by counting those ahead of it in the other heat. Ties go to the earlier. */
RNG_INLINE void rngi_merge_step(const rngi_pass *pass, uint64_t i)
{
    const uint64_t pitch = rngi_heat_pitch(pass->heats), heat = i / pitch, rank = i - heat * pitch;
    if (rank >= rngi_heat_length(pass->heats, heat))
        return;
    const rngi_entrant mine = pass->from[i];
    uint64_t ahead = 0;
    for (uint64_t end = rngi_heat_length(pass->heats, heat ^ 1); ahead < end;) {
        const uint64_t middle = (ahead + end) / 2;
        const uint64_t theirs = pass->from[(heat ^ 1) * pitch + middle].finish;
        if (heat % 2 ? theirs <= mine.finish : theirs < mine.finish)
            ahead = middle + 1;
        else
            end = middle;
    }
    if (rank + ahead < pass->heats.kept)
        pass->to[heat / 2 * rngi_heat_pitch(rngi_merged(pass->heats)) + rank + ahead] = mine;
}

RNG_INLINE rngi_entrant rngi_entrant_of(const rngi_pass *pass, uint64_t i)
{
    const double weight =
        rngi_load_double(pass->in.data, pass->in.type, rngi_view_offset(&pass->in, i));
    const rngi_entrant entrant = {rngi_finish_of(pass->times[i], weight), i};
    return entrant;
}

RNG_INLINE void rngi_pass_step(const rngi_pass *pass, const rng_permutation_key *order, uint64_t i)
{
    if (pass->kind == RNGI_PASS_ENTER) {
        pass->to[i] = rngi_entrant_of(pass, i);
    } else if (pass->kind == RNGI_PASS_MERGE) {
        rngi_merge_step(pass, i);
    } else if (pass->kind == RNGI_PASS_WINNERS) {
        rngi_store_index(&pass->out, i, pass->from[i].index);
    } else {
        const uint64_t place = rngi_place_of(pass, i);
        const uint64_t row = pass->row_length == 1 ? place : place / pass->row_length;
        const uint64_t source = rng_permutation_at(order, row);
        if (pass->kind == RNGI_PASS_INDICES)
            rngi_store_index(&pass->out, i, source);
        else
            rngi_copy_element(pass, i, place + (source - row) * pass->row_length);
    }
}

#endif

#ifndef RNG_TEST_CASES_INTEGERS_H
#define RNG_TEST_CASES_INTEGERS_H

/* clang-format off */
#define CASES_integers(X) \
    X(integers_i8, RNG_INTEGERS, RNG_I8, int8_t, 1, 2, (rng_int(-100), rng_int(27)), \
      out[0] = (int8_t)rng_integers_i32(s, -100, 27)) \
    X(integers_u32, RNG_INTEGERS, RNG_U32, uint32_t, 1, 2, (rng_uint(0), rng_uint(3221225472U)), \
      out[0] = rng_integers_u32(s, 0, 3221225472U)) \
    X(integers_i64, RNG_INTEGERS, RNG_I64, int64_t, 1, 2, \
      (rng_int(-7), rng_int(1000000000000000003)), \
      out[0] = rng_integers_i64(s, -7, 1000000000000000003))

#define DRAWS_integers(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
__extension__ typedef __int128 i128;

static i128 whole(rng_param p)
{
    return p.kind == RNG_PARAM_INT ? (i128)p.value.i : (i128)p.value.u;
}

static element integers(const ingredients *in)
{
    const i128 low = whole(in->params[0]);
    const i128 last = whole(in->params[1]) - (in->distribution == RNG_INTEGERS);
    const i128 values = (i128)1 << 8 * rng_type_size(in->type);
    const i128 least = is_signed(in->type) ? -values / 2 : 0;
    const uint64_t span = (uint64_t)(last - low);
    const rng_u64x2 words = in->quasi ? (rng_u64x2){0, in->words.x} : in->words;
    const uint64_t offset = rng_type_size(in->type) == 8
                                ? rng_integers_inclusive_u64_from(words, 0, span)
                                : rng_integers_inclusive_u32_from(in->words.x, 0, (uint32_t)span);
    const bool covered = !in->quasi || in->has_wide_outputs || span <= UINT32_MAX;
    return (element){(uint64_t)low + offset,
                     covered && least <= low && low <= last && last < least + values};
}

static void integer_bounds(rng_param *p, rng_type type)
{
    const rng_type from = is_integer(type) ? type : RNG_I32;
    const rng_param a = value_of(from, one_in(2) ? of_any_size(64) : ~of_any_size(64));
    const rng_param b = value_of(from, one_in(2) ? any_bits() : a.value.u + of_any_size(64));
    p[0] = whole(a) < whole(b) ? a : b;
    p[1] = whole(a) < whole(b) ? b : a;
}

static const distribution_model integers_model = {"nn", INTEGER_TYPES,  {2, 1},  {4, 1},
                                                  true, integer_bounds, integers};
#endif

#endif

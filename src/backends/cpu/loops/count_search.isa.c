/* Counts of a small mean, by inversion. */
#include "backends/cpu/loops/counts.h"
#include "platform/lanes.h"

/* A guide table (Chen and Asau, 1974): for each value of u's top bits, the count that it gives; or
 * the least that it can give, plus IN_DOUBT. */
enum { GUIDE_BITS = 10, GUIDES = 1 << GUIDE_BITS, IN_DOUBT = 128 };
_Static_assert(RNGI_SEARCH_STEPS < IN_DOUBT, "a count leaves room for the flag");

typedef struct guide {
    double above[RNGI_SEARCH_STEPS + 1]; /* the search's sums, down to the last entry's */
    uint8_t counts[GUIDES];
    const rngi_counter *counter;
    const rngi_count_setup *setup;
} guide;

static void make_guide(guide *g)
{
    double mass = g->setup->search.zero, above = g->setup->search.above_zero;
    for (int k = 0, unset = GUIDES; unset > 0; k++) {
        g->above[k] = above;
        const int first_sure = (int)rngi_greater(__builtin_ceil(above * GUIDES), 1);
        if (first_sure <= unset) {
            memset(g->counts + first_sure, k, (size_t)(unset - first_sure));
            unset = first_sure - 1;
            g->counts[unset] = (uint8_t)(k + IN_DOUBT);
        }
        mass = g->counter->step(g->setup, k, mass);
        above = rngi_sub(above, mass);
    }
}

__attribute__((noinline)) static uint64_t settle(const guide *g, rng_u64x2 words)
{
    const uint64_t entry = words.x >> (64 - GUIDE_BITS);
    if (entry == 0)
        return g->counter->value(g->setup, words);
    const double u = rng_open_unit_f64_from(words.x);
    int k = g->counts[entry] - IN_DOUBT;
    while (u < g->above[k])
        k++;
    return rngi_count_at(g->setup, k);
}

void RNGI_HERE(rngi_search_by_guide)(const rngi_counter *counter, const void *setup,
                                     const rng_u64x2 *words, uint64_t *values, size_t count)
{
    guide g;
    g.counter = counter;
    g.setup = setup;
    make_guide(&g);
    const uint64_t flip = g.setup->flip, zero = g.setup->centre - flip;
    RNGI_UNROLL(4)
    for (size_t i = 0; i < count; i++) {
        const uint64_t k = g.counts[words[i].x >> (64 - GUIDE_BITS)];
        values[i] = __builtin_expect(k < IN_DOUBT, 1) ? (k ^ flip) + zero : settle(&g, words[i]);
    }
}

/* With a mean for each element, the exact search would take a division at every step. So it is
 * made in f32, whose sums err by less than a margin; a count is kept only if no sum came that near
 * to u, since the exact search must then agree.
 *
 * P(k) is power 16^k / k!, so that neither factor leaves the range of f32. Past 64 steps lies a
 * probability under 2^-22. Lanes step until the last of their group has its count. */
enum { STEPS = 64, STRIDE = 8, GROUP = 2 * RNGI_LANES };

typedef struct searches {
    float power[RNGI_COLUMN];
    float rate[RNGI_COLUMN], odds[RNGI_COLUMN]; /* of rngi_search, over 16 */
    float gap[RNGI_COLUMN];                     /* P(above k) - u + margin */
    uint32_t nearest[RNGI_COLUMN];              /* the bits of the least gap that was positive */
    int32_t counts[RNGI_COLUMN];
} searches;

/* -log(1 - p) / p, as 2 atanh(s) / p with s = p / (2 - p), for p up to 1/2. */
RNG_INLINE float log_ratio(float p)
{
    const float inverse = 2 / (2 - p), s = 0.5F * p * inverse, t = s * s;
    float sum = 1.0F / 15;
    RNGI_UNROLL(7)
    for (int k = 13; k > 0; k -= 2)
        sum = rngi_fmaf(sum, t, 1.0F / (float)k);
    return sum * inverse;
}

/* Takes STRIDE steps from `first`, in the group at `at`. Returns whether any lane must go on. */
RNG_INLINE bool step(bool binomial, searches *s, size_t at, const float *weights, int first)
{
    uint32_t all = UINT32_MAX;
    RNGI_STAGE(lane, GROUP)
    {
        const size_t i = at + lane;
        float power = s->power[i], gap = s->gap[i];
        uint32_t nearest = s->nearest[i];
        int32_t past = 0;
        RNGI_UNROLL(8)
        for (int k = 0; k < STRIDE; k++) {
            gap = rngi_fmaf(power, -weights[first + k], gap);
            nearest = rngi_bitsf(gap) < nearest ? rngi_bitsf(gap) : nearest;
            past += (int32_t)rngi_bitsf(gap) >> 31;
            const float factor =
                binomial ? rngi_fmaf(s->odds[i], (float)-(first + k), s->rate[i]) : s->rate[i];
            power = rngi_fmaf(power, factor, 0x1p-100F); /* never subnormal, which is slow */
        }
        s->power[i] = power;
        s->gap[i] = gap;
        s->nearest[i] = nearest;
        s->counts[i] += STRIDE + past;
        all &= rngi_bitsf(gap);
    }
    return !(all >> 31);
}

RNG_INLINE void search(bool binomial, rngi_column *columns, const rng_u64x2 *words, double *values,
                       size_t count, searches *s)
{
    const float margin = binomial ? 0x1p-14F : 0x1p-16F;
    float weights[STEPS];
    double weight = 1;
    RNGI_UNROLL(64)
    for (int k = 0; k < STEPS; k++) {
        weights[k] = (float)weight;
        weight *= 16.0 / (k + 1);
    }

    RNGI_STAGE(i, count)
    {
        /* The least mean and p keep subnormals away, and move no sum. */
        const float mean = (float)rngi_greater(columns[RNGI_MEANS][i], 0x1p-40);
        const float p = binomial ? (float)rngi_greater(columns[RNGI_CHANCES][i], 0x1p-60) : 0;
        const float scale = 0x1p-4F / (1 - p);
        s->power[i] = rng_exp_f32(binomial ? -mean * log_ratio(p) : -mean);
        s->rate[i] = mean * scale;
        s->odds[i] = p * scale;
        s->gap[i] = rngi_fmaf((float)(int32_t)(words[i].x >> 40), -0x1p-24F, 1 + margin);
        s->nearest[i] = UINT32_MAX;
        s->counts[i] = 0;
    }
    for (size_t i = count; i % GROUP; i++) {
        s->power[i] = s->rate[i] = s->odds[i] = 0;
        s->gap[i] = -1;
        s->nearest[i] = s->counts[i] = 0;
    }
    for (size_t at = 0; at < count; at += GROUP)
        for (int first = 0; first < STEPS && step(binomial, s, at, weights, first);)
            first += STRIDE;
    RNGI_STAGE(i, count)
    values[i] = s->nearest[i] < rngi_bitsf(2 * margin) ? RNGI_NAN : (double)s->counts[i];
}

void RNGI_HERE(rngi_search_poissons)(rngi_column *columns, const rng_u64x2 *words, double *values,
                                     size_t count, char *scratch)
{
    search(false, columns, words, values, count, rngi_take(&scratch, 1, sizeof(searches)));
}

void RNGI_HERE(rngi_search_binomials)(rngi_column *columns, const rng_u64x2 *words, double *values,
                                      size_t count, char *scratch)
{
    search(true, columns, words, values, count, rngi_take(&scratch, 1, sizeof(searches)));
}

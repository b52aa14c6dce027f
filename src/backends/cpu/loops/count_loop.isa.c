/* The CPU loop of Poisson and binomial. */
#include "backends/cpu/loops/rejection.h"

/* Fewer draws would not repay a table or a batch. */
enum { FEWEST_DRAWS = 16, GUIDES = 256 };

static void hat_squeezes(const void *setup, const rng_u64x2 *restrict words,
                         double *restrict values, size_t count)
{
    const rngi_hat hat = ((const rngi_count_setup *)setup)->hat;
    RNGI_STAGE(i, count)
    {
        const rngi_proposal at = rngi_hat_propose(&hat, words[i]);
        values[i] = rngi_hat_squeeze(&hat, at) ? at.offset : RNGI_NAN;
    }
}

static void hat_attempts(const void *setup, const rng_u64x2 *restrict words,
                         double *restrict values, size_t count)
{
    const rngi_count_setup s = *(const rngi_count_setup *)setup;
    double costs[RNGI_BATCH];
    RNGI_STAGE(i, count) values[i] = rngi_hat_propose(&s.hat, words[i]).offset;
    if (s.has_failures) {
        RNGI_STAGE(i, count) costs[i] = rngi_hat_odds(&s.hat, values[i], true).cost;
    } else {
        RNGI_STAGE(i, count) costs[i] = rngi_hat_odds(&s.hat, values[i], false).cost;
    }
    RNGI_STAGE(i, count)
    {
        rngi_proposal at = rngi_hat_propose(&s.hat, words[i]);
        at.offset = values[i];
        const rngi_odds odds = {rngi_hat_odds(&s.hat, at.offset, s.has_failures).size, costs[i]};
        values[i] =
            rngi_hat_squeeze(&s.hat, at) | rngi_hat_test(&s, at, odds) ? at.offset : RNGI_NAN;
    }
}

static void hat_batch(const rngi_count_setup *setup, const rng_u64x2 *words, uint64_t *values,
                      size_t count, char *scratch)
{
    static const rngi_rejection method = {hat_squeezes, hat_attempts, RNGI_RETRY_COUNT};
    const rngi_count_setup s = *setup;
    RNGI_HERE(rngi_reject)(&method, setup, words, (double *)values, count, scratch);
    RNGI_STAGE(i, count) values[i] = rngi_count_of(&s, rngi_from_bits(values[i]));
}

/* The search's sums, kept; and for each top byte of the words, the least count that it can give
 * (Chen and Asau's guide table, 1974). */
typedef struct guide {
    double above[RNGI_SEARCH_STEPS + 2];
    uint8_t start[GUIDES];
} guide;

static void make_guide(guide *g, const rngi_count_setup *s)
{
    const size_t highest = (size_t)s->highest;
    double mass = s->search.zero;
    g->above[0] = s->search.above_zero;
    for (size_t k = 0; k < highest; k++) {
        mass = rngi_search_step(&s->search, (double)k, mass);
        g->above[k + 1] = rngi_sub(g->above[k], mass);
    }
    g->above[highest + 1] = 0;
    uint8_t k = 0;
    for (int byte = GUIDES; byte-- > 0;) {
        while (g->above[k] * GUIDES > byte + 1)
            k++;
        g->start[byte] = k;
    }
}

static void search_batch(const rngi_count_setup *setup, const guide *g, const rng_u64x2 *words,
                         uint64_t *values, size_t count)
{
    const uint64_t centre = setup->centre, flip = setup->flip, highest = (uint64_t)setup->highest;
    RNGI_STAGE(i, count) values[i] = rngi_bits(rng_open_unit_f64_from(words[i].x));
    for (size_t i = 0; i < count; i++) {
        const double u = rngi_from_bits(values[i]);
        uint64_t k = g->start[words[i].x >> 56];
        k += u < g->above[k]; /* the only step that is common, so it takes no branch */
        while (u < g->above[k])
            k++;
        values[i] = k > highest ? rngi_count_value(setup, words[i]) : centre + ((k ^ flip) - flip);
    }
}

void RNGI_HERE(rngi_count_loop)(const rngi_setup *setup, const void *variates,
                                const void *const *inputs, void *values, size_t count,
                                char *scratch)
{
    const rngi_count_setup *s = &setup->count;
    const rng_u64x2 *words = variates;
    uint64_t *out = values;
    if (count < FEWEST_DRAWS) {
        for (size_t i = 0; i < count; i++)
            out[i] = rngi_count_value(s, words[i]);
    } else if (s->searches) {
        guide g;
        make_guide(&g, s);
        search_batch(s, &g, words, out, count);
    } else {
        hat_batch(s, words, out, count, scratch);
    }
}

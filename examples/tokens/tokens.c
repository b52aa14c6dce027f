/* Samples tokens for a batch of requests whose order changes at every step, and then for each
 * request alone. A request gets the same tokens both ways, since it has a stream of its own. The
 * arrays live on a GPU if there is one. */
#include "../check.h"
#include <math.h>
#include <rng/kernel.h>
#include <rng/rng.h>
#include <stdio.h>

enum { VOCABULARY = 50257, REQUESTS = 4, STEPS = 12, END_OF_TEXT = 0 };

typedef struct request {
    uint64_t seed;
    float temperature;
    int32_t tokens[STEPS + 1]; /* the prompt, and then what is sampled */
} request;

/* What a step reads and writes, with a slot for each place in the batch. */
typedef struct slots {
    uint64_t seeds[REQUESTS];
    uint64_t workspace[16384]; /* rng_rows_workspace tells what is needed */
    float temperatures[REQUESTS];
    int32_t picks[REQUESTS];
    uint16_t logits[REQUESTS][VOCABULARY];
} slots;

/* In place of a model: the k-th token after the last has a chance in proportion to 1 / k^2. A logit
 * of -infinity bans a token, which is also how top-k and top-p are applied. */
static void predict(int32_t last, uint16_t *logits)
{
    for (int k = 1; k <= VOCABULARY; k++)
        logits[(last + k) % VOCABULARY] = rng_round_bf16((float)(-2 * log(k)));
    logits[END_OF_TEXT] = rng_round_bf16(-INFINITY);
}

static void take_step(rng_generator *gen, slots *there, request *const *batch, int count, int step)
{
    static slots here;
    for (int i = 0; i < count; i++) {
        here.seeds[i] = batch[i]->seed;
        here.temperatures[i] = batch[i]->temperature;
        predict(batch[i]->tokens[step], here.logits[i]);
    }
    check(rng_copy_from_host(gen, there, &here, sizeof here), gen);

    const int64_t shape[] = {count, VOCABULARY};
    const rng_array seeds = rng_u64(there->seeds, count);
    const rng_array temperatures = rng_f32(there->temperatures, count);
    const rng_batch streams = {rng_each(&seeds), rng_uint(step), rng_uint(0)};
    check(rng_fill_categorical(gen, rng_batched(rng_i32(there->picks, count), &streams),
                               rng_tensor(RNG_BF16, there->logits, 2, shape, NULL),
                               rng_each(&temperatures), there->workspace, sizeof here.workspace),
          gen);

    check(rng_copy_to_host(gen, here.picks, there->picks, sizeof here.picks), gen);
    check(rng_poll(gen), gen); /* which would tell of a NaN among the logits */
    for (int i = 0; i < count; i++)
        batch[i]->tokens[step + 1] = here.picks[i];
}

static void print(const char *how, const request *r)
{
    printf("%-8s seed %d, temperature %.1f:", how, (int)r->seed, r->temperature);
    for (int step = 0; step <= STEPS; step++)
        printf(" %d", r->tokens[step]);
    putchar('\n');
}

int main(void)
{
    rng_generator *gen;
    void *there;
    check(rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_AUTO, 0), NULL);
    check(rng_alloc(gen, &there, sizeof(slots)), gen);
    request requests[REQUESTS] = {
        {1, 0.0F, {VOCABULARY - 5}}, {2, 1.0F, {100}}, {3, 1.0F, {100}}, {4, 1.5F, {100}}};

    for (int step = 0; step < STEPS; step++) {
        request *batch[REQUESTS];
        for (int i = 0; i < REQUESTS; i++)
            batch[i] = &requests[(i + step) % REQUESTS];
        take_step(gen, there, batch, REQUESTS, step);
    }
    for (int i = 0; i < REQUESTS; i++) {
        request alone = {requests[i].seed, requests[i].temperature, {requests[i].tokens[0]}};
        request *batch[] = {&alone};
        for (int step = 0; step < STEPS; step++)
            take_step(gen, there, batch, 1, step);
        print("batched", &requests[i]);
        print("alone", &alone);
    }

    check(rng_free(gen, there), gen);
    rng_destroy(gen);
    return 0;
}

/* The snippets of the pages under docs/. They ignore statuses, but a failure leaves a message. */
#include "philox_zero.h"
#include <rng/engines/sobol.h>
#include <rng/kernel.h>
#include <rng/rng.h>
#include <stdio.h>
#include <string.h>

static rng_generator *gen;
static int failures;

static void expect(bool holds, const char *what)
{
    if (holds && !*rng_message(gen))
        return;
    fprintf(stderr, "wrong: %s. %s\n", what, rng_message(gen));
    failures++;
}

static bool next_words_are(rng_philox4x32_10 *s, rng_u32x4 words)
{
    const rng_u64x2 next = rng_next128(s);
    return next.x == rng_join(words.x, words.y) && next.y == rng_join(words.z, words.w);
}

static void keyed_streams(void)
{
    const uint64_t seed = 0x0123456789abcdef, step = 77, particle = 5;
#include "keyed.inc"
    const rng_u32x2 child = {0x3539a218, 0x43ff1943}; /* as JAX has it */
    const rng_u32x4 counter = {0, 0, particle, 0}, words = rng_philox4x32_block(child, counter, 10);
    expect(is_uniform_of(u, words.x), "a keyed uniform");
    const rng_f32x2 next = rng_normal2_f32_from(rng_join(words.y, words.z));
    expect(z.x == next.x && z.y == next.y, "keyed normals");
}

static void counter_layout(void)
{
    const uint64_t seed = 0x100000002, subsequence = 0x300000004, block = 0x500000006;
#include "block.inc"
    rng_philox4x32_10 s;
    rng_init(&s, seed, subsequence, 4 * block);
    expect(next_words_are(&s, words), "the counter's layout");
}

static void in_kernels(void)
{
    const uint64_t seed = 0;
    const uint32_t dimension = 3, first_point = 0, n = 100;
    {
#include "sobol_kernel.inc"
        expect((x >> 31) == (z < 0), "two Sobol points lie in different halves");
    }
    rng_philox4x32_10 start;
    rng_init(&start, seed, 0, 0);
    bool seen[100] = {false};
    for (uint32_t i = 0; i < n; i++) {
        rng_philox4x32_10 s = start;
#include "permutation_kernel.inc"
        expect(j < n && !seen[j], "threads share a permutation");
        seen[j % n] = true;
    }
}

static void distributions(void)
{
    enum { n = 4, count = 4 };
    const double weights[n] = {0, 0, 5, 0};
    float x[n] = {0};
    uint16_t w[n] = {0};
    int64_t k[n] = {-1};
    uint32_t indices[count] = {0};
#include "fills.inc"
    expect(x[0] > 0 && w[0] && fabsf(rng_widen_bf16(w[0])) <= 0.04 && k[0] >= 0, "fills");
#include "tables.inc"
    expect(indices[count - 1] == 2, "a choice");
}

static void permutations(void)
{
    const int64_t shape[] = {50, 1, 2};
    float images[50][2];
    uint8_t labels[50];
    for (uint8_t i = 0; i < 50; i++)
        images[i][0] = images[i][1] = labels[i] = i;
#include "shuffle.inc"
    int moved = 0;
    for (int i = 0; i < 50; i++) {
        expect(images[i][1] == (float)labels[i], "images keep their labels");
        moved += labels[i] != i;
    }
    expect(moved > 40, "a shuffle");
    {
        uint64_t picks[10] = {0};
#include "picks.inc"
        expect(picks[9] > 1000 && picks[9] < (uint64_t)n, "k of n");
    }
#include "sample.inc"
    expect(picks[0] != picks[1] && weights[picks[0]] * weights[picks[1]] > 0, "a sample");
}

static void rows(void)
{
    enum { requests = 2, vocabulary = 3 };
    const uint16_t banned = rng_round_bf16(-INFINITY);
    uint16_t logits[requests][vocabulary] = {{banned, 0, banned}, {banned, banned, 0}};
    int32_t tokens[requests] = {0};
    double points[1000][2] = {{0}};
    {
#include "categorical.inc"
        expect(tokens[0] == 1 && tokens[1] == 2, "a token for each request");
    }
#include "covariance.inc"
    const double *last = points[999];
    expect(rank == 1 && last[0] != 10 && fabs(last[0] - 10 - 2 * (last[1] - 20)) < 1e-13,
           "points on a line");
}

static void tensors(void)
{
    static float data[12], mine[500 * 4096], column_means[] = {0, 100, 200, 300};
    {
#include "shard.inc"
        expect(mine[500 * 4096 - 1] != 0, "a shard");
    }
#include "strides.inc"
    expect(data[11] != 0, "strides");
#include "each.inc"
    expect(fabsf(data[6] - 200) < 4, "a mean for each column");
}

static void dropout(rng_generator *backward)
{
    const int64_t shape[] = {10, 20, 1, 2};
    float ones[400], forwards[400] = {0}, backwards[400] = {1};
    for (int i = 0; i < 400; i++)
        ones[i] = 1;
    const rng_array x = rng_tensor(RNG_F32, ones, 4, shape, NULL), dy = x;
    const rng_array y = rng_tensor(RNG_F32, forwards, 4, shape, NULL);
    const rng_array dx = rng_tensor(RNG_F32, backwards, 4, shape, NULL);
#include "dropout.inc"
    expect(!memcmp(forwards, backwards, sizeof ones), "the backward mask");
#include "channels.inc"
    for (int i = 0; i < 400; i += 2)
        expect(forwards[i] == forwards[i + 1], "a mask for each channel");
}

static void sobol(void)
{
    const uint64_t seed = 1;
    static double x[1024 * 8];
#include "sobol_host.inc"
    int negative = 0;
    for (int point = 0; point < 1024; point++)
        negative += x[7 * 1024 + point] < 0;
    expect(negative == 512, "a Sobol dimension is balanced");
    rng_destroy(gen);
}

int main(void)
{
    rng_generator *backward;
    if (rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 1) ||
        rng_create(&backward, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 2))
        return 1;
    keyed_streams();
    counter_layout();
    in_kernels();
    distributions();
    permutations();
    rows();
    tensors();
    dropout(backward);
    rng_destroy(backward);
    rng_destroy(gen);
    sobol();
    return failures != 0;
}

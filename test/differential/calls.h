/* A generator beside its model, and the random calls that are made on both. */
#ifndef RNG_TEST_DIFFERENTIAL_CALLS_H
#define RNG_TEST_DIFFERENTIAL_CALLS_H

#include "differential/distributions.h"
#include "differential/stream.h"

/* Where the next value comes from. */
typedef struct model_position {
    u128 piece;
    draw_shape unfinished; /* the shape of a draw tells its kind */
    unsigned used;
    uint32_t words[4]; /* of that draw */
} model_position;

typedef struct session {
    rng_generator *gen;
    bool on_device; /* the position */
    stream stream;
    model_position next;
    ingredients last; /* of the last fill, which the next may continue */
} session;

/* In pieces. */
u128 limit_of(const session *s);

/* Each makes one call of about `count` elements, and fails unless the model agrees. */
void try_fill(session *s, uint64_t count);
void try_permutation(session *s, uint64_t count);

/* What was compared, so that a test that has come to refuse everything does not pass. */
typedef struct tally {
    uint64_t values, refusals, invalid;
    uint64_t fills[2][64]; /* that wrote values, on a CPU and on a GPU, by distribution */
    uint64_t engines[2][32];
} tally;
extern tally seen;

#endif

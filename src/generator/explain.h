/* Messages about invalid parameters. */
#ifndef RNG_SRC_GENERATOR_EXPLAIN_H
#define RNG_SRC_GENERATOR_EXPLAIN_H

#include "generator/generator.h"

typedef struct rngi_spelling {
    char text[48];
} rngi_spelling;

/* With enough digits to read back as x, so that 1 + 2^-52 does not pass for 1. */
rngi_spelling rngi_spell_real(double x);
rngi_spelling rngi_spell_param(rng_param param); /* not a table */

/* The failure of a call whose set-up has `fault`. */
__attribute__((cold)) rng_status rngi_refuse_params(rng_generator *gen, const rngi_job *job,
                                                    const rng_param *params, uint32_t fault);

/* An element of a fill whose parameters are invalid. */
typedef struct rngi_invalid {
    uint64_t index; /* row-major, in the output; RNGI_NO_ELEMENT for none */
    uint32_t fault;
    rngi_scalar params[RNGI_MAX_PARAMS];
} rngi_invalid;

#define RNGI_NO_ELEMENT UINT64_MAX

/* Leaves it for rng_poll, unless that has an earlier fill's still to report. */
__attribute__((cold)) void rngi_report_invalid(rng_generator *gen, const rngi_job *job,
                                               const rngi_invalid *invalid);

#endif

/* The fastest engines can store each word as its f32 uniform on [0, 1), because a second pass would
 * cost up to half as much again. It is all that an engine knows of a distribution. */
#ifndef RNG_SRC_ENGINES_FORMS_H
#define RNG_SRC_ENGINES_FORMS_H

#include "engines/engine.h"
#include "platform/lanes.h"
#include <rng/distributions/uniform.h>

typedef enum rngi_form { RNGI_WORDS, RNGI_UNIFORMS } rngi_form;

RNG_INLINE void rngi_put_in_form(rngi_form form, uint32_t *words, size_t count)
{
    for (size_t i = 0; form == RNGI_UNIFORMS && i < count; i++)
        words[i] = rngi_bitsf(rng_uniform_f32_from(words[i]));
}

/* The same in a register. */
RNG_INLINE rngi_lanes32 rngi_lanes_in_form(rngi_form form, rngi_lanes32 words)
{
    const rngi_real_lanes top =
        __builtin_convertvector((rngi_signed_lanes32)(words >> 8), rngi_real_lanes);
    return form == RNGI_UNIFORMS ? (rngi_lanes32)(top * 0x1p-24F) : words;
}

/* Spells name_words and name_uniforms from name_make, which takes a form. */
#define RNGI_FORMS(name)                                                                  \
    static void name##_words(rngi_state *state, uint32_t *out, size_t count)              \
    {                                                                                     \
        name##_make(RNGI_WORDS, state, out, count);                                       \
    }                                                                                     \
    __attribute__((unused)) static void name##_uniforms(rngi_state *state, uint32_t *out, \
                                                        size_t count)                     \
    {                                                                                     \
        name##_make(RNGI_UNIFORMS, state, out, count);                                    \
    }

#endif

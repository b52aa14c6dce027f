/* The sorted heats of a weighted sample, a whole heat at a time. */
#ifndef RNG_SRC_BACKENDS_CPU_HEATS_H
#define RNG_SRC_BACKENDS_CPU_HEATS_H

#include "generator/pass.h"

/* Each makes heats [first, end) of its pass's result. */
void rngi_enter_heats(const rngi_pass *pass, uint64_t first, uint64_t end);
void rngi_merge_heats(const rngi_pass *pass, uint64_t first, uint64_t end);

#endif

/* The sorted runs of a weighted sample, a whole run at a time. */
#ifndef RNG_SRC_BACKENDS_CPU_HEATS_H
#define RNG_SRC_BACKENDS_CPU_HEATS_H

#include "generator/pass.h"

/* Each makes runs [first, end) of its pass's result. */
void rngi_enter_runs(const rngi_pass *pass, uint64_t first, uint64_t end);
void rngi_merge_runs(const rngi_pass *pass, uint64_t first, uint64_t end);

#endif

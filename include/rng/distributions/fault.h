/* Why parameters are invalid. Each rngi_prepare_* returns a set-up whose `fault` is 0 or a sum of
 * these; drawing from a faulty set-up gives NaN, or all ones in an integer. */
#ifndef RNG_DISTRIBUTIONS_FAULT_H
#define RNG_DISTRIBUTIONS_FAULT_H

#include <rng/compiler.h>

#define RNGI_FAULT_PARAM(index) (1U << (index)) /* outside its own range */
#define RNGI_FAULT_RELATION 0x100U              /* wrong together, such as low >= high */
#define RNGI_FAULT_TYPE 0x200U                  /* the results would not fit the type */
#define RNGI_FAULT_COARSE 0x400U /* more results than a quasi-random engine has outputs */

/* Callers join conditions with & and |: && would branch, and stop a loop from vectorising. */
RNG_INLINE uint32_t rngi_require(int holds, uint32_t fault)
{
    return holds ? 0 : fault;
}

#endif

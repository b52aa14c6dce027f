/* A thread that steps an engine makes consecutive words, but a warp must store consecutive
 * addresses. So each thread writes a row of shared memory, and the block reads the rows across. */
#ifndef RNG_SRC_BACKENDS_GPU_ROWS_H
#define RNG_SRC_BACKENDS_GPU_ROWS_H

#include "backends/gpu/group.h"

namespace rngi
{

constexpr uint32_t row_count = 128; /* and threads per block */
constexpr uint32_t row_groups = 8;  /* 128 bytes: a whole cache line of output */
constexpr uint32_t row_words = 4 * row_groups;

/* The spare group puts neighbouring rows in different banks. */
using Rows = Words[row_count][row_groups + 1];

} // namespace rngi

#endif

/* What the kernels for rows share. */
#ifndef RNG_SRC_BACKENDS_GPU_ROW_LAUNCH_H
#define RNG_SRC_BACKENDS_GPU_ROW_LAUNCH_H

#include "backends/gpu/device.h"
#include "generator/row_steps.h"

namespace rngi
{

constexpr uint32_t row_threads = 256;

struct RowWork {
    rngi_row_job job;
    volatile uint32_t *findings;
};

/* Kernels loop over what is left beyond the grid. */
template <typename Argument>
hipError_t launch_row_blocks(const rng_generator *gen, void (*kernel)(Argument), uint64_t blocks,
                             const Argument &argument)
{
    const uint64_t most = uint64_t{gen->gpu->multiprocessors} * 64;
    return launch(kernel, static_cast<uint32_t>(least(blocks, most)), row_threads, stream_of(gen),
                  argument);
}

/* For the operations that pick, split or normalise. */
hipError_t launch_row_teams(const rng_generator *gen, const RowWork &work);

} // namespace rngi

#endif

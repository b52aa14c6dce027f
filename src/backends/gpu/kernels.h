/* The fill kernels, from the most particular to the most general. Each launcher but the last
 * returns false, having done nothing, if the job is not of its kind. */
#ifndef RNG_SRC_BACKENDS_GPU_KERNELS_H
#define RNG_SRC_BACKENDS_GPU_KERNELS_H

#include "backends/gpu/first_draw.h"

namespace rngi
{

constexpr uint32_t threads_per_multiprocessor = 2048; /* the most that are resident at once */

struct Launch {
    rng_generator *gen; /* with the position on the host, its cursor is at the first draw */
    const rngi_job &job;
    const rngi_sampler &sampler;
    KernelPosition position;
    hipStream_t stream;
    uint32_t multiprocessors;
    hipError_t error;

    /* Whether the elements are consecutive both in the stream and in memory, and not packed bits.
     */
    bool is_flat() const
    {
        return rngi_view_is_flat(&job.stream) && rngi_view_is_flat(&job.out) &&
               job.out.type != RNG_PACKED_BIT;
    }

    /* Whether it is the sampler's own values besides, under one set-up. */
    bool is_plain() const
    {
        return is_flat() && !job.arrays && rngi_same_bits(sampler.value_type, job.out.type);
    }

    /* Groups per thread: many repay a thread's start-up, but few spread a small fill over the chip.
     */
    uint32_t turns(uint64_t groups, uint32_t most) const
    {
        const uint64_t resident = uint64_t{multiprocessors} * threads_per_multiprocessor;
        return static_cast<uint32_t>(least<uint64_t>(groups / resident + 1, most));
    }

    template <typename Argument>
    void enqueue(void (*kernel)(Argument), uint64_t blocks, uint32_t threads,
                 const Argument &argument)
    {
        /* AMD grids hold under 2^32 threads. Kernels loop over what is left. */
        const uint64_t most = UINT32_MAX / threads;
        error = launch(kernel, static_cast<uint32_t>(blocks < 1 ? 1 : least(blocks, most)), threads,
                       stream, argument);
    }
};

bool launch_counter_aligned(Launch &launch);
bool launch_counter_flat(Launch &launch);
bool launch_runs_plain(Launch &launch);
bool launch_sobol_plain(Launch &launch);
void launch_general(Launch &launch, const struct Twister *twister = nullptr);

/* All of a fill from a Mersenne twister. */
rng_status fill_twister(Launch &launch);

} // namespace rngi

#endif

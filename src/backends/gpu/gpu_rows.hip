/* Rows on the GPU: the checks, and the kernel for those whose elements are made one by one. */
#include "backends/gpu/row_launch.h"

namespace rngi
{
namespace
{

/* As an unsigned integer of its size, so that every bit survives. */
RNGI_DEVICE void permute_element(const rngi_row_job &job, uint64_t row, uint64_t column, int64_t to)
{
    uint64_t source = column;
    if (!rngi_keeps_order(&job, row)) {
        const rng_permutation_key order = rng_permutation_from(rngi_key_of(&job, row), job.length);
        source = rng_permutation_at(&order, column);
    }
    const uint32_t size = rng_type_size(job.out.starts.type);
    const rng_type type = size == 1 ? RNG_U8 : size == 2 ? RNG_U16 : size == 4 ? RNG_U32 : RNG_U64;
    const int64_t from =
        rngi_view_offset(&job.in.starts, row) + static_cast<int64_t>(source) * job.in.step;
    rngi_store_integer(job.out.starts.data, type, to,
                       rngi_load_integer(job.in.starts.data, type, from), UINT64_MAX);
}

template <rng_row_operation operation>
__global__ void __launch_bounds__(row_threads) make_row_elements(RNGI_IN_PLACE RowWork work)
{
    const rngi_row_job &job = work.job;
    const uint64_t count = job.rows * job.length;
    for (uint64_t i = uint64_t{blockIdx.x} * row_threads + threadIdx.x; i < count;
         i += uint64_t{gridDim.x} * row_threads) {
        const uint64_t row = i / job.length, column = i - row * job.length;
        const int64_t to =
            rngi_view_offset(&job.out.starts, row) + static_cast<int64_t>(column) * job.out.step;
        if constexpr (operation == RNG_PERMUTE_ROWS) {
            permute_element(job, row, column, to);
        } else {
            const double value = rngi_normal_element(&job, row, column);
            if (rngi_is_nan(value) && !rngi_lacks_draws(&job, row))
                work.findings[RNGI_FOUND_INVALID] = 1;
            rngi_store_double(job.out.starts.data, job.out.starts.type, to, value);
        }
    }
}

} // namespace

rng_status admit_rows(rng_generator *gen, const rngi_row_job *job)
{
    return on_device(gen, [&] {
        rng_status status = check_reachable(gen, "out", job->out.starts.data);
        if (status == RNG_OK)
            status = check_reachable(gen, "the workspace", job->draws);
        const void *inputs[] = {job->in.starts.data, job->settings.data, job->factor.starts.data};
        for (const void *input : inputs)
            if (status == RNG_OK && input)
                status = check_reachable(gen, "an input or parameter array", input);
        if (status != RNG_OK || job->marked_bytes == 0)
            return status;
        return check(gen, hipMemsetAsync(job->draws, 0xff, job->marked_bytes, stream_of(gen)),
                     "marking the workspace");
    });
}

rng_status launch_rows(rng_generator *gen, const rngi_row_job *job)
{
    return on_device(gen, [&] {
        const RowWork work = {*job, gen->findings};
        const uint64_t blocks = divide_up(job->rows * job->length, row_threads);
        const hipError_t error =
            job->operation == RNG_PERMUTE_ROWS
                ? launch_row_blocks(gen, make_row_elements<RNG_PERMUTE_ROWS>, blocks, work)
            : job->operation == RNG_MULTIVARIATE_NORMAL
                ? launch_row_blocks(gen, make_row_elements<RNG_MULTIVARIATE_NORMAL>, blocks, work)
                : launch_row_teams(gen, work);
        return check(gen, error, "launching rows");
    });
}

} // namespace rngi

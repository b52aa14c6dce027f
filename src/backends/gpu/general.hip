/* Any engine, sampler and layout. A line is a stretch of elements that is consecutive in the
 * stream; lines are cut into runs, and each thread makes the words of one run, a row at a time. A
 * twister has one line and one block, which makes all the rows together.
 *
 * Each distribution, F, has its own copy of the kernel. A kernel takes the registers of its
 * hungriest branch, and compilers keep every branch's constants in registers across its loops, so
 * in one kernel each distribution would cost all the others. */
#include "backends/gpu/elements.h"
#include "backends/gpu/entry_state.h"
#include "backends/gpu/kernels.h"
#include "backends/gpu/sources.h"
#include "backends/gpu/twister.h"

namespace rngi
{
namespace
{

struct General {
    Work work;
    KernelPosition position;
    rng_engine engine;
    uint64_t line_length, run_length; /* in elements */
    uint64_t runs_per_line, runs;
    const Twister *twister; /* at the draw of the first element; or null */
    uint32_t shortfall;     /* of the first run, so that the others begin at a draw */
};

/* Elements [first, first + length) are the values from `place` on. */
struct Run {
    uint64_t first, length, place;
};

RNGI_DEVICE Run find_run(const General &g, uint64_t number, uint32_t skipped)
{
    if (number >= g.runs)
        return {};
    const uint64_t line = g.runs_per_line == g.runs ? 0 : number / g.runs_per_line;
    const uint64_t end = (number - line * g.runs_per_line + 1) * g.run_length - g.shortfall;
    const uint64_t along = end - least(end, g.run_length);
    const uint64_t first = line * g.line_length + along;
    const rngi_job &job = g.work.job;
    return {first, least(end, g.line_length) - along,
            skipped + job.origin + rngi_view_offset(&job.stream, first)};
}

template <typename F>
__global__ void RNGI_BOUNDS(row_count, 4) fill_general(RNGI_IN_PLACE General g)
{
    __shared__ Rows rows;
    __shared__ RowSpan spans[row_count];
    /* Not in registers, so that the largest state and the heaviest sampler do not add up. */
    __shared__ union {
        SmallState states[row_count];
        Ring ring;
    } source;
    const FirstDraw first_draw = broadcast_first_draw(g.position, g.work.findings);
    if (!first_draw.within_limit)
        return;
    const rngi_demand &demand = g.position.demand;
    const rngi_draw_shape shape = g.work.shape;
    const uint32_t within_draw = (1U << shape.log2_values) - 1;
    const uint32_t row_variates = row_words >> shape.log2_words << shape.log2_values;
    /* A run that starts inside a draw spills into one more row. One line's runs start alike. */
    const uint32_t most_skipped =
        g.runs_per_line == g.runs
            ? (first_draw.skipped + g.work.job.origin - g.shortfall) & within_draw
            : within_draw;
    if (g.twister)
        load_ring(*g.twister, source.ring);

    for (uint64_t number = uint64_t{blockIdx.x} * row_count; number < g.runs;
         number += uint64_t{gridDim.x} * row_count) {
        const Run run = find_run(g, number + threadIdx.x, first_draw.skipped);
        const uint32_t skipped = run.place & within_draw;
        uint64_t variates = skipped + run.length;
        if (g.work.job.entries.length) {
            if (run.length &&
                !start_entry(g.engine, source.states[threadIdx.x], g.work.job.entries, run.first)) {
                g.work.findings[RNGI_FOUND_LIMIT] = 1;
                variates = 0;
            }
        } else if (g.position.on_device) {
            source.states[threadIdx.x] = g.position.on_device->anchor;
        } else if (!g.twister) {
            source.states[threadIdx.x] = g.position.anchor;
        }
        for (uint64_t done = 0; done < most_skipped + g.run_length; done += row_variates) {
            const uint32_t count =
                done < variates ? least<uint64_t>(variates - done, row_variates) : 0;
            spans[threadIdx.x] = {run.first - skipped + done, done ? 0 : skipped, count};
            const Request request = {
                done == 0,
                first_draw.ahead + (run.place >> shape.log2_values << demand.log2_pieces),
                demand.takes_outputs, demand.log2_pieces < shape.log2_words,
                (count + within_draw) >> shape.log2_values << shape.log2_words};
            if (g.twister)
                twist_rows(g.engine, *g.twister, source.ring, rows,
                           least<uint64_t>(g.runs - number, row_count));
            else if (count)
                read_words<true>(g.engine, source.states[threadIdx.x], request,
                                 reinterpret_cast<uint32_t *>(rows[threadIdx.x]));
            __syncthreads();
            consume_rows<F>(g.work, rows, spans);
            __syncthreads();
        }
    }
}

/* Runs are whole rows. Where a seek is dear, there are only enough of them to occupy the chip. */
uint64_t choose_run_length(const Launch &launch, uint64_t row_variates)
{
    if (launch.gen->engine->counter_based || launch.gen->engine->quasi)
        return row_variates;
    const uint64_t threads = uint64_t{launch.multiprocessors} * 4 * row_count;
    return divide_up(launch.job.count + 1, threads * row_variates) * row_variates;
}

template <typename F>
void try_samplers(Launch &launch, uint64_t blocks, const General &g)
{
    if constexpr (F::count > 0) {
        if (F::has(launch.job.sampler))
            launch.enqueue(fill_general<F>, blocks, row_count, g);
    }
}

} // namespace

void launch_general(Launch &launch, const Twister *twister)
{
    const rngi_job &job = launch.job;
    const rngi_sampler &sampler = launch.sampler;
    const rngi_draw_shape shape = sampler.shape;
    General g = {{job, launch.gen->findings, shape, sampler.value_type, 0, sampler.inputs > 0,
                  launch.is_plain()},
                 launch.position,
                 launch.gen->engine_id};
    const uint32_t row_variates = row_words >> shape.log2_words << shape.log2_values;
    const bool consecutive = rngi_view_row_stride(&job.stream) == 1 && job.count > 0;
    g.line_length = consecutive ? job.stream.extent[job.stream.rank - 1] : 1;
    g.run_length = least(g.line_length, choose_run_length(launch, row_variates));
    if (twister) {
        g.twister = twister;
        g.run_length = row_variates;
        g.shortfall = (launch.position.skipped + job.origin) % (1U << shape.log2_values);
    }
    g.runs_per_line = divide_up(g.shortfall + g.line_length, g.run_length);
    g.runs = job.count / g.line_length * g.runs_per_line;

    const uint64_t longest =
        least<uint64_t>(g.run_length + (1U << shape.log2_values) - 1, row_variates);
    g.work.log2_row_variates = job.out.type == RNG_PACKED_BIT ? 3 : shape.log2_values;
    while (1U << g.work.log2_row_variates < longest)
        g.work.log2_row_variates++;
    const uint64_t blocks = twister ? 1 : divide_up(g.runs, row_count);
#define RNGI_TRY_DISTRIBUTION(name, ...) try_samplers<samplers_of_##name>(launch, blocks, g);
    RNGI_DISTRIBUTIONS(RNGI_TRY_DISTRIBUTION, )
}

} // namespace rngi

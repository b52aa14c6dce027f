/* XORWOW and MRG32k3a into contiguous memory, with no state kept on the device: each thread jumps
 * to a run of its own, and steps through it a row at a time.
 *
 * An engine R is what the host passes to the kernel. start() puts it at the fill's first draw, and
 * jump_to_run() gives a thread its state, for runs of 2^log2_run pieces; every thread of a block
 * calls that. If it `steps_fast`, its loops are worth unrolling, and its stores a loop with no
 * test. */
#include "backends/gpu/kernels.h"
#include "backends/gpu/xorwow_runs.h"

namespace rngi
{
namespace
{

constexpr uint32_t log2_shortest_run = 5; /* in words */
static_assert(row_words == 1U << log2_shortest_run);

/* The engine's own skip will do: it takes about as long as three words for each hexadecimal digit
 * of a run's number. */
struct Mrg32k3aRuns {
    using State = rng_mrg32k3a;
    static constexpr uint32_t most_blocks = 1U << 14;
    static constexpr uint32_t log2_longest_run = 20;
    static constexpr uint32_t blocks_to_occupy = 8; /* its steps wait on each other */
    static constexpr bool steps_fast = false;

    State first;

    void start(const SmallState &anchor, uint64_t pieces)
    {
        first = anchor.mrg32k3a;
        rng_skip(&first, pieces);
    }

    RNGI_DEVICE State jump_to_run(uint32_t log2_run) const
    {
        State state = first;
        rng_skip(&state, uint64_t{blockIdx.x * row_count + threadIdx.x} << log2_run);
        return state;
    }
};

template <typename R, typename S>
struct Runs {
    void *out;
    uint64_t count;
    uint32_t skipped;
    uint32_t log2_run, log2_run_pieces; /* the first counts words */
    typename S::Setup setup;
    R engine;
};

template <typename S, typename State>
RNGI_DEVICE Words next_group(State &state)
{
    Words words;
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i++)
        words.at[i] = is_bits<S> ? rng_next_output(&state) : rng_next32(&state);
    return words;
}

template <typename R, typename S>
RNGI_DEVICE void make_row(typename R::State &state, Words *row)
{
    constexpr uint32_t unrolled = R::steps_fast ? row_groups : 1;
    RNGI_UNROLL(1)
    for (uint32_t done = 0; done < row_groups; done += unrolled) {
        RNGI_UNROLL(8)
        for (uint32_t g = 0; g < unrolled; g++)
            row[done + g] = next_group<S>(state);
    }
}

template <typename R, typename S>
__global__ void __launch_bounds__(row_count) fill_runs_plain(RNGI_IN_PLACE Runs<R, S> p)
{
    using Values = Pack<typename S::Value, S::group>;
    constexpr uint32_t rows_per_sweep = row_count / row_groups;
    __shared__ Rows rows;
    typename R::State state = p.engine.jump_to_run(p.log2_run_pieces);

    const uint32_t run_groups = 1U << (p.log2_run - 2);
    const uint32_t row = threadIdx.x / row_groups, column = threadIdx.x % row_groups;
    const uint64_t block_first = uint64_t{blockIdx.x} * row_count * run_groups;
    const bool whole = R::steps_fast && p.skipped == 0 &&
                       reinterpret_cast<uintptr_t>(p.out) % sizeof(Values) == 0 &&
                       (block_first + uint64_t{row_count} * run_groups) * S::group <= p.count;
    const uint64_t mine = block_first + uint64_t{row} * run_groups + column;
    const uint32_t sweep_stride = rows_per_sweep * run_groups;

    for (uint32_t done = 0; done < run_groups; done += row_groups) {
        make_row<R, S>(state, rows[threadIdx.x]);
        __syncthreads();
        if (whole) {
            Values *to = static_cast<Values *>(p.out) + mine + done;
            RNGI_UNROLL(4)
            for (uint32_t r = 0; r < row_count; r += rows_per_sweep, to += sweep_stride)
                *to = make_group<S>(p.setup, rows[row + r][column]);
        } else {
            uint64_t group = mine + done;
            RNGI_UNROLL(1)
            for (uint32_t r = 0; r < row_count; r += rows_per_sweep, group += sweep_stride)
                put(p.out, group * S::group - p.skipped, p.count,
                    make_group<S>(p.setup, rows[row + r][column]));
        }
        __syncthreads();
    }
}

/* A jump costs as much as many words, so runs grow as soon as every multiprocessor is occupied;
 * past a good length, more blocks balance the load better. */
template <typename R>
uint32_t choose_log2_run(uint64_t words, uint32_t multiprocessors, bool takes_log)
{
    const uint32_t log2_good_run = takes_log ? 9 : 8; /* XORWOW's fastest on an H200 */
    uint32_t log2_run = log2_shortest_run;
    while (divide_up(words, uint64_t{row_count} << log2_run) >
           (log2_run < log2_good_run ? multiprocessors * R::blocks_to_occupy : R::most_blocks))
        log2_run++;
    return log2_run;
}

template <typename R, typename S>
bool try_sampler(Launch &launch)
{
    if constexpr (S::hot) {
        const rngi_job &job = launch.job;
        if (is_bits<S> && !job.demand.takes_outputs && launch.gen->engine->log2_pieces_per_word)
            return false; /* the keys of rows are words, which an MRG's outputs are not */
        const uint64_t place = launch.position.skipped + job.origin;
        Runs<R, S> p = {job.out.data, job.count, static_cast<uint32_t>(place % S::values)};
        const uint64_t words = 4 * divide_up(p.skipped + job.count, S::group);
        const bool takes_log =
            rngi_draw_is_computed(S::draw) || job.sampler == RNGI_SAMPLER_exponential_f32;
        p.log2_run = choose_log2_run<R>(words, launch.multiprocessors, takes_log);
        if (p.log2_run > R::log2_longest_run)
            return false;
        p.log2_run_pieces = rngi_log2_pieces(launch.gen->engine, p.log2_run, is_bits<S>);
        p.setup = S::setup_in(job.setup);
        p.engine.start(launch.position.anchor, place / S::values << job.demand.log2_pieces);
        launch.enqueue(fill_runs_plain<R, S>, divide_up(words, uint64_t{row_count} << p.log2_run),
                       row_count, p);
        return true;
    } else {
        return false;
    }
}

template <typename R>
bool try_engine(Launch &launch)
{
    return with_sampler(launch.job.sampler,
                        [&](auto sampler) { return try_sampler<R, decltype(sampler)>(launch); });
}

} // namespace

bool launch_runs_plain(Launch &launch)
{
    if (launch.position.on_device || !launch.is_plain())
        return false;
    const rng_engine engine = launch.gen->engine_id;
    return (engine == RNG_XORWOW && try_engine<XorwowRuns>(launch)) ||
           (engine == RNG_MRG32K3A && try_engine<Mrg32k3aRuns>(launch));
}

} // namespace rngi

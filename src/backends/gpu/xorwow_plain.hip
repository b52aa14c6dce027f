/* XORWOW into contiguous memory, with no state kept on the device: each thread jumps to a run of
 * its own.
 *
 * A state is five consecutive terms of one sequence, so a jump by the polynomial p is a
 * correlation: term k after it is the sum of p[i] times term k + i before it. The host steps out
 * the first terms. A block turns them into its own, one digit of its number at a time, with a few
 * terms per thread. Each thread then needs one more correlation, and no stepping at all. */
#include "backends/gpu/kernels.h"
#include "backends/gpu/rows.h"
#include <rng/tables/xorwow_runs.h>

namespace rngi
{
namespace
{

constexpr int degree = 160;        /* of a jump polynomial: the bits of the xorshift state */
constexpr uint32_t log2_digit = 7; /* of the table of runs; a thread's number is one digit */
constexpr uint32_t most_blocks = 1U << 2 * log2_digit;
constexpr uint32_t log2_shortest_run = 5, log2_longest_run = 20;
constexpr int term_count = 3 * degree + 5; /* three jumps use up `degree` each, and leave a state */
static_assert(row_count == 1U << log2_digit && row_words == 1U << log2_shortest_run);

template <typename S>
struct Plain {
    void *out;
    uint64_t count;
    uint32_t skipped, log2_run, weyl;
    typename S::Setup setup;
    uint32_t terms[term_count];
};

template <int count>
RNGI_DEVICE void correlate(const uint32_t *polynomial, const uint32_t *terms, uint32_t *sums)
{
    uint32_t coefficients[5];
    RNGI_UNROLL(5)
    for (int word = 0; word < 5; word++)
        coefficients[word] = polynomial[word];
    RNGI_UNROLL(1)
    for (int word = 0; word < 5; word++, terms += 32) {
        const uint32_t bits = rngi_block_pop(coefficients, 5);
        uint32_t window[32 + count - 1];
        RNGI_UNROLL(36)
        for (int i = 0; i < 32 + count - 1; i++)
            window[i] = terms[i];
        RNGI_UNROLL(32)
        for (int bit = 0; bit < 32; bit++) {
            if (bits >> bit & 1) {
                RNGI_UNROLL(5)
                for (int k = 0; k < count; k++)
                    sums[k] ^= window[bit + k];
            }
        }
    }
}

/* Replaces the first `wanted` terms by those `digit` 2^log2_run further on. */
template <int wanted>
RNGI_DEVICE void jump_block(uint32_t *terms, uint32_t log2_run, uint32_t digit)
{
    if (digit == 0)
        return;
    constexpr int each = (wanted + row_count - 1) / row_count;
    static_assert(wanted % each == 0);
    uint32_t *mine = terms + threadIdx.x * each;
    const bool needed = threadIdx.x < wanted / each;
    uint32_t sums[each] = {};
    if (needed)
        correlate<each>(rngi_xorwow_run_polynomial(log2_run, digit), mine, sums);
    __syncthreads();
    RNGI_UNROLL(3)
    for (int k = 0; k < each && needed; k++)
        mine[k] = sums[k];
    __syncthreads();
}

template <typename S>
RNGI_DEVICE rng_xorwow jump_to_run(const Plain<S> &p)
{
    alignas(16) __shared__ uint32_t terms[term_count];
    const uint32_t high = blockIdx.x >> log2_digit, low = blockIdx.x % (1U << log2_digit);
    const uint32_t needed = high ? term_count : term_count - degree;
    for (uint32_t i = threadIdx.x; i < needed; i += row_count)
        terms[i] = p.terms[i];
    __syncthreads();
    jump_block<2 * degree + 4>(terms, p.log2_run + 2 * log2_digit, high);
    jump_block<degree + 4>(terms, p.log2_run + log2_digit, low);
    rng_xorwow state = {};
    correlate<5>(rngi_xorwow_run_polynomial(p.log2_run, threadIdx.x), terms, state.x);
    const uint32_t run = blockIdx.x * row_count + threadIdx.x;
    state.weyl = p.weyl + (run << p.log2_run) * RNGI_XORWOW_WEYL_STEP;
    return state;
}

template <typename S>
__global__ void __launch_bounds__(row_count) fill_xorwow_plain(RNGI_IN_PLACE Plain<S> p)
{
    using Values = Pack<typename S::Value, S::group>;
    constexpr uint32_t rows_per_sweep = row_count / row_groups;
    __shared__ Rows rows;
    rng_xorwow state = jump_to_run(p);

    const uint32_t run_groups = 1U << (p.log2_run - 2);
    const uint32_t row = threadIdx.x / row_groups, column = threadIdx.x % row_groups;
    const uint64_t block_first = uint64_t{blockIdx.x} * row_count * run_groups;
    const bool whole = p.skipped == 0 && reinterpret_cast<uintptr_t>(p.out) % sizeof(Values) == 0 &&
                       (block_first + uint64_t{row_count} * run_groups) * S::group <= p.count;
    const uint64_t mine = block_first + uint64_t{row} * run_groups + column;
    const uint32_t sweep_stride = rows_per_sweep * run_groups;

    for (uint32_t done = 0; done < run_groups; done += row_groups) {
        RNGI_UNROLL(8)
        for (uint32_t g = 0; g < row_groups; g++)
            rows[threadIdx.x][g] = {
                {rng_next32(&state), rng_next32(&state), rng_next32(&state), rng_next32(&state)}};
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

/* A jump costs as much as some hundred words, so runs grow as soon as every multiprocessor has a
 * block; past a good length, more blocks balance the load better. */
uint32_t choose_log2_run(uint64_t words, uint32_t multiprocessors, bool bound_by_memory)
{
    const uint32_t log2_good_run = bound_by_memory ? 8 : 9; /* the fastest on an H200 */
    uint32_t log2_run = log2_shortest_run;
    while (divide_up(words, uint64_t{row_count} << log2_run) >
           (log2_run < log2_good_run ? multiprocessors : most_blocks))
        log2_run++;
    return log2_run;
}

template <typename S>
bool try_launch(Launch &launch)
{
    const rngi_job &job = launch.job;
    const uint64_t place = launch.position.skipped + job.origin;
    rng_xorwow state = launch.position.anchor.xorwow;
    rng_skip(&state, place / S::values * S::words);
    Plain<S> p = {job.out.data, job.count, static_cast<uint32_t>(place % S::values)};
    const uint64_t words = 4 * divide_up(p.skipped + job.count, S::group);
    const bool takes_log =
        rngi_draw_is_computed(S::draw) || job.sampler == RNGI_SAMPLER_exponential_f32;
    p.log2_run = choose_log2_run(words, launch.multiprocessors, !takes_log);
    if (p.log2_run > log2_longest_run)
        return false;
    p.weyl = state.weyl;
    p.setup = S::setup_in(job.setup);
    rngi_xorwow_terms(state, p.terms, term_count);
    launch.enqueue(fill_xorwow_plain<S>, divide_up(words, uint64_t{row_count} << p.log2_run),
                   row_count, p);
    return true;
}

template <typename S>
bool try_sampler(Launch &launch)
{
    if constexpr (S::hot)
        return try_launch<S>(launch);
    else
        return false;
}

} // namespace

bool launch_xorwow_plain(Launch &launch)
{
    static constexpr bool (*by_sampler[])(Launch &) = {RNGI_TRY_EACH_SAMPLER};
    return launch.gen->engine_id == RNG_XORWOW && !launch.position.on_device && launch.is_plain() &&
           by_sampler[launch.job.sampler](launch);
}

} // namespace rngi

/* Philox into contiguous memory, whatever the position, alignment and sampler. */
#include "backends/gpu/kernels.h"
#include "backends/gpu/philox_block.h"
#include <type_traits>

namespace rngi
{
namespace
{

constexpr uint32_t threads = 256;
constexpr uint32_t most_turns = 32;
constexpr uint32_t lanes = 32;

template <typename S>
struct Flat {
    KernelPosition position;
    volatile uint32_t *findings;
    uint64_t origin, count;
    void *out;
    uint32_t turns;
    rngi_context context;
    bool varying;
    typename S::Setup setup;
    struct {
        const void *data; /* contiguous; null for a scalar */
        rng_type type;
        typename S::Param scalar;
    } params[S::params + 1];
};

/* Heavy set-ups and rare types are left to the general kernel, to keep these small. */
template <typename S>
constexpr bool takes_arrays = (S::light && S::params > 0 && S::param_type != RNG_U64);

template <typename S>
RNGI_DEVICE typename S::Param load_param(const Flat<S> &f, int p, uint64_t index)
{
    const void *data = f.params[p].data;
    if (!data) {
#if defined(RNGI_AMD) /* or it would choose between addresses, and keep the scalar in scratch */
        typename S::Param scalar = f.params[p].scalar;
        asm("" : "+v"(scalar));
        return scalar;
#else
        return f.params[p].scalar;
#endif
    }
    if constexpr (S::param_type == RNG_F32) {
        const rng_type type = f.params[p].type;
        if (type != RNG_F32) {
            const uint16_t bits = static_cast<const uint16_t *>(data)[index];
            return type == RNG_F16 ? rng_widen_f16(bits) : rng_widen_bf16(bits);
        }
    }
    return static_cast<const typename S::Param *>(data)[index];
}

template <typename S>
RNGI_DEVICE Pack<typename S::Value, S::group> values_of(const Flat<S> &f, Words words,
                                                        uint64_t first)
{
    if constexpr (takes_arrays<S>) {
        if (S::inputs || f.varying) {
            make_variates<S>(words);
            Pack<typename S::Value, S::group> values;
            bool valid = true;
            RNGI_UNROLL(4)
            for (int k = 0; k < S::group; k++) {
                const bool inside = first + k < f.count;
                typename S::Param p[S::params];
                RNGI_UNROLL(5)
                for (int i = 0; i < S::params; i++)
                    p[i] = inside ? load_param(f, i, first + k) : 0;
                const auto variate = variate_at<typename S::Variate>(words.at, k);
                if (f.varying)
                    valid &= checked_value<S>(S::prepare(p, f.context), variate, p, f.context,
                                              values.at[k]) ||
                             !inside;
                else
                    values.at[k] = S::value(f.setup, variate, p);
            }
            if (!valid)
                f.findings[RNGI_FOUND_INVALID] = 1;
            return values;
        }
    }
    if constexpr (S::inputs == 0)
        return make_group<S>(f.setup, words);
    else
        return {};
}

/* A group that starts `phase` words into a Philox block takes its last words from the next block,
 * which the next lane has made. */
RNGI_DEVICE Words shifted(const Words &w, uint32_t phase)
{
    const uint32_t next = from_next_lane(w.at[0]);
    if (phase == 1)
        return {{w.at[1], w.at[2], w.at[3], next}};
    const uint32_t after = from_next_lane(w.at[1]);
    if (phase == 2)
        return {{w.at[2], w.at[3], next, after}};
    return {{w.at[3], next, after, from_next_lane(w.at[2])}};
}

/* A block's share of the groups. One thread works it out, so that the loop is all the rest do. */
struct Share {
    KeyedCounter philox;
    rng_u32x4 carried; /* the counter once its first word has wrapped */
    uint64_t first;    /* element; it may have wrapped below 0 */
    uint32_t groups, phase;
    bool wraps;
    bool whole; /* every group is aligned, and inside the output */
};

/* With a phase, the last lane only serves its neighbour. */
RNG_INLINE uint32_t useful_lanes(uint32_t phase)
{
    return phase ? lanes - 1 : lanes;
}

template <typename S>
RNGI_DEVICE void plan_share(const Flat<S> &f, const FirstDraw &first_draw, Share &share)
{
    rng_philox4x32_10 state = f.position.anchor.philox4x32_10;
    if (f.position.on_device)
        state = f.position.on_device->anchor.philox4x32_10;
    const uint64_t first_value = first_draw.skipped + f.origin;
    rng_skip(&state, first_draw.ahead + first_value / S::values * S::words);

    /* Groups start at aligned addresses if whole draws allow that, else at blocks if they can; so
     * the first may start `before` the output, and even in the block before the state's. */
    const uint32_t skipped = first_value % S::values;
    uint32_t before = reinterpret_cast<uintptr_t>(f.out) / rng_type_size(f.context.type) % S::group;
    const bool aligned = before % S::values == skipped;
    if (!aligned)
        before = state.phase / S::words * S::values + skipped;
    const uint32_t words_before = before / S::values * S::words;
    const uint32_t phase = (state.phase - words_before) % 4;

    const uint64_t per_block = uint64_t{f.turns} * (threads / lanes) * useful_lanes(phase);
    const uint64_t begin = blockIdx.x * per_block, groups = divide_up(before + f.count, S::group);
    rngi_counter_add(state.counter, 4, begin);
    if (state.phase < words_before) { /* step back one block, by adding 2^128 - 1 */
        rngi_counter_add(state.counter, 4, UINT64_MAX);
        rngi_counter_add(state.counter + 2, 2, UINT64_MAX);
    }
    share.philox = keyed_counter(state);
    rngi_counter_add(state.counter + 1, 3, 1);
    share.carried = {share.philox.counter.x, state.counter[1], state.counter[2], state.counter[3]};
    share.first = begin * S::group - before;
    share.groups = begin < groups && first_draw.within_limit ? least(groups - begin, per_block) : 0;
    share.phase = phase;
    share.wraps = share.philox.counter.x + per_block > UINT32_MAX;
    share.whole = aligned && share.first < f.count &&
                  f.count - share.first >= uint64_t{share.groups} * S::group;
}

/* For a share in which the counter's first word wraps, as it does once in 2^32 Philox blocks. */
__device__ __attribute__((noinline)) Words block_near_wrap(rng_u32x2 key, rng_u32x4 counter,
                                                           rng_u32x4 carried, uint32_t number)
{
    rng_u32x4 c = counter.x + number < number ? carried : counter;
    c.x += number;
    RNGI_UNROLL(1)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++)
        c = rngi_philox_round(rngi_philox_round_key(key, round), c);
    return {{c.x, c.y, c.z, c.w}};
}

template <typename S>
__global__ void __launch_bounds__(threads) fill_philox_flat(RNGI_IN_PLACE Flat<S> f)
{
    __shared__ Share shared;
    if (threadIdx.x == 0)
        plan_share(f, read_first_draw(f.position, f.findings), shared);
    __syncthreads();
    const KeyedCounter philox = shared.philox;
    const uint64_t first = shared.first;
    const uint32_t groups = shared.groups, phase = shared.phase, useful = useful_lanes(phase);
    const bool wraps = shared.wraps, whole = shared.whole;
    const uint32_t lane = threadIdx.x % lanes, mine = threadIdx.x / lanes * useful + lane;

    RNGI_UNROLL(1)
    for (uint32_t turn = 0; turn < groups; turn += threads / lanes * useful) {
        const uint32_t group = turn + mine;
        Words words = wraps ? block_near_wrap(philox.keys[0], philox.counter, shared.carried, group)
                            : philox_block(philox, group);
        if (phase)
            words = shifted(words, phase);
        if (lane >= useful || group >= groups)
            continue;
        const uint64_t index = first + group * S::group;
        write_as<S>(f.context.type, values_of(f, words, index), [&](const auto &elements) {
            using Elements = std::decay_t<decltype(elements)>;
            if (whole)
                *reinterpret_cast<Elements *>(static_cast<char *>(f.out) +
                                              index * sizeof *elements.at) = elements;
            else
                put(f.out, index, f.count, elements);
        });
    }
}

template <typename S>
bool try_sampler(Launch &launch)
{
    const rngi_job &job = launch.job;
    if constexpr (!S::quasi && (S::inputs == 0 || takes_arrays<S>)) {
        Flat<S> f = {launch.position, launch.gen->findings, job.origin, job.count, job.out.data};
        for (int p = 0; p < S::params; p++) {
            const rngi_view &view = job.params[p];
            if (!(job.arrays >> p & 1)) {
                f.params[p].scalar = S::param_of(job.scalars[p]);
                continue;
            }
            const bool half = view.type == RNG_F16 || view.type == RNG_BF16;
            if (!takes_arrays<S> || !rngi_view_is_flat(&view) ||
                (half ? RNG_F32 : view.type) != S::param_type)
                return false;
            f.params[p].data = view.data;
            f.params[p].type = view.type;
        }
        const uint64_t groups = job.count / S::group + 2; /* room for both ragged ends */
        f.turns = launch.turns(groups, most_turns);
        f.context = job.context;
        f.varying = job.varying;
        f.setup = S::setup_in(job.setup);
        const uint64_t blocks =
            divide_up(groups, uint64_t{f.turns} * (threads / lanes) * useful_lanes(1));
        if (blocks > UINT32_MAX / threads)
            return false;
        launch.enqueue(fill_philox_flat<S>, blocks, threads, f);
        return true;
    } else {
        return false;
    }
}

} // namespace

bool launch_philox_flat(Launch &launch)
{
    static constexpr bool (*by_sampler[])(Launch &) = {RNGI_TRY_EACH_SAMPLER};
    return launch.gen->engine_id == RNG_PHILOX4X32_10 && launch.is_flat() &&
           by_sampler[launch.job.sampler](launch);
}

} // namespace rngi

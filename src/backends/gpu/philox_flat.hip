/* Philox into contiguous memory, whatever the position, alignment and sampler: one group a thread.
 */
#include "backends/gpu/group.h"
#include "backends/gpu/kernels.h"

namespace rngi
{
namespace
{

constexpr uint32_t threads = 256;
constexpr uint32_t most_turns = 16;
constexpr uint32_t lanes = 32;

template <typename S>
struct Flat {
    Start start;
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
constexpr bool takes_arrays = S::light &&S::params > 0 && S::param_type != RNG_U64;

template <typename S>
RNGI_DEVICE typename S::Param load_param(const Flat<S> &f, int p, uint64_t index)
{
    const auto &param = f.params[p];
    if (!param.data)
        return param.scalar;
    if constexpr (S::param_type == RNG_F32) {
        if (param.type != RNG_F32) {
            const uint16_t half = static_cast<const uint16_t *>(param.data)[index];
            return param.type == RNG_F16 ? rng_widen_f16(half) : rng_widen_bf16(half);
        }
    }
    return static_cast<const typename S::Param *>(param.data)[index];
}

template <typename S>
RNGI_DEVICE Pack<typename S::Value, S::group> values_of(const Flat<S> &f, Words words,
                                                        uint64_t first)
{
    if constexpr (takes_arrays<S>) {
        if (S::inputs || f.varying) {
            make_items<S>(words);
            Pack<typename S::Value, S::group> values;
            bool valid = true;
            RNGI_UNROLL(4)
            for (int k = 0; k < S::group; k++) {
                const bool inside = first + k < f.count;
                typename S::Param p[S::params];
                RNGI_UNROLL(5)
                for (int i = 0; i < S::params; i++)
                    p[i] = inside ? load_param(f, i, first + k) : 0;
                const auto item = item_at<typename S::Item>(words.at, k);
                if (f.varying)
                    valid &= checked_value<S>(S::prepare(p, f.context), item, p, values.at[k]) ||
                             !inside;
                else
                    values.at[k] = S::value(f.setup, item, p);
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

/* A group that starts `phase` words into its block ends in the next lane's. */
RNGI_DEVICE Words shifted(const Words &own, uint32_t phase)
{
    uint32_t both[8] = {own.at[0], own.at[1], own.at[2], own.at[3]};
    RNGI_UNROLL(3)
    for (int i = 0; i < 3; i++)
        both[4 + i] = from_next_lane(own.at[i]);
    rngi_block_drop(both, 8, phase % 4);
    return {{both[0], both[1], both[2], both[3]}};
}

template <typename S>
__global__ void __launch_bounds__(threads) fill_philox_flat(RNGI_IN_PLACE Flat<S> f)
{
    const Place place = take_place(f.start, f.findings);
    if (!place.within_limit)
        return;
    rng_philox4x32_10 state = f.start.state.philox4x32_10;
    if (f.start.on_device)
        state = f.start.on_device->anchor.philox4x32_10;
    const uint64_t first_value = place.skipped + f.origin;
    rng_skip(&state, place.ahead + first_value / S::values * S::words);

    /* Groups start at a block wherever whole draws allow, and so may start before the output. */
    const uint32_t phase = state.phase % S::words;
    const uint32_t before = state.phase / S::words * S::values + first_value % S::values;
    const uint64_t groups = divide_up(before + f.count, S::group);
    /* With a phase, the last lane only serves its neighbour. */
    const uint32_t useful = phase ? lanes - 1 : lanes, a_turn = threads / lanes * useful;
    const uint32_t lane = threadIdx.x % lanes, mine = threadIdx.x / lanes * useful + lane;
    const uint64_t a_block = uint64_t{a_turn} * f.turns;

    for (uint64_t chunk = blockIdx.x * a_block; chunk < groups; chunk += gridDim.x * a_block) {
        const uint64_t end = least(groups, chunk + a_block);
        RNGI_UNROLL(1)
        for (uint64_t turn = chunk; turn < end; turn += a_turn) {
            uint32_t counter[4] = {state.counter[0], state.counter[1], state.counter[2],
                                   state.counter[3]};
            rngi_counter_add(counter, 4, turn + mine);
            Words words;
            rngi_philox4x32_10_block(state.seed, counter, words.at);
            if (phase)
                words = shifted(words, phase);
            const uint64_t first = (turn + mine) * S::group - before;
            if (lane < useful && turn + mine < end)
                put_as<S>(f.context.type, f.out, first, f.count, values_of(f, words, first));
        }
    }
}

template <typename S>
bool try_sampler(Launch &launch)
{
    const rngi_job &job = launch.job;
    if constexpr (S::inputs == 0 || takes_arrays<S>) {
        Flat<S> f = {launch.start, launch.gen->findings, job.origin, job.count, job.out.data};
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
        /* Room for the groups before the output, and for idle lanes. */
        const uint64_t groups = job.count / S::group + 2;
        const uint64_t resident = uint64_t{launch.multiprocessors} * 2048;
        f.turns = static_cast<uint32_t>(least<uint64_t>(groups / resident + 1, most_turns));
        f.context = job.context;
        f.varying = job.varying;
        f.setup = S::setup_in(job.setup);
        const uint64_t a_block = uint64_t{f.turns} * (threads / lanes) * (lanes - 1);
        launch.run(fill_philox_flat<S>, divide_up(groups, a_block), threads, f);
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

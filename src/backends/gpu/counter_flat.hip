/* A counter-based engine into contiguous memory, whatever the position and alignment. */
#include "backends/gpu/bundle.h"
#include "backends/gpu/kernels.h"

namespace rngi
{
namespace
{

constexpr uint32_t threads = 256;
constexpr uint32_t most_turns = 32;
constexpr uint32_t lanes = 32;

struct FlatJob {
    KernelPosition position;
    volatile uint32_t *findings;
    uint64_t origin, count;
    void *out;
    uint32_t out_index; /* its address in elements, of which only the low bits matter */
    uint32_t turns;
    rngi_sampler_id sampler;
    rngi_context context;
    bool varying;
    rngi_setup setup;
    rngi_params scalars;
    struct {
        const void *data; /* contiguous; null for a scalar */
        rng_type type;
    } params[RNGI_MAX_PARAMS];
};

template <typename E, typename Served>
struct Flat : FlatJob {
};

/* Heavy set-ups and rare types are left to the general kernels, to keep these small. */
template <typename E, typename S>
constexpr bool takes_arrays = (serves_every_sampler<E> && S::light && S::params > 0 &&
                               S::param_type != RNG_U64);

template <typename S>
RNGI_DEVICE typename S::Param load_param(const FlatJob &f, int p, uint64_t index)
{
    const void *data = f.params[p].data;
    if (!data) {
#if defined(RNGI_AMD) /* or it would choose between addresses, and keep the scalar in scratch */
        typename S::Param scalar = S::params_in(f.scalars)[p];
        asm("" : "+v"(scalar));
        return scalar;
#else
        return S::params_in(f.scalars)[p];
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

template <typename E, typename S>
RNGI_DEVICE Pack<typename S::Value, S::group> values_of(const FlatJob &f, Words words,
                                                        uint64_t first)
{
    if constexpr (takes_arrays<E, S>) {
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
                    p[i] = inside ? load_param<S>(f, i, first + k) : 0;
                const auto variate = variate_at<typename S::Variate>(words.at, k);
                if (f.varying)
                    valid &= checked_value<S>(S::prepare(p, f.context), variate, p, f.context,
                                              values.at[k]) ||
                             !inside;
                else
                    values.at[k] = S::value(S::setup_in(f.setup), variate, p);
            }
            if (!valid)
                f.findings[RNGI_FOUND_INVALID] = 1;
            return values;
        }
    }
    if constexpr (S::inputs == 0)
        return make_group<S>(S::setup_in(f.setup), words);
    else
        return {};
}

/* Drops a bundle's first words, and appends as many. */
template <int count, int groups>
RNGI_DEVICE Pack<Words, groups> slid(const Pack<Words, groups> &bundle, const Words &next)
{
    Pack<Words, groups> result;
    RNGI_UNROLL(8)
    for (int to = 0; to < 4 * groups; to++) {
        const int from = to + count;
        result.at[to / 4].at[to % 4] =
            (from < 4 * groups ? bundle.at[from / 4] : next).at[from % 4];
    }
    return result;
}

/* Groups that start one to three words into a bundle take their last words from the next bundle,
 * which the next lane has made. */
template <int groups>
RNGI_DEVICE Pack<Words, groups> shifted(const Pack<Words, groups> &bundle, uint32_t phase)
{
    Words next = {{from_next_lane(bundle.at[0].at[0])}};
    if (phase == 1)
        return slid<1>(bundle, next);
    next.at[1] = from_next_lane(bundle.at[0].at[1]);
    if (phase == 2)
        return slid<2>(bundle, next);
    next.at[2] = from_next_lane(bundle.at[0].at[2]);
    return slid<3>(bundle, next);
}

/* A block's share of the bundles. One thread works it out, so that the loop is all the rest do. */
template <typename E>
struct Share {
    Bundles<E> engine;
    uint64_t first; /* element; it may have wrapped below 0 */
    uint32_t bundles, phase;
    bool wraps;
    bool whole; /* every group is aligned, and inside the output */
};

/* With a phase, the last lane only serves its neighbour. */
RNG_INLINE uint32_t useful_lanes(uint32_t phase)
{
    return phase ? lanes - 1 : lanes;
}

/* Moves a state back by fewer than four words. */
template <typename E>
RNGI_DEVICE void step_back(typename E::State &state, uint32_t words)
{
    uint32_t borrow = (words + E::block_words - 1 - state.phase) / E::block_words;
    state.phase += borrow * E::block_words - words;
    RNGI_UNROLL(8)
    for (int i = 0; i < E::block_words; i++) {
        const uint32_t old = state.counter[i];
        state.counter[i] = old - borrow;
        borrow = old < borrow;
    }
}

template <typename E>
RNGI_DEVICE void plan_share(const FlatJob &f, rngi_draw_shape shape, Share<E> &share)
{
    const FirstDraw first_draw = read_first_draw(f.position, f.findings);
    const uint32_t log2_words = shape.log2_words, log2_values = shape.log2_values;
    const uint32_t log2_group = 2 - log2_words + log2_values;
    const uint32_t log2_bundle = log2_group + E::groups / 2; /* values */
    typename E::State state = E::state_in(f.position.anchor);
    if (f.position.on_device)
        state = E::state_in(f.position.on_device->anchor);
    const uint64_t first_value = first_draw.skipped + f.origin;
    E::skip_words(state, first_draw.ahead + (first_value >> log2_values << log2_words));

    /* Groups start at aligned addresses if whole draws allow that, else at blocks if they can; so
     * the first may start `before` the output, and even in a block before the state's. */
    const uint32_t within_draw = (1U << log2_values) - 1, skipped = first_value & within_draw;
    uint32_t before = f.out_index & ((1U << log2_group) - 1);
    const bool aligned = (before & within_draw) == skipped;
    if (!aligned)
        before = (state.phase % 4 >> log2_words << log2_values) + skipped;
    step_back<E>(state, before >> log2_values << log2_words);
    before += state.phase / 4 << log2_group;
    const uint32_t phase = state.phase % 4;

    const uint32_t per_block = f.turns * (threads / lanes) * useful_lanes(phase);
    const uint64_t begin = uint64_t{blockIdx.x} * per_block;
    const uint64_t bundles = (before + f.count + (1U << log2_bundle) - 1) >> log2_bundle;
    rngi_counter_add(state.counter, E::block_words, begin * E::blocks);
    share.engine = Bundles<E>::from(state);
    share.first = (begin << log2_bundle) - before;
    share.bundles = begin < bundles && first_draw.within_limit
                        ? least<uint64_t>(bundles - begin, per_block)
                        : 0;
    share.phase = phase;
    share.wraps = E::wraps(state, per_block);
    share.whole =
        aligned && share.first < f.count && f.count - share.first >= share.bundles << log2_bundle;
}

/* Writes group `number` of a share whose first element is `first`. */
template <typename E, typename S>
RNGI_DEVICE void write_group(const FlatJob &f, Words words, uint64_t first, uint32_t number,
                             bool whole)
{
    const uint64_t index = first + number * S::group;
    write_as<S>(f.context.type, values_of<E, S>(f, words, index), [&](const auto &elements) {
        using Elements = std::decay_t<decltype(elements)>;
        if (whole)
            *reinterpret_cast<Elements *>(static_cast<char *>(f.out) +
                                          index * sizeof *elements.at) = elements;
        else
            put(f.out, index, f.count, elements);
    });
}

template <typename E, typename Served>
__global__ void RNGI_BOUNDS(threads, Served::light ? 0 : 2)
    fill_counter_flat(RNGI_IN_PLACE Flat<E, Served> f)
{
    __shared__ Share<E> shared;
    rngi_draw_shape shape = {};
    Served::choose(f.sampler, [&](auto sampler) { shape = rngi_shape_of(sampler.draw); });
    if (threadIdx.x == 0)
        plan_share(f, shape, shared);
    __syncthreads();
    const Bundles<E> engine = shared.engine;
    const uint64_t first = shared.first;
    const uint32_t bundles = shared.bundles, phase = shared.phase, useful = useful_lanes(phase);
    const bool wraps = shared.wraps, whole = shared.whole;
    const uint32_t lane = threadIdx.x % lanes, mine = threadIdx.x / lanes * useful + lane;

    RNGI_UNROLL(1)
    for (uint32_t turn = 0; turn < bundles; turn += threads / lanes * useful) {
        const uint32_t number = turn + mine;
        typename E::Bundle bundle = engine.anywhere(number, wraps);
        if (phase)
            bundle = shifted(bundle, phase);
        if (lane >= useful || number >= bundles)
            continue;
        static_assert(E::groups <= 2, "the second group takes the place of the first");
        RNGI_UNROLL(1)
        for (uint32_t g = 0; g < E::groups; g++) {
            Served::choose(f.sampler, [&](auto sampler) {
                write_group<E, decltype(sampler)>(f, bundle.at[0], first, number * E::groups + g,
                                                  whole);
            });
            bundle.at[0] = bundle.at[E::groups - 1];
        }
    }
}

/* Returns false if a parameter is an array that the kernel cannot read. */
template <typename S>
bool describe_params(const rngi_job &job, bool reads_arrays, FlatJob &f)
{
    typename S::Param scalars[RNGI_MAX_PARAMS] = {};
    for (int p = 0; p < S::params; p++) {
        const rngi_view &view = job.params[p];
        if (!(job.arrays >> p & 1)) {
            scalars[p] = S::param_of(job.scalars[p]);
            continue;
        }
        const bool half = view.type == RNG_F16 || view.type == RNG_BF16;
        if (!reads_arrays || !rngi_view_is_flat(&view) ||
            (half ? RNG_F32 : view.type) != S::param_type)
            return false;
        f.params[p] = {view.data, view.type};
    }
    memcpy(&f.scalars, scalars, sizeof scalars);
    return true;
}

/* All but the parameters; returns the number of blocks. Not inlined, since every kernel has a
 * caller. */
__attribute__((noinline)) uint64_t describe_job(const Launch &launch, uint32_t bundle_values,
                                                FlatJob &f)
{
    const rngi_job &job = launch.job;
    const uint64_t bundles = job.count / bundle_values + 2; /* room for both ragged ends */
    f.position = launch.position;
    f.findings = launch.gen->findings;
    f.origin = job.origin;
    f.count = job.count;
    f.out = job.out.data;
    f.out_index =
        static_cast<uint32_t>(reinterpret_cast<uintptr_t>(f.out) / rng_type_size(job.out.type));
    f.turns = launch.turns(bundles, most_turns);
    f.sampler = job.sampler;
    f.context = job.context;
    f.varying = job.varying;
    f.setup = job.setup;
    return divide_up(bundles, uint64_t{f.turns} * (threads / lanes) * useful_lanes(1));
}

/* Other engines than Philox have one kernel for all of these. Its branch costs little beside their
 * blocks, which are most of its code. */
struct samplers_of_any_engine
    : Samplers<sampler_bits32, sampler_bits64, sampler_uniform_f32, sampler_uniform_f64,
               sampler_normal_f32, sampler_normal_f64> {
};

template <typename E, typename S>
bool try_sampler(Launch &launch)
{
    using Served = std::conditional_t<serves_every_sampler<E>, Samplers<S>, samplers_of_any_engine>;
    if constexpr (Served::template holds<S> && !S::quasi &&
                  (S::inputs == 0 || takes_arrays<E, S>)) {
        Flat<E, Served> f = {};
        const uint64_t blocks = describe_job(launch, E::groups * S::group, f);
        if (blocks > UINT32_MAX / threads || !describe_params<S>(launch.job, takes_arrays<E, S>, f))
            return false;
        launch.enqueue(fill_counter_flat<E, Served>, blocks, threads, f);
        return true;
    } else {
        return false;
    }
}

} // namespace

bool launch_counter_flat(Launch &launch)
{
    return launch.is_flat() && with_counter_engine(launch.gen->engine_id, [&](auto engine) {
               return with_sampler(launch.job.sampler, [&](auto sampler) {
                   return try_sampler<decltype(engine), decltype(sampler)>(launch);
               });
           });
}

} // namespace rngi

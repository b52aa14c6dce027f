/* The usual fill: Philox, a light sampler, and blocks that line up with 16-byte stores. It is bound
 * by memory only if it spends almost nothing else, so the host does all that can be done once. */
#include "backends/gpu/kernels.h"
#include "backends/gpu/philox_block.h"
#include <type_traits>

namespace rngi
{
namespace
{

constexpr uint32_t threads = 256;
constexpr uint32_t most_turns = 4;

template <typename S>
struct Aligned {
    void *out;
    const void *inputs[2]; /* of the output's type */
    uint32_t groups;       /* whole ones */
    uint32_t leftover;     /* values after them */
    uint32_t turns;        /* groups per thread */
    rng_type type;
    KeyedCounter philox;
    typename S::Setup setup;
};

/* `Element` is the sampler's value, or uint16_t for f16 and bf16. */
template <typename S, typename Element>
RNGI_DEVICE Pack<Element, S::group> elements_of(const Aligned<S> &a, uint32_t group)
{
    constexpr bool halves = sizeof(Element) < sizeof(typename S::Value);
    Pack<Element, S::group> inputs[S::inputs + 1];
    RNGI_UNROLL(2)
    for (int p = 0; p < S::inputs; p++)
        inputs[p] = static_cast<const Pack<Element, S::group> *>(a.inputs[p])[group];
    Words words = philox_block(a.philox, group);
    make_variates<S>(words);
    Pack<typename S::Value, S::group> values;
    RNGI_UNROLL(16)
    for (int k = 0; k < S::group; k++) {
        typename S::Param p[S::inputs + 1] = {};
        RNGI_UNROLL(2)
        for (int i = 0; i < S::inputs; i++) {
            const Element x = inputs[i].at[k];
            if constexpr (halves)
                p[i] = a.type == RNG_F16 ? rng_widen_f16(x) : rng_widen_bf16(x);
            else
                p[i] = x;
        }
        values.at[k] = S::value(a.setup, variate_at<typename S::Variate>(words.at, k), p);
    }
    if constexpr (halves)
        return as_halves(a.type, values);
    else
        return values;
}

template <typename S, typename Element>
__global__ void __launch_bounds__(threads) fill_philox_aligned(RNGI_IN_PLACE Aligned<S> a)
{
    uint32_t group = blockIdx.x * a.turns * threads + threadIdx.x;
    const uint32_t end = least(a.groups, group + a.turns * threads);
    RNGI_UNROLL(1)
    for (; group < end; group += threads)
        static_cast<Pack<Element, S::group> *>(a.out)[group] = elements_of<S, Element>(a, group);
    if (S::inputs == 0 && a.leftover && blockIdx.x == 0 && threadIdx.x == 0) {
        const uint64_t first = uint64_t{a.groups} * S::group;
        put(a.out, first, first + a.leftover, elements_of<S, Element>(a, a.groups));
    }
}

bool is_aligned(const void *data, size_t alignment)
{
    return reinterpret_cast<uintptr_t>(data) % alignment == 0;
}

template <typename S, typename Element>
bool try_launch(Launch &launch, const typename S::Setup &setup)
{
    const rngi_job &job = launch.job;
    const uint64_t place = launch.position.skipped + job.origin;
    rng_philox4x32_10 state = launch.position.anchor.philox4x32_10;
    rng_skip(&state, place / S::values * S::words);
    const uint64_t groups = job.count / S::group;
    constexpr size_t alignment = sizeof(Pack<Element, S::group>);
    /* Below 2^31 groups, no index of a thread wraps. */
    if (place % S::values || state.phase || !is_aligned(job.out.data, alignment) || groups >> 31 ||
        state.counter[0] + groups > UINT32_MAX || (S::inputs && job.count % S::group))
        return false;

    Aligned<S> a = {};
    for (int p = 0; p < S::inputs; p++) {
        const rngi_view &input = job.params[p];
        if (!(job.arrays >> p & 1) || !rngi_view_is_flat(&input) || input.type != job.out.type ||
            !is_aligned(input.data, alignment))
            return false;
        a.inputs[p] = input.data;
    }
    a.out = job.out.data;
    a.type = job.out.type;
    a.groups = static_cast<uint32_t>(groups);
    a.leftover = job.count % S::group;
    a.turns = launch.turns(groups, most_turns);
    a.philox = keyed_counter(state);
    a.setup = setup;
    launch.enqueue(fill_philox_aligned<S, Element>, divide_up(groups, uint64_t{a.turns} * threads),
                   threads, a);
    return true;
}

/* Uniform f32 with no clamp and one product: the same bits, for most bounds. */
struct sampler_unclamped_uniform_f32 : sampler_uniform_f32 {
    struct Setup {
        float step, low;
    };
    RNG_INLINE float value(const Setup &setup, uint32_t word, const float *)
    {
        return rngi_fmaf(static_cast<float>(word >> 8), setup.step, setup.low);
    }
};

/* It needs a step that is exact, so not subnormal, and a last value below the upper bound, as for
 * [0, b) and [-b, b). */
bool try_unclamped(Launch &launch, const rngi_uniform_f32_setup &general)
{
    using S = sampler_unclamped_uniform_f32;
    const S::Setup setup = {rngi_mulf(general.width, general.unit), general.low};
    return general.width >= RNGI_POW2F(-100) &&
           S::value(setup, UINT32_MAX, nullptr) <= general.greatest &&
           try_launch<S, float>(launch, setup);
}

template <typename S>
bool try_sampler(Launch &launch)
{
    using Value = typename S::Value;
    const rng_type type = launch.job.out.type;
    const typename S::Setup &setup = S::setup_in(launch.job.setup);
    if constexpr (std::is_same_v<S, sampler_uniform_f32>) {
        if (type == RNG_F32 && try_unclamped(launch, setup))
            return true;
    }
    if constexpr (S::light && (S::inputs == 0 || S::value_type >= RNG_F32)) {
        if (rngi_same_bits(S::value_type, type))
            return try_launch<S, Value>(launch, setup);
        if constexpr (S::value_type == RNG_F32)
            return try_launch<S, uint16_t>(launch, setup);
    }
    return false;
}

} // namespace

bool launch_philox_aligned(Launch &launch)
{
    static constexpr bool (*by_sampler[])(Launch &) = {RNGI_TRY_EACH_SAMPLER};
    return launch.gen->engine_id == RNG_PHILOX4X32_10 && !launch.position.on_device &&
           launch.is_flat() && !launch.job.varying && by_sampler[launch.job.sampler](launch);
}

} // namespace rngi

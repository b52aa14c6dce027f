/* The usual fill: a counter-based engine, a light sampler, and blocks that line up with 16-byte
 * stores. It is bound by memory only if it spends almost nothing else, so the host does all that
 * can be done once. */
#include "backends/gpu/bundle.h"
#include "backends/gpu/kernels.h"

namespace rngi
{
namespace
{

constexpr uint32_t threads = 256;
constexpr uint32_t most_turns = 4;

template <typename E>
struct AlignedJob {
    void *out;
    const void *inputs[2]; /* of the output's type */
    uint32_t bundles;      /* the last may be partial */
    uint32_t whole_bundles, leftover_bytes;
    uint32_t turns; /* bundles per thread */
    rng_type type;
    Bundles<E> engine;
};

/* `Element` is the sampler's value; or uint16_t for f16 and bf16, or uint8_t for a byte. */
template <typename E, typename S, typename Element>
struct Aligned : AlignedJob<E> {
    using Elements = Pack<Pack<Element, S::group>, E::groups>; /* of one bundle */
    typename S::Setup setup;
};

template <typename E, typename S, typename Element>
RNGI_DEVICE Pack<Element, S::group> elements_of(const Aligned<E, S, Element> &a, Words words,
                                                const Pack<Element, S::group> *inputs)
{
    constexpr bool halves = S::value_type == RNG_F32 && sizeof(Element) == 2;
    make_variates<S>(words);
    Pack<typename S::Value, S::group> values;
    RNGI_UNROLL(16)
    for (int k = 0; k < S::group; k++) {
        typename S::Param p[S::inputs + 1] = {};
        if constexpr (S::inputs > 0) {
            RNGI_UNROLL(2)
            for (int i = 0; i < S::inputs; i++) {
                const Element x = inputs[i].at[k];
                if constexpr (halves)
                    p[i] = a.type == RNG_F16 ? rng_widen_f16(x) : rng_widen_bf16(x);
                else
                    p[i] = x;
            }
        }
        values.at[k] = S::value(a.setup, variate_at<typename S::Variate>(words.at, k), p);
    }
    if constexpr (halves)
        return as_halves(a.type, values);
    else if constexpr (sizeof(Element) < sizeof(typename S::Value))
        return converted<uint8_t>(RNG_U8, values);
    else
        return values;
}

template <typename E, typename S, typename Element>
RNGI_DEVICE auto make_bundle(const Aligned<E, S, Element> &a, uint32_t number)
{
    using Elements = typename Aligned<E, S, Element>::Elements;
    Pack<Element, S::group> inputs[S::inputs + 1];
    static_assert(S::inputs == 0 || E::groups == 1);
    RNGI_UNROLL(2)
    for (int p = 0; p < S::inputs; p++)
        inputs[p] = static_cast<const Elements *>(a.inputs[p])[number].at[0];
    const typename E::Bundle bundle = a.engine.before_wrap(number);
    Elements elements;
    RNGI_UNROLL(2)
    for (int g = 0; g < E::groups; g++)
        elements.at[g] = elements_of(a, bundle.at[g], inputs);
    return elements;
}

/* Shifts the bytes down, since an index that varied would put them in memory. */
template <typename Elements>
RNGI_DEVICE void put_first_bytes(Elements *to, Elements elements, uint32_t count)
{
    constexpr int size = (sizeof elements + 3) / 4;
    uint32_t words[size + 1] = {};
    memcpy(words, &elements, sizeof elements);
    RNGI_UNROLL(1)
    for (uint32_t byte = 0; byte < count; byte++) {
        reinterpret_cast<uint8_t *>(to)[byte] = static_cast<uint8_t>(words[0]);
        RNGI_UNROLL(8)
        for (int i = 0; i < size; i++)
            words[i] = words[i] >> 8 | words[i + 1] << 24;
    }
}

template <typename E, typename S, typename Element>
__global__ void __launch_bounds__(threads)
    fill_counter_aligned(RNGI_IN_PLACE Aligned<E, S, Element> a)
{
    using Elements = typename Aligned<E, S, Element>::Elements;
    Elements *out = static_cast<Elements *>(a.out);
    uint32_t number = blockIdx.x * a.turns * threads + threadIdx.x;
    const uint32_t share_end = number + a.turns * threads;
    /* A partial bundle takes either a second copy of the loop's body or a test in the loop. Only
     * beside Philox's short blocks would the test be felt. */
    if constexpr (serves_every_sampler<E>) {
        RNGI_UNROLL(1)
        for (const uint32_t end = least(a.whole_bundles, share_end); number < end;
             number += threads)
            out[number] = make_bundle(a, number);
        if (S::inputs == 0 && a.leftover_bytes && number == a.whole_bundles && number < share_end)
            put_first_bytes(out + number, make_bundle(a, number), a.leftover_bytes);
    } else {
        RNGI_UNROLL(1)
        for (const uint32_t end = least(a.bundles, share_end); number < end; number += threads) {
            const Elements elements = make_bundle(a, number);
            if (__builtin_expect(number == a.whole_bundles, 0))
                return put_first_bytes(out + number, elements, a.leftover_bytes);
            out[number] = elements;
        }
    }
}

bool is_aligned(const void *data, size_t alignment)
{
    return reinterpret_cast<uintptr_t>(data) % alignment == 0;
}

/* Returns false if the job does not line up. Not inlined, since every kernel has a caller. */
template <typename E>
__attribute__((noinline)) bool describe_job(const Launch &launch, size_t bundle_bytes,
                                            AlignedJob<E> &a)
{
    const rngi_job &job = launch.job;
    const rngi_draw_shape shape = launch.sampler.shape;
    const uint64_t place = launch.position.skipped + job.origin;
    typename E::State state = E::state_in(launch.position.anchor);
    E::skip_words(state, place >> shape.log2_values << shape.log2_words);
    const uint64_t bytes = job.count * rng_type_size(job.out.type);
    const uint64_t bundles = divide_up(bytes, bundle_bytes);
    const size_t alignment = least<size_t>(bundle_bytes, 16);
    a.leftover_bytes = bytes % bundle_bytes;
    /* Below 2^31 bundles, no index of a thread wraps. */
    if (place % (1U << shape.log2_values) || state.phase || !is_aligned(job.out.data, alignment) ||
        bundles >> 31 || E::wraps(state, bundles))
        return false;
    for (uint32_t p = 0; p < launch.sampler.inputs; p++) {
        const rngi_view &input = job.params[p];
        if (!(job.arrays >> p & 1) || !rngi_view_is_flat(&input) || input.type != job.out.type ||
            !is_aligned(input.data, alignment) || a.leftover_bytes)
            return false;
        a.inputs[p] = input.data;
    }
    a.out = job.out.data;
    a.type = job.out.type;
    a.bundles = static_cast<uint32_t>(bundles);
    a.whole_bundles = a.bundles - (a.leftover_bytes != 0);
    a.turns = launch.turns(bundles, most_turns);
    a.engine = Bundles<E>::from(state);
    return true;
}

/* The job's own sampler need not be S, if S makes the same bytes. */
template <typename E, typename S, typename Element>
bool try_launch(Launch &launch, const typename S::Setup &setup)
{
    Aligned<E, S, Element> a = {{}, setup};
    if (!describe_job<E>(launch, sizeof(typename decltype(a)::Elements), a))
        return false;
    launch.enqueue(fill_counter_aligned<E, S, Element>, divide_up(a.bundles, a.turns * threads),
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
template <typename E>
bool try_unclamped(Launch &launch, const rngi_uniform_f32_setup &general)
{
    using S = sampler_unclamped_uniform_f32;
    const S::Setup setup = {rngi_mulf(general.width, general.unit), general.low};
    return general.width >= RNGI_POW2F(-100) &&
           S::value(setup, UINT32_MAX, nullptr) <= general.greatest &&
           try_launch<E, S, float>(launch, setup);
}

/* Those that every engine has, beside those that try_sampler names. */
using MostUsed = Samplers<sampler_normal_f32, sampler_normal_f64, sampler_uniform_f64,
                          sampler_integers32, sampler_integers64, sampler_bernoulli>;

template <typename E, typename S>
bool try_sampler(Launch &launch)
{
    using Value = typename S::Value;
    const rng_type type = launch.job.out.type;
    const typename S::Setup &setup = S::setup_in(launch.job.setup);
    if constexpr (is_bits<S>) {
        return try_launch<E, sampler_bits32, uint32_t>(launch, {});
    } else if constexpr (std::is_same_v<S, sampler_uniform_half>) {
        return try_launch<E, S, uint16_t>(launch, setup);
    } else if constexpr (std::is_same_v<S, sampler_uniform_f32>) {
        return try_unclamped<E>(launch, setup) || try_launch<E, S, float>(launch, setup);
    } else if constexpr (S::light && (S::inputs == 0 || S::value_type >= RNG_F32) &&
                         (serves_every_sampler<E> || MostUsed::holds<S>)) {
        if (rngi_same_bits(S::value_type, type))
            return try_launch<E, S, Value>(launch, setup);
        if constexpr (S::value_type == RNG_F32)
            return try_launch<E, S, uint16_t>(launch, setup);
        else if constexpr (S::value_type == RNG_U32)
            return rng_type_size(type) == 1 && try_launch<E, S, uint8_t>(launch, setup);
        else
            return false;
    } else {
        return false;
    }
}

} // namespace

bool launch_counter_aligned(Launch &launch)
{
    return !launch.position.on_device && launch.is_flat() && !launch.job.varying &&
           with_counter_engine(launch.gen->engine_id, [&](auto engine) {
               return with_sampler(launch.job.sampler, [&](auto sampler) {
                   return try_sampler<decltype(engine), decltype(sampler)>(launch);
               });
           });
}

} // namespace rngi

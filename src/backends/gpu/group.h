/* A group is what one thread makes from four consecutive words: at most 16 bytes of contiguous
 * output, so that a warp's stores are wide and coalesced. */
#ifndef RNG_SRC_BACKENDS_GPU_GROUP_H
#define RNG_SRC_BACKENDS_GPU_GROUP_H

#include "backends/gpu/sampler_types.h"
#include "platform/gpu/pack.h"

namespace rngi
{

using Words = Pack<uint32_t, 4>;

template <typename S>
RNGI_DEVICE void make_variates(Words &words)
{
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i += S::words)
        rngi_draw_variates(S::draw, words.at + i);
}

/* For a sampler with no inputs, whose values need no conversion. */
template <typename S>
RNGI_DEVICE Pack<typename S::Value, S::group> make_group(const typename S::Setup &setup,
                                                         Words words)
{
    make_variates<S>(words);
    Pack<typename S::Value, S::group> values;
    RNGI_UNROLL(16)
    for (int k = 0; k < S::group; k++)
        values.at[k] = S::value(setup, variate_at<typename S::Variate>(words.at, k), nullptr);
    return values;
}

/* Writes those of the elements first, first + 1, ... that lie in [0, count). `first` may have
 * wrapped below 0. */
template <typename Element, int size>
RNGI_DEVICE void put(void *data, uint64_t first, uint64_t count, const Pack<Element, size> &pack)
{
    const uintptr_t address = reinterpret_cast<uintptr_t>(data) + first * sizeof(Element);
    if (size > 1 && address % alignof(Pack<Element, size>) == 0 && first < count &&
        count - first >= size) {
        *reinterpret_cast<Pack<Element, size> *>(static_cast<Element *>(data) + first) = pack;
        return;
    }
    RNGI_UNROLL(16)
    for (int k = 0; k < size; k++)
        if (first + k < count)
            static_cast<Element *>(data)[first + k] = pack.at[k];
}

template <typename Element, typename Value, int size>
RNGI_DEVICE Pack<Element, size> converted(rng_type type, const Pack<Value, size> &values)
{
    Pack<Element, size> elements;
    RNGI_UNROLL(16)
    for (int k = 0; k < size; k++)
        store(elements.at, type, k, values.at[k]);
    return elements;
}

template <typename Value, int size>
RNGI_DEVICE Pack<uint16_t, size> as_halves(rng_type type, const Pack<Value, size> &values)
{
    return type == RNG_F16 ? converted<uint16_t>(RNG_F16, values)
                           : converted<uint16_t>(RNG_BF16, values);
}

/* Calls write(elements) with the values in whichever of the sampler's types the output has. */
template <typename S, typename Write>
RNGI_DEVICE void write_as(rng_type type, const Pack<typename S::Value, S::group> &values,
                          const Write &write)
{
    constexpr rng_type own = S::value_type;
    const uint32_t size = rng_type_size(type);
    if constexpr (is_bits<S>) {
        write(values);
    } else if constexpr (own == RNG_F32) {
        type == RNG_F32 ? write(values) : write(as_halves(type, values));
    } else if (type == RNG_F64) {
        write(converted<double>(RNG_F64, values));
    } else if (type == RNG_F32) {
        write(converted<float>(RNG_F32, values));
    } else if (own == RNG_F64 || rngi_is_real(type)) {
        write(as_halves(type, values));
    } else if constexpr (own != RNG_F64) {
        if (size == 1)
            write(converted<uint8_t>(RNG_U8, values));
        else if (size == 2)
            write(converted<uint16_t>(RNG_U16, values));
        else if (size == 4)
            write(converted<uint32_t>(RNG_U32, values));
        else
            write(converted<uint64_t>(RNG_U64, values));
    }
}

} // namespace rngi

#endif

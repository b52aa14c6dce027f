/* From rows of words to the elements of any job. A uniform branch chooses among the samplers of
 * one distribution, F, and parameters, types and strides are handled around it, once for them all.
 */
#ifndef RNG_SRC_BACKENDS_GPU_ELEMENTS_H
#define RNG_SRC_BACKENDS_GPU_ELEMENTS_H

#include "backends/gpu/rows.h"

namespace rngi
{

/* Variate i of a row belongs to element first + i, if begin <= i < end. */
struct RowSpan {
    uint64_t first;
    uint32_t begin, end;
};

/* What the kernel needs of a job and its sampler. */
struct Work {
    rngi_job job;
    volatile uint32_t *findings;
    rngi_draw_shape shape;
    rng_type value_type;
    uint32_t log2_row_variates; /* no row has more */
    bool has_inputs;
    bool plain; /* as Launch::is_plain */
};

RNGI_DEVICE rngi_scalar load_param(const rngi_job &job, int p, uint64_t index)
{
    rngi_scalar scalar = job.scalars[p];
    if (job.arrays >> p & 1) {
        const rngi_view &view = job.params[p];
        const int64_t offset = rngi_view_offset(&view, index);
        if (job.context.integers >> p & 1)
            scalar.u = rngi_load_integer(view.data, view.type, offset);
        else
            scalar.real = rngi_load_double(view.data, view.type, offset);
        if (job.not_negative >> p & 1)
            scalar.real = rngi_expose_negative(scalar.real);
    }
    return scalar;
}

RNGI_DEVICE uint64_t value_bits(float value)
{
    return rngi_bitsf(value);
}

RNGI_DEVICE uint64_t value_bits(double value)
{
    return rngi_bits(value);
}

template <typename Unsigned>
RNGI_DEVICE uint64_t value_bits(Unsigned value)
{
    return value;
}

template <typename S>
RNGI_DEVICE uint64_t sample(const Work &work, const Words &variates, const rngi_scalar *scalars)
{
    typename S::Param p[S::params + 1] = {};
    RNGI_UNROLL(5)
    for (int i = 0; i < S::params; i++)
        p[i] = S::param_of(scalars[i]);
    typename S::Setup setup = S::setup_in(work.job.setup);
    if (work.job.varying)
        setup = S::prepare(p, work.job.context);
    typename S::Value value;
    if (!checked_value<S>(setup, variate_at<typename S::Variate>(variates.at, 0), p,
                          work.job.context, value))
        work.findings[RNGI_FOUND_INVALID] = 1;
    return value_bits(value);
}

/* The value of element `index`, from the first of `variates`, as bits. */
template <typename F>
RNGI_DEVICE uint64_t make_value(const Work &work, const Words &variates, uint64_t index)
{
    constexpr int params = F::most_params;
    rngi_scalar scalars[params + 1] = {};
    if (work.job.arrays || work.has_inputs) {
        /* Each parameter enters at the end and the others move up. An index that varied would
         * put the array in memory, and an unrolled loop would copy load_param for each. */
        RNGI_UNROLL(1)
        for (int p = 0; p < params; p++) {
            scalars[params] = load_param(work.job, p, index);
            RNGI_UNROLL(5)
            for (int i = 0; i < params; i++)
                scalars[i] = scalars[i + 1];
        }
    }
    uint64_t bits = 0;
    F::choose(work.job.sampler,
              [&](auto sampler) { bits = sample<decltype(sampler)>(work, variates, scalars); });
    return bits;
}

/* The code for any type of value that F does not make is left out. */
template <typename F>
RNGI_DEVICE void store_value(const Work &work, uint64_t index, uint64_t bits)
{
    const rngi_view &out = work.job.out;
    const int64_t offset = rngi_view_offset(&out, index);
    if (F::template makes<float> && work.value_type == RNG_F32)
        store(out.data, out.type, offset, rngi_from_bitsf(static_cast<uint32_t>(bits)));
    else if (F::template makes<double> && work.value_type == RNG_F64)
        store(out.data, out.type, offset, rngi_from_bits(bits));
    else if constexpr (F::makes_integers)
        rngi_store_integer(out.data, out.type, offset, bits,
                           work.value_type == RNG_U32 ? UINT32_MAX : UINT64_MAX);
}

template <typename F>
RNGI_DEVICE Words load_draw(const Work &work, const uint32_t *row, uint32_t draw)
{
    const uint32_t log2_words = work.shape.log2_words;
    Words words = {};
    RNGI_UNROLL(4)
    for (uint32_t i = 0; i < 4; i++)
        if (i < 1U << log2_words)
            words.at[i] = row[(draw << log2_words) + i];
    F::choose(work.job.sampler,
              [&](auto sampler) { rngi_draw_variates(decltype(sampler)::draw, words.at); });
    return words;
}

/* Moves a draw's next variate to the front; it has two or four. */
RNGI_DEVICE void drop_variate(rngi_draw_shape shape, Words &variates)
{
    const uint32_t bits = 32U << shape.log2_words >> shape.log2_values;
    const uint64_t low = variate_at<uint64_t>(variates.at, 0),
                   high = variate_at<uint64_t>(variates.at, 1);
    const uint64_t next = bits >= 64 ? high : low >> bits;
    variates.at[0] = static_cast<uint32_t>(next);
    variates.at[1] = static_cast<uint32_t>(next >> 32);
}

/* A thread's task is one draw, or the eight of one byte of packed bits. */
template <typename F>
RNGI_DEVICE void make_elements(const Work &work, const Rows &rows, const RowSpan *spans)
{
    const bool packed = F::makes_integers && work.job.out.type == RNG_PACKED_BIT;
    const uint32_t log2_task = packed ? 3 : work.shape.log2_values;
    const uint32_t log2_tasks = work.log2_row_variates - log2_task;
    const uint32_t tasks = row_count << log2_tasks;
    RNGI_UNROLL(1)
    for (uint32_t task = threadIdx.x; task < tasks; task += row_count) {
        const uint32_t row = task >> log2_tasks;
        const RowSpan span = spans[row];
        const uint32_t begin = (task - (row << log2_tasks)) << log2_task;
        const uint32_t end = least(span.end, begin + (1U << log2_task));
        Words variates = {};
        uint32_t byte = 0;
        RNGI_UNROLL(1)
        for (uint32_t i = begin; i < end; i++) {
            if (packed || i == begin)
                variates = load_draw<F>(work, reinterpret_cast<const uint32_t *>(rows[row]),
                                        i >> work.shape.log2_values);
            else
                drop_variate(work.shape, variates);
            if (i < span.begin)
                continue;
            const uint64_t bits = make_value<F>(work, variates, span.first + i);
            if (packed)
                byte |= (bits & 1) << (i - begin);
            else
                store_value<F>(work, span.first + i, bits);
        }
        if (packed && begin < end)
            static_cast<uint8_t *>(work.job.out.data)[(span.first + begin) / 8] =
                static_cast<uint8_t>(byte);
    }
}

template <typename S>
RNGI_DEVICE void make_groups(const Work &work, const Rows &rows, const RowSpan *spans)
{
    const uint32_t column = threadIdx.x % row_groups, begin = column * S::group;
    RNGI_UNROLL(1)
    for (uint32_t row = threadIdx.x / row_groups; row < row_count; row += row_count / row_groups) {
        const RowSpan span = spans[row];
        if (begin < span.end)
            put(static_cast<typename S::Value *>(work.job.out.data) + (span.first + span.begin),
                uint64_t{begin} - span.begin, span.end - span.begin,
                make_group<S>(S::setup_in(work.job.setup), rows[row][column]));
    }
}

/* Every thread of the block calls this, between barriers. */
template <typename F>
RNGI_DEVICE void consume_rows(const Work &work, const Rows &rows, const RowSpan *spans)
{
    bool done = false;
    if (work.plain) {
        F::choose(work.job.sampler, [&](auto sampler) {
            using S = decltype(sampler);
            if constexpr (S::hot) {
                make_groups<S>(work, rows, spans);
                done = true;
            }
        });
    }
    if (!done)
        make_elements<F>(work, rows, spans);
}

} // namespace rngi

#endif

// A call of rng_fill_rows on made-up inputs, on either back end and in any layout. An input depends
// only on its row and column, so calls that must agree can be compared byte for byte.
#ifndef RNG_TEST_ROWS_PROBLEM_H
#define RNG_TEST_ROWS_PROBLEM_H

#include "arrays/element.h"
#include <rng/engines/mix_seed.h>
#include <rng/rng.h>

#include <cmath>
#include <cstring>
#include <deque>
#include <stdexcept>
#include <string>
#include <vector>

namespace rows
{

using Bytes = std::vector<unsigned char>;

enum class Layout { plain, transposed, reversed /* and with gaps */ };

struct Problem {
    rng_row_operation operation;
    rng_type in, out;
    int64_t rows = 1, length = 1;
    Layout layout = Layout::plain;
    bool broadcasts = false; // one row of inputs, and a scalar setting
    bool spoiled = false;    // every third row has an invalid element

    Problem sized(int64_t its_rows, int64_t its_length) const
    {
        Problem p = *this;
        p.rows = its_rows;
        p.length = its_length;
        return p;
    }
    bool picks() const { return operation <= RNG_WEIGHTED_CATEGORICAL; }
    bool can_be_spoiled() const
    {
        return operation != RNG_DIRECTION && operation < RNG_PERMUTE_ROWS;
    }
    std::string name() const
    {
        return "operation " + std::to_string(operation) + ", " + rng_type_name(in) + " to " +
               rng_type_name(out) + ", " + std::to_string(rows) + " x " + std::to_string(length) +
               ", layout " + std::to_string(static_cast<int>(layout)) +
               (broadcasts ? ", broadcast" : "") + (spoiled ? ", spoiled" : "");
    }
};

inline std::vector<Problem> kinds()
{
    return {{RNG_CATEGORICAL, RNG_BF16, RNG_I32},
            {RNG_CATEGORICAL, RNG_F16, RNG_U64},
            {RNG_CATEGORICAL, RNG_F32, RNG_F32},
            {RNG_CATEGORICAL, RNG_F64, RNG_I64},
            {RNG_WEIGHTED_CATEGORICAL, RNG_F32, RNG_U32},
            {RNG_DIRICHLET, RNG_F64, RNG_F64},
            {RNG_DIRICHLET, RNG_F32, RNG_BF16},
            {RNG_MULTINOMIAL, RNG_F64, RNG_I64},
            {RNG_MULTINOMIAL, RNG_BF16, RNG_F32},
            {RNG_MULTIVARIATE_HYPERGEOMETRIC, RNG_I32, RNG_U16},
            {RNG_DIRECTION, RNG_F64, RNG_F64},
            {RNG_MULTIVARIATE_NORMAL, RNG_F64, RNG_F64},
            {RNG_MULTIVARIATE_NORMAL, RNG_F32, RNG_F16},
            {RNG_PERMUTE_ROWS, RNG_F64, RNG_F64},
            {RNG_SHUFFLE_ROWS, RNG_I16, RNG_I16}};
}

// Rows [first, first + count) of a problem, with their memory and workspace.
class Call
{
public:
    static constexpr int64_t depth = 3; // of a factor

    Call(rng_generator *its_gen, const Problem &problem, int64_t its_first = 0, int64_t count = -1)
        : gen(its_gen), p(problem), first(its_first),
          rows(count < 0 ? p.rows : count), whole{p.rows, p.length}, origin{first, 0}
    {
        const auto input = [this](int64_t row, int64_t column) { return input_at(row, column); };
        const bool shuffles = p.operation == RNG_SHUFFLE_ROWS;
        out = rng_shard(matrix(p.out, rows, p.picks() ? 1 : p.length, shuffles, input).array, whole,
                        origin);
        out.rank = p.picks() ? 1 : 2;
        if (p.operation != RNG_DIRECTION && !shuffles)
            params = {
                rng_each(&matrix(p.in, p.broadcasts ? 1 : rows, p.length, true, input).array)};
        if (p.operation == RNG_CATEGORICAL)
            params.push_back(setting(RNG_F64, {0.7, 0, 1, 1e-30, 1e30, 3}));
        if (p.operation == RNG_MULTINOMIAL)
            params.insert(params.begin(), setting(RNG_I64, {1e7, 0, 1, 40, 5000}));
        if (p.operation == RNG_MULTIVARIATE_HYPERGEOMETRIC)
            params.insert(params.begin(), setting(RNG_I32, {6e4, 0, 1, 40, 5000}));
        if (p.operation == RNG_MULTIVARIATE_NORMAL)
            params.push_back(rng_each(&matrix(p.in, p.length, depth, true, factor_at).array));
        must(rng_rows_workspace(gen, p.operation, &out, params.data(), params.size(), &bytes));
        must(rng_alloc(gen, &workspace, bytes + 1));
    }
    Call(const Call &) = delete;
    ~Call()
    {
        rng_free(gen, workspace);
        for (const Matrix &m : matrices)
            rng_free(gen, m.memory);
    }

    rng_status run() const
    {
        return rng_fill_rows(gen, p.operation, &out, params.data(), params.size(), workspace,
                             bytes);
    }

    // In row-major order. It throws if anything between the elements was written.
    Bytes result() const
    {
        const Matrix &m = matrices.front();
        const size_t size = rng_type_size(p.out);
        Bytes memory(m.bytes), elements;
        must(rng_copy_to_host(gen, memory.data(), m.memory, m.bytes));
        for (int64_t i = 0; i < m.shape[0] * m.shape[1]; i++) {
            unsigned char *element = &memory[m.at(i / m.shape[1], i % m.shape[1]) * size];
            elements.insert(elements.end(), element, element + size);
            std::memset(element, blank, size);
        }
        if (memory != Bytes(m.bytes, blank))
            throw std::runtime_error(p.name() + " wrote outside out");
        return elements;
    }

    Bytes make() const
    {
        must(run());
        return result();
    }

    rng_array out{};
    std::vector<rng_param> params;
    void *workspace = nullptr;
    size_t bytes = 0;

private:
    static constexpr unsigned char blank = 0xcd;

    struct Matrix {
        int64_t shape[2], strides[2], start;
        size_t bytes;
        void *memory;
        rng_array array;

        int64_t at(int64_t row, int64_t column) const
        {
            return start + row * strides[0] + column * strides[1];
        }
    };

    void must(rng_status status) const
    {
        if (status != RNG_OK)
            throw std::runtime_error(p.name() + ": " + rng_message(gen));
    }

    static double factor_at(int64_t row, int64_t column)
    {
        return static_cast<double>((row * 5 + column * 3) % 11 - 5) / 7;
    }

    double input_at(int64_t own_row, int64_t column) const
    {
        const bool shared = p.broadcasts && p.operation != RNG_SHUFFLE_ROWS;
        const int64_t row = shared ? 0 : first + own_row;
        const uint64_t hash = rng_mix_seed(static_cast<uint64_t>(row << 32 | column));
        const double u = static_cast<double>(hash >> 40) * 0x1p-24;
        const bool absent = column > 0 && hash % 5 == 0;
        if (p.spoiled && row % 3 == 0 && column == p.length - 1)
            return p.in == RNG_I32 ? -1 : NAN;
        if (p.operation == RNG_CATEGORICAL)
            return absent ? -HUGE_VAL : 12 * u - 7;
        if (p.operation == RNG_MULTIVARIATE_HYPERGEOMETRIC)
            return absent ? 0 : std::floor((column ? 300 : 1e5) * (1 + u));
        if (p.operation < RNG_DIRECTION)
            return absent ? 0 : 1e-3 + 9 * u * u * u;
        return std::floor(6e4 * u) - 3e4;
    }

    template <typename Value>
    Matrix &matrix(rng_type type, int64_t height, int64_t width, bool is_input, const Value &value)
    {
        const size_t size = rng_type_size(type);
        Matrix m = {{height, width}, {width, 1}, 1};
        if (p.layout == Layout::transposed)
            m = {{height, width}, {1, height}, 1};
        if (p.layout == Layout::reversed)
            m = {{height, width}, {2 * width + 1, -2}, 2 * width};
        const int64_t room = p.layout == Layout::reversed ? 2 * width + 1 : width;
        m.bytes = static_cast<size_t>((height + 1) * room + 2) * size;
        Bytes host(m.bytes, blank);
        for (int64_t i = 0; is_input && i < height * width; i++) {
            const double x = value(i / width, i % width);
            const int64_t at = m.at(i / width, i % width);
            if (rngi_is_real(type))
                rngi_store_double(host.data(), type, at, x);
            else
                rngi_store_integer(host.data(), type, at, static_cast<int64_t>(x), UINT64_MAX);
        }
        must(rng_alloc(gen, &m.memory, m.bytes));
        must(rng_copy_from_host(gen, m.memory, host.data(), m.bytes));
        Matrix &kept = matrices.emplace_back(m);
        kept.array = rng_tensor(type, static_cast<char *>(m.memory) + m.start * size, 2, kept.shape,
                                kept.strides);
        return kept;
    }

    // Rows take these in turn.
    rng_param setting(rng_type type, const std::vector<double> &values)
    {
        if (p.broadcasts)
            return rng_real(values[0]);
        Matrix &m = matrix(type, rows, 1, true, [&](int64_t row, int64_t) {
            return values[static_cast<size_t>(first + row) % values.size()];
        });
        m.array.rank = 1;
        return rng_each(&m.array);
    }

    rng_generator *gen;
    Problem p;
    int64_t first, rows, whole[2], origin[2];
    std::deque<Matrix> matrices; // out's is the first
};

} // namespace rows

#endif

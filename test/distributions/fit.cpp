#include "distributions/fit.h"

#include <gsl/gsl_cdf.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace
{

using testing::AssertionFailure;
using testing::AssertionResult;
using testing::AssertionSuccess;

constexpr double alarm_level = 1e-6;
constexpr double fewest_expected = 200; /* in a cell, for the chi-square limit to hold so far out */
constexpr size_t most_cells = 128, groups = 8, call_size = 10000;

/* The least double whose cdf is at least p, by bisection on doubles in their order. */
double quantile(const Cdf &cdf, double p)
{
    const auto at = [](int64_t rank) {
        return rank < 0 ? -rngi_from_bits(-rank) : rngi_from_bits(rank);
    };
    int64_t high = static_cast<int64_t>(rngi_bits(1e305)), low = -high;
    while (low + 1 < high) {
        const int64_t middle = (low >> 1) + (high >> 1) + (low & high & 1);
        (cdf(at(middle)) >= p ? high : low) = middle;
    }
    return at(high);
}

/* Cell i holds values in (edges[i - 1], edges[i]]. */
struct Cells {
    std::array<double, most_cells> edges, shares;
    std::array<uint8_t, most_cells> group = {};
    size_t count = 0;

    Cells(const Cdf &cdf, double samples)
    {
        Values wanted;
        for (int i = 1; i < 80; i++)
            wanted.push_back(i / 80.0);
        for (int i = 7; i < 28; i++)
            wanted.insert(wanted.end(), {std::ldexp(1, -i), 1 - std::ldexp(1, -i)});
        std::sort(wanted.begin(), wanted.end());
        edges.fill(infinity);
        double below = 0;
        for (const double p : wanted) {
            const double edge = quantile(cdf, p), reached = cdf(edge);
            if (std::min(reached - below, 1 - reached) * samples < fewest_expected)
                continue;
            add(edge, below, reached);
            below = reached;
        }
        add(infinity, below, 1);
    }

    void add(double edge, double below, double reached)
    {
        edges[count] = edge;
        group[count] = static_cast<uint8_t>((below + reached) / 2 * groups);
        shares[count++] = reached - below;
    }

    /* Binary searches side by side, since each alone waits on its loads. */
    std::vector<uint32_t> find(const Values &values) const
    {
        std::vector<uint32_t> cells(values.size());
        for (uint32_t step = most_cells / 2; step > 0; step /= 2)
            for (size_t i = 0; i < values.size(); i++)
                cells[i] += step * (edges[cells[i] + step - 1] < values[i]);
        return cells;
    }
};

AssertionResult judge(const char *what, double chi_square, size_t freedom)
{
    if (freedom == 0 || gsl_cdf_chisq_Q(chi_square, static_cast<double>(freedom)) > alarm_level)
        return AssertionSuccess();
    return AssertionFailure() << what << ": chi-square " << chi_square << " on " << freedom;
}

using Pairs = std::array<std::array<uint64_t, groups>, groups>;

AssertionResult judge_pairs(const char *what, const Pairs &pairs)
{
    std::array<double, groups> rows = {}, columns = {};
    for (size_t i = 0; i < groups * groups; i++) {
        rows[i / groups] += static_cast<double>(pairs[i / groups][i % groups]);
        columns[i % groups] += static_cast<double>(pairs[i / groups][i % groups]);
    }
    const double total = std::accumulate(rows.begin(), rows.end(), 0.0);
    double chi_square = 0;
    for (size_t i = 0; i < groups * groups; i++) {
        const double expected = rows[i / groups] * columns[i % groups] / total;
        if (expected > 0)
            chi_square +=
                std::pow(static_cast<double>(pairs[i / groups][i % groups]) - expected, 2) /
                expected;
    }
    const auto freedom = [](const auto &sums) {
        return groups - 1 - std::count(sums.begin(), sums.end(), 0.0);
    };
    return judge(what, chi_square, freedom(rows) * freedom(columns));
}

/* The greatest real that rounds to at most x in a type of so many digits. */
double rounding_edge(double x, int digits, int least_exponent)
{
    const auto spacing = [=](double y) {
        return std::ldexp(1, std::max(y == 0 ? least_exponent : std::ilogb(y), least_exponent) -
                                 digits + 1);
    };
    const double value = std::floor(x / spacing(x)) * spacing(x);
    return value + spacing(std::nextafter(value, infinity)) / 2;
}

Cdf from_ratios(double mean, double most, const std::function<long double(long double)> &ratio)
{
    const double reach = 12 * std::sqrt(mean) + 40;
    const double first = std::max(0.0, std::floor(mean - reach));
    std::vector<long double> weights(static_cast<size_t>(std::min(most, mean + reach) - first) + 1,
                                     1);
    for (size_t i = 1; i < weights.size(); i++)
        weights[i] = weights[i - 1] * ratio(first + static_cast<double>(i));
    return tabulated(first, weights);
}

} // namespace

AssertionResult fits(const Source &source, const Cdf &cdf, size_t count)
{
    const Cells cells(cdf, static_cast<double>(count));
    if (cells.count < 2)
        return AssertionFailure() << "the reference leaves nothing to test";
    std::array<uint64_t, most_cells> seen = {};
    Pairs neighbours = {}, calls = {};
    std::vector<uint8_t> now(call_size), before(call_size);
    bool any_nan = false;
    for (size_t call = 0; call < count / call_size; call++, now.swap(before)) {
        const Values values = source(call_size);
        const std::vector<uint32_t> found = cells.find(values);
        for (size_t i = 0; i < call_size; i++) {
            const size_t cell = found[i];
            any_nan |= std::isnan(values[i]);
            seen[cell]++;
            now[i] = cells.group[cell];
        }
        /* Pairs must not overlap, so calls take turns at where they start. */
        for (size_t i = call % 2; i + 1 < call_size; i += 2)
            neighbours[now[i]][now[i + 1]]++;
        for (size_t i = 0; call % 2 && i < call_size; i++)
            calls[before[i]][now[i]]++;
    }
    if (any_nan)
        return AssertionFailure() << "NaN";
    double chi_square = 0;
    for (size_t cell = 0; cell < cells.count; cell++) {
        const double expected = cells.shares[cell] * static_cast<double>(count);
        chi_square += std::pow(static_cast<double>(seen[cell]) - expected, 2) / expected;
    }
    for (const AssertionResult &result :
         {judge("fit", chi_square, cells.count - 1), judge_pairs("neighbours", neighbours),
          judge_pairs("calls", calls)})
        if (!result)
            return result;
    return AssertionSuccess();
}

AssertionResult fits(const Law &law, const Cdf &cdf, size_t count)
{
    const int digits = law.type == RNG_F32 ? 24 : law.type == RNG_F16 ? 11 : 8;
    const int least_exponent = law.type == RNG_F16 ? -14 : -126;
    const Cdf rounded = [&](double x) { return cdf(rounding_edge(x, digits, least_exponent)); };
    const bool narrow = rngi_is_real(law.type) && law.type != RNG_F64;
    return fits(law.source(), narrow ? rounded : cdf, count) << " for " << law.name();
}

AssertionResult independent(const Values &xs, const Values &ys)
{
    Values sorted = xs;
    std::sort(sorted.begin(), sorted.end());
    const auto group = [&](double x) {
        size_t g = 0;
        while (g + 1 < groups && x > sorted[(g + 1) * sorted.size() / groups])
            g++;
        return g;
    };
    Pairs pairs = {};
    for (size_t i = 0; i < xs.size(); i++)
        pairs[group(xs[i])][group(ys[i])]++;
    return judge_pairs("pairs", pairs);
}

AssertionResult has_share(const Values &values, double share,
                          const std::function<bool(double)> &holds)
{
    const double n = static_cast<double>(values.size()),
                 seen = static_cast<double>(count_if(values, holds));
    if (std::abs(seen - n * share) < z_limit * std::sqrt(n * share * (1 - share)))
        return AssertionSuccess();
    return AssertionFailure() << "the share is " << seen / n << ", not " << share;
}

/* The limit on the deviation allows for a kurtosis of 9, the exponential's. */
AssertionResult has_moments(const Values &values, double mean, double deviation)
{
    const Moments seen = moments(values);
    const double limit = z_limit * deviation / std::sqrt(static_cast<double>(values.size()));
    if (std::abs(seen.mean - mean) < limit &&
        std::abs(seen.deviation - deviation) < limit * std::sqrt(2))
        return AssertionSuccess();
    return AssertionFailure() << "mean " << seen.mean << ", deviation " << seen.deviation;
}

Cdf tabulated(double first, const std::vector<long double> &weights)
{
    std::vector<long double> sums(weights.size());
    std::partial_sum(weights.begin(), weights.end(), sums.begin());
    return [first, sums](double x) {
        const double place = std::min(std::floor(x) - first, static_cast<double>(sums.size() - 1));
        return place < 0 ? 0 : static_cast<double>(sums[static_cast<size_t>(place)] / sums.back());
    };
}

Cdf poisson_cdf(double lambda)
{
    return from_ratios(lambda, infinity, [=](long double k) { return lambda / k; });
}

Cdf binomial_cdf(double n, double p)
{
    return from_ratios(n * p, n, [=](long double k) { return (n - k + 1) / k * p / (1 - p); });
}

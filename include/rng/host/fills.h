/* The general fill, and one wrapper for each distribution. A fill writes to memory on the
 * generator's back end; on a GPU it is queued on the generator's stream and returns at once. */
#ifndef RNG_HOST_FILLS_H
#define RNG_HOST_FILLS_H

#include <rng/host/array.h>
#include <rng/host/generator.h>

/* Each takes the parameters of its wrapper, in the same order. */
typedef enum rng_distribution {
    RNG_BITS = 1,
    RNG_UNIFORM = 2,
    RNG_NORMAL = 3,
    RNG_LOGNORMAL = 4,
    RNG_EXPONENTIAL = 5,
    RNG_MASK = 6,
    RNG_UNSCALED_DROPOUT = 7,
    RNG_SCALED_DROPOUT = 8,
    RNG_ALPHA_DROPOUT = 9,
    RNG_MERGE = 10,
    RNG_INTEGERS = 11,
    RNG_INTEGERS_INCLUSIVE = 12,
    RNG_BERNOULLI = 13,
    RNG_LOGUNIFORM = 14,
    RNG_TRUNCATED_NORMAL = 15,
    RNG_GAMMA = 16,
    RNG_BETA = 17,
    RNG_CHI_SQUARED = 18,
    RNG_STUDENT_T = 19,
    RNG_POISSON = 20,
    RNG_BINOMIAL = 21,
    RNG_GEOMETRIC = 22,
    RNG_POISSON_BINOMIAL = 23,
    RNG_CHOICE = 24,
    RNG_CAUCHY = 25,
    RNG_GUMBEL = 26,
    RNG_LAPLACE = 27,
    RNG_LOGISTIC = 28,
    RNG_LOMAX = 29,
    RNG_POWER = 30,
    RNG_RAYLEIGH = 31,
    RNG_TRIANGULAR = 32,
    RNG_WEIBULL = 33,
    RNG_LOG_OF_GAMMA = 34,
    RNG_FISHER_F = 35,
    RNG_NONCENTRAL_CHI_SQUARED = 36,
    RNG_NONCENTRAL_F = 37,
    RNG_VON_MISES = 38,
    RNG_WALD = 39,
    RNG_NEGATIVE_BINOMIAL = 40,
    RNG_HYPERGEOMETRIC = 41,
    RNG_LOGSERIES = 42,
    RNG_ZIPF = 43,
    RNG_STOCHASTIC_ROUND = 44
} rng_distribution;

typedef enum rng_param_kind {
    RNG_PARAM_REAL = 1,
    RNG_PARAM_INT = 2,
    RNG_PARAM_UINT = 3,
    RNG_PARAM_ARRAY = 4,
    RNG_PARAM_TABLE = 5
} rng_param_kind;

typedef struct rng_table rng_table; /* see table.h */

typedef struct rng_param {
    rng_param_kind kind;
    union {
        double real;
        int64_t i;
        uint64_t u;
        const rng_array *array;
        const rng_table *table;
    } value;
} rng_param;

#define RNGI_PARAM_OF(name, type, its_kind, field) \
    static inline rng_param rng_##name(type value) \
    {                                              \
        rng_param param;                           \
        param.kind = its_kind;                     \
        param.value.field = value;                 \
        return param;                              \
    }
RNGI_PARAM_OF(real, double, RNG_PARAM_REAL, real)
RNGI_PARAM_OF(int, int64_t, RNG_PARAM_INT, i)
RNGI_PARAM_OF(uint, uint64_t, RNG_PARAM_UINT, u)
/* A value for each element: an array of any type, on the generator's back end, broadcast to the
 * output's shape (a shard's own shape) as numpy does. An invalid element gives NaN, or all ones in
 * an integer, and rng_poll reports it. */
RNGI_PARAM_OF(each, const rng_array *, RNG_PARAM_ARRAY, array)
RNGI_PARAM_OF(from_table, const rng_table *, RNG_PARAM_TABLE, table)

/* A stream for each entry, which is each index of an output's first dimension. Each of these is an
 * integer for all entries, or rng_each of a vector of integers on the back end, which is read when
 * the fill runs. They are taken as unsigned 64-bit numbers. */
typedef struct rng_batch {
    rng_param seeds, subsequences, offsets;
} rng_batch;

/* `array`, with each entry getting what a new generator of the same engine would give it alone, if
 * started at the entry's seed, subsequence and offset. The generator's own position is neither used
 * nor moved. For counter-based engines. `batch` is borrowed until the call returns. */
static inline rng_array rng_batched(rng_array array, const rng_batch *batch)
{
    array.size |= RNG_ARRAY_BATCHED;
    array.batch = batch;
    return array;
}

/* What to add to the offsets, so that each entry goes on after the generator's last batched call:
 * the outputs that an entry took, counting any that it only began. */
RNGI_API uint64_t rng_get_batch_advance(const rng_generator *gen);

RNGI_API rng_status rng_fill(rng_generator *gen, rng_distribution distribution,
                             const rng_array *out, const rng_param *params, size_t param_count);

/* Distributions are numbered from 1 with no gaps, and their parameters from 0; past the last, a
 * name is null. */
RNGI_API const char *rng_distribution_name(rng_distribution distribution);
RNGI_API const char *rng_param_name(rng_distribution distribution, size_t index);
RNGI_API const char *rng_type_name(rng_type type);

static inline rng_status rngi_fill_reals(rng_generator *gen, rng_distribution distribution,
                                         rng_array out, size_t count, double a, double b)
{
    /* g++ would copy `out` whole, and stall for 15 ns on the narrow stores that made it. */
    const rng_array copy = {out.size,  out.type,    out.data,  out.rank,   out.shared, out.count,
                            out.shape, out.strides, out.whole, out.origin, out.batch};
    const rng_param params[] = {rng_real(a), rng_real(b)};
    return rng_fill(gen, distribution, &copy, params, count);
}

/* The engine's own outputs, cut or joined to any integer type, low bits first. */
static inline rng_status rng_fill_bits(rng_generator *gen, rng_array out)
{
    return rngi_fill_reals(gen, RNG_BITS, out, 0, 0, 0);
}

/* These four write f16, bf16, f32 or f64. For all but f64, parameters are first rounded to f32. */

/* On [low, high), after rounding too. Bounds that are equal in the type give that value. */
static inline rng_status rng_fill_uniform(rng_generator *gen, rng_array out, double low,
                                          double high)
{
    return rngi_fill_reals(gen, RNG_UNIFORM, out, 2, low, high);
}

static inline rng_status rng_fill_normal(rng_generator *gen, rng_array out, double mean,
                                         double stddev)
{
    return rngi_fill_reals(gen, RNG_NORMAL, out, 2, mean, stddev);
}

/* mu and sigma are the mean and standard deviation of the logarithm. */
static inline rng_status rng_fill_lognormal(rng_generator *gen, rng_array out, double mu,
                                            double sigma)
{
    return rngi_fill_reals(gen, RNG_LOGNORMAL, out, 2, mu, sigma);
}

static inline rng_status rng_fill_exponential(rng_generator *gen, rng_array out, double rate)
{
    return rngi_fill_reals(gen, RNG_EXPONENTIAL, out, 1, rate, 0);
}

/* These write any real type too, but work in f64 and round only the value. */

/* On [low, high), after rounding too. Bounds that are equal in the type give that value. */
static inline rng_status rng_fill_loguniform(rng_generator *gen, rng_array out, double low,
                                             double high)
{
    return rngi_fill_reals(gen, RNG_LOGUNIFORM, out, 2, low, high);
}

/* On [low, high], after rounding too. The bounds are values, not deviations, and may be infinite.
 */
static inline rng_status rng_fill_truncated_normal(rng_generator *gen, rng_array out, double mean,
                                                   double stddev, double low, double high)
{
    const rng_param params[] = {rng_real(mean), rng_real(stddev), rng_real(low), rng_real(high)};
    return rng_fill(gen, RNG_TRUNCATED_NORMAL, &out, params, 4);
}

static inline rng_status rng_fill_gamma(rng_generator *gen, rng_array out, double shape,
                                        double scale)
{
    return rngi_fill_reals(gen, RNG_GAMMA, out, 2, shape, scale);
}

static inline rng_status rng_fill_beta(rng_generator *gen, rng_array out, double a, double b)
{
    return rngi_fill_reals(gen, RNG_BETA, out, 2, a, b);
}

static inline rng_status rng_fill_chi_squared(rng_generator *gen, rng_array out, double df)
{
    return rngi_fill_reals(gen, RNG_CHI_SQUARED, out, 1, df, 0);
}

static inline rng_status rng_fill_student_t(rng_generator *gen, rng_array out, double df)
{
    return rngi_fill_reals(gen, RNG_STUDENT_T, out, 1, df, 0);
}

static inline rng_status rng_fill_cauchy(rng_generator *gen, rng_array out, double loc,
                                         double scale)
{
    return rngi_fill_reals(gen, RNG_CAUCHY, out, 2, loc, scale);
}

/* Of maxima. */
static inline rng_status rng_fill_gumbel(rng_generator *gen, rng_array out, double loc,
                                         double scale)
{
    return rngi_fill_reals(gen, RNG_GUMBEL, out, 2, loc, scale);
}

static inline rng_status rng_fill_laplace(rng_generator *gen, rng_array out, double loc,
                                          double scale)
{
    return rngi_fill_reals(gen, RNG_LAPLACE, out, 2, loc, scale);
}

static inline rng_status rng_fill_logistic(rng_generator *gen, rng_array out, double loc,
                                           double scale)
{
    return rngi_fill_reals(gen, RNG_LOGISTIC, out, 2, loc, scale);
}

/* On [0, infinity); numpy's pareto(a) is shape a and scale 1. */
static inline rng_status rng_fill_lomax(rng_generator *gen, rng_array out, double shape,
                                        double scale)
{
    return rngi_fill_reals(gen, RNG_LOMAX, out, 2, shape, scale);
}

/* On [0, 1], with density a x^(a - 1). */
static inline rng_status rng_fill_power(rng_generator *gen, rng_array out, double a)
{
    return rngi_fill_reals(gen, RNG_POWER, out, 1, a, 0);
}

static inline rng_status rng_fill_rayleigh(rng_generator *gen, rng_array out, double scale)
{
    return rngi_fill_reals(gen, RNG_RAYLEIGH, out, 1, scale, 0);
}

/* On [left, right], after rounding too. */
static inline rng_status rng_fill_triangular(rng_generator *gen, rng_array out, double left,
                                             double mode, double right)
{
    const rng_param params[] = {rng_real(left), rng_real(mode), rng_real(right)};
    return rng_fill(gen, RNG_TRIANGULAR, &out, params, 3);
}

static inline rng_status rng_fill_weibull(rng_generator *gen, rng_array out, double shape,
                                          double scale)
{
    return rngi_fill_reals(gen, RNG_WEIBULL, out, 2, shape, scale);
}

/* The logarithm of a gamma of scale 1, which does not underflow as that gamma can. */
static inline rng_status rng_fill_log_of_gamma(rng_generator *gen, rng_array out, double shape)
{
    return rngi_fill_reals(gen, RNG_LOG_OF_GAMMA, out, 1, shape, 0);
}

static inline rng_status rng_fill_fisher_f(rng_generator *gen, rng_array out, double dfnum,
                                           double dfden)
{
    return rngi_fill_reals(gen, RNG_FISHER_F, out, 2, dfnum, dfden);
}

static inline rng_status rng_fill_noncentral_chi_squared(rng_generator *gen, rng_array out,
                                                         double df, double nonc)
{
    return rngi_fill_reals(gen, RNG_NONCENTRAL_CHI_SQUARED, out, 2, df, nonc);
}

static inline rng_status rng_fill_noncentral_f(rng_generator *gen, rng_array out, double dfnum,
                                               double dfden, double nonc)
{
    const rng_param params[] = {rng_real(dfnum), rng_real(dfden), rng_real(nonc)};
    return rng_fill(gen, RNG_NONCENTRAL_F, &out, params, 3);
}

/* An angle on [-pi, pi], before it is rounded to the type. */
static inline rng_status rng_fill_von_mises(rng_generator *gen, rng_array out, double mu,
                                            double kappa)
{
    return rngi_fill_reals(gen, RNG_VON_MISES, out, 2, mu, kappa);
}

/* The inverse Gaussian; numpy calls its shape `scale`. */
static inline rng_status rng_fill_wald(rng_generator *gen, rng_array out, double mean, double shape)
{
    return rngi_fill_reals(gen, RNG_WALD, out, 2, mean, shape);
}

/* These write any integer type that holds the bounds. */

/* On [low, high). */
static inline rng_status rng_fill_integers(rng_generator *gen, rng_array out, int64_t low,
                                           int64_t high)
{
    const rng_param params[] = {rng_int(low), rng_int(high)};
    return rng_fill(gen, RNG_INTEGERS, &out, params, 2);
}

/* On [low, high], so a type's whole range too: rng_uint(0) and rng_uint(UINT64_MAX). */
static inline rng_status rng_fill_integers_inclusive(rng_generator *gen, rng_array out,
                                                     rng_param low, rng_param high)
{
    const rng_param params[] = {low, high};
    return rng_fill(gen, RNG_INTEGERS_INCLUSIVE, &out, params, 2);
}

/* Counts go to any type, integer or real, that holds every possible value exactly. */

/* 1 with probability p, else 0. RNG_PACKED_BIT packs them. */
static inline rng_status rng_fill_bernoulli(rng_generator *gen, rng_array out, double p)
{
    return rngi_fill_reals(gen, RNG_BERNOULLI, out, 1, p, 0);
}

static inline rng_status rng_fill_poisson(rng_generator *gen, rng_array out, double lambda)
{
    return rngi_fill_reals(gen, RNG_POISSON, out, 1, lambda, 0);
}

/* The successes in n trials. */
static inline rng_status rng_fill_binomial(rng_generator *gen, rng_array out, uint64_t n, double p)
{
    const rng_param params[] = {rng_uint(n), rng_real(p)};
    return rng_fill(gen, RNG_BINOMIAL, &out, params, 2);
}

/* The trials up to the first success, from 1. */
static inline rng_status rng_fill_geometric(rng_generator *gen, rng_array out, double p)
{
    return rngi_fill_reals(gen, RNG_GEOMETRIC, out, 1, p, 0);
}

/* The failures before the nth success; n need not be whole. */
static inline rng_status rng_fill_negative_binomial(rng_generator *gen, rng_array out, double n,
                                                    double p)
{
    return rngi_fill_reals(gen, RNG_NEGATIVE_BINOMIAL, out, 2, n, p);
}

/* The good items in a sample without replacement. */
static inline rng_status rng_fill_hypergeometric(rng_generator *gen, rng_array out, uint64_t good,
                                                 uint64_t bad, uint64_t sample)
{
    const rng_param params[] = {rng_uint(good), rng_uint(bad), rng_uint(sample)};
    return rng_fill(gen, RNG_HYPERGEOMETRIC, &out, params, 3);
}

/* From 1, with P(k) in proportion to p^k / k. */
static inline rng_status rng_fill_logseries(rng_generator *gen, rng_array out, double p)
{
    return rngi_fill_reals(gen, RNG_LOGSERIES, out, 1, p, 0);
}

/* From 1 to 2^63 - 1, with P(k) in proportion to k^-a. */
static inline rng_status rng_fill_zipf(rng_generator *gen, rng_array out, double a)
{
    return rngi_fill_reals(gen, RNG_ZIPF, out, 1, a, 0);
}

#endif

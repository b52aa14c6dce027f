/* Prices two call options by simulation, with Philox and with scrambled Sobol points, and compares
 * the prices with the Black-Scholes formula. A GPU draws the normals if there is one.
 *
 * Each option pays on the geometric mean of the stock's price at evenly spaced dates. With one date
 * it is the European call; with twelve it is an Asian call, and a path is a point in 12 dimensions.
 */
#include "../check.h"
#include <math.h>
#include <rng/rng.h>
#include <stdio.h>

enum { MAX_DATES = 12, MIN_PATHS = 1 << 4, MAX_PATHS = 1 << 14, REPLICATES = 64 };

/* The options expire in one year. */
static const double spot = 100, strike = 100, rate = 0.05, volatility = 0.2;

static double log_growth(double years)
{
    return (rate - volatility * volatility / 2) * years;
}

static double normal_cdf(double z)
{
    return erfc(-z / sqrt(2)) / 2;
}

/* The logarithm of a geometric mean is normal, so the formula holds for any number of dates. */
static double black_scholes(int dates)
{
    const double mean = log(spot) + log_growth((dates + 1.0) / (2 * dates));
    const double stddev = volatility * sqrt((dates + 1.0) * (2 * dates + 1) / 6) / dates;
    const double forward = exp(mean + stddev * stddev / 2), d = (mean - log(strike)) / stddev;
    return exp(-rate) * (forward * normal_cdf(d + stddev) - strike * normal_cdf(d));
}

/* A Brownian path at each date, from a standard normal for each. */
typedef void path_maker(double *path, const double *normals, int dates);

static void step_by_step(double *path, const double *normals, int dates)
{
    for (int date = 1; date <= dates; date++)
        path[date] = path[date - 1] + normals[date - 1] / sqrt(dates);
}

/* The last date first, then the middle of each gap, widest gaps first. The first normals then
 * decide most of the path, and those are the dimensions in which Sobol points are most even. */
static void by_bridge(double *path, const double *normals, int dates)
{
    struct {
        int from, to;
    } gaps[2 * MAX_DATES] = {{0, dates}};
    path[dates] = *normals++;
    for (int next = 0, known = 1; next < known; next++) {
        const int from = gaps[next].from, to = gaps[next].to, middle = (from + to) / 2;
        if (middle == from)
            continue;
        const double share = (double)(middle - from) / (to - from);
        path[middle] = path[from] + share * (path[to] - path[from]) +
                       sqrt(share * (to - middle) / dates) * *normals++;
        gaps[known].from = from;
        gaps[known++].to = middle;
        gaps[known].from = middle;
        gaps[known++].to = to;
    }
}

/* The discounted payoff of one path. */
static double payoff(const double *path, int dates)
{
    double sum = 0;
    for (int date = 1; date <= dates; date++)
        sum += log_growth((double)date / dates) + volatility * path[date];
    return exp(-rate) * fmax(spot * exp(sum / dates) - strike, 0);
}

/* One estimate. A seed is a key for Philox, and a scrambling for Sobol. */
static double simulate(rng_generator *gen, double *memory, uint64_t seed, path_maker *make_path,
                       int dates, int paths)
{
    static double normals[MAX_PATHS * MAX_DATES];
    const size_t count = (size_t)paths * dates;
    check(rng_set_seed(gen, seed), gen);
    check(rng_fill_normal(gen, rng_f64(memory, count), 0, 1), gen);
    check(rng_copy_to_host(gen, normals, memory, count * sizeof *normals), gen);
    double sum = 0, path[MAX_DATES + 1] = {0};
    for (size_t first = 0; first < count; first += dates) {
        make_path(path, &normals[first], dates);
        sum += payoff(path, dates);
    }
    return sum / paths;
}

static void price(const char *method, rng_engine engine, path_maker *make_path, int dates)
{
    rng_generator *gen;
    check(rng_create(&gen, engine, RNG_BACKEND_AUTO, 0), NULL);
    if (rng_engine_is_quasi(engine))
        check(rng_set_dimensions(gen, dates), gen);
    void *memory;
    check(rng_alloc(gen, &memory, sizeof(double[MAX_PATHS][MAX_DATES])), gen);

    /* Sobol points are balanced in powers of two. They are not independent, so the spread of their
     * payoffs says nothing of the error; the spread of whole replicates does. */
    for (int paths = MIN_PATHS; paths <= MAX_PATHS; paths *= 4) {
        double estimates[REPLICATES], mean = 0, squares = 0;
        for (int i = 0; i < REPLICATES; i++) {
            estimates[i] = simulate(gen, memory, i, make_path, dates, paths);
            mean += estimates[i] / REPLICATES;
        }
        for (int i = 0; i < REPLICATES; i++)
            squares += (estimates[i] - mean) * (estimates[i] - mean);
        const double standard_error = sqrt(squares / (REPLICATES - 1) / REPLICATES);
        printf("%-12s %5d %8d %10.6f %14.6f %10.6f\n", method, dates, paths * REPLICATES, mean,
               standard_error, black_scholes(dates));
    }
    check(rng_free(gen, memory), gen);
    rng_destroy(gen);
}

int main(void)
{
    puts("method       dates    paths      price standard_error    formula");
    price("philox", RNG_PHILOX4X32_10, step_by_step, 1);
    price("sobol", RNG_SCRAMBLED_SOBOL32, step_by_step, 1);
    price("philox", RNG_PHILOX4X32_10, step_by_step, MAX_DATES);
    price("sobol", RNG_SCRAMBLED_SOBOL32, step_by_step, MAX_DATES);
    price("sobol_bridge", RNG_SCRAMBLED_SOBOL32, by_bridge, MAX_DATES);
    return 0;
}

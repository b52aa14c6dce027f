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

/* The discounted payoff of one path, given the steps of its logarithm. */
static double payoff(const double *steps, int dates)
{
    double log_return = 0, sum = 0;
    for (int date = 0; date < dates; date++) {
        log_return += steps[date];
        sum += log_return;
    }
    return exp(-rate) * fmax(spot * exp(sum / dates) - strike, 0);
}

/* One estimate. A seed is a key for Philox, and a scrambling for Sobol. */
static double simulate(rng_generator *gen, double *memory, uint64_t seed, int dates, int paths)
{
    static double steps[MAX_PATHS * MAX_DATES];
    const size_t count = (size_t)paths * dates;
    const double dt = 1.0 / dates;
    check(rng_set_seed(gen, seed), gen);
    check(rng_fill_normal(gen, rng_f64(memory, count), log_growth(dt), volatility * sqrt(dt)), gen);
    check(rng_copy_to_host(gen, steps, memory, count * sizeof *steps), gen);
    double sum = 0;
    for (size_t first = 0; first < count; first += dates)
        sum += payoff(&steps[first], dates);
    return sum / paths;
}

static void price(rng_engine engine, int dates)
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
            estimates[i] = simulate(gen, memory, i, dates, paths);
            mean += estimates[i] / REPLICATES;
        }
        for (int i = 0; i < REPLICATES; i++)
            squares += (estimates[i] - mean) * (estimates[i] - mean);
        const double standard_error = sqrt(squares / (REPLICATES - 1) / REPLICATES);
        printf("%-17s %5d %8d %10.6f %14.6f %10.6f\n", rng_engine_name(engine), dates,
               paths * REPLICATES, mean, standard_error, black_scholes(dates));
    }
    check(rng_free(gen, memory), gen);
    rng_destroy(gen);
}

int main(void)
{
    puts("engine            dates    paths      price standard_error    formula");
    price(RNG_PHILOX4X32_10, 1);
    price(RNG_SCRAMBLED_SOBOL32, 1);
    price(RNG_PHILOX4X32_10, MAX_DATES);
    price(RNG_SCRAMBLED_SOBOL32, MAX_DATES);
    return 0;
}

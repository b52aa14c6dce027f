"""The distributions that numpy has and GSL lacks, and their relatives, against SciPy and mpmath.

Values come from the rng command, with seed 1 and a subsequence that is a hash of what is drawn.
Each statistical check raises one false alarm in a million.
"""

import os
import subprocess
import unittest
import zlib

import mpmath as mp
import numpy as np
from scipy import special, stats

COUNT = int(os.environ.get("RNG_FIT_COUNT", "400000"))
ALARM = 1e-6
mp.mp.dps = 40


def run(dist, kind, count, *options):
    command = [os.environ["RNG_COMMAND"], "--dist", dist, "--type", kind, "--count", str(count)]
    raw = subprocess.check_output([*command, "--format", "raw", "--threads", "1", *options])
    return np.frombuffer(raw, f"<{kind[0]}{int(kind[1:]) // 8}")


def draw(dist, kind="f64", count=COUNT, salt=""):
    subsequence = zlib.crc32((dist + salt).encode())
    return run(dist, kind, count, "--seed", "1", "--subsequence", str(subsequence))


def chance_of_fit(values, edges, cdf):
    """Chi-square over the cells that `edges` end, joined until each expects 200 values."""
    kept, reached = [], [0.0]
    for edge in edges:
        below = float(cdf(edge.item()))
        if min(below - reached[-1], 1 - below) * len(values) >= 200:
            kept.append(edge)
            reached.append(below)
    seen = np.bincount(np.searchsorted(np.array(kept), values), minlength=len(reached))
    expected = np.diff([*reached, 1]) * len(values)
    return stats.chisquare(seen, expected).pvalue if kept else 0


def fit(dist, cdf, kind="f64"):
    """The edges are quantiles of another sample, and reach into both tails."""
    pilot = np.sort(draw(dist, kind, 20000, "pilot"))
    ranks = [10, 30, 100, *range(400, 20000, 800), 19900, 19970, 19990]
    values = draw(dist, kind)
    edges = np.unique(pilot[ranks])
    return 0 if np.isnan(values).any() else chance_of_fit(values, edges[np.isfinite(edges)], cdf)


class Case(unittest.TestCase):
    def assert_fit(self, laws, kind="f64"):
        for dist, law in laws.items():
            with self.subTest(dist):
                self.assertGreater(fit(dist, getattr(law, "cdf", law), kind), ALARM)

    def assert_share(self, held, share):
        self.assertGreater(stats.binomtest(int(held.sum()), held.size, share).pvalue, ALARM)

    def assert_low_bits_are_uniform(self, counts):
        self.assertGreater(len(counts), 10000)
        for shift in (0, 4, 8):
            cells = np.bincount((counts >> shift & 15).astype(int), minlength=16)
            self.assertGreater(stats.chisquare(cells).pvalue, ALARM)


class Inversion(Case):
    LAWS = (
        ("cauchy:1,2", stats.cauchy(1, 2)),
        ("gumbel:1,2", stats.gumbel_r(1, 2)),
        ("laplace:1,2", stats.laplace(1, 2)),
        ("logistic:1,2", stats.logistic(1, 2)),
        ("lomax:0.7,2", stats.lomax(0.7, scale=2)),
        ("power:0.3", stats.powerlaw(0.3)),
        ("rayleigh:2", stats.rayleigh(scale=2)),
        ("triangular:-1,0,3", stats.triang(0.25, -1, 4)),
        ("triangular:2,2,3", stats.triang(0, 2, 1)),
        ("triangular:2,3,3", stats.triang(1, 2, 1)),
        ("weibull:0.7,2", stats.weibull_min(0.7, scale=2)),
    )

    def test_each_fits(self):
        self.assert_fit(dict(self.LAWS))

    def test_sobol_points_give_the_quantiles(self):
        sobol = "f64", 4096, "--engine", "scrambled_sobol32"
        middles = run("uniform:0,1", *sobol) + 2.0**-33
        for dist, law in (
            *self.LAWS,
            ("truncated_normal:1,2,0,6", stats.truncnorm(-0.5, 2.5, 1, 2)),
        ):
            np.testing.assert_allclose(
                run(dist, *sobol), law.ppf(middles), 1e-11, 1e-14, err_msg=dist
            )

    def test_sobol_integers_of_64_bits(self):
        for engine, bits, span in (("sobol32", 32, 2**32), ("scrambled_sobol64", 64, 2**63 + 5)):
            outputs = run("bits", f"u{bits}", 999, "--engine", engine).tolist()
            got = run(f"integers:-7,{span - 7}", "i64", 999, "--engine", engine).tolist()
            self.assertEqual(got, [(x * span >> bits) - 7 for x in outputs])
        with self.assertRaises(subprocess.CalledProcessError):
            run(f"integers:0,{2**32 + 1}", "i64", 1, "--engine", "sobol32")


def log_of_gamma_cdf(shape):
    return lambda x: mp.gammainc(shape, 0, mp.exp(x), regularized=True)


def fisher_cdf(dfnum, dfden, nonc=0):
    """A Poisson mixture of betas."""

    def cdf(x):
        a, b, ratio = mp.mpf(dfnum) / 2, mp.mpf(dfden) / 2, mp.mpf(x) * dfnum / dfden
        return sum(
            stats.poisson.pmf(k, nonc / 2)
            * (
                mp.betainc(a + k, b, 0, ratio / (1 + ratio), regularized=True)
                if ratio < 1
                else 1 - mp.betainc(b, a + k, 0, 1 / (1 + ratio), regularized=True)
            )
            for k in range(20 if nonc else 1)
        )

    return cdf


def wald_cdf(mean, shape):
    def cdf(x):
        root, ratio = mp.sqrt(shape / mp.mpf(x)), mp.mpf(x) / mean
        second = mp.exp(2 * mp.mpf(shape) / mean) * mp.ncdf(-root * (ratio + 1))
        return mp.ncdf(root * (ratio - 1)) + second

    return cdf


def von_mises_cdf(mu, kappa):
    def cdf(x):
        mass = mp.quad(lambda t: mp.exp(kappa * mp.cos(t - mu)), mp.linspace(-mp.pi, x, 3))
        return mass / (2 * mp.pi * mp.besseli(0, kappa))

    return mp.workdps(15)(cdf)


class Reals(Case):
    def test_log_of_gamma(self):
        self.assert_fit({f"log_of_gamma:{a}": log_of_gamma_cdf(a) for a in (1e-3, 0.999, 1, 30)})
        # Near 0, P(gamma < x) is x^shape.
        self.assert_fit({"log_of_gamma:1e-300": lambda x: np.exp(x * 1e-300)})

    def test_fisher_f(self):
        cases = (5, 7), (2, 2), (1.9, 40), (40, 1.9), (0.01, 0.03)
        self.assert_fit({f"fisher_f:{a},{b}": fisher_cdf(a, b) for a, b in cases})
        self.assert_fit({"fisher_f:3,1e300": stats.chi2(3, scale=1 / 3)})
        values = draw("fisher_f:1e-300,3e-300")
        self.assertTrue(np.all((values == 0) | (values == np.inf)))
        self.assert_share(values > 1, 1 / 4)

    def test_noncentral_chi_squared(self):
        cases = (0.1, 0.5), (0.7, 3), (1, 40), (2, 1e-3), (30, 1000)
        self.assert_fit({f"noncentral_chi_squared:{d},{n}": stats.ncx2(d, n) for d, n in cases})
        # Its skewness is 1e-7.
        normal = stats.norm(1e15 + 0.5, np.sqrt(4e15))
        self.assert_fit({"noncentral_chi_squared:0.5,1e15": normal})
        self.assert_share(draw("noncentral_chi_squared:0,2") == 0, np.exp(-1))

    def test_noncentral_f(self):
        self.assert_fit({"noncentral_f:5,7,30": stats.ncf(5, 7, 30)})
        cases = (0.5, 3, 2), (3, 0.02, 2)
        self.assert_fit({f"noncentral_f:{a},{b},{n}": fisher_cdf(a, b, n) for a, b, n in cases})
        self.assert_fit({"noncentral_f:2,6,1e15": stats.invgamma(3, scale=1.5e15)})

    def test_no_noncentrality_gives_the_central_values(self):
        for central, name in (("chi_squared:0.7", "chi_squared"), ("fisher_f:0.7,3", "f")):
            other = f"noncentral_{name}:{central.split(':')[1]},0"
            np.testing.assert_array_equal(run(central, "f64", 999), run(other, "f64", 999))

    def test_von_mises(self):
        cases = (0, 0), (1, 1e-9), (0, 0.5), (3, 2), (-1e15, 1), (0.5, 40)
        self.assert_fit(
            {
                f"von_mises:{m},{k}": von_mises_cdf(mp.atan2(mp.sin(m), mp.cos(m)), k)
                for m, k in cases
            }
        )
        for kappa in (1e15, 1e308):
            self.assert_fit({f"von_mises:0,{kappa}": stats.norm(0, kappa**-0.5)})
        self.assertLessEqual(np.abs(draw("von_mises:3.141592653589793,1e30")).max(), np.pi)

    def test_wald(self):
        cases = (1, 1), (3, 0.2), (1e6, 1e-6), (1, 1e6), (1e150, 1e-150)
        self.assert_fit({f"wald:{mean},{shape}": wald_cdf(mean, shape) for mean, shape in cases})

    def test_a_wrong_law_is_found(self):
        self.assertLess(fit("wald:1,1", wald_cdf(1, 1.03)), ALARM)
        self.assertLess(fit("zipf:2", zipf_cdf(2.02), "i64"), ALARM)


def zipf_cdf(a):
    beyond = mp.zeta(a, 2**63)
    return lambda k: (mp.zeta(a) - mp.zeta(a, k + 1)) / (mp.zeta(a) - beyond)


def logseries_cdf(p):
    def cdf(k):
        rate = -mp.log(p)
        if k < 2000:
            return mp.fsum(mp.mpf(p) ** j / j for j in range(1, k + 1)) / -mp.log1p(-p)
        return 1 + mp.e1(rate * (k + 0.5)) / mp.log1p(-p)  # the midpoint rule, good to 1e-8

    return cdf


def negative_binomial_cdf(n, p):
    """SciPy 1.10's betainc is wrong in the fourth digit when k is near 1e12."""
    return lambda k: mp.betainc(n, k + 1, 0, p, regularized=True)


def hypergeometric_cdf(good, bad, sample):
    """From the ratios of neighbouring probabilities, within 8 deviations of the mean."""
    mean = good * sample // (good + bad)
    reach = 8 * int(min(mean, good - mean, sample - mean, bad - sample + mean) ** 0.5) + 60
    first, last = max(mean - reach, sample - bad, 0), min(mean + reach, good, sample)
    j = np.arange(last - first, dtype=np.longdouble)
    ratios = (good - first - j) * (sample - first - j) / (first + 1 + j)
    logs = np.cumsum([0, *np.log(ratios / (bad - sample + first + 1 + j))])
    sums = np.cumsum(np.exp(logs - logs.max()))
    return lambda k: sums[k - first] / sums[-1]


class Counts(Case):
    def test_negative_binomial(self):
        cases = (2.5, 0.1), (0.999, 0.5), (1, 0.999), (300, 0.9), (1e-3, 1e-12), (5, 1e-12)
        laws = {f"negative_binomial:{n},{p}": negative_binomial_cdf(n, p) for n, p in cases}
        self.assert_fit(laws, "i64")
        self.assert_low_bits_are_uniform(draw("negative_binomial:5,1e-16", "i64"))

    def test_hypergeometric(self):
        cases = [(7, 3, 4), (63, 63, 63), (64, 64, 64), (1, 10**12, 10**11), (319, 9681, 1000)]
        cases += [(320, 9680, 1000), (10**12, 10**12, 70), (4 * 10**11, 6 * 10**11, 10**9)]
        cases += [(10**6, 10**12 - 10**6, 3 * 10**7), (2**61, 2**61 - 1, 2**62 - 1000)]
        # Each kind as the rarer, in the smaller part and in the larger.
        cases += [(g, 3000 - g, n) for g in (900, 2100) for n in (50, 400, 2600, 2950)]
        laws = {"hypergeometric:{},{},{}".format(*c): hypergeometric_cdf(*c) for c in cases}
        self.assert_fit(laws, "i64")
        self.assertAlmostEqual(
            hypergeometric_cdf(70, 30, 60)(41), stats.hypergeom.cdf(41, 100, 70, 60)
        )

    def test_hypergeometric_of_the_largest_population(self):
        dist = f"hypergeometric:{2**61},{2**61},{2**61}"
        self.assert_fit({dist: lambda k: special.ndtr((k - 2**60 + 0.5) / 2**29)}, "i64")
        self.assert_low_bits_are_uniform(draw(dist, "i64"))

    def test_logseries(self):
        cases = 0.01, 0.5, 0.9, 0.99998, 0.99999, 1 - 1e-12, 1 - 2**-53
        self.assert_fit({f"logseries:{p}": logseries_cdf(p) for p in cases}, "i64")
        counts = draw(f"logseries:{1 - 2**-53}", "i64")
        self.assert_low_bits_are_uniform(counts[counts > 2**48])

    def test_zipf(self):
        cases = 1 + 2**-52, 1.0001, 1.015, 1.017, 1.2, 2, 8
        self.assert_fit({f"zipf:{a}": zipf_cdf(a) for a in cases}, "i64")
        counts = draw("zipf:1.0001", "i64")
        for low, high in ((2**22, 2**26), (2**26, 2**30), (2**53, 2**63)):
            self.assert_low_bits_are_uniform(counts[(counts >= low) & (counts < high)])
        self.assertEqual(set(draw("zipf:1000", "u8")), {1})


if __name__ == "__main__":
    unittest.main()

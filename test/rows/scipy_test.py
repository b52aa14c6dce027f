"""Rows from the rng command, against SciPy. A check raises one false alarm in a million."""

from __future__ import annotations

import io
import itertools
import os
import subprocess
import unittest
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

ALARM = 1e-6


def run(*options: str, numbers: Sequence[float] = ()) -> subprocess.CompletedProcess[bytes]:
    listed = "\n".join(map(str, numbers)).encode()
    command = [os.environ["RNG_COMMAND"], "--seed", "1", *options]
    return subprocess.run(command, input=listed, capture_output=True, check=False)


def draw(start: str, numbers: Sequence[float], rows: int, kind: str = "i64") -> NDArray[Any]:
    count = rows * (1 if start.startswith("categorical") else len(numbers))
    options = ("--dist", f"{start}@-", "--count", str(count), "--type", kind, "--format", "npy")
    done = run(*options, numbers=numbers)
    assert done.returncode == 0, done.stderr
    return np.load(io.BytesIO(done.stdout))


class Fit(unittest.TestCase):
    def assert_cells(self, seen: NDArray[Any], chances: NDArray[Any]) -> None:
        """Cells that expect under 20 values count as one."""
        self.assertEqual(seen[chances == 0].sum(), 0)
        expected = chances / chances.sum() * seen.sum()
        small = (expected < 20) & (chances > 0)
        cells = [np.append(x[expected >= 20], x[small].sum()) for x in (seen, expected)]
        kept = cells[1] > 0
        self.assertGreater(kept.sum(), 2)
        self.assertGreater(stats.chisquare(cells[0][kept], cells[1][kept]).pvalue, ALARM)

    def assert_joint(self, rows: NDArray[Any], total: int, law: Any) -> None:
        length = rows.shape[1]
        outcomes = [
            x for x in itertools.product(range(total + 1), repeat=length) if sum(x) == total
        ]
        digits = (total + 1) ** np.arange(length)
        seen = np.bincount(rows @ digits, minlength=(total + 1) ** length)[outcomes @ digits]
        self.assertEqual(seen.sum(), len(rows))
        self.assert_cells(seen, np.nan_to_num(law.pmf(outcomes)))

    def assert_counts(self, values: NDArray[Any], law: Any) -> None:
        edges = np.unique(np.round(law.mean() + law.std() * np.linspace(-3, 3, 19)))
        edges = edges[edges >= 0]
        seen = np.bincount(np.searchsorted(edges, values), minlength=len(edges) + 1)
        self.assert_cells(seen, np.diff([0, *law.cdf(edges), 1]))

    def test_categorical(self) -> None:
        logits = [0.5, -np.inf, 2, -3, 0, 1.25]
        seen = np.bincount(draw("categorical:0.8,", logits, 300000))
        self.assert_cells(seen, special.softmax(np.array(logits) / 0.8))

    def test_dirichlet_has_beta_margins_and_independent_ratios(self) -> None:
        for alpha, count in (([0.3, 1, 7.5, 0.999], 50000), ([0.2, 3, 1] * 200, 3000)):
            x, total = draw("dirichlet:", alpha, count, "f64"), sum(alpha)
            uniforms = [
                stats.beta(alpha[-1], total - alpha[-1]).cdf(x[:, -1]),
                stats.beta(sum(alpha[:2]), total - sum(alpha[:2])).cdf(x[:, 0] + x[:, 1]),
                stats.beta(*alpha[:2]).cdf(x[:, 0] / (x[:, 0] + x[:, 1])),
            ]
            for u in uniforms:
                self.assertGreater(stats.kstest(u, "uniform").pvalue, ALARM)
            both = np.histogram2d(*uniforms[1:], bins=6, range=[[0, 1], [0, 1]])[0]
            self.assert_cells(both.ravel(), np.ones(36))

    def test_dirichlet_at_an_alpha_that_underflows_gammas(self) -> None:
        x = draw("dirichlet:", [0.001] * 3, 200000, "f32")
        self.assertFalse(np.isnan(x).any())
        edges = np.array([1e-37, 1e-30, 1e-20, 1e-10, 1e-3, 0.5, 1 - 2**-10])
        seen = np.bincount(np.searchsorted(edges, x[:, 2]))
        self.assert_cells(seen, np.diff([0, *stats.beta(0.001, 0.002).cdf(edges), 1]))

    def test_multinomial_jointly(self) -> None:
        rows = draw("multinomial:6,", [3, 0, 1, 2.5, 0.5], 200000)
        self.assert_joint(rows, 6, stats.multinomial(6, np.array([3, 0, 1, 2.5, 0.5]) / 7))

    def test_multinomial_with_a_tiny_last_weight(self) -> None:
        rows = draw("multinomial:1e15,", [0.7, 0.3, 1e-14], 50000)
        self.assert_counts(rows[:, 2], stats.poisson(10))

    def test_multinomial_across_a_long_row(self) -> None:
        weights = 1 + np.arange(150000) % 9
        self.assert_cells(draw("multinomial:3e7,", weights.tolist(), 1)[0], weights)
        rows = draw("multinomial:5000,", weights[:1100].tolist(), 3000)
        for part in slice(0, 512), slice(500, 530), slice(1099, 1100):
            share = weights[part].sum() / weights[:1100].sum()
            self.assert_counts(rows[:, part].sum(axis=1), stats.binom(5000, share))

    def test_hypergeometric_jointly(self) -> None:
        rows = draw("multivariate_hypergeometric:6,", [4, 0, 1, 7, 3], 200000)
        self.assert_joint(rows, 6, stats.multivariate_hypergeom([4, 0, 1, 7, 3], 6))

    def test_hypergeometric_of_a_huge_population(self) -> None:
        """It is within sample / population of the binomial."""
        rows = draw("multivariate_hypergeometric:1e5,", [10**12, 10**9, 3 * 10**12], 50000)
        self.assertTrue((rows.sum(axis=1) == 10**5).all())
        self.assert_counts(rows[:, 0], stats.binom(10**5, 1000 / 4001))
        self.assert_counts(rows[:, 1], stats.binom(10**5, 1 / 4001))

    def test_hypergeometric_across_a_long_row(self) -> None:
        counts = np.arange(1100) % 9
        rows = draw("multivariate_hypergeometric:3000,", counts.tolist(), 1500)
        self.assertTrue((rows <= counts).all() and (rows.sum(axis=1) == 3000).all())
        for part in slice(0, 512), slice(500, 530):
            law = stats.hypergeom(counts.sum(), counts[part].sum(), 3000)
            self.assert_counts(rows[:, part].sum(axis=1), law)


class Command(unittest.TestCase):
    def test_the_default_is_ten_rows(self) -> None:
        counts = np.array(run("--dist", "multinomial:7,1,2,3").stdout.split(), int)
        self.assertEqual(counts.reshape(10, 3).sum(axis=1).tolist(), [7] * 10)
        self.assertEqual(run("--dist", "categorical:0,1,5,2").stdout, b"1\n" * 10)

    def test_rows_go_on_across_the_commands_batches(self) -> None:
        dist = ("--dist", "dirichlet:1,2,3", "--format", "raw")
        whole = run(*dist, "--shape", "400000,3").stdout
        last = run(*dist, "--offset", str(4 * 399999), "--count", "3").stdout
        self.assertEqual((len(whole), whole[-12:]), (4 * 3 * 400000, last))

    def test_bad_input_is_refused_with_its_cause(self) -> None:
        for line, cause in (
            ("dirichlet", "takes a list"),
            ("multinomial:5", "multinomial:n,w0,w1,..."),
            ("dirichlet:1,-1", "alpha must be finite and not negative"),
            ("dirichlet:1,x", "alpha1 must be a number"),
            ("multinomial:2.5,1,1", "n must be a 64-bit integer"),
            ("multinomial:5,0,0", "one must be positive"),
            ("multinomial:300,1,1 --type u8", "does not fit type u8"),
            ("multivariate_hypergeometric:9,4,4", "sample must be from 0 to that sum"),
            ("multivariate_hypergeometric:1,4,0.5", "count1 must be a whole number"),
            ("categorical:1,-inf,-inf", "one must be finite"),
            ("categorical:-1,0,0", "temperature must be from 0"),
            ("dirichlet:1,1,1 --count 4", "not whole rows of 3"),
            ("dirichlet:1,1,1 --shape 3,2", "must end in the 3 elements of a row"),
            ("dirichlet:1,1 --engine sobol32", "needs a pseudo-random engine"),
        ):
            done = run("--dist", *line.split())
            self.assertEqual((done.returncode, done.stdout), (2, b""), line)
            self.assertIn(cause, done.stderr.decode(), line)


if __name__ == "__main__":
    unittest.main()

"""Checks the table against quadrature."""

import math
import os
import subprocess
import unittest
from statistics import NormalDist

# For 64 normal replicates and one false alarm in a million: Student's t, and a sample deviation
# over the true one.
T_LIMIT = 5.42
SPREAD_LIMITS = 0.59, 1.46


def payoff_moments(dates: int) -> "tuple[float, float]":
    """The payoff's mean and deviation, from the covariance of Brownian motion."""
    times = [(i + 1) / dates for i in range(dates)]
    variance = 0.2**2 * sum(min(s, t) for s in times for t in times) / dates**2
    log_return = NormalDist((0.05 - 0.2**2 / 2) * sum(times) / dates, math.sqrt(variance))
    width = 1e-4
    points = [(i + 0.5) * width for i in range(20000)]
    cells = [(100 * math.expm1(x) * math.exp(-0.05), log_return.pdf(x) * width) for x in points]
    mean = sum(payoff * p for payoff, p in cells)
    return mean, math.sqrt(sum(payoff**2 * p for payoff, p in cells) - mean**2)


class Option(unittest.TestCase):
    def test_prices_are_right_and_error_bars_honest(self) -> None:
        lines = subprocess.check_output(os.environ["PROGRAM"], text=True).splitlines()[1:]
        self.assertEqual(len(lines), 30)
        moments = {dates: payoff_moments(int(dates)) for dates in ("1", "12")}
        for line in lines:
            method, dates, *numbers = line.split()
            paths, price, standard_error, formula = map(float, numbers)
            exact, deviation = moments[dates]
            spread = standard_error / (deviation / math.sqrt(paths))
            with self.subTest(line):
                self.assertAlmostEqual(formula, exact, delta=2e-6)
                self.assertLess(abs(price - exact), T_LIMIT * standard_error)
                if method == "philox":
                    self.assertTrue(SPREAD_LIMITS[0] < spread < SPREAD_LIMITS[1], spread)
                elif paths > 1e6:
                    self.assertLess(spread, 0.2, "Sobol points should beat random ones")
        steps, bridge = (float(lines[last].split()[4]) for last in (23, 29))
        self.assertLess(bridge, steps * SPREAD_LIMITS[0] / SPREAD_LIMITS[1])


if __name__ == "__main__":
    unittest.main()

"""Checks the printed statistics against closed forms."""

import math
import os
import subprocess
import unittest
from statistics import NormalDist

COUNT, KEEP, STDDEV = 512 * 256, 0.9, math.sqrt(2 / 512)
LIMIT = 4.89 / math.sqrt(COUNT)  # of a mean, in deviations: one false alarm in a million


class Layer(unittest.TestCase):
    def setUp(self) -> None:
        *rows, self.last = subprocess.check_output(os.environ["PROGRAM"], text=True).splitlines()
        self.rows = {row.split()[0]: list(map(float, row.split()[2::2])) for row in rows}

    def test_weights_are_a_truncated_normal(self) -> None:
        mean, rms, largest, _ = self.rows["weights"]
        normal = NormalDist()
        edge = 2 * normal.pdf(2) / (2 * normal.cdf(2) - 1)
        second, fourth = 1 - 2 * edge, 3 - 14 * edge  # moments on [-2, 2]
        self.assertAlmostEqual(mean / STDDEV, 0, delta=LIMIT * math.sqrt(second))
        self.assertAlmostEqual(
            (rms / STDDEV) ** 2, second, delta=LIMIT * math.sqrt(fourth - second**2)
        )
        self.assertTrue(1.99 < largest / STDDEV <= 2)

    def test_dropout_keeps_the_mean_and_repeats_its_mask(self) -> None:
        for name in ("activations", "gradients"):
            mean, _, _, zeros = self.rows[name]
            self.assertAlmostEqual(zeros, 1 - KEEP, delta=LIMIT * math.sqrt(KEEP * (1 - KEEP)))
            self.assertAlmostEqual(mean, 1, delta=LIMIT * math.sqrt(13 / 12 / KEEP - 1))
        self.assertEqual(self.last, f"the two masks differ in 0 of {COUNT} places")


if __name__ == "__main__":
    unittest.main()

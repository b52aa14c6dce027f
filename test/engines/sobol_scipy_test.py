"""The rng command's Sobol points and quantiles against SciPy's."""

import os
import subprocess
import unittest

import numpy as np
from scipy import special, stats
from scipy.stats import qmc


def points(engine, dist, count, dimensions):
    command = [os.environ["RNG_COMMAND"], "--backend", "cpu", "--engine", engine, "--dist", dist]
    command += ["--count", str(count * dimensions), "--dimensions", str(dimensions)]
    raw = subprocess.check_output([*command, "--type", "f64", "--format", "raw"])
    return np.frombuffer(raw, "<f8").reshape(count, dimensions)


class Sobol(unittest.TestCase):
    def test_points_equal_scipys(self):
        for count, dimensions in [(4096, 5), (32, 21201)]:
            expected = qmc.Sobol(dimensions, scramble=False).random(count)
            for engine in ["sobol32", "sobol64"]:
                got = points(engine, "uniform:0,1", count, dimensions)
                np.testing.assert_array_equal(got, expected)

    def test_distributions_are_quantiles_of_cell_middles(self):
        middles = points("scrambled_sobol32", "uniform:0,1", 4096, 3) + 2.0**-33
        for dist, expected in [
            ("normal:0,1", special.ndtri(middles)),
            ("lognormal:1,2", stats.lognorm(2, scale=np.e).ppf(middles)),
            ("exponential:4", stats.expon(scale=1 / 4).ppf(middles)),
            ("loguniform:2,50", stats.loguniform(2, 50).ppf(middles)),
        ]:
            got = points("scrambled_sobol32", dist, 4096, 3)
            np.testing.assert_allclose(got, expected, rtol=1e-13, atol=1e-15, err_msg=dist)


if __name__ == "__main__":
    unittest.main()

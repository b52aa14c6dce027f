#!/usr/bin/env python3
"""Fit the proposal of include/rng/distributions/gamma.h and print its constants. Needs SciPy.

For u on (-1/2, 1/2) and e = 1/4 - u^2, the proposal z = u (b + sum of a / (e + c)) is close to the
normal quantile. Its first c is 0, so that it covers every tail. The fit makes exp(-z^2 / 2) dz/du
as flat as it can where e is at least EDGE, and no higher elsewhere.
"""

import numpy as np
from numpy.polynomial import Polynomial
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped,import-not-found,unused-ignore]

Reals = NDArray[np.float64]
EDGE = 2.0**-8


def height(logs: Reals, e: Reals) -> Reals:
    b, a0, a1, c1, a2, c2 = np.exp(logs)
    poles = ((a0, 0), (a1, c1), (a2, c2))
    ratio = b + sum(a / (e + c) for a, c in poles)
    square = 0.25 - e
    slope = ratio + 2 * square * sum(a / (e + c) ** 2 for a, c in poles)
    return np.array(np.exp(-square * ratio**2 / 2) * slope)


def grid(count: int) -> Reals:
    return np.array(
        np.geomspace(EDGE, 0.25, count).tolist() + np.geomspace(1e-6, EDGE, count).tolist()
    )


def fit() -> Reals:
    """The unknowns are six logarithms, then the least and the greatest height."""
    count = 100
    e = grid(count)

    def slack(x: Reals) -> Reals:
        heights = height(x[:6], e)
        return np.concatenate([heights[:count] - x[6], x[7] - heights])

    start = [*np.log([1.5, 0.001, 0.03, 0.015, 0.25, 0.12]), 2.0, 3.0]
    best = minimize(
        lambda x: x[7] / x[6],
        start,
        method="SLSQP",
        constraints={"type": "ineq", "fun": slack},
        options={"maxiter": 500, "ftol": 1e-10},
    )
    return np.array(best.x[:6])


def main() -> None:
    logs = fit()
    b, a0, a1, c1, a2, c2 = np.exp(logs)
    f0, f1, f2 = (Polynomial([c, 1]) for c in (0, c1, c2))
    denominator = f0 * f1 * f2
    numerator = b * denominator + a0 * f1 * f2 + a1 * f0 * f2 + a2 * f0 * f1
    for name, polynomial in (("numerator", numerator), ("denominator", denominator)):
        print(name, *(f"{c:.7g}" for c in reversed(polynomial.coef)))
    count = 100_000
    heights = height(logs, grid(count))
    squeeze = heights[:count].min() / heights.max()
    print(f"height {heights.max():.6f}, squeeze {squeeze:.6f}")
    accepted, squeezed = np.sqrt(2 * np.pi) / heights.max(), squeeze * np.sqrt(1 - 4 * EDGE)
    print(f"accepted {accepted:.4f}, by the squeeze {squeezed:.4f}")


if __name__ == "__main__":
    main()

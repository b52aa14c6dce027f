#!/usr/bin/env python3
"""Fit the polynomials of include/rng/math/special.h and print them as C constants. Needs mpmath."""

import mpmath as mp
from fit_polynomials import Fit, report

# Stirling's error is wanted at whole numbers only, so it is interpolated at these.
STIRLING_NODES = (1, 2, 3, 4, 5, 7, 11, 30)


def sinpi_ratio(t: mp.mpf) -> mp.mpf:
    return mp.sinpi(mp.sqrt(t)) / mp.sqrt(t)


def hazard_excess(t: mp.mpf) -> mp.mpf:
    """(x + 4) (H(x) - x), where H is the normal's density over its tail; x = 8 / (1 - t) - 4."""
    with mp.workdps(150):
        x = 8 / max(1 - t, mp.mpf(10) ** -30) - 4
        return (x + 4) * (mp.npdf(x) / mp.ncdf(-x) - x)


FITS = {
    # exp x - 1 = x + x^2 P(x)
    "expm1": Fit(lambda x: (mp.expm1(x) - x) / x**2, lambda x: x, -0.7, 0, 11, False),
    # sin(pi x) = x P(x^2)
    "sinpi": Fit(sinpi_ratio, lambda t: 1 / sinpi_ratio(t), 0, 1 / 4, 9, False),
    # atan x = x + x^3 P(x^2), for |x| up to tan(pi / 8)
    "atan": Fit(
        lambda t: (mp.atan(mp.sqrt(t)) / mp.sqrt(t) - 1) / t, lambda t: t, 0, 0.1716, 10, False
    ),
    "hazard": Fit(hazard_excess, lambda _: mp.mpf(1) / 3, -1, 1, 26, False),
    # 2 atanh(s) = 2 s + s^3 P(s^2), where the result is about 2 s^2
    "deviance": Fit(
        lambda t: (2 * mp.atanh(mp.sqrt(t)) / mp.sqrt(t) - 2) / t,
        lambda t: mp.sqrt(t) / 2,
        0,
        0.02944,
        7,
        False,
    ),
}


def stirling_error(x: int) -> mp.mpf:
    return mp.loggamma(x) - (x - mp.mpf(0.5)) * mp.log(x) + x - mp.log(2 * mp.pi) / 2


def report_stirling() -> None:
    """Print P, highest power first, where the error of Stirling's formula is P(1 / x^2) / x."""
    powers = [2 * p + 1 for p in reversed(range(len(STIRLING_NODES)))]
    with mp.workdps(80):
        rows = [[mp.mpf(x) ** -p for p in powers] for x in STIRLING_NODES]
        exact = mp.lu_solve(rows, [stirling_error(x) for x in STIRLING_NODES])
        rounded = [float(c) for c in exact]
        error = max(
            abs(mp.fdot(rounded, [mp.mpf(x) ** -p for p in powers]) - stirling_error(x))
            for x in range(1, 500)
        )
    print(f"stirling: error {float(error):.2e}")
    for c in rounded:
        print(f"    {c}")


if __name__ == "__main__":
    for name, fit in FITS.items():
        report(name, fit)
    report_stirling()

#!/usr/bin/env python3
"""Fit the polynomials of include/rng/math/ and print them as C constants. Needs mpmath.

Each fit minimises the largest weighted error, by Lawson's algorithm. Coefficients are rounded one
at a time, lowest first, and the rest are fitted again to absorb that rounding.
"""

import argparse
import struct
from collections.abc import Callable
from dataclasses import dataclass

import mpmath as mp

Function = Callable[[mp.mpf], mp.mpf]
GRID = 120
ITERATIONS = 20


@dataclass(frozen=True)
class Fit:
    """P(x), of `terms` coefficients, approximates `target` on [low, high]."""

    target: Function
    weight: Function
    low: float
    high: float
    terms: int
    single: bool


def to_single(x: float) -> float:
    return float(struct.unpack("f", struct.pack("f", x))[0])


def float_literal(x: float) -> str:
    """The shortest that reads back as x."""
    spellings = (f"{x:.{digits}g}" for digits in range(1, 10))
    return next(text for text in spellings if to_single(float(text)) == x) + "F"


def minimax(xs: list[mp.mpf], ys: list[mp.mpf], weights: list[mp.mpf], powers: range) -> mp.mpf:
    """The lowest coefficient of the best fit: least squares, reweighted by the error (Lawson)."""
    columns = [[w * x**p for x, w in zip(xs, weights, strict=True)] for p in powers]
    goal = [w * y for y, w in zip(ys, weights, strict=True)]
    emphasis = [mp.mpf(1)] * len(xs)
    for _ in range(ITERATIONS):
        scaled = [[e * c for e, c in zip(emphasis, column, strict=True)] for column in columns]
        normal = [[mp.fdot(row, column) for column in columns] for row in scaled]
        coefficients = list(mp.lu_solve(normal, [mp.fdot(row, goal) for row in scaled]))
        fitted = [mp.fdot(coefficients, row) for row in zip(*columns, strict=True)]
        emphasis = [e * abs(f - g) for e, f, g in zip(emphasis, fitted, goal, strict=True)]
    return coefficients[0]


def solve(fit: Fit) -> tuple[list[float], mp.mpf]:
    """The rounded coefficients, lowest power first, and the largest weighted error."""
    middle, radius = mp.mpf(fit.high + fit.low) / 2, mp.mpf(fit.high - fit.low) / 2
    xs = [middle - radius * mp.cospi((i + mp.mpf(0.5)) / GRID) for i in range(GRID)]
    weights = [abs(fit.weight(x)) for x in xs]
    rest = [fit.target(x) for x in xs]
    rounded: list[float] = []
    for power in range(fit.terms):
        lowest = float(minimax(xs, rest, weights, range(power, fit.terms)))
        rounded.append(to_single(lowest) if fit.single else lowest)
        rest = [r - rounded[-1] * x**power for x, r in zip(xs, rest, strict=True)]
    return rounded, max(abs(r * w) for r, w in zip(rest, weights, strict=True))


def exp_fit(terms: int, single: bool) -> Fit:
    """exp r = 1 + r + r^2 P(r)."""
    return Fit(
        lambda r: (mp.expm1(r) - r) / r**2, lambda r: r**2 / mp.exp(r), -0.347, 0.347, terms, single
    )


def sinpi_fit(terms: int, single: bool) -> Fit:
    """sin(pi x) = x P(x^2)."""

    def target(t: mp.mpf) -> mp.mpf:
        return mp.sinpi(mp.sqrt(t)) / mp.sqrt(t)

    return Fit(target, lambda t: 1 / target(t), 0, 1 / 16, terms, single)


def cospi_fit(terms: int, single: bool) -> Fit:
    """cos(pi x) = 1 + x^2 P(x^2)."""
    return Fit(lambda t: (mp.cospi(mp.sqrt(t)) - 1) / t, lambda t: t, 0, 1 / 16, terms, single)


FITS = {
    # log(1 + f) = f + f^2 P(f)
    "log_f32": Fit(
        lambda f: (mp.log1p(f) - f) / f**2, lambda f: f**2 / mp.log1p(f), -0.293, 0.4143, 8, True
    ),
    # 2 atanh(s) = 2 s + s^3 P(s^2)
    "log_f64": Fit(
        lambda t: (2 * mp.atanh(mp.sqrt(t)) / mp.sqrt(t) - 2) / t,
        lambda t: t / 2,
        0,
        0.02944,
        7,
        False,
    ),
    "exp_f32": exp_fit(5, True),
    "exp_f64": exp_fit(10, False),
    "sinpi_f32": sinpi_fit(4, True),
    "sinpi_f64": sinpi_fit(7, False),
    "cospi_f32": cospi_fit(4, True),
    "cospi_f64": cospi_fit(7, False),
}


def report(name: str, fit: Fit) -> None:
    """Print the coefficients in Horner's order, highest power first."""
    with mp.workdps(80):
        coefficients, error = solve(fit)
    print(f"{name}: error {float(error):.2e}")
    for c in reversed(coefficients):
        print(f"    {float_literal(c) if fit.single else c}")


def main(fits: dict[str, Fit]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=fits, help="fit one polynomial")
    only = parser.parse_args().only
    for name in [only] if only else fits:
        report(name, fits[name])


if __name__ == "__main__":
    main(FITS)

"""Beside Intel's MKL, the fastest peer: on the same engine, and with its fastest method."""

from __future__ import annotations

from dataclasses import replace

from case import PHILOX, Array, Case, spread
from harness import Harness

from tables import Race, print_table, print_targets, results, time_races

METHODS = {
    "normal": ("BOXMULLER", "BOXMULLER2", "ICDF"),
    "lognormal": ("BOXMULLER2", "ICDF"),
    "poisson": ("PTPE",),
}
RATES = spread(0.4, 400)


def by_mkl(case: Case) -> list[Case]:
    """The case under each of MKL's methods for it."""
    methods = METHODS.get(case.task, ("",))
    if case.engine == "sobol32" and case.task == "normal":
        methods = ("ICDF",)  # the others mix coordinates, which spoils the points
    if case.params == (RATES,):
        methods = ("POISNORM",)  # the only one that takes an array
    return [replace(case, library="MKL", variant=method) for method in methods]


def race(
    target: float, task: str, element: str, *params: float | Array, engine: str = PHILOX
) -> Race:
    dimensions = 32 if engine == "sobol32" else 1
    ours = Case("rng", task, element, params, engine, dimensions=dimensions)
    return Race(ours, by_mkl(ours), target)


def against_an_approximation(mean: float) -> Race:
    """POISNORM draws a Poisson count from a normal quantile, so its distribution is not exact."""
    ours = Case("rng", "poisson", "i32", (mean,), PHILOX)
    return Race(ours, [replace(ours, library="MKL", variant="POISNORM")])


RACES = [
    race(1.2, "bits", "u32"),
    race(1.2, "uniform", "f32", 0, 1),
    race(0.7, "uniform", "f64", 0, 1),
    race(1.4, "normal", "f32", 0, 1),
    race(1.1, "normal", "f64", 0, 1),
    race(1.1, "exponential", "f32", 1),
    race(0.7, "exponential", "f64", 1),
    race(1.1, "lognormal", "f32", 0, 1),
    race(1.1, "integers", "i32", 0, 1000),
    race(0.7, "bernoulli", "i32", 0.3),
    race(0.4, "geometric", "i64", 0.3),
    race(2.5, "gamma", "f64", 2.5, 1),
    race(1.1, "beta", "f64", 2, 5),
    race(5, "poisson", "i32", 10),
    race(2, "poisson", "i32", 1000),
    against_an_approximation(10),
    against_an_approximation(1000),
    race(1, "poisson", "i32", RATES),
    race(8, "binomial", "i32", 100, 0.3),
    race(1.1, "bits", "u32", engine="mt19937"),
    race(1.1, "uniform", "f32", 0, 1, engine="mrg32k3a"),
    race(1, "uniform", "f32", 0, 1, engine="sobol32"),
    race(0.5, "normal", "f32", 0, 1, engine="sobol32"),
    race(1, "normal", "f64", 0, 1, engine="sobol32"),
]


def report(harness: Harness) -> None:
    times = time_races(harness, RACES)
    rows = []
    for each, rival, ratio in results(RACES, times):
        ours, theirs = f"{times[each.ours]:.2f}", f"{times[rival]:.2f}"
        rows.append([f"{each.ours}", ours, theirs, rival.variant, f"{ratio:.2f}"])
    print_table(["ns per value", "rng", "MKL", "MKL's method", "Speed ratio"], rows)
    print_targets(RACES, times, harness.isa)

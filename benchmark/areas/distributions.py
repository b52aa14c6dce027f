"""The other distributions beside numpy, randompack and GSL.

Each library uses its default engine, and writes 8-byte values.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from case import Array, Case
from harness import Harness

from tables import Race, cases_of, print_table, print_targets, results, time_races

PEERS_OF_REALS, PEERS_OF_COUNTS = ("numpy", "randompack"), ("numpy", "GSL")
WEIGHTS = np.random.default_rng(1).random(1000)


def race(task: str, element: str, *params: float | Array, target: float | None = None) -> Race:
    ours = Case("rng", task, element, params)
    peers = PEERS_OF_REALS if element == "f64" else PEERS_OF_COUNTS
    return Race(ours, [replace(ours, library=peer) for peer in peers], target)


def beside_numpy(target: float, task: str, element: str, *params: float) -> Race:
    ours = Case("rng", task, element, params)
    return Race(ours, [replace(ours, library="numpy")], target)


RACES = [
    race("gamma", "f64", 2.5, 1, target=1.5),
    race("gamma", "f64", 0.5, 1),
    race("poisson", "i64", 10, target=3),
    race("poisson", "i64", 32),  # the slowest mean
    race("poisson", "i64", 1000, target=3),
    race("binomial", "i64", 100, 0.3, target=3),
    race("binomial", "i64", 1000, 0.3),
    race("choice", "i64", Array("1000 weights", lambda _: WEIGHTS / WEIGHTS.sum()), target=3),
    *(beside_numpy(4, task, "f64", 0, 1) for task in ("cauchy", "gumbel", "laplace", "logistic")),
    beside_numpy(4, "lomax", "f64", 3, 1),
    beside_numpy(4, "power", "f64", 3),
    beside_numpy(4, "rayleigh", "f64", 1),
    beside_numpy(4, "triangular", "f64", 0, 1, 3),
    beside_numpy(4, "weibull", "f64", 1.5, 1),
    beside_numpy(2, "student_t", "f64", 5),
    beside_numpy(2, "log_of_gamma", "f64", 2.5),
    beside_numpy(2, "fisher_f", "f64", 5, 7),
    beside_numpy(2, "noncentral_chi_squared", "f64", 5, 3),
    beside_numpy(2, "noncentral_f", "f64", 5, 7, 3),
    beside_numpy(2, "von_mises", "f64", 0, 2),
    beside_numpy(2, "wald", "f64", 1, 2),
    beside_numpy(2, "negative_binomial", "i64", 5, 0.3),
    beside_numpy(2, "hypergeometric", "i64", 300, 700, 50),
    beside_numpy(2, "hypergeometric", "i64", 3000, 7000, 500),
    beside_numpy(2, "logseries", "i64", 0.9),
    beside_numpy(2, "zipf", "i64", 2),
]


def report(harness: Harness) -> None:
    times = time_races(harness, RACES)
    names = list(dict.fromkeys(case.library for case in times))
    rows = []
    for each, _, ratio in results(RACES, times):
        cells = {case.library: f"{times[case]:.1f}" for case in cases_of([each]) if case in times}
        rows.append([each.ours.work, *(cells.get(name, "") for name in names), f"{ratio:.2f}"])
    print_table(["ns per value", *names, "Speed ratio to the fastest other"], rows)
    print_targets(RACES, times, harness.isa)

"""A parameter for each element, beside the same fill with scalars, and beside numpy."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from case import Array, Case, spread
from harness import Harness

from tables import Race, print_table, print_targets, time_races


def broadcast(value: float, element: type[np.floating] = np.float64) -> Array:
    return Array(f"broadcast {value:g}", lambda count: np.broadcast_to(element(value), count))


def races(
    task: str, element: str, arrays: tuple[float | Array, ...], scalars: tuple[float, ...]
) -> list[Race]:
    ours = Case("rng", task, element, arrays)
    against_scalars = Race(ours, [replace(ours, params=scalars)], 1 / 3)
    if task == "truncated_normal":  # numpy has none
        return [against_scalars]
    return [against_scalars, Race(ours, [replace(ours, library="numpy")], 3)]


BOUNDS = spread(1, 10, np.float32), spread(100, 1000, np.float32)
RACES = [
    *races("gamma", "f64", (spread(1, 10), 1), (2.5, 1)),
    *races("gamma", "f64", (spread(0.1, 10), 1), (0.5, 1)),
    *races("beta", "f64", (spread(1, 10), spread(1, 10)), (2, 5)),
    *races("poisson", "i64", (spread(5, 20),), (10,)),
    *races("poisson", "i64", (spread(0.4, 400),), (40,)),
    *races("binomial", "i64", (100, spread(0.1, 0.3)), (100, 0.3)),
    *races("binomial", "i64", (1000, spread(0.01, 0.9)), (1000, 0.3)),
    *races("geometric", "i64", (spread(0.01, 0.9),), (0.3,)),
    *races("truncated_normal", "f64", (spread(0.1, 1), 1, -2, 2), (0, 1, -2, 2)),
    *races("truncated_normal", "f64", (spread(0.5, 4), 1, -2, 2), (3, 1, -2, 2)),
    *races("loguniform", "f64", (spread(1, 10), spread(100, 1000)), (1, 100)),
    *(
        Race(Case("rng", task, element, arrays), [Case("rng", task, element, scalars)], 0.95)
        for task, element, arrays, scalars in (
            ("normal", "f32", (broadcast(2, np.float32), 1), (2, 1)),
            ("poisson", "i64", (broadcast(10),), (10,)),
        )
    ),
    Race(Case("rng", "uniform", "f16", BOUNDS), [Case("rng", "uniform", "f32", BOUNDS)], 0.5),
]


def report(harness: Harness) -> None:
    times = time_races(harness, RACES)
    rows: dict[Case, list[str]] = {}
    for race in RACES:
        if rival := race.rival(times):
            row = rows.setdefault(race.ours, [race.ours.work, f"{times[race.ours]:.1f}"])
            row += [rival.work] * (rival.library == "rng") + [f"{times[rival]:.1f}"]
    heading = ["With arrays", "ns per value", "Our nearest other fill", "ns", "numpy, ns"]
    print_table(heading, [row + [""] * (len(heading) - len(row)) for row in rows.values()])
    print_targets(RACES, times, harness.isa)

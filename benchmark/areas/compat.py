"""Our drop-in layer for cuRAND beside cuRAND's own CPU generator."""

from __future__ import annotations

from dataclasses import replace

from case import PHILOX, Case
from harness import Harness

from tables import Race, print_table, print_targets, results, time_races


def race(engine: str, task: str, count: int, target: float, variant: str = "") -> Race:
    ours = Case("drop-in", task, "f32", (0, 1), engine, count, variant)
    return Race(ours, [replace(ours, library="cuRAND")], target)


RACES = [
    *(race(e, task, 1 << 22, 4) for e in ("xorwow", PHILOX) for task in ("uniform", "normal")),
    *(race("xorwow", "uniform", count, 10, "new generator") for count in (1 << 12, 1 << 22)),
]


def report(harness: Harness) -> None:
    times = time_races(harness, RACES)
    rows = []
    for each, rival, ratio in results(RACES, times):
        milliseconds = [f"{times[case] * case.count / 1e6:.2f}" for case in (each.ours, rival)]
        rows.append(
            [f"{rival.engine} {rival.work}", f"{rival.count:,}", *milliseconds, f"{ratio:.1f}"]
        )
    print_table(["One thread", "Values", "rng, ms", "cuRAND, ms", "Speed ratio"], rows)
    print_targets(RACES, times, harness.isa)

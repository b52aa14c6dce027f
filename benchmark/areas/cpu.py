"""Bits, uniforms and normals beside the fastest peers; threads, layouts and compilers."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from case import ALL_THREADS, LARGE, MEBI, MEDIUM, PHILOX, SMALL, Array, Case
from harness import Harness, Times

from areas.mkl import by_mkl
from tables import Race, print_races, print_targets, time_races

FASTEST = "xoroshiro128plus"
BITS = Case("rng", "bits", "u32", engine=PHILOX)
UNIFORM = Case("rng", "uniform", "f32", (0, 1), PHILOX)
NORMAL = Case("rng", "normal", "f32", (0, 1), PHILOX)
NORMAL_F64 = replace(NORMAL, type="f64")
BASICS = (BITS, UNIFORM, NORMAL, NORMAL_F64)
HALVES = Array("array", lambda count: np.full(count, 0.5, np.float32))


def against_curand() -> list[Race]:
    targets = dict.fromkeys(BASICS, 7)
    targets[replace(BITS, engine="xorwow")] = 5
    targets[Case("rng", "init", engine="xorwow", count=1)] = 10
    return [Race(ours, [replace(ours, library="cuRAND")], least) for ours, least in targets.items()]


def against_mkl() -> list[Race]:
    """The area `mkl` has their targets, and more cases."""
    return [Race(ours, by_mkl(ours)) for ours in BASICS]


def by_randompack(case: Case, engine: str = "") -> list[Case]:
    theirs = replace(case, library="randompack", engine=engine)
    return [theirs, replace(theirs, variant="as integers")] if case.task == "bits" else [theirs]


def against_the_fastest(count: int) -> list[Race]:
    """Philox against any Philox, and our fastest engine against randompack's."""

    def race(ours: Case, others: list[Case], targets: tuple[float, float], at: int) -> Race:
        ours, *others = (replace(case, count=count) for case in (ours, *others))
        return Race(ours, others, *(targets if count == at else ()))

    races = []
    for fill in (BITS, UNIFORM):
        philoxes = [replace(fill, library=library) for library in ("Random123", "cuRAND")]
        races.append(race(fill, philoxes + by_randompack(fill, PHILOX), (2.5, 6), MEDIUM))
        races.append(race(replace(fill, engine=FASTEST), by_randompack(fill), (1.2, 1.2), MEBI))
    races.append(race(NORMAL, by_randompack(NORMAL), (1.2, 3), MEDIUM))
    races.append(
        race(replace(NORMAL_F64, engine=FASTEST), by_randompack(NORMAL_F64), (1, 2), MEDIUM)
    )
    return races


def threads_and_sizes() -> list[Race]:
    threaded = replace(UNIFORM, count=LARGE, threads=ALL_THREADS)
    memset = Case("libc", "memset", count=LARGE, threads=ALL_THREADS)
    large = replace(NORMAL, count=LARGE)
    few = [replace(UNIFORM, engine=engine, count=16) for engine in (PHILOX, "xorwow")]
    return [
        *(Race(replace(threaded, engine=e), [memset], 0.7, 0.8) for e in (PHILOX, FASTEST)),
        Race(replace(large, threads=2), [large], 1.7),
        # Ten times the values take at most eleven times as long.
        Race(
            replace(UNIFORM, count=LARGE // 5 * 10), [replace(UNIFORM, count=LARGE // 5)], 10 / 11
        ),
        *(Race(case, [replace(case, variant="from the header")], 1 / 3) for case in few),
    ]


def from_the_header() -> list[Race]:
    """Words one at a time, and a loop with a stream for each value."""
    words = [replace(BITS, variant=f"from the header{place}") for place in ("", ", in memory")]
    return [
        *(Race(ours, [replace(ours, library="Random123")], 1) for ours in words),
        Race(replace(NORMAL_F64, variant="keyed"), [NORMAL_F64]),
    ]


def tensors() -> list[Race]:
    square = replace(NORMAL, count=4096**2)
    dropout = Case("rng", "dropout", "f32", (HALVES, 0.9), PHILOX)
    return [
        Race(replace(NORMAL, variant="4-d"), [NORMAL], 1 / 1.05),
        Race(replace(NORMAL, variant="rows of 256"), [NORMAL], 1 / 1.2),
        Race(replace(NORMAL, type="f16"), [NORMAL], 1 / 1.3),
        Race(replace(NORMAL, type="bf16"), [NORMAL], 1 / 1.3),
        Race(replace(NORMAL, params=(HALVES, 1)), [NORMAL], 1 / 1.3),
        Race(replace(square, variant="transposed"), [square], 1 / 3),
        Race(dropout, [replace(dropout, library="numpy", engine="")], 5),
        *(
            Race(
                Case("rng", "stochastic_round", half, (HALVES,), PHILOX),
                [Case("rng", "scaled_dropout", half, (HALVES, 0.9), PHILOX)],
                1 / 1.5,
            )
            for half in ("bf16", "f16")
        ),
    ]


def all_races() -> list[Race]:
    races = against_mkl() + against_curand()
    for count in (SMALL, MEDIUM, LARGE):
        races += against_the_fastest(count)
    races += [race for race in against_the_fastest(MEBI) if race.target]
    races += threads_and_sizes() + from_the_header() + tensors()
    for race in against_the_fastest(MEDIUM) + against_the_fastest(MEBI):
        if race.target:
            races.append(Race(replace(race.ours, library="clang-built"), [race.ours], 1 / 1.2))
    return races


# For each series of the chart: its colour, and for each of BASICS the cases whose fastest is shown.
SERIES = {
    f"rng, {FASTEST}": ("#0b5394", [[replace(case, engine=FASTEST)] for case in BASICS]),
    "rng, Philox": ("#3d9be9", [[case] for case in BASICS]),
    "MKL, Philox": ("#7a5195", [by_mkl(case) for case in BASICS]),
    "randompack, default engine": ("#e69138", [by_randompack(case) for case in BASICS]),
    "cuRAND on the CPU, Philox": ("#76b900", [[replace(c, library="cuRAND")] for c in BASICS]),
}


def draw_chart(harness: Harness, times: Times) -> None:
    import matplotlib.pyplot as plt  # slow to load, and wanted only here

    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(8, 3.2), layout="constrained")
    places = np.arange(len(BASICS))
    timed = {label: series for label, series in SERIES.items() if series[1][0][0] in times}
    step = 0.8 / len(timed)
    for i, (label, (colour, groups)) in enumerate(timed.items()):
        rates = [1 / min(times[case] for case in group) for group in groups]
        centres = places + step * (i - (len(timed) - 1) / 2)
        bars = axes.bar(centres, rates, 0.95 * step, label=label, color=colour)
        axes.bar_label(bars, fmt="%.2g", fontsize=8)
    axes.set_xticks(places, [case.work for case in BASICS])
    axes.set_ylabel("10⁹ values per second")
    axes.set_title(f"One thread, {MEDIUM:,} values; {harness.machine}", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(harness.build / "speed.svg", metadata={"Date": None})


def report(harness: Harness) -> None:
    races = all_races()
    charted = [case for _, groups in SERIES.values() for group in groups for case in group]
    times = time_races(harness, races, charted)
    print_races(races, times)
    print_targets(races, times, harness.isa)
    if not harness.only:
        draw_chart(harness, times)

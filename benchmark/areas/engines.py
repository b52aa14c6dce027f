"""Every engine's speed and the cost of its jumps, and some of them beside cuRAND's."""

from __future__ import annotations

from dataclasses import replace

import libraries
from case import MEBI, MEDIUM, Case
from harness import Harness

from tables import Race, print_races, print_table, print_targets, time_races


def against_curand() -> list[Race]:
    races = []
    for engine in ("mrg32k3a", "mt19937", "mtgp32", "sobol32"):
        ours = Case("rng", "bits", "u32", engine=engine, count=MEBI)
        theirs = replace(ours, library="cuRAND")
        if engine == "mt19937":  # it works millions of words ahead, which a short batch can miss
            theirs = replace(theirs, batch_seconds=0.3)
        races.append(Race(ours, [theirs], 3))
    init = Case("rng", "init", engine="mrg32k3a", count=1)
    return [*races, Race(init, [replace(init, library="cuRAND")], 5)]


def columns(engine: str, output_bits: int) -> list[Case | None]:
    init = Case("rng", "init", engine=engine, count=1)
    return [
        Case("rng", "bits", f"u{output_bits}", engine=engine, count=MEDIUM * 32 // output_bits),
        Case("rng", "normal", "f32", (0, 1), engine),
        None if "sobol" in engine else init,  # Sobol has no subsequences
        replace(init, variant="far offset"),
    ]


def report(harness: Harness) -> None:
    engines = libraries.engines(harness.build)
    table = {engine: columns(engine, bits) for engine, bits in engines.items()}
    races = against_curand()
    times = time_races(harness, races, [case for row in table.values() for case in row if case])

    def cell(case: Case | None) -> str:
        if not case or case not in times:
            return ""
        return f"{times[case] / (2 if case.type == 'u64' else 1):,.2f}"

    fills = ["ns per 32 bits", "ns per normal f32"]
    inits = ["ns to init, 20-bit subsequence", "ns to init, 64-bit offset"]
    print_table(["Engine", *fills, *inits], ([e, *map(cell, row)] for e, row in table.items()))
    print_races(races, times)
    print_targets(races, times, harness.isa)

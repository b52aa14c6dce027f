"""The Python package beside numpy and PyTorch: whole calls, with their results' allocation."""

from __future__ import annotations

from dataclasses import replace

from case import MEBI, Case
from harness import Harness

from tables import Race, print_table, print_targets, results, time_races

FEW = 16
SMALL_CALLS = [
    "g.random(n)",
    "g.standard_normal(n)",
    "g.normal(1.0, 2.0, n)",
    "g.standard_normal(out=x)",
    "g.integers(0, 100, n)",
    "g.exponential(2.0, n)",
    "g.gamma(2.5, size=n)",
    "g.poisson(10.0, n)",
    "g.normal(x, 2.0)",
    "g.choice(100, n)",
    "g.choice(x, n, p=x / x.sum())",
    "g.permutation(n)",
    "g.shuffle(x)",
    "g.dirichlet(x)",
    "g.multinomial(100, x / x.sum())",
]


def beside_numpy(call: str, count: int, target: float) -> Race:
    ours = Case("librng", call, count=count)
    return Race(ours, [replace(ours, library="numpy's Generator")], target)


RACES = [beside_numpy(call, FEW, 0.5) for call in SMALL_CALLS]
for name in "float32", "float64":
    RACES.append(beside_numpy(f"g.standard_normal(n, np.{name})", MEBI, 4))
    randn = Case("librng.torch", f"g.randn(n, dtype=torch.{name})", count=MEBI)
    RACES.append(Race(randn, [replace(randn, library="torch")], 4))


def report(harness: Harness) -> None:
    times = time_races(harness, RACES)
    rows = [
        [f"`{race.ours.task}`", f"{rival.count:,}"]
        + [f"{times[case] * case.count / 1000:,.2f}" for case in (race.ours, rival)]
        + ["PyTorch" if rival.library == "torch" else "numpy", f"{ratio:.2f}"]
        for race, rival, ratio in results(RACES, times)
    ]
    print_table(["Call", "n", "Ours, µs", "Theirs, µs", "Against", "Speed ratio"], rows)
    print_targets(RACES, times, harness.isa)

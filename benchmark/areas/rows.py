"""Rows beside numpy. A time is per element of a row, whether that is written or read."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from case import MEBI, Array, Case
from harness import Harness
from numpy.typing import NDArray

from tables import Race, print_races, print_targets, time_races

TOKENS = 131072


def make_logits(count: int) -> NDArray[np.float32]:
    """Values of bf16, which numpy lacks: it is given them already widened."""
    logits = 3 * np.random.default_rng(1).standard_normal(count, np.float32)
    return (logits.view(np.uint32) & np.uint32(0xFFFF0000)).view(np.float32)


def race(
    task: str, element: str, length: int, *params: float | Array, target: float = 2, rows: int = 0
) -> Race:
    count = length * (rows or MEBI // length)
    ours = Case("rng", task, element, params, count=count, row_length=length)
    return Race(ours, [replace(ours, library="numpy")], target)


def row(low: float, high: float, length: int) -> Array:
    """The same for every row."""
    return Array(f"{low:g} to {high:g}", lambda count: np.linspace(low, high, min(length, count)))


LOGITS = Array("bf16 logits", make_logits)
FACTOR = Array("factor", lambda count: np.tril(np.ones((min(64, count),) * 2)).ravel())
RACES = [
    race("categorical", "i64", TOKENS, LOGITS, 0.8, target=5, rows=256),
    race("categorical", "i64", 8, LOGITS, 0.8),
    *(race("dirichlet", "f64", n, row(0.5, 5, n)) for n in (4, 100, MEBI)),
    *(race("multinomial", "i64", n, 10 * n, row(1, 9, n)) for n in (4, 100, MEBI)),
    *(race("multivariate_hypergeometric", "i64", n, 10 * n, row(20, 90, n)) for n in (4, 100)),
    *(race("direction", "f64", n) for n in (3, MEBI)),
    race("multivariate_normal", "f64", 64, row(0, 1, 64), FACTOR),
    *(race("shuffle_rows", "f64", n) for n in (10, 1000)),
]


def report(harness: Harness) -> None:
    times = time_races(harness, RACES)
    print_races(RACES, times)
    print_targets(RACES, times, harness.isa)

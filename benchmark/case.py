"""What can be timed, in words that every library understands."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

SMALL, MEDIUM, MEBI, LARGE = 1 << 10, 1 << 16, 1 << 20, 1 << 26
PHILOX = "philox4x32_10"
ALL_THREADS = 0


@dataclass(frozen=True)
class Array:
    """A parameter that is an array of f32 or f64. `make` is given the case's count."""

    label: str
    make: Callable[[int], NDArray[Any]]


def spread(low: float, high: float, element: type[np.floating] = np.float64) -> Array:
    """Log-uniform, and in no order."""

    def make(count: int) -> NDArray[np.floating]:
        return (low * (high / low) ** np.random.default_rng(1).random(count)).astype(element)

    return Array(f"{low:g} to {high:g}", make)


@dataclass(frozen=True)
class Case:
    """One call of one library, which makes `count` values."""

    library: str  # a key of libraries.load's result
    task: str  # a distribution under rng's name for it, or other work, such as "init"
    type: str = ""
    params: tuple[float | Array, ...] = ()
    engine: str = ""  # under rng's name for it; if empty, the library's default
    count: int = MEDIUM
    variant: str = ""  # a way to do the task that the library knows, such as "transposed"
    threads: int = 1
    dimensions: int = 1  # of a quasi-random engine
    row_length: int = 0  # if the task makes or reads rows; `count` is then their elements
    batch_seconds: float = 0.0005  # calls are timed in batches that last at least this long

    @property
    def work(self) -> str:
        """Such as "gamma(2.5, 1) f64". The standard parameters, 0 and 1, are left out."""
        shown = ", ".join(p.label if isinstance(p, Array) else f"{p:g}" for p in self.params)
        task = self.task if self.params in ((), (0, 1)) else f"{self.task}({shown})"
        threads = {1: "", ALL_THREADS: "all threads"}.get(self.threads, f"{self.threads} threads")
        dimensions = f"{self.dimensions} dimensions" if self.dimensions > 1 else ""
        rows = f"rows of {self.row_length:,}" if self.row_length else ""
        parts = (f"{task} {self.type}".strip(), dimensions, rows, self.variant, threads)
        return ", ".join(filter(None, parts))

    def __str__(self) -> str:
        library = "" if self.library == "rng" else self.library
        return " ".join(filter(None, (library, self.engine, self.work)))

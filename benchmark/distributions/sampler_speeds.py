#!/usr/bin/env python3
"""Time the samplers against numpy, randompack and GSL on one thread, beside the speed targets.

Each library uses its default engine and writes 8-byte values. Rounds take every fill in turn, so
that a busy moment slows them all; each time is the best round's thread CPU time.
"""

import argparse
import ctypes as c
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import randompack  # type: ignore[import-untyped,unused-ignore]

COUNT = 1 << 16
ROUNDS = 60
LIBRARIES = ("rng", "numpy", "randompack", "GSL")
PHILOX, CPU, I64, F64, REAL, TABLE = 1, 1, 8, 12, 1, 5
Fill = Callable[[], object]


class Array(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("type", c.c_int),
        ("data", c.c_void_p),
        ("rank", c.c_int32),
        ("shared", c.c_uint32),
        ("count", c.c_uint64),
        ("lists", c.c_void_p * 4),
    )


class Value(c.Union):
    _fields_ = (("real", c.c_double), ("table", c.c_void_p))


class Param(c.Structure):
    _fields_ = (("kind", c.c_int), ("value", Value))


class Ours:
    """Fills through the general rng_fill."""

    def __init__(self, path: Path) -> None:
        self.lib = c.CDLL(str(path))
        for name in ("rng_message", "rng_distribution_name", "rng_get_isa"):
            getattr(self.lib, name).restype = c.c_char_p
        self.gen = c.c_void_p()
        self.out = np.empty(COUNT)
        self.check(self.lib.rng_create(c.byref(self.gen), PHILOX, CPU, c.c_uint64(1)))
        self.check(self.lib.rng_set_threads(self.gen, 1))

    def check(self, status: int) -> None:
        if status:
            sys.exit(self.lib.rng_message(self.gen).decode())

    def fill_with(self, name: str, element: int, params: list[Param]) -> Fill:
        number = next(d for d in range(99) if self.lib.rng_distribution_name(d) == name.encode())
        out = c.byref(Array(c.sizeof(Array), element, self.out.ctypes.data, 1, 0, COUNT))
        packed, count = (Param * len(params))(*params), c.c_size_t(len(params))
        return lambda: self.check(self.lib.rng_fill(self.gen, number, out, packed, count))

    def fill(self, name: str, element: int, *reals: float) -> Fill:
        return self.fill_with(name, element, [Param(REAL, Value(real=x)) for x in reals])

    def choice(self, weights: c.c_void_p, count: c.c_size_t) -> Fill:
        table = c.c_void_p()
        self.check(self.lib.rng_create_choice(self.gen, c.byref(table), weights, count))
        return self.fill_with("choice", I64, [Param(TABLE, Value(table=table))])


class Gsl:
    def __init__(self, path: Path) -> None:
        self.lib = c.CDLL(str(path))
        self.lib.gsl_rng_alloc.restype = self.lib.gsl_ran_discrete_preproc.restype = c.c_void_p
        self.rng = c.c_void_p(
            self.lib.gsl_rng_alloc(c.c_void_p.in_dll(self.lib, "gsl_rng_mt19937"))
        )
        self.out = np.empty(COUNT, np.int64)

    def fill(self, name: str, *params: object) -> Fill:
        function, out = getattr(self.lib, f"fill_{name}"), c.c_void_p(self.out.ctypes.data)
        return lambda: function(self.rng, out, c.c_size_t(COUNT), *params)

    def choice(self, weights: c.c_void_p, count: c.c_size_t) -> Fill:
        return self.fill("choice", c.c_void_p(self.lib.gsl_ran_discrete_preproc(count, weights)))


@dataclass
class Race:
    name: str
    target: float | None  # times the speed of the fastest other
    fills: dict[str, Fill]


def races(ours: Ours, gsl: Gsl) -> list[Race]:
    numpy, pack, out = np.random.default_rng(1), randompack.Rng(), np.empty(COUNT)
    weights = numpy.random(1000)
    weights /= weights.sum()
    listed = c.c_void_p(weights.ctypes.data), c.c_size_t(len(weights))

    def poisson(mean: float, target: float | None) -> Race:
        fills: dict[str, Fill] = {
            "rng": ours.fill("poisson", I64, mean),
            "numpy": lambda: numpy.poisson(mean, COUNT),
            "GSL": gsl.fill("poisson", c.c_double(mean)),
        }
        return Race(f"poisson({mean})", target, fills)

    def binomial(n: int, p: float, target: float | None) -> Race:
        fills: dict[str, Fill] = {
            "rng": ours.fill("binomial", I64, n, p),
            "numpy": lambda: numpy.binomial(n, p, COUNT),
            "GSL": gsl.fill("binomial", n, c.c_double(p)),
        }
        return Race(f"binomial({n}, {p})", target, fills)

    def gamma(shape: float, target: float | None) -> Race:
        fills: dict[str, Fill] = {
            "rng": ours.fill("gamma", F64, shape, 1),
            "numpy": lambda: numpy.standard_gamma(shape, out=out),
            "randompack": lambda: pack.gamma(shape=shape, out=out),
        }
        return Race(f"gamma({shape})", target, fills)

    choice: dict[str, Fill] = {
        "rng": ours.choice(*listed),
        "numpy": lambda: numpy.choice(len(weights), COUNT, p=weights),
        "GSL": gsl.choice(*listed),
    }
    return [
        gamma(2.5, 1.5),
        gamma(0.5, None),
        poisson(10, 3),
        poisson(32, None),  # the slowest mean
        poisson(1000, 3),
        binomial(100, 0.3, 3),
        binomial(1000, 0.3, None),
        Race("choice(1000 weights)", 3, choice),
    ]


def nanoseconds(fill: Fill) -> float:
    start = time.thread_time_ns()
    fill()
    return (time.thread_time_ns() - start) / COUNT


def row(race: Race) -> str:
    rounds = [[nanoseconds(fill) for fill in race.fills.values()] for _ in range(ROUNDS)]
    best = dict(zip(race.fills, map(min, zip(*rounds, strict=True)), strict=True))
    ratio = min(ns for name, ns in best.items() if name != "rng") / best["rng"]
    times = [f"{best[name]:.1f}" if name in best else "" for name in LIBRARIES]
    verdict = f"{race.target}, {'met' if ratio >= race.target else 'missed'}" if race.target else ""
    return f"| {' | '.join([race.name, *times, f'{ratio:.2f}', verdict])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder made with -DRNG_BENCHMARKS=ON")
    build = parser.parse_args().build.resolve()
    paths = build / "src/librng.so", build / "benchmark/distributions/libgsl_fills.so"
    for path in paths:
        if not path.exists():
            parser.error(f"{path} is missing: build with -DRNG_BENCHMARKS=ON")
    ours = Ours(paths[0])
    isa = ours.lib.rng_get_isa(ours.gen).decode()
    print(f"| ns a value, {isa} | {' | '.join(LIBRARIES)} | Times the fastest other | Target |")
    print("|---" * (len(LIBRARIES) + 3) + "|")
    for race in races(ours, Gsl(paths[1])):
        print(row(race))


if __name__ == "__main__":
    main()

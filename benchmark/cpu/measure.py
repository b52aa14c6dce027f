"""Times, in nanoseconds a value: each the best of many, into a buffer that is already mapped."""

import json
import math
import os
import subprocess
import time
from collections.abc import Callable, Collection
from pathlib import Path

import numpy as np
import randompack

SMALL, MEDIUM, MEBI, LARGE = 1 << 10, 1 << 16, 1 << 20, 1 << 26
Times = dict[tuple[str, int], float]
Call = Callable[[], object]


def keep_best(times: Times, key: tuple[str, int], each: float) -> None:
    times[key] = min(each, times.get(key, math.inf))


def run_compiled(
    program: Path, only: str = ".*", library: Path | None = None, seconds: float = 0.0005
) -> tuple[Times, str]:
    """A Google Benchmark's times, and the instruction set.

    `library` holds another librng, and `seconds` is the least time of a repetition.
    """
    env = os.environ | ({"LD_LIBRARY_PATH": str(library)} if library else {})
    times: Times = {}
    isa = ""
    # Many short repetitions, in random order, find the quiet moments of a shared machine.
    for digits, repetitions in (("1,7", max(3, round(0.03 / seconds))), ("8,", 5)):
        flags = ["format=json", f"min_time={seconds}", "enable_random_interleaving=true"]
        flags += [f"repetitions={repetitions}", f"filter=^({only})/[0-9]{{{digits}}}(/|$)"]
        command = [str(program), *(f"--benchmark_{flag}" for flag in flags)]
        output = subprocess.run(command, check=True, capture_output=True, env=env).stdout
        if not output:
            continue
        report = json.loads(output)
        isa = report["context"]["isa"]
        for run in report["benchmarks"]:
            if run.get("error_occurred"):
                raise SystemExit(f"{run['name']}: {run['error_message']}")
            if run["run_type"] == "iteration":
                name, count, *threaded = run["name"].split("/")
                each = run["real_time" if threaded else "cpu_time"] / int(count)
                keep_best(times, (name, int(count)), each)
    return times, isa


def python_peers(count: int) -> list[tuple[str, Call]]:
    default, philox, numpy = randompack.Rng(), randompack.Rng("philox"), np.random.default_rng(1)
    f32, f64 = np.ones(count, np.float32), np.ones(count, np.float64)
    # raw() cannot reuse a buffer, so integers over a type's whole range stand in for it too.
    i64 = np.ones(count // 2, np.int64)
    low, high = -(2**63), 2**63 - 1
    return [
        ("randompack bits", lambda: default.raw(4 * count)),
        ("randompack bits", lambda: default.int(low, high, out=i64)),
        ("randompack philox bits", lambda: philox.raw(4 * count)),
        ("randompack philox bits", lambda: philox.int(low, high, out=i64)),
        ("randompack uniform f32", lambda: default.unif(out=f32)),
        ("randompack philox uniform f32", lambda: philox.unif(out=f32)),
        ("randompack normal f32", lambda: default.normal(out=f32)),
        ("randompack normal f64", lambda: default.normal(out=f64)),
        ("numpy dropout f32", lambda: f32 * (numpy.random(count) < 0.9) / 0.9),
    ]


def time_calls(call: Call, calls: int) -> float:
    start = time.thread_time_ns()
    for _ in range(calls):
        call()
    return (time.thread_time_ns() - start) / calls


def time_in_turns(call: Call, tiny_call: Call, count: int) -> tuple[float, float]:
    """The least time of each."""
    calls, turns = max(1, MEDIUM // count), 3 if count >= MEBI else 20
    pairs = [(time_calls(call, calls), time_calls(tiny_call, calls)) for _ in range(turns)]
    return min(whole for whole, _ in pairs), min(tiny for _, tiny in pairs)


def run_python_peers(wanted: Collection[tuple[str, int]], times: Times) -> None:
    """Python's overhead can be ten times the fill, so a call for two values is taken off."""
    best: dict[tuple[str, int, int], tuple[float, float]] = {}
    # Spread over as long a time as ours, so that the peers meet as many quiet moments.
    for count in (SMALL, MEDIUM, MEBI) * 30 + (LARGE,):
        peers = zip(python_peers(count), python_peers(2), strict=True)
        for i, ((name, call), (_, tiny_call)) in enumerate(peers):
            if (name, count) in wanted:
                whole, tiny = time_in_turns(call, tiny_call, count)
                before = best.get((name, count, i), (math.inf, math.inf))
                best[name, count, i] = min(whole, before[0]), min(tiny, before[1])
    for (name, count, _), (whole, tiny) in best.items():
        if whole <= tiny:
            raise SystemExit(f"the machine is too busy to time {name} of {count} values")
        keep_best(times, (name, count), (whole - tiny) / count)

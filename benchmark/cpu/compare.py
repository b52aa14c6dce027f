"""Time the CPU back end beside its peers, and print the ratios of that one run as Markdown.

A time is the best of several repetitions, into a buffer that is already mapped. The Python peers
write into such a buffer too, and the cost of a call that makes one value is taken off theirs.
"""

import argparse
import json
import math
import re
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import randompack

SMALL, MEDIUM, MEBI, LARGE = 1 << 10, 1 << 16, 1 << 20, 1 << 26
PHILOX, FASTEST = "philox4x32_10", "xoroshiro128plus"
Times = dict[tuple[str, int], float]  # nanoseconds a value


@dataclass(frozen=True)
class Row:
    """`ours` against the fastest of `peers`; `targets` are for AVX2 and AVX-512."""

    ours: str
    peers: tuple[str, ...]
    count: int = MEDIUM
    targets: tuple[float, float] | None = None
    peer_count: int | None = None


def peer_rows(count: int) -> list[Row]:
    def row(ours: str, peers: tuple[str, ...], targets: tuple[float, float], at: int) -> Row:
        return Row(ours, peers, count, targets if count == at else None)

    rows = []
    for fill in ("bits", "uniform f32"):
        others = tuple(f"{peer} {fill}" for peer in ("Random123", "cuRAND", "randompack philox"))
        rows.append(row(f"{PHILOX} {fill}", others, (2.5, 6), MEDIUM))
        rows.append(row(f"{FASTEST} {fill}", (f"randompack {fill}",), (1.2, 1.2), MEBI))
    rows.append(row(f"{PHILOX} normal f32", ("randompack normal f32",), (1.2, 3), MEDIUM))
    rows.append(row(f"{FASTEST} normal f64", ("randompack normal f64",), (1, 2), MEDIUM))
    return rows


def within(name: str, times: float) -> Row:
    return Row(f"{PHILOX} {name}", (f"{PHILOX} normal f32",), targets=(1 / times, 1 / times))


FILLS = ("bits", "uniform f32", "normal f32", "normal f64")
ROWS = [
    *(Row(f"{PHILOX} {fill}", (f"cuRAND {fill}",), targets=(7, 7)) for fill in FILLS),
    Row("xorwow bits", ("cuRAND xorwow bits",), targets=(5, 5)),
    Row("xorwow init", ("cuRAND xorwow init",), 1, (10, 10)),
    *(row for count in (SMALL, MEDIUM, LARGE) for row in peer_rows(count)),
    *(row for row in peer_rows(MEBI) if row.targets),
    Row(f"{PHILOX} uniform f32, all threads", ("memset, all threads",), LARGE, (0.7, 0.8)),
    Row(f"{FASTEST} uniform f32, all threads", ("memset, all threads",), LARGE, (0.7, 0.8)),
    Row(f"{PHILOX} normal f32, two threads", (f"{PHILOX} normal f32",), LARGE, (1.7, 1.7)),
    Row(
        f"{PHILOX} uniform f32",
        (f"{PHILOX} uniform f32",),
        LARGE // 5 * 10,
        (10 / 11, 10 / 11),
        LARGE // 5,
    ),
    *(
        Row(f"{engine} uniform f32", (f"{engine} uniform f32, header",), 16, (1 / 3, 1 / 3))
        for engine in (PHILOX, "xorwow")
    ),
    within("normal f32, 4-d", 1.05),
    within("normal f32, rows of 256", 1.2),
    within("normal f16", 1.3),
    within("normal bf16", 1.3),
    within("normal f32, a mean each", 1.3),
    Row(f"{PHILOX} normal f32, transposed", (f"{PHILOX} normal f32",), 1 << 24, (1 / 3, 1 / 3)),
    Row(f"{PHILOX} dropout f32", ("numpy dropout f32",), targets=(5, 5)),
]


def run_compiled(program: Path) -> tuple[Times, str]:
    """The times of Google Benchmark, and the instruction set in use."""
    flags = ["format=json", "min_time=0.02", "repetitions=3", "enable_random_interleaving=true"]
    command = [str(program), *(f"--benchmark_{flag}" for flag in flags)]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    times: Times = {}
    for run in report["benchmarks"]:
        if run.get("error_occurred"):
            raise SystemExit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            name, count, *threaded = run["name"].split("/")
            each = run["real_time" if threaded else "cpu_time"] / int(count)
            times[name, int(count)] = min(each, times.get((name, int(count)), math.inf))
    return times, report["context"]["isa"]


def best_time(call: Callable[[], object], count: int) -> float:
    calls = max(1, min(1000, 4 * MEBI // count))
    best = math.inf
    for _ in range(3 if count == LARGE else 7):
        start = time.thread_time_ns()
        for _ in range(calls):
            call()
        best = min(best, (time.thread_time_ns() - start) / calls)
    return best


def python_peers(count: int) -> dict[str, Callable[[], object]]:
    default, philox, numpy = randompack.Rng(), randompack.Rng("philox"), np.random.default_rng(1)
    f32, f64 = np.ones(count, np.float32), np.ones(count, np.float64)
    # raw() cannot reuse a buffer, so integers over a type's whole range stand in for it too.
    i64 = np.ones(max(1, count // 2), np.int64)
    low, high = -(2**63), 2**63 - 1
    return {
        "randompack bits": lambda: default.raw(4 * count),
        "randompack bits ": lambda: default.int(low, high, out=i64),
        "randompack philox bits": lambda: philox.raw(4 * count),
        "randompack philox bits ": lambda: philox.int(low, high, out=i64),
        "randompack uniform f32": lambda: default.unif(out=f32),
        "randompack philox uniform f32": lambda: philox.unif(out=f32),
        "randompack normal f32": lambda: default.normal(out=f32),
        "randompack normal f64": lambda: default.normal(out=f64),
        "numpy dropout f32": lambda: f32 * (numpy.random(count) < 0.9) / 0.9,
    }


def run_python_peers() -> Times:
    wanted = {(peer, row.count) for row in ROWS for peer in row.peers}
    overheads = {name: best_time(call, 1) for name, call in python_peers(1).items()}
    times: Times = {}
    for count in (SMALL, MEDIUM, MEBI, LARGE):
        for name, call in python_peers(count).items():
            key = (name.strip(), count)
            if key in wanted:
                each = (best_time(call, count) - overheads[name]) / count
                times[key] = min(each, times.get(key, math.inf))
    return times


def print_table(times: Times, isa: str) -> None:
    print("| Ours | Values | ns a value | Against | ns a value | Speed ratio | Target |")
    print("|---|--:|--:|---|--:|--:|---|")
    for row in ROWS:
        count = row.peer_count or row.count
        peers = [(times[peer, count], peer) for peer in row.peers if (peer, count) in times]
        if not peers:
            continue
        theirs, peer = min(peers)
        ours = times[row.ours, row.count]
        verdict = ""
        if row.targets:
            target = row.targets[isa == "avx512"]
            verdict = f"{target:.2g}" + ("" if theirs / ours >= target else ", **missed**")
        against = f"{peer}, {count:,} values" if row.peer_count else peer
        cells = [row.ours, f"{row.count:,}", f"{ours:.2f}", against, f"{theirs:.2f}"]
        print("|", " | ".join([*cells, f"{theirs / ours:.2f}", verdict]), "|")


def draw_chart(times: Times, machine: str, path: Path) -> None:
    import matplotlib.pyplot as plt  # slow to load, and seldom wanted

    series = {
        f"rng, {FASTEST}": (FASTEST, "#0b5394"),
        "rng, Philox": (PHILOX, "#3d9be9"),
        "randompack, default engine": ("randompack", "#e69138"),
        "cuRAND on the CPU, Philox": ("cuRAND", "#76b900"),
    }
    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(8, 3.2), layout="constrained")
    for i, (label, (prefix, colour)) in enumerate(series.items()):
        rates = [1 / times.get((f"{prefix} {fill}", MEDIUM), math.inf) for fill in FILLS]
        bars = axes.bar(np.arange(4) + 0.2 * i - 0.3, rates, 0.19, label=label, color=colour)
        axes.bar_label(bars, fmt="%.2g", fontsize=8)
    axes.set_xticks(range(4), FILLS)
    axes.set_ylabel("10⁹ values a second")
    axes.set_title(f"One thread, 65,536 values; {machine}", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="cpu_benchmark")
    parser.add_argument("--chart", type=Path, help="an SVG file to draw")
    arguments = parser.parse_args()
    # Before and after, so that a slow spell of the machine does not fall on the peers alone.
    before = run_python_peers()
    times, isa = run_compiled(arguments.program)
    times |= {key: min(each, before[key]) for key, each in run_python_peers().items()}
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = f"{model[1] if model else 'CPU'}, {isa}"
    print(f"{machine}\n")
    print_table(times, isa)
    if arguments.chart:
        draw_chart(times, machine, arguments.chart)


if __name__ == "__main__":
    main()

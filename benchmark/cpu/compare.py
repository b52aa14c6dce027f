"""Time the CPU back end beside its peers, and print the ratios of that one run as Markdown."""

import argparse
import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from measure import LARGE, MEBI, MEDIUM, SMALL, Times, keep_best, run_compiled, run_python_peers

PHILOX, FASTEST = "philox4x32_10", "xoroshiro128plus"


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
CLANG_ROWS = [
    Row(f"{row.ours}, clang", (row.ours,), row.count, (1 / 1.2, 1 / 1.2))
    for row in peer_rows(MEDIUM) + peer_rows(MEBI)
    if row.targets
]


def run_with_clang(program: Path, library: Path, times: Times) -> None:
    only = "|".join(row.peers[0] for row in CLANG_ROWS)
    for (name, count), each in run_compiled(program, only, library)[0].items():
        keep_best(times, (f"{name}, clang", count), each)


def print_table(times: Times, isa: str) -> None:
    print("| Ours | Values | ns a value | Against | ns a value | Speed ratio | Target |")
    print("|---|--:|--:|---|--:|--:|---|")
    for row in ROWS + CLANG_ROWS:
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
    parser.add_argument("clang", type=Path, help="the folder of a librng that clang built")
    parser.add_argument("--chart", type=Path, help="an SVG file to draw")
    arguments = parser.parse_args()
    wanted = {(peer, row.count) for row in ROWS for peer in row.peers}
    times: Times = {}
    # In turns, so that a slow spell of the machine does not fall on one side alone.
    for _ in range(3):
        run_python_peers(wanted, times)
        run_with_clang(arguments.program, arguments.clang, times)
        compiled, isa = run_compiled(arguments.program)
        for key, each in compiled.items():
            keep_best(times, key, each)
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = f"{model[1] if model else 'CPU'}, {isa}"
    print(f"{machine}\n")
    print_table(times, isa)
    if arguments.chart:
        draw_chart(times, machine, arguments.chart)


if __name__ == "__main__":
    main()

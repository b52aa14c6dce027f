#!/usr/bin/env python3
"""Run dieharder and a test of linear complexity on streams, and print the table of docs/quality.md.

With no stream named, it runs every row of that table, at the size given there.
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import struct
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple

# dieharder's tests, as (number, ntuple). Left out: 5, 6 and 7, which it calls suspect, and 14,
# which it says not to use. The ntuples are those of its -a; test 201 always fails without one.
# Sizes differ in their tests alone, since with few p-samples dieharder fails good streams.
QUICK = [(test, 0) for test in (0, 3, 4, 8, 10, 11, 15, 100, 206)] + [(200, 1), (202, 3)]
STANDARD = [
    *QUICK,
    *((test, 0) for test in (1, 2, 9, 12, 13, 16, 101, 102, 203, 204, 205, 207, 208, 209)),
    *((200, 2), (200, 4), (201, 2), (201, 3), (202, 2), (202, 4), (202, 5)),
]
LONG = [
    *STANDARD,
    *((17, 0), (201, 4), (201, 5), (203, 1), (203, 2), (203, 3)),
    *((200, bits) for bits in (3, *range(5, 13))),
]
ALL = LONG + [(203, lag) for lag in range(4, 33)]
SIZES = {"quick": QUICK, "standard": STANDARD, "long": LONG, "all": ALL}
# These take one p-sample, and resolving a weak result would add a hundred: it is reported instead.
SINGLE_SAMPLE_TESTS = range(205, 210)
FAILURE = 1e-6  # dieharder's own threshold, at either end

# Over twice the degree of MT19937. A random sequence's complexity is half its length, and the
# chance that it falls short by the margin is under 4^-margin.
COMPLEXITY_BITS, COMPLEXITY_MARGIN = 50_000, 20

ENGINES = [
    *("philox4x32_10", "threefry2x32_20", "threefry2x64_20", "threefry4x32_20", "threefry4x64_20"),
    *("threefry4x32_20_rocrand", "threefry4x64_20_rocrand", "xoroshiro128plus", "xorwow"),
    *("mrg32k3a", "mrg31k3p", "lfsr113", "mt19937", "mtgp32"),
]
ENDLESS = 2**64 - 1
# What differs between neighbours, how many take turns, the words that each gives, and its offset.
PATTERNS = {
    "subsequences-along": ("subsequences", 64, ENDLESS, 0),
    "subsequences-across": ("subsequences", 1, 16, 0),
    "seeds-along": ("seeds", 64, ENDLESS, 0),
    "seeds-across": ("seeds", 1, 4, 0),
    "mixed-seeds-along": ("mixed-seeds", 64, ENDLESS, 0),
    "mixed-seeds-across": ("mixed-seeds", 1, 4, 0),
    "mixed-seeds-across-later": ("mixed-seeds", 1, 4, 32),
}
RNG = "rng --seed $SEED --format raw --threads 1"


def pipelines() -> dict[str, str]:
    """The shell command that writes each stream."""
    streams = {}
    for engine in ENGINES:
        streams[engine] = f"{RNG} --engine {engine}"
        if engine.startswith("mrg"):
            # Their outputs are not uniform words. A full-range u64 is two words of every four.
            streams[f"{engine}/outputs"] = streams[engine]
            streams[engine] += f" --dist integers_inclusive:0,{ENDLESS:#x} --type u64"
        for name, (kind, lanes, length, offset) in PATTERNS.items():
            # A twister is too slow to start for a few words, and mtgp32 has 512 subsequences.
            if length == ENDLESS or not engine.startswith("mt"):
                streams[f"{engine}/{name}"] = (
                    f"battery_streams {kind} $SEED {engine} {lanes} {length:#x} {offset}"
                )
    for name in ("retries", "rejected", "lcg"):
        streams[name] = f"battery_streams {name} $SEED"
    for name, options in {
        "normal-f32": "normal:0,1 --type f32",
        "normal-f64": "normal:0,1 --type f64",
        "gamma-0.5": "gamma:0.5,1 --type f64",
        "gamma-2.5": "gamma:2.5,1 --type f64",
    }.items():
        streams[name] = f"{RNG} --dist {options} | battery_streams {name}"
    return streams


STREAMS = pipelines()
# The rows of docs/quality.md.
SUBSEQUENCES, SEEDS = "subsequences-along subsequences-across", "seeds-along seeds-across"
VARIANTS = {
    "philox4x32_10": f"{SUBSEQUENCES} {SEEDS}",
    "threefry4x32_20": f"{SUBSEQUENCES} {SEEDS}",
    "xoroshiro128plus": f"subsequences-along {SEEDS}",
    "xorwow": " ".join(PATTERNS),
    "mrg32k3a": f"outputs {SUBSEQUENCES} {SEEDS} mixed-seeds-across",
    "mrg31k3p": "outputs subsequences-along seeds-along",
    "lfsr113": f"subsequences-along {SEEDS}",
    "mt19937": "subsequences-along seeds-along",
    "mtgp32": "subsequences-along seeds-along",
}
AT_STANDARD_SIZE = [
    "philox4x32_10",
    "philox4x32_10/subsequences-along",
    "retries",
    "xorwow",
    "xoroshiro128plus",
]


def published() -> dict[str, str]:
    """Each row's stream and size."""
    rows = []
    for engine in ENGINES:
        rows += [engine, *(f"{engine}/{name}" for name in VARIANTS.get(engine, "").split())]
    rows += [name for name in STREAMS if name.split("/")[0] not in ENGINES]
    return {row: "standard" if row in AT_STANDARD_SIZE else "quick" for row in rows}


# The slow tier: streams that must pass, and controls with the faults that must be found in them.
SOUND = ["philox4x32_10", "philox4x32_10/subsequences-along", "retries", "normal-f32", "gamma-0.5"]
CHEAPEST = [(test, 0) for test in (4, 8, 15, 100, 206)]
LFSR113_DEGREE = 113


class Result(NamedTuple):
    read: int  # bytes
    failed: list[str]
    weak: list[str]


def start(stream: str, seed: int) -> subprocess.Popen[bytes]:
    environment = {**os.environ, "SEED": str(seed)}
    return subprocess.Popen(STREAMS[stream], shell=True, env=environment, stdout=subprocess.PIPE)


def feed(stream: str, seed: int, command: list[str]) -> tuple[int, list[list[str]]]:
    """The bytes that a tester read from the stream, and the fields of its lines of results."""
    with start(stream, seed) as source, subprocess.Popen(
        command, stdin=source.stdout, stdout=subprocess.PIPE, text=True
    ) as tester:
        assert tester.stdout
        lines = [line.split("|") for line in tester.stdout if "|" in line]
        # Linux keeps a process's count until it is reaped.
        os.waitid(os.P_PID, tester.pid, os.WEXITED | os.WNOWAIT)
        read = int(Path(f"/proc/{tester.pid}/io").read_text().split()[1])
    if tester.returncode or not lines:
        sys.exit(f"battery: `{shlex.join(command)}` gave no result on {stream}")
    return read, [[field.strip() for field in line] for line in lines]


def dieharder(stream: str, test: int, ntuple: int) -> Result:
    """Each test has a seed of its own, so that tests do not share their data."""
    command = f"dieharder -g 200 -d {test} -n {ntuple} -k 2 -D test_name -D psamples -D assessment"
    if test not in SINGLE_SAMPLE_TESTS:
        command += " -Y 1"
    read, lines = feed(stream, 100 * test + ntuple, command.split())
    name, last_round = lines[-1][:2]
    verdicts = {verdict for _, samples, verdict in lines if samples == last_round}
    return Result(read, [name] * ("FAILED" in verdicts), [name] * ("WEAK" in verdicts))


def small_crush(stream: str) -> Result:
    read, lines = feed(stream, 0, ["battery_crush", "small"])
    return Result(read, [name for name, p in lines if not FAILURE < float(p) < 1 - FAILURE], [])


def linear_complexity(bits: str) -> int:
    """Berlekamp and Massey's algorithm. It keeps the products of the sequence with the current and
    the previous polynomial, in which each discrepancy is a single bit."""
    current = previous = int(bits[::-1], 2)
    previous <<= 1
    degree = 0
    for n in range(len(bits)):
        if current & 1:
            corrected = current ^ previous
            if 2 * degree <= n:
                degree, previous = n + 1 - degree, current
            current = corrected
        current >>= 1
    return degree


def linear_bits(stream: str) -> dict[int, int]:
    """The complexity of each position in an output at which it is too low."""
    engine = stream.split("/")[0]
    wide = stream == engine and ("x64" in engine or engine == "xoroshiro128plus")
    width, layout = (64, "Q") if wide else (32, "I")
    with start(stream, 0) as source:
        assert source.stdout
        data = source.stdout.read(COMPLEXITY_BITS * width // 8)
    digits = "".join(f"{x:0{width}b}" for x in struct.unpack(f"<{COMPLEXITY_BITS}{layout}", data))
    found = {bit: linear_complexity(digits[width - 1 - bit :: width]) for bit in range(width)}
    return {bit: n for bit, n in found.items() if n < COMPLEXITY_BITS // 2 - COMPLEXITY_MARGIN}


def complexity(stream: str) -> Result:
    found = linear_bits(stream)
    if len(found) < 5:
        return Result(0, [f"bit {bit}: {n:,}" for bit, n in found.items()], [])
    low, high = min(found.values()), max(found.values())
    return Result(0, [f"{len(found)} bits: {low:,}" + f" to {high:,}" * (high > low)], [])


def kept(folder: Path | None, stream: str, name: str, run: Callable[[str], Result]) -> Result:
    if folder is None:
        return run(stream)
    file = folder / stream.replace("/", ".") / f"{name}.json"
    if not file.exists():
        text = json.dumps(run(stream))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return Result(*json.loads(file.read_text()))


def summary(results: list[Result]) -> str:
    failed = [name for result in results for name in result.failed]
    weak = [name for result in results for name in result.weak]
    if len(failed) > 2:
        return f"**{len(failed)} fail**"
    if failed:
        return f"**fails** {', '.join(failed)}"
    return "pass" + f" (weak: {', '.join(weak)})" * bool(weak)


def print_table(rows: dict[str, str], folder: Path | None, with_crush: bool) -> None:
    print("| Stream | Size | GB | dieharder | Linear complexity |" + " SmallCrush |" * with_crush)
    print("|---|---|--:|---|---|" + "---|" * with_crush)
    for stream, size in rows.items():
        results = [
            kept(folder, stream, f"{test}-{ntuple}", partial(dieharder, test=test, ntuple=ntuple))
            for test, ntuple in SIZES[size]
        ]
        cells = [f"`{stream}`", size, f"{sum(r.read for r in results) / 1e9:.1f}", summary(results)]
        cells.append(summary([kept(folder, stream, "complexity", complexity)]))
        if with_crush:
            cells.append(summary([kept(folder, stream, "smallcrush", small_crush)]))
        print(f"| {' | '.join(cells)} |", flush=True)


def check() -> None:
    faults = []
    if not any(dieharder("lcg", *test).failed for test in CHEAPEST):
        faults.append("the control lcg failed none of dieharder's tests")
    if linear_bits("lfsr113") != dict.fromkeys(range(32), LFSR113_DEGREE):
        faults.append(f"the control lfsr113 did not show degree {LFSR113_DEGREE} in every bit")
    for stream in SOUND:
        results = [complexity(stream), *(dieharder(stream, *test) for test in CHEAPEST)]
        print(f"{stream}: {summary(results)}", flush=True)
        faults += [f"{stream} fails {name}" for result in results for name in result.failed]
    if faults:
        sys.exit("\n".join(f"battery: {fault}" for fault in faults))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    option = parser.add_argument
    option("streams", nargs="*", metavar="STREAM", type=str.lower)
    option("--size", choices=SIZES, help="for named streams, quick by default")
    option("--smallcrush", action="store_true", help="run TestU01's SmallCrush too")
    option("--keep", type=Path, metavar="FOLDER", help="save results there, and reuse them")
    option("--build", type=Path, metavar="FOLDER", default=Path(__file__).parent / "../build")
    option("--list", action="store_true", help="show each stream's command")
    option("--check", action="store_true", help="run the slow tier's subset, and its controls")
    args = parser.parse_args()
    if args.list:
        print("\n".join(f"{name:44} {command}" for name, command in STREAMS.items()))
        return
    for stream in args.streams:
        if stream not in STREAMS:
            parser.error(f"unknown stream '{stream}'; see --list")

    build = args.build.resolve()
    os.environ["PATH"] = f"{build}:{build}/test/battery:{os.environ['PATH']}"
    needed = {"rng": "build the project", "test/battery/battery_streams": "run scripts/test"}
    if args.smallcrush:
        needed["test/battery/battery_crush"] = "install TestU01, then run scripts/test"
    for program, remedy in needed.items():
        if not (build / program).is_file():
            parser.error(f"{build / program} is missing: {remedy}")
    if not shutil.which("dieharder"):
        parser.error("dieharder is missing: run scripts/provide battery")

    if args.check:
        check()
    else:
        rows = dict.fromkeys(args.streams, "quick") or published()
        print_table({s: args.size or size for s, size in rows.items()}, args.keep, args.smallcrush)


if __name__ == "__main__":
    main()

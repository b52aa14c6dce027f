"""Print every engine's speed on one CPU thread, and its ratios to peers in the same run."""

import argparse
from pathlib import Path

from measure import MEBI, MEDIUM, Times, run_compiled

# Ours, the peer, the count, and the least ratio wanted.
TARGETS = [
    *(
        (f"{engine} bits", f"cuRAND {engine} bits", MEBI, 3.0)
        for engine in ("mrg32k3a", "mt19937", "mtgp32", "sobol32")
    ),
    ("mrg32k3a init", "cuRAND mrg32k3a init", 1, 5.0),
]


def print_engines(times: Times) -> None:
    columns = [("bits", MEDIUM), ("normal f32", MEDIUM), ("init", 1), ("far", 1)]
    print(
        "| Engine | ns a word of bits | ns a normal f32 | ns to init, 20-bit subsequence ", end=""
    )
    print("| ns to init, 64-bit offset |\n|---|--:|--:|--:|--:|")
    for engine in sorted({name.split()[0] for name, count in times if count == MEDIUM}):
        found = [times.get((f"{engine} {column}", count)) for column, count in columns]
        print(f"| {engine} |", " | ".join(f"{t:,.2f}" if t else "" for t in found), "|")


def print_targets(times: Times) -> None:
    print("| Ours | ns | Against | ns | Speed ratio | Target |\n|---|--:|---|--:|--:|---|")
    for ours, peer, count, target in TARGETS:
        if (peer, count) in times:
            mine, theirs = times[ours, count], times[peer, count]
            verdict = f"{target:g}" + ("" if theirs / mine >= target else ", **missed**")
            print(
                f"| {ours} | {mine:.2f} | {peer} | {theirs:.2f} | {theirs / mine:.2f} | {verdict} |"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="engines_benchmark")
    program = parser.parse_args().program
    times, isa = run_compiled(program)
    # cuRAND's MT19937 works millions of words ahead, so a short repetition can miss the work.
    times |= run_compiled(program, "cuRAND mt19937.*", seconds=0.3)[0]
    print(f"One thread, {isa}\n")
    print_engines(times)
    print()
    print_targets(times)


if __name__ == "__main__":
    main()

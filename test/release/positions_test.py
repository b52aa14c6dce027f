"""Positions that version 1.0.0 saved must go on with the values of an unbroken run.

usage: positions_test.py RNG_COMMAND
"""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "positions_v1"

# The file's name, and the run that saved it: its stream, its values and their count.
RUNS = {
    "philox_inside_a_draw": (
        "--engine philox4x32_10 --seed 0xfedcba9876543210 --subsequence 0xffffffffffffffff"
        " --offset 0xffffffffffffffff",
        "--dist normal:0,1 --type f64",
        5,
    ),
    "xorwow_inside_a_word": ("--engine xorwow --seed 42 --subsequence 7", "--type u8", 1001),
    "xoroshiro_inside_an_output": ("--engine xoroshiro128plus --seed 42", "--type u32", 3),
    "mrg32k3a": ("--engine mrg32k3a --seed 42 --offset 9", "--dist normal:0,1 --type f32", 7),
    "lfsr113_wide_seed": ("--engine lfsr113 --seed4 1000,2000,3000,4000", "--type u16", 3),
    "mt19937": ("--engine mt19937 --seed 42", "--dist gamma:2,1 --type f64", 700),
    "sobol_inside_a_point": (
        "--engine scrambled_sobol64 --seed 42 --dimensions 3 --offset 100",
        "--dist uniform:0,1 --type f64",
        8,
    ),
}


def rng(flags, *more):
    command = [sys.argv[1], *flags.split(), *more]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.split()


def main():
    assert {path.stem for path in FOLDER.iterdir()} == set(RUNS)
    for name, (stream, values, count) in RUNS.items():
        unbroken = rng(f"{stream} {values} --count {count + 20}")
        resumed = rng(f"{values} --count 20", "--load-position", FOLDER / f"{name}.rng")
        assert len(resumed) == 20 and resumed == unbroken[count:], name


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Write both vendors' MTGP32 parameter sets in their authors' layout, as initialisers.

The data holds, for each set, its lag, its shifts, and entries 1, 2, 4 and 8 of two linear tables.
"""

import argparse
import struct
from collections.abc import Iterable, Sequence
from pathlib import Path

HERE = Path(__file__).parent
ROCRAND_SHIFTS = (13, 4)


def span(basis: Sequence[int]) -> list[int]:
    entries = [0]
    for vector in basis:
        entries += [entry ^ vector for entry in entries]
    return entries


def initialiser(fields: Sequence[int]) -> str:
    lag, left, right = fields[:3]
    recursion, tempering = span(fields[3:7]), span(fields[7:])
    as_float = [entry >> 9 | 0x3F800000 for entry in tempering]
    tables = ",".join("{" + ",".join(map(hex, t)) + "}" for t in (recursion, tempering, as_float))
    return f"{{11213,{lag},{left},{right},{tables},0xfff80000,{{0}}}}"


def write(directory: Path, vendor: str, sets: Iterable[Sequence[int]]) -> None:
    rows = ", \\\n".join(map(initialiser, sets))
    (directory / f"{vendor}_mtgp32_sets.h").write_text(
        "/* Generated at build time: do not edit. */\n"
        f"#define RNGI_{vendor.upper()}_MTGP32_SETS {{ \\\n{rows}}}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="where the headers go")
    directory = parser.parse_args().directory
    directory.mkdir(parents=True, exist_ok=True)
    curand = (HERE / "data/curand_mtgp32.bin").read_bytes()
    write(directory, "curand", struct.iter_unpack("<3B8I", curand))
    rocrand = struct.iter_unpack("<9I", (HERE.parent / "data/mtgp32_11213.bin").read_bytes())
    write(directory, "rocrand", ((row[0], *ROCRAND_SHIFTS, *row[1:]) for row in rocrand))


if __name__ == "__main__":
    main()

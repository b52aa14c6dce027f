#!/usr/bin/env python3
"""Make the files of data/ again from their sources, which data/README.md credits. Needs numpy."""

import argparse
import re
import struct
from pathlib import Path

import numpy as np

DATA = Path(__file__).resolve().parents[2] / "data"
MTGP32_SETS = 512


def sobol_record(polynomial: int, initial: list[int]) -> bytes:
    """The bit fields that include/rng/engines/sobol.h reads, in as few bytes as hold them."""
    degree = polynomial.bit_length() - 1
    fields = [(degree, 5), (polynomial >> 1, max(degree - 1, 0))]
    fields += [(m >> 1, k) for k, m in enumerate(initial[:degree])]
    record = length = 0
    for value, width in fields:
        record |= value % (1 << width) << length
        length += width
    return record.to_bytes((length + 7) // 8, "little")


def import_sobol(source: Path) -> bytes:
    with np.load(source) as tables:
        rows = zip(tables["poly"].tolist(), tables["vinit"].tolist())
        return b"".join(sobol_record(polynomial, initial) for polynomial, initial in rows)


def import_mtgp32(source: Path) -> bytes:
    """Each set's pos, then entries 1, 2, 4 and 8 of its recursion and tempering tables."""
    records: list[bytes] = []
    for text in re.split(r"/\* No\.\d+ [^*]*\*/", source.read_text())[1:]:
        numbers = [int(n, 0) for n in re.findall(r"\b(?:0x[0-9a-f]+|\d+)\b", text)[:53]]
        if numbers[2:4] != [13, 4] or numbers[52] != 0xFFF80000:
            raise ValueError(f"set {len(records)} has other shifts or another mask")
        entries = [numbers[start + entry] for start in (4, 20) for entry in (1, 2, 4, 8)]
        records.append(struct.pack("<9I", numbers[1], *entries))
    if len(records) != MTGP32_SETS:
        raise ValueError(f"{source} has {len(records)} parameter sets, not {MTGP32_SETS}")
    return b"".join(records)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sobol", type=Path, help="SciPy's stats/_sobol_direction_numbers.npz")
    parser.add_argument("mtgp32", type=Path, help="rocRAND's rocrand_mtgp32_11213.h")
    arguments = parser.parse_args()
    sobol, mtgp32 = import_sobol(arguments.sobol), import_mtgp32(arguments.mtgp32)
    (DATA / "sobol_joe_kuo.bin").write_bytes(sobol)
    (DATA / "mtgp32_11213.bin").write_bytes(mtgp32)


if __name__ == "__main__":
    main()

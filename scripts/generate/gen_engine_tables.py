#!/usr/bin/env python3
"""Write the tables of every engine but XORWOW: jump polynomials, derived from the recurrences, and
the published parameters in data/.

A jump of n steps is x^n modulo the step's characteristic polynomial. Over GF(2) a polynomial is an
int; modulo m it is the tuple of its coefficients, lowest first.
"""

from __future__ import annotations

import argparse
import random
import struct
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from gen_jump_matrices import apply, characteristic_polynomial, multiplier, orbit, write_header

DATA = Path(__file__).resolve().parents[2] / "data"
# Each component is (m, c0, c1, c2), where t[3] = c0 t[0] + c1 t[1] + c2 t[2] mod m.
MRG32K3A = [(4294967087, -810728, 1403580, 0), (4294944443, -1370589, 0, 527612)]
MRG31K3P = [(2147483647, 129, 1 << 22, 0), (2147462579, 32769, 0, 1 << 15)]
# Each component is (degree, s, q).
LFSR113 = [(31, 18, 6), (29, 2, 2), (28, 7, 13), (25, 13, 3)]
MT19937_DEGREE = 19937


def table(name: str, values: Iterable[int], bits: int = 32) -> str:
    """A table local to a function costs nothing in programs that do not call it."""
    literals = [hex(value) for value in values]
    lines = [",".join(literals[i : i + 8]) for i in range(0, len(literals), 8)]
    return (
        f"RNGI_OUTLINE const uint{bits}_t *rngi_{name}(void)\n{{\n"
        f"static const uint{bits}_t table[] = {{\n" + ",\n".join(lines) + "};\nreturn table;\n}\n"
    )


def split(number: int, count: int, bits: int) -> list[int]:
    return [number >> bits * i & (1 << bits) - 1 for i in range(count)]


def mrg_product(
    component: tuple[int, ...], p: tuple[int, ...], q: tuple[int, ...]
) -> tuple[int, ...]:
    m, *coefficients = component
    product = [sum(p[i] * q[k - i] for i in range(3) if 0 <= k - i < 3) for k in range(5)]
    for k in (4, 3):
        for i, c in enumerate(coefficients):
            product[k - 3 + i] += c * product[k]
    return tuple(c % m for c in product[:3])


def mrg_polynomials(component: tuple[int, ...], log2_unit: int) -> Iterator[tuple[int, ...]]:
    """x^(digit 16^place 2^log2_unit), by place and then digit."""
    unit: tuple[int, ...] = (0, 1, 0)
    for _ in range(log2_unit):
        unit = mrg_product(component, unit, unit)
    for _ in range(16):
        power: tuple[int, ...] = (1, 0, 0)
        for _ in range(16):
            yield power
            power = mrg_product(component, power, unit)
        unit = power


def mrg_table(name: str, components: list[tuple[int, int, int, int]], log2_unit: int) -> str:
    a, b = (mrg_polynomials(component, log2_unit) for component in components)
    return table(f"{name}_table", (c for p, q in zip(a, b) for c in p + q))


def gf2_polynomials(modulus: int, places: int) -> Iterator[int]:
    """x^(digit 256^place), by place and then digit."""
    unit = 2
    for _ in range(places):
        *row, unit = orbit(1, partial(apply, multiplier(unit, modulus)), 257)
        yield from row


def tausworthe_step(degree: int, s: int, q: int, state: int) -> int:
    z = state << 32 - degree
    return ((z << s ^ ((z << q ^ z) & 0xFFFFFFFF) >> degree - s) & 0xFFFFFFFF) >> 32 - degree


def lfsr113_table() -> str:
    moduli = [characteristic_polynomial(partial(tausworthe_step, *c), c[0]) for c in LFSR113]
    rows = zip(*(gf2_polynomials(modulus, 4) for modulus in moduli))
    return table("lfsr113_table", (p for row in rows for p in row))


def xoroshiro_step(state: int) -> int:
    s0, s1 = split(state, 2, 64)
    t = s0 ^ s1
    mask = (1 << 64) - 1
    return ((s0 << 55 | s0 >> 9) ^ t ^ t << 14) & mask | ((t << 36 | t >> 28) & mask) << 64


def xoroshiro_tables() -> str:
    polynomials = gf2_polynomials(characteristic_polynomial(xoroshiro_step, 128), 16)
    words = [word for p in polynomials for word in split(p, 2, 64)]
    half = len(words) // 2
    offsets = table("xoroshiro_offset_table", words[:half], 64)
    return offsets + table("xoroshiro_subsequence_table", words[half:], 64)


def mt19937_gaps() -> list[int]:
    """How far each term of the characteristic polynomial is below the highest, by Berlekamp and
    Massey's algorithm on one bit of Python's own MT19937."""
    twister = random.Random(1)
    now, before, recent, length, shift = 1, 1, 0, 0, 0
    for n in range(2 * MT19937_DEGREE):
        recent = recent << 1 | twister.getrandbits(32) & 1
        shift += 1
        product = recent & now
        for half in (1 << k for k in range(14, 5, -1)):
            product = product >> half ^ product & (1 << half) - 1
        if bin(product).count("1") % 2:
            corrected = now ^ before << shift
            if 2 * length <= n:
                before, length, shift = now, n + 1 - length, 0
            now = corrected
    if length != MT19937_DEGREE:
        raise ValueError(f"Python's random has degree {length}, so it is not MT19937")
    return [k for k in range(length + 1) if now >> k & 1]


def mt19937_square(gaps: list[int], p: int) -> int:
    """With the modulus x^degree (1 + g), the quotient is the high part times 1 / (1 + g), which is
    (1 + g)(1 + g^2)(1 + g^4)...; and powers of two of a sparse g are as sparse."""
    square = int(f"{p:b}", 4)
    quotient = square >> MT19937_DEGREE
    for doubling in range((MT19937_DEGREE // gaps[1]).bit_length()):
        high = quotient
        for gap in gaps[1:]:
            if gap << doubling >= MT19937_DEGREE:
                break
            quotient ^= high >> (gap << doubling)
    for gap in gaps:
        square ^= quotient << MT19937_DEGREE - gap
    return square


def mt19937_tables() -> str:
    """rocRAND's generators are 2^1000 outputs apart, and cuRAND's 2^2048."""
    gaps = mt19937_gaps()
    powers = orbit(2, partial(mt19937_square, gaps), 2048 + 1)
    return (
        f"#define RNGI_MT19937_EXPONENTS {len(gaps)}\n"
        + table("mt19937_exponents", (MT19937_DEGREE - gap for gap in gaps))
        + "".join(table(f"mt19937_polynomial_{k}", split(powers[k], 624, 32)) for k in (1000, 2048))
    )


def mtgp32_table() -> str:
    words = struct.iter_unpack("<I", (DATA / "mtgp32_11213.bin").read_bytes())
    return table("mtgp32_sets", (word for (word,) in words))


def sobol_table() -> str:
    """Each dimension's record, widened to three words so that it can be found at once."""
    packed, words, at = (DATA / "sobol_joe_kuo.bin").read_bytes(), [], 0
    while at < len(packed):
        degree = packed[at] & 31
        size = (5 + max(degree - 1, 0) + degree * (degree - 1) // 2 + 7) // 8
        words += split(int.from_bytes(packed[at : at + size], "little"), 3, 64)
        at += size
    return f"#define RNGI_SOBOL_RECORDS {len(words) // 3}\n" + table("sobol_records", words, 64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="where the headers go")
    directory = parser.parse_args().directory
    # L'Ecuyer's streams, which the vendors call sequences, are for their mirrored interfaces.
    headers = {
        "mrg_jumps.h": mrg_table("mrg32k3a_offset", MRG32K3A, 0)
        + mrg_table("mrg32k3a_subsequence", MRG32K3A, 76)
        + mrg_table("mrg31k3p_offset", MRG31K3P, 0)
        + mrg_table("mrg31k3p_subsequence", MRG31K3P, 72),
        "mrg_sequences.h": mrg_table("mrg32k3a_sequence", MRG32K3A, 127)
        + mrg_table("mrg31k3p_sequence", MRG31K3P, 134),
        "lfsr113_jumps.h": lfsr113_table(),
        "xoroshiro_jumps.h": xoroshiro_tables(),
        "mt19937_jumps.h": mt19937_tables(),
        "mtgp32_sets.h": mtgp32_table(),
        "sobol_initial.h": sobol_table(),
    }
    for name, body in headers.items():
        write_header(directory / name, body)


if __name__ == "__main__":
    main()

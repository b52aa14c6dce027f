#!/usr/bin/env python3
"""Write XORWOW's jump tables, from powers of its 160 x 160 step matrix over GF(2).

By Cayley-Hamilton each power of the step matrix M is a polynomial in M of degree under 160, which
takes 20 bytes where the matrix takes 3,200 (Haramoto, Matsumoto, Nishimura, Panneton and L'Ecuyer,
"Efficient jump ahead for F2-linear random number generators", 2008). The matrices define the
jumps, and every table row is checked against them before it is written.

A vector or a polynomial is an int; a matrix is the list of its columns.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

BITS = 160
WORD = 0xFFFFFFFF
SUBSEQUENCE_LOG2 = 67
# An offset's lowest byte is stepped, not jumped.
RADIX_256_LEVELS = {
    "offset": range(8, 64, 8),
    "subsequence": range(SUBSEQUENCE_LOG2, SUBSEQUENCE_LOG2 + 64, 8),
}
# Runs of the GPU fill: x^(d 2^k) for d < 128. src/backends/gpu/ holds the reasons.
RUN_DIGITS = 128
RUN_LOG2S = range(5, 35)

Matrix = list[int]


def step(state: int) -> int:
    """Marsaglia's xorshift; the oldest word is the lowest."""
    oldest, newest = state & WORD, state >> 128
    t = oldest ^ (oldest >> 2)
    return state >> 32 | ((newest ^ newest << 4 ^ t ^ t << 1) & WORD) << 128


def apply(matrix: Matrix, vector: int) -> int:
    result = 0
    while vector:
        result ^= matrix[(vector & -vector).bit_length() - 1]
        vector &= vector - 1
    return result


def orbit(start: int, advance: Callable[[int], int], length: int) -> list[int]:
    values = [start]
    while len(values) < length:
        values.append(advance(values[-1]))
    return values


def characteristic_polynomial(advance: Callable[[int], int], degree: int) -> int:
    """The first linear dependence among v, Mv, M^2 v, ...; M must have full period."""
    basis: dict[int, tuple[int, int]] = {}
    for power, start in enumerate(orbit(1, advance, degree + 1)):
        vector, polynomial = start, 1 << power
        while vector.bit_length() in basis:
            other_vector, other_polynomial = basis[vector.bit_length()]
            vector, polynomial = vector ^ other_vector, polynomial ^ other_polynomial
        if not vector:
            return polynomial
        basis[vector.bit_length()] = (vector, polynomial)
    raise ValueError("the step does not map into a space of this degree")


def multiplier(factor: int, modulus: int) -> Matrix:
    """The matrix that multiplies a polynomial by `factor`."""
    degree = modulus.bit_length() - 1
    return orbit(factor, lambda p: p << 1 ^ (modulus if p >> (degree - 1) else 0), degree)


class Jumps:
    """M^(2^k), as a matrix and as a polynomial."""

    def __init__(self, levels: int) -> None:
        self.modulus = characteristic_polynomial(step, BITS)
        self.polynomials = orbit(2, lambda p: apply(multiplier(p, self.modulus), p), levels)
        self.matrices = [[step(1 << bit) for bit in range(BITS)]]
        while len(self.matrices) < levels:
            last = self.matrices[-1]
            self.matrices.append([apply(last, column) for column in last])

    def row(self, level: int, digits: int) -> list[int]:
        """Polynomials of M^(d 2^level) for d < digits."""
        times = multiplier(self.polynomials[level], self.modulus)
        row = orbit(1, lambda p: apply(times, p), digits)
        # The orbit of one vector spans the space, so agreement on that vector is equality.
        powers = orbit(1, step, BITS)
        expected = orbit(1, lambda v: apply(self.matrices[level], v), digits)
        if [apply(powers, p) for p in row] != expected:
            raise ValueError(f"the polynomials of level {level} differ from the matrices")
        return row


def table_function(signature: str, rows: list[list[int]], index: str) -> str:
    """A table local to a function costs nothing in programs that do not call it."""
    lines = [
        "{" + ",".join(hex(p >> shift & WORD) for shift in range(0, BITS, 32)) + "},"
        for row in rows
        for p in row
    ]
    return (
        f"RNGI_OUTLINE const uint32_t *{signature}\n{{\n"
        f"static const uint32_t table[{len(lines)}][5] = {{\n" + "\n".join(lines) + "\n};\n"
        f"return table[({index}) * {len(rows[0])} + digit];\n}}\n"
    )


def write_header(path: Path, body: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    guard = "RNG_TABLES_" + path.name.upper().replace(".", "_")
    path.write_text(
        f"/* Generated at build time: do not edit. */\n#ifndef {guard}\n#define {guard}\n"
        f"#include <rng/compiler.h>\n{body}#endif\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="where the headers go")
    directory = parser.parse_args().directory
    jumps = Jumps(SUBSEQUENCE_LOG2 + 64)
    tables = [
        table_function(
            f"rngi_xorwow_{name}_polynomial(uint32_t place, uint32_t digit)",
            [jumps.row(level, 256) for level in levels],
            "place",
        )
        for name, levels in RADIX_256_LEVELS.items()
    ]
    write_header(directory / "xorwow_jumps.h", "".join(tables))
    runs = table_function(
        "rngi_xorwow_run_polynomial(uint32_t log2_run, uint32_t digit)",
        [jumps.row(level, RUN_DIGITS) for level in RUN_LOG2S],
        f"log2_run - {RUN_LOG2S.start}",
    )
    write_header(directory / "xorwow_runs.h", runs)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Check by disassembly that gcc and clang vectorise the CPU loops, for AVX2 and AVX-512.

Every branch-free sampler, normal draw and engine must have a loop that computes and stores whole
vectors, and a file of rejection samplers as many as it has stages. The table gives the main loop's
instructions for 32 bytes of output.
"""

from __future__ import annotations

import argparse
import re
import statistics
from pathlib import Path

from disassembly import ROOT, Function, Instruction, finish, listed, read_x86

REGISTERS = {"avx2": "%ymm", "avx512": "%zmm"}
WIDTHS = {"x": 16, "y": 32, "z": 64}
CLANG_ALLOWANCE = 1.2  # of gcc's instructions, as a geometric mean over the loops


def stored_bytes(loop: list[Instruction]) -> int:
    """By vector stores, other than to the stack. %rbp is a frame only below itself."""
    total = 0
    for i in loop:
        store = re.search(r"%([xyz])mm\d+,(?!-\w+\(%rbp\))[-\w]*\((?!%rsp\))", i.operands)
        if store and re.match(r"v(p?maskmov|mov(dq|[ua]p|nt))", i.opcode):
            total += WIDTHS[store[1]]
        elif store and i.opcode.startswith("vextract"):
            total += 32 if re.search("32x8|64x4", i.opcode) else 16
    return total


def vector_work(loop: list[Instruction], isa: str) -> int:
    return sum(REGISTERS[isa] in i.operands and "mov" not in i.opcode for i in loop)


def vector_loops(functions: list[Function], isa: str, mark: str) -> list[list[Instruction]]:
    """Those with a full-width opcode that begins with `mark`."""
    return [
        loop
        for function in functions
        for loop in function.loops()
        if stored_bytes(loop)
        and sum(i.opcode.startswith(("j", "ret")) for i in loop) <= 2
        and any(i.opcode.startswith(mark) and REGISTERS[isa] in i.operands for i in loop)
    ]


def loop_cost(functions: list[Function], isa: str, mark: str, wanted: int = 1) -> float | None:
    """Of the loop that does most in full vectors, if as many as wanted are vectorised."""
    loops = vector_loops(functions, isa, mark)
    if len(loops) < wanted:
        return None
    loop = max(loops, key=lambda loop: 2 * vector_work(loop, isa) - len(loop))
    return 32 * len(loop) / stored_bytes(loop)


def measure(build: Path, isa: str) -> dict[str, float | None]:
    folder = build / "src" / "CMakeFiles" / f"rng_{isa}.dir"
    objects = {path: read_x86(path) for path in sorted(folder.rglob("*.isa.c.o"))}

    def cost(pattern: str, mark: str = "v") -> float | None:
        found = [f for o in objects.values() for n, f in o.items() if re.match(pattern, n)]
        return loop_cost(found, isa, mark)

    costs = {}
    for entry in listed(build, "RNGI_SAMPLERS", "(name, a, b, c, d, e, traits) name/traits"):
        name, traits = entry.split("/")
        if "RNGI_BRANCH_FREE" in traits and not name.startswith("bits"):  # those call memmove
            costs[name] = cost(f"(rngi_)?{name}_loop")
            if "uniform_half" not in name and "RNGI_OWN_ARRAY_LOOP" not in traits:
                costs[f"{name}, array parameters"] = cost(f"{name}_each_loop")
    for real, root in ("f32", "vsqrtps"), ("f64", "vsqrtpd"):
        costs[f"Box-Muller {real}"] = cost(f"rngi_draw_loop|normal_{real}_draws", root)
    counter_engines = listed(build, "RNGI_COUNTER_ENGINES", "(name, constant) name")
    for name in counter_engines:
        costs[name] = cost(f"{name}_(words|blocks)")
    for path, functions in objects.items():
        name = path.name.split(".")[0]
        is_engine = path.parent.name == "engines" and name != "engines"  # that is their table
        if is_engine and not any(name in e for e in counter_engines):
            costs[name] = loop_cost(list(functions.values()), isa, "vp")
        stages = (
            (ROOT / "src" / path.relative_to(folder).with_suffix(""))
            .read_text()
            .count("RNGI_STAGE(")
        )
        if stages:
            costs[f"{name}, {stages} stages"] = loop_cost(
                list(functions.values()), isa, "v", stages
            )
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gcc", type=Path, help="a build folder of gcc's")
    parser.add_argument("clang", type=Path, help="a build folder of clang's")
    builds = vars(parser.parse_args())
    columns = {(cc, isa): measure(builds[cc], isa) for isa in REGISTERS for cc in builds}

    print(" " * 44, *(f"{cc + ' ' + isa:>13}" for cc, isa in columns))
    faults = []
    for name in columns["gcc", "avx2"]:
        row = {key: column.get(name) for key, column in columns.items()}
        print(f"{name:44}", *(f"{cost:13.1f}" if cost else f"{'-':>13}" for cost in row.values()))
        faults += [
            f"{name}: not vectorised by {cc} for {isa}" for cc, isa in row if not row[cc, isa]
        ]
    for isa in REGISTERS:
        pairs = [(cost, columns["gcc", isa].get(n)) for n, cost in columns["clang", isa].items()]
        ratio = statistics.geometric_mean([a / b for a, b in pairs if a and b] or [1])
        print(f"{isa}: clang takes {ratio:.2f} times gcc's instructions")
        if ratio > CLANG_ALLOWANCE:
            faults.append(f"{isa}: clang is more than {CLANG_ALLOWANCE} times gcc")
    finish(sum(map(len, columns.values())) + len(REGISTERS), faults)


if __name__ == "__main__":
    main()

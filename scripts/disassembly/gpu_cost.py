#!/usr/bin/env python3
"""Print what the GPU kernels cost, by disassembly, beside the vendor's device API.

A fill's cost is its main loop's instructions per value; on AMD, those of the vector unit. The loop
of a heavy sampler is counted once through, with every branch and retry. The script fails if a cost
is more than 2% above test/disassembly/cost.json, or if a fill or an engine's init uses local
memory. For the newer AMD architectures, which have no record, it checks only the libraries' local
memory.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from disassembly import (
    AMD,
    NEWER_AMD,
    NVIDIA,
    ROOT,
    Function,
    Instruction,
    compile_gpu,
    finish,
    includes,
    listed,
    read_gpu,
)

FOLDER = ROOT / "test" / "disassembly"
RECORD = FOLDER / "cost.json"
ALLOWANCE = 1.02


@dataclass
class Row:
    kernel: Function
    cost: float
    vendor: float | None


def count(target: str, code: list[Instruction]) -> int:
    return len(code) if target == NVIDIA else sum(i.opcode.startswith("v_") for i in code)


def loop_cost(target: str, kernel: Function, values: int) -> float:
    """Of the tightest loop that holds every product of a Philox block and a store."""

    def has(loop: list[Instruction], pattern: str) -> int:
        return sum(bool(re.match(pattern, i.opcode)) for i in loop)

    loops = [
        loop
        for loop in kernel.loops()
        if has(loop, r"STG?\b|(global|flat)_store")
        and has(loop, r"IMAD\.(WIDE|HI)|v_mad_u64|v_mul_hi") >= 16
    ]
    return min(count(target, loop) for loop in loops) / values


def fill_rows(
    target: str, build: Path, library: dict[str, Function], draws: dict[str, Function]
) -> dict[str, Row]:
    groups = {}  # values from four words
    for entry in listed(build, "RNGI_DRAWS", "(name, a, words, values, b) name/words/values"):
        name, words, values = entry.split("/")
        groups[name] = 4 // int(words) * int(values)
    rows = {}
    samplers = listed(build, "RNGI_SAMPLERS", "(name, draw, a, b, c, d, traits) name/draw/traits")
    for entry in [*samplers, "unclamped_uniform_f32/word/RNGI_LIGHT"]:  # the aligned kernel's own
        name, draw, traits = entry.split("/")
        # The kernel for the sampler's own type, not the one that rounds to halves.
        element = "" if name == "bits16" else "(?!, unsigned short)"
        pattern = rf"fill_philox_(aligned|flat)<rngi::[^,>]*sampler_{name}\b{element}"
        found = sorted(kernel for kernel in library if re.search(pattern, kernel))
        if found:
            kernel = library[found[0]]
            vendor = draws.get(f"vendor_fill_{name.replace('unclamped_', '')}")
            rows[f"fill {name}" + ("" if "RNGI_LIGHT" in traits else " (heavy)")] = Row(
                kernel,
                loop_cost(target, kernel, groups[draw]),
                loop_cost(target, vendor, groups[draw]) if vendor else None,
            )
    return rows


def user_rows(target: str, draws: dict[str, Function]) -> dict[str, Row]:
    rows = {}
    for name, kernel in sorted(draws.items()):
        if name.startswith(("ours_", "init_")):
            vendor = draws.get(name.replace("ours_", "vendor_")) if "ours_" in name else None
            rows[f"kernel {name.replace('ours_', '')}"] = Row(
                kernel, count(target, kernel.code), count(target, vendor.code) if vendor else None
            )
    return rows


def local_memory_faults(kernels: dict[str, Function]) -> list[str]:
    return [
        f"{name}: {kernel.local_bytes} bytes of local memory"
        for name, kernel in kernels.items()
        if kernel.local_bytes
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=(NVIDIA, AMD, *NEWER_AMD))
    parser.add_argument("build", type=Path, help="a finished build for that architecture")
    parser.add_argument("--record", action="store_true", help="accept these costs as the record")
    arguments = parser.parse_args()
    target, build = arguments.target, arguments.build

    objects = sorted([*build.glob("src/*.hip.o"), *build.glob("compat/*.hip.o")])
    if not objects:
        sys.exit(f"{build} holds no GPU objects; scripts/check amd or nvcc builds them")
    library = {name: f for path in objects for name, f in read_gpu(target, path).items()}
    if target in NEWER_AMD:
        finish(len(library), local_memory_faults(library))
    compile_gpu(target, FOLDER / "draws.hip", build / "draws.o", includes(build))
    draws = read_gpu(target, build / "draws.o")
    rows = {**fill_rows(target, build, library, draws), **user_rows(target, draws)}

    print(f"{target:44} instructions  vendor's  registers  spills  local bytes")
    for name, row in rows.items():
        vendor, kernel = f"{row.vendor:.1f}" if row.vendor else "", row.kernel
        memory = f"{kernel.registers:10} {kernel.spills:7} {kernel.local_bytes:12}"
        print(f"{name:44} {row.cost:12.1f} {vendor:>9} {memory}")

    record = json.loads(RECORD.read_text())
    if arguments.record:
        record[target] = {name: round(row.cost, 2) for name, row in rows.items()}
        RECORD.write_text(json.dumps(record, indent=1) + "\n")
    faults = [f"{name}: no such kernel" for name in record[target] if name not in rows]
    faults += [
        f"{name}: {rows[name].cost:.2f} instructions, up from {cost} (--record accepts that)"
        for name, cost in record[target].items()
        if name in rows and rows[name].cost > cost * ALLOWANCE
    ]
    ours = {**library, **{name: f for name, f in draws.items() if "vendor_" not in name}}
    faults += local_memory_faults(ours)
    finish(len(record[target]) + len(ours), faults)


if __name__ == "__main__":
    main()

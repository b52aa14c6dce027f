#!/usr/bin/env python3
"""Print what the GPU kernels cost, by disassembly, beside the vendor's device API.

A fill's cost is its main loop's instructions per value. On AMD those are the vector unit's; gfx942
adds each s_nop, which its compiler puts after inline asm. The loop of a heavy sampler is counted
once through, with every branch and retry. The script fails if a cost is more than 2% above
test/disassembly/cost.json, if Threefry's bits or uniforms take more than their yardstick, or if a
kernel uses local memory. For gfx1201, which has no record, it checks only the local memory.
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
GFX942 = "gfx942"
PHILOX = "philox4x32_10"
STORE, SHARED_STORE = r"STG?\b|(global|flat)_store", r"STS|ds_write"
PRODUCT, XOR = r"IMAD\.(WIDE|HI)|v_mad_u64|v_mul_hi", r"LOP3|v_xor"


@dataclass
class Row:
    kernel: Function
    cost: float
    vendor: float | None


def count(target: str, code: list[Instruction]) -> int:
    counted = {NVIDIA: "", AMD: "v_", GFX942: "v_|s_nop"}[target]
    return has(code, counted)


def has(code: list[Instruction], pattern: str) -> int:
    return sum(bool(re.match(pattern, i.opcode)) for i in code)


def bundle_cost(target: str, engine: str, kernel: Function) -> float:
    """Of four words and their values, in the tightest loop with a block's work and a store."""
    work = PRODUCT if engine == PHILOX else XOR
    loops = [loop for loop in kernel.loops() if has(loop, STORE) and has(loop, work) >= 16]
    return min(count(target, loop) for loop in loops) / (2 if "4x64" in engine else 1)


def row_cost(target: str, kernel: Function) -> int:
    """The same where one loop steps an engine into shared memory, and another stores values."""
    loops = kernel.loops()
    steps = [loop for loop in loops if has(loop, SHARED_STORE) and not has(loop, STORE)]
    stores = [loop for loop in loops if has(loop, STORE) and not has(loop, SHARED_STORE)]
    return sum(max(count(target, loop) for loop in kind) for kind in (steps, stores))


def values_of_groups(build: Path) -> dict[str, int]:
    """The number of values that each sampler makes from four words."""
    of_draw = {}
    for entry in listed(build, "RNGI_DRAWS", "(name, a, words, values, b) name/words/values"):
        name, words, values = entry.split("/")
        of_draw[name] = 4 // int(words) * int(values)
    samplers = listed(build, "RNGI_SAMPLERS", "(name, draw, ...) name/draw")
    samplers.append("unclamped_uniform_f32/word")  # the aligned kernel's own
    return {name: of_draw[draw] for name, draw in (entry.split("/") for entry in samplers)}


def fill_rows(
    target: str, build: Path, library: dict[str, Function], draws: dict[str, Function]
) -> dict[str, Row]:
    """The aligned kernels, Philox's flat ones for the samplers that have none, and MRG32k3a's."""
    values = values_of_groups(build)
    kernels = {re.sub(r"rngi::|\(anonymous namespace\)::", "", n): f for n, f in library.items()}
    rows, heavy = {}, {}
    for name, kernel in kernels.items():
        if found := re.search(r"aligned<engine_(\w+), sampler_(\w+), ([\w ]+)>\(", name):
            engine, sampler, element = found.groups()
            if element == "unsigned short" and sampler != "uniform_half":
                continue  # the same loop, and a rounding
            prefix = "" if engine == PHILOX else f"{engine} "
            # Threefry's yardstick has no clamp, and is the same for either pairing of lanes.
            rival = f"{prefix}{sampler}".replace("_rocrand", "").replace("unclamped_", "")
            vendor = draws.get(f"vendor_fill_{rival.replace(' ', '_')}")
            if prefix and sampler == "uniform_f32":
                vendor = None
            rows[f"fill {prefix}{sampler}{' to bytes' * (element == 'unsigned char')}"] = Row(
                kernel,
                bundle_cost(target, engine, kernel) / values[sampler],
                bundle_cost(target, engine, vendor) / values[sampler] if vendor else None,
            )
        elif found := re.search(r"flat<engine_\w+, Samplers<sampler_(?!bits)(\w+)> >\(", name):
            heavy[found[1]] = kernel
        elif found := re.search(r"plain<Mrg32k3aRuns, sampler_(\w+)>\(", name):
            cost = row_cost(target, kernel) / values[found[1]]
            rows[f"fill mrg32k3a {found[1]}"] = Row(kernel, cost, None)
    for sampler, kernel in heavy.items():
        if f"fill {sampler}" not in rows:
            cost = bundle_cost(target, PHILOX, kernel) / values[sampler]
            rows[f"fill {sampler} (heavy)"] = Row(kernel, cost, None)
    return dict(sorted(rows.items()))


def yardstick_faults(rows: dict[str, Row]) -> list[str]:
    pattern = r"fill threefry\w+ (bits32|unclamped_uniform_f32|uniform_f64)"
    return [
        f"{name}: {row.cost:.2f} instructions, and its yardstick {row.vendor}"
        for name, row in rows.items()
        if re.fullmatch(pattern, name) and row.cost > (row.vendor or 0)
    ]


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


def resources(kernel: Function) -> str:
    return f"{kernel.registers:10} {kernel.spills:7} {kernel.local_bytes:12}"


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
    if target not in (NVIDIA, AMD, GFX942):
        finish(len(library), local_memory_faults(library))
    draws = {}
    if target != GFX942:  # for which Debian's hipcc and rocRAND are too old
        compile_gpu(target, FOLDER / "draws.hip", build / "draws.o", includes(build))
        draws = read_gpu(target, build / "draws.o")
    rows = {**fill_rows(target, build, library, draws), **user_rows(target, draws)}

    print(f"{target:52} instructions  vendor's  registers  spills  local bytes")
    for name, row in rows.items():
        vendor = f"{row.vendor:.1f}" if row.vendor else ""
        print(f"{name:52} {row.cost:12.1f} {vendor:>9} {resources(row.kernel)}")
    for name, kernel in library.items():
        if found := re.search(r"fill_general<rngi::samplers_of_(\w+)>", name):
            print(f"{'general ' + found[1]:75} {resources(kernel)}")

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
    if target == AMD:
        faults += yardstick_faults(rows)
    ours = {**library, **{name: f for name, f in draws.items() if "vendor_" not in name}}
    faults += local_memory_faults(ours)
    finish(len(record[target]) + len(ours), faults)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Check by disassembly that no contraction or uncorrected approximation reaches a GPU's values.

The kernels of test/disassembly/arithmetic.hip are compiled strictly, by default and with fast-math.
Each must use the same rounding instructions all three ways, and correct each hardware estimate.
"""

from __future__ import annotations

import argparse
import re
from collections import Counter
from pathlib import Path

from disassembly import (
    AMD,
    NVIDIA,
    ROOT,
    Instruction,
    compile_gpu,
    finish,
    includes,
    read_gpu,
    run,
    sections,
)

FLAGS = {
    NVIDIA: {"strict": ["-fmad=false"], "default": [], "fast": ["--use_fast_math"]},
    AMD: {"strict": ["-ffp-contract=off"], "default": [], "fast": ["-ffast-math"]},
}
ROUNDING = {
    NVIDIA: r"[FD](ADD|MUL|FMA)|MUFU\.\w+",
    AMD: r"v_(?:pk_)?(add|sub|mul|fma|mad|mac|div_[a-z]+|rcp|rsq|sqrt)[a-z]*_(f\d+|mix\w*|legacy)",
}
# The estimates that the primitives start from, in PTX or AMD's instructions, and all the others.
ESTIMATE = r"rsqrt\.approx|v_sqrt_f32|v_rsq_f64|v_rcp_f64"
APPROXIMATION = r".*\.(approx|full)|v_(rcp|rsq|sqrt|exp|log|sin|cos)_f"
FMA = r"fma\.rn|v_(pk_)?fma"


def roundings(target: str, code: list[Instruction]) -> Counter[str]:
    """Counts operations, whatever their encoding."""
    counts: Counter[str] = Counter()
    for i in code:
        found = re.match(ROUNDING[target], i.opcode)
        if found:
            name = " ".join(found.groups()).replace("sub", "add") if target == AMD else found[0]
            counts[name] += 2 if i.opcode.startswith("v_pk_") else 1
    return counts


def read_ptx(path: Path) -> dict[str, list[Instruction]]:
    """PTX keeps apart our estimates and those inside the vendor's exact division and root."""
    return {
        name: [
            Instruction(0, *line) for line in re.findall(r"^\s*([a-z][\w.]+)\s(.*);", body, re.M)
        ]
        for name, body in sections(
            r"\.(?:entry|func) +(?:\(.*\) +)?(\w+)", run("cuobjdump", "-ptx", path)
        )
    }


def registers(operands: str) -> list[set[str]]:
    """Those of each operand."""
    result = []
    for operand in operands.split(","):
        span = re.search(r"\b([sv])\[(\d+):(\d+)\]", operand)
        if span:
            result.append({f"{span[1]}{n}" for n in range(int(span[2]), int(span[3]) + 1)})
        else:
            result.append(set(re.findall(r"%\w+|\b[sv]\d+\b", operand)))
    return result


def is_corrected(code: list[Instruction]) -> bool:
    """Whether the estimate at code[0] later meets its own argument in an fma: a residual."""
    derived, argument = registers(code[0].operands)[:2]
    argument -= derived
    for i in code[1:]:
        written, *rest = registers(i.operands)
        read = set().union(*rest, written if "fmac" in i.opcode else ())
        if re.match(FMA, i.opcode) and read & argument and read & derived:
            return True
        copied = "mov" in i.opcode and read & argument
        argument = argument | written if copied else argument - written
        derived = derived | written if read & derived else derived - written
    return False


def approximations(code: list[Instruction]) -> list[str]:
    faults = [
        f"uncorrected {i.opcode}"
        for place, i in enumerate(code)
        if re.match(APPROXIMATION, i.opcode)
        and not (re.match(ESTIMATE, i.opcode) and is_corrected(code[place:]))
    ]

    def count(pattern: str) -> int:
        return sum(bool(re.match(pattern, i.opcode)) for i in code)

    if count("v_rcp_f64") != count("v_div_fixup_f64"):
        faults.append("a division without its last correction")
    # rngi_sqrtf has four that its domain makes harmless.
    if count(r"(mul|fma)\..*ftz") > 4 * count(r"rsqrt\.approx") + count(r"add\.ftz"):
        faults.append("a product that flushes subnormals")
    return faults


def check(target: str, build: Path) -> dict[str, list[str]]:
    """Each kernel's faults."""
    faults: dict[str, list[str]] = {}
    strict: dict[str, Counter[str]] = {}
    for mode, flags in FLAGS[target].items():
        path = build / f"arithmetic.{target}.{mode}.o"
        source = ROOT / "test" / "disassembly" / "arithmetic.hip"
        compile_gpu(target, source, path, [*flags, *includes(build)])
        machine = {name: function.code for name, function in read_gpu(target, path).items()}
        for name, code in (read_ptx(path) if target == NVIDIA else machine).items():
            faults.setdefault(name, []).extend(f"{mode}: {f}" for f in approximations(code))
        for name, code in machine.items():
            counts = roundings(target, code)
            wanted = strict.setdefault(name, counts)
            # An fma may vanish with a test that fast-math knows the answer to. Nothing else may.
            if counts - wanted or any(not op.startswith("fma") for op in wanted - counts):
                faults[name].append(f"{mode}: {dict(counts - wanted)} for {dict(wanted - counts)}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=FLAGS)
    parser.add_argument("build", type=Path, help="a build folder, for its generated headers")
    arguments = parser.parse_args()
    kernels = check(arguments.target, arguments.build)
    failures = []
    for name, faults in kernels.items():
        if name.startswith("planted_"):
            print(f"{name}: {'; '.join(faults)}")
            if not faults:
                failures.append(f"{name}: the planted fault went unseen")
        elif faults:
            failures.append(f"{name}: {'; '.join(faults)}")
    finish(len(kernels), failures)


if __name__ == "__main__":
    main()

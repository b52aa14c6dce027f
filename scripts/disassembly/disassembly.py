"""Compiled code as lists of instructions, for x86-64, NVIDIA and AMD, and the compilers for it."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
CACHE = Path(os.environ.get("RNG_CACHE") or USER_CACHE / "rng")  # as in environment.sh
NVIDIA, AMD = "sm_90", "gfx90a"
NEWER_AMD = ("gfx942", "gfx1201")  # built by clang 22


@dataclass
class Instruction:
    address: int
    opcode: str
    operands: str
    target: int | None = None  # of a branch


@dataclass
class Function:
    code: list[Instruction] = field(default_factory=list)
    registers: int = 0
    local_bytes: int = 0  # stack and spills
    spills: int = 0

    def loops(self) -> list[list[Instruction]]:
        """What lies between each backward branch and its target."""
        return [
            [i for i in self.code if branch.target <= i.address <= branch.address]
            for branch in self.code
            if branch.target is not None and self.code[0].address <= branch.target < branch.address
        ]


def run(*command: str | Path, stdin: str | None = None) -> str:
    """A tool's output. If it fails, so does the script."""
    path = f"{CACHE / 'cuda13' / 'bin'}:{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "HIP_PLATFORM": "amd"}
    try:
        done = subprocess.run(
            command, input=stdin, env=environment, capture_output=True, text=True, check=False
        )
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed; see scripts/provide --help")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr[:4000]}")
    return done.stdout


def includes(build: Path) -> list[str]:
    return [f"-I{path}" for path in (ROOT / "include", ROOT / "test", build / "generated")]


def listed(build: Path, macro: str, entry: str) -> list[str]:
    """Expands one of the library's lists. A sum of traits stays one word."""
    source = f"""#include <rng/kernel.h>
        #include "distributions/catalogue.h"
        #define ENTRY{entry}
        @ {macro}(ENTRY)"""
    text = run("cc", "-E", "-P", f"-I{ROOT / 'src'}", *includes(build), "-", stdin=source)
    return text.rsplit("@", 1)[1].replace(" | ", "|").split()


def compile_gpu(target: str, source: Path, out: Path, flags: list[str]) -> None:
    """Writes an object file; NVIDIA's holds PTX too."""
    compiler = (
        ["nvcc", "-x", "cu", f"-arch={target}"]
        if target == NVIDIA
        else ["hipcc", "-x", "hip", f"--offload-arch={target}"]
    )
    run(*compiler, "-std=c++17", "-O3", *flags, "-c", source, "-o", out)


def sections(heading: str, text: str) -> list[tuple[str, str]]:
    """Splits text at a pattern with one group, into that group and what follows it."""
    parts = re.split(heading, text, flags=re.MULTILINE)
    return list(zip(parts[1::2], parts[2::2]))


def read_x86(path: Path) -> dict[str, Function]:
    functions = {}
    text = run("objdump", "-d", "--no-show-raw-insn", path)
    for name, body in sections(r"^\w+ <(.+)>:$", text):
        function = functions[name] = Function()
        for address, opcode, operands in re.findall(r"^ +(\w+):\t(\S+) *([^#\n]*)", body, re.M):
            direct = opcode.startswith("j") and not operands.startswith("*")
            target = int(operands.split()[0], 16) if direct else None
            function.code.append(Instruction(int(address, 16), opcode, operands.strip(), target))
    # gcc keeps one of several equal functions, and makes the others jump to it.
    starts = {function.code[0].address: function for function in functions.values()}
    return {name: starts.get(f.code[0].target or -1, f) for name, f in functions.items()}


def read_nvidia(path: Path) -> dict[str, Function]:
    functions = {}
    for name, body in sections(r"Function : (\S+)", run("cuobjdump", "-sass", path)):
        function = functions[name] = Function()
        for address, opcode, operands in re.findall(r"/\*(\w+)\*/ +(?:@\S+ )?([\w.]+)(.*);", body):
            target = int(operands.split()[-1], 16) if opcode.startswith("BRA") else None
            function.code.append(Instruction(int(address, 16), opcode, operands.strip(), target))
        while function.code[-1].opcode == "NOP":  # padding
            function.code.pop()
        function.spills = sum(i.opcode.startswith("STL") for i in function.code)
    usage = run("cuobjdump", "-res-usage", path)
    for name, registers, stack in re.findall(r"Function (\S+):\s+REG:(\d+) STACK:(\d+)", usage):
        functions[name].registers, functions[name].local_bytes = int(registers), int(stack)
    return functions


def read_amd(gpu: str, path: Path) -> dict[str, Function]:
    def tool(name: str) -> str | Path:
        return CACHE / "rocm" / "bin" / name if gpu in NEWER_AMD else f"{name}-15"

    with tempfile.TemporaryDirectory() as folder:
        bundle, device = Path(folder, "bundle"), Path(folder, "device")
        run("objcopy", "-O", "binary", "--only-section=.hip_fatbin", path, bundle)
        if bundle.stat().st_size == 0:  # no device code
            return {}
        options = ["--unbundle", "--type=o", f"--targets=hipv4-amdgcn-amd-amdhsa--{gpu}"]
        run(tool("clang-offload-bundler"), *options, f"--input={bundle}", f"--output={device}")
        text = run(tool("llvm-objdump"), "-d", device)
        notes = run(tool("llvm-readelf"), "--notes", device)
    functions = {}
    for name, body in sections(r"^\w+ <(.+)>:$", text):
        function = functions[name] = Function()
        for opcode, operands, digits in re.findall(r"^\t(\S+)(.*?)// (\w+):", body, re.M):
            address, target = int(digits, 16), None
            if "branch" in opcode:  # a signed 16-bit count of words
                target = address + 4 + 4 * ((int(operands) ^ 0x8000) - 0x8000)
            function.code.append(Instruction(address, opcode, operands.strip(), target))
    for entry in re.split(r"^  - ", notes, flags=re.M):
        facts = dict(re.findall(r"^    \.(\w+): +(\S+)", entry, re.M))
        if "vgpr_count" in facts:
            function = functions[facts["name"]]
            function.registers = int(facts["vgpr_count"])
            function.local_bytes = int(facts["private_segment_fixed_size"])
            function.spills = int(facts["vgpr_spill_count"])
    return functions


def read_gpu(target: str, path: Path) -> dict[str, Function]:
    """An object's functions, by their demangled names."""
    functions = read_nvidia(path) if target == NVIDIA else read_amd(target, path)
    names = run("c++filt", stdin="\n".join(functions)).splitlines()
    return dict(zip(names, functions.values()))


def finish(checked: int, faults: list[str]) -> None:
    for fault in faults:
        print(f"FAILED {fault}")
    print(f"{checked - len(faults)} passed, {len(faults)} failed")
    sys.exit(1 if faults or not checked else 0)

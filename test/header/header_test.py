"""Build the headers with one compiler and its flags, and check one thing about the result."""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SKIPPED = 77
STRICT = ["-Wall", "-Wextra", "-Wshadow", "-Wundef", "-pedantic", "-Werror"]


@dataclass
class Build:
    compiler: list[str]
    generated: Path
    folder: Path
    comparer: str
    inputs: str

    def attempt(self, *arguments: str | Path, include: str = "-I") -> tuple[bool, str]:
        """Whether the compiler succeeded, and what it said."""
        folders = ROOT / "include", ROOT / "test", self.generated
        command = [*self.compiler, *(f"{include}{folder}" for folder in folders), *arguments]
        done = subprocess.run(command, check=False, capture_output=True, text=True, cwd=self.folder)
        return done.returncode == 0, done.stdout + done.stderr

    def compile(self, *arguments: str | Path, include: str = "-I") -> str:
        succeeded, said = self.attempt(*arguments, include=include)
        require(succeeded, said)
        return said

    def run(self, *command: str | Path) -> None:
        status = subprocess.run(command, check=False, cwd=self.folder).returncode
        require(status == 0, f"{command[0]} ended with status {status}")


def require(holds: object, message: str) -> None:
    if not holds:
        sys.exit(message)


def compare(build: Build, *mode: str) -> None:
    drop_in = f"-I{build.generated.parent}/compat/include/rng-curand", "-DRNG_COMPAT_WARNINGS"
    said = build.compile(*drop_in, "-c", HERE / "subject.c", "-o", "subject.o")
    require("rng:" not in said, said)
    # Linked without the flags on trial, since -ffast-math would make the process flush subnormals.
    build.run("cc", "subject.o", build.comparer, "-lm", "-Wl,-z,noexecstack", "-o", "compare")
    build.run("./compare", build.inputs, *mode)


def same_bits(build: Build) -> None:
    compare(build)


def no_traps(build: Build) -> None:
    compare(build, "traps")


def usage(build: Build) -> None:
    build.compile(*STRICT, HERE / "usage.c", "-lm", "-o", "usage")
    build.run("./usage")


def parses(build: Build) -> None:
    """For another system. Its C library is absent, so a few declarations stand in for that."""
    (build.folder / "string.h").write_text(
        "#include <stddef.h>\nvoid *memcpy(void *, const void *, size_t);\n"
    )
    (build.folder / "math.h").write_text(
        "double fma(double, double, double), sqrt(double);\n"
        "float fmaf(float, float, float), sqrtf(float);\n"
    )
    build.compile(*STRICT, "-I.", "-ffreestanding", "-fsyntax-only", HERE / "usage.c")


def no_extensions(build: Build) -> None:
    """For a compiler told not to announce them: no extension is left in the preprocessed text."""
    parses(build)
    text = build.compile("-I.", "-ffreestanding", "-E", "-P", HERE / "usage.c")
    found = re.findall(r"__(?:attribute|builtin|asm|extension|auto_type|typeof)\w*|#pragma.*", text)
    require(not found, f"extensions: {sorted(set(found))}")


def few_bits(build: Build) -> None:
    """Each released _from function warns of the next narrower integer, and not of its own."""
    names = (ROOT / "test" / "release" / "names.txt").read_text().replace("_Bool", "bool")
    functions = re.findall(r"(\w+) (rng_\w+_from) \(uint(32|64)_t \w+(.*)\)", names)
    require(len(functions) > 20, "the names were not understood")
    for narrower in False, True:
        lines = ["#include <rng/kernel.h>", "#include <rng/math/normal_quantile.h>"]
        for result, name, bits, rest in functions:
            words = f"uint{int(bits) >> narrower}_t words"
            arguments = "".join(f", {p.split()[-1]}" for p in rest.split(",")[1:])
            body = f"return {name}(words{arguments});"
            lines.append(f"{result} call_{name}({words}{rest}) {{ {body} }}")
        (build.folder / "calls.c").write_text("\n".join(lines) + "\n")
        # Compilers hide many warnings that come from an installed header.
        said = build.compile("-S", "calls.c", include="-isystem")
        warnings = re.findall("warning: (.*)", said)
        require(all("too few random bits" in warning for warning in warnings), said)
        lines_named = set(re.findall(r"calls\.c:(\d+)", said)) - {"1", "2"}
        require(len(lines_named) == narrower * len(functions), f"{sorted(lines_named)}:\n{said}")


def refused(build: Build) -> None:
    succeeded, said = build.attempt("-c", HERE / "subject.c")
    require(not succeeded and "rng: this draw is wrong under" in said, said)


def offloads(build: Build) -> None:
    """The device code is that of the vendor's own primitives, under fast-math too."""
    if not Path(build.compile("-print-file-name=include/omp.h").strip()).is_absolute():
        print("skipped: this compiler has no OpenMP headers")
        sys.exit(SKIPPED)
    options = "-fopenmp", "--offload-device-only", "-nogpulib", "-O2", "-ffast-math", "-S"
    build.compile(*STRICT, *options, "-emit-llvm", HERE / "offload.c", "-o", "device.ll")
    code = (build.folder / "device.ll").read_text()
    triple, processor = (re.findall(f'{key} ?= ?"(.*?)"', code)[0] for key in ("triple", 'cpu"'))
    marks = {
        "amdgcn-amd-amdhsa": ("-mcpu", "v_div_fixup_f64", "v_rsq_f64", ";;#ASMSTART"),
        "nvptx64-nvidia-cuda": ("-march", "div.rn.f64", "sqrt.rn.f64", "sqrt.rn.f32"),
    }
    option, *wanted = marks[triple]
    target = f"--target={triple}", f"{option}={processor}", "-nogpulib", "-Wno-unknown-cuda-version"
    build.run(build.compiler[0], *target, "-O2", "-S", "device.ll")
    assembly = (build.folder / "device.s").read_text()
    require(all(mark in assembly for mark in wanted), f"one of {wanted} is missing")
    require(".approx" not in assembly, "an approximate instruction")


def vectorises(build: Build) -> None:
    """Each loop of keyed.c multiplies in AVX2's vectors, and takes its roots in vectors too."""
    loops = re.findall(r"^KEYED\((\w+)", (HERE / "keyed.c").read_text(), re.MULTILINE)
    require(loops, "keyed.c was not understood")
    assembly = build.compile("-S", HERE / "keyed.c", "-o", "-")
    for name in loops:
        code = re.findall(rf"^\w*keyed_{name}\w*:(.*?)cfi_endproc", assembly, re.M | re.S)[0]
        require(re.search("vpmuludq.*%ymm", code), f"{name} is not vectorised")
        require("normal" not in name or "vsqrtp" in code, f"{name} takes its roots one by one")


def main() -> None:
    checks = same_bits, no_traps, usage, parses, no_extensions, few_bits, refused
    by_name = {check.__name__: check for check in (*checks, offloads, vectorises)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generated", type=Path, required=True, help="the tables' folder")
    parser.add_argument("--comparer", required=True, help="compare.c and the plain build")
    parser.add_argument("--inputs", required=True, help="how many to compare for each draw")
    parser.add_argument("check", choices=by_name)
    parser.add_argument("compiler", nargs=argparse.REMAINDER, help="and its flags")
    given = parser.parse_args()
    if not shutil.which(given.compiler[0]):
        print(f"skipped: {given.compiler[0]} is not installed")
        sys.exit(SKIPPED)
    with tempfile.TemporaryDirectory() as folder:
        build = Build(given.compiler, given.generated, Path(folder), given.comparer, given.inputs)
        by_name[given.check](build)


if __name__ == "__main__":
    main()

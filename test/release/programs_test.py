"""Programs of release 1.0.0, from git's history, must give their numbers with today's library.

Each is compiled against that release's headers, as a binary of it was, and then against today's.

usage: programs_test.py BUILD C_COMPILER [FLAG...]
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "600714a"
ROOT = Path(__file__).resolve().parents[2]
BUILD, *COMPILER = sys.argv[1:]
REFUSED = "0" * 16
CORRECTED = r"(scrambled_)?sobol\d+ (unit|uniform)_b?f16"  # see docs/reproducibility.md


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def run(old, flags, *arguments):
    folders = os.pathsep.join(f"{BUILD}/{folder}" for folder in ("src", "compat"))
    environment = {**os.environ, "LD_LIBRARY_PATH": folders}
    output(*COMPILER, *flags, "-lm", "-o", old / "program", cwd=old, env=environment)
    return output(old / "program", *arguments, env=environment, text=True)


def hashes(text):
    return dict(line.rsplit(" ", 1) for line in text.splitlines())


def check_fills(old, includes):
    flags = [*includes, "-Itest", "test/golden/table.c", f"{BUILD}/src/librng.so"]
    found = {}
    for program in "host", "calls":
        found.update(hashes(run(old, [f"test/golden/{program}.c", *flags], "print")))
    released = hashes((old / "test/golden/streams_v1.txt").read_text())
    engines = {row.split()[0] for row in released}  # the program also finds any later one
    assert {row for row in found if row.split()[0] in engines} == released.keys()
    changed = [row for row in released if released[row] not in (found[row], REFUSED)]
    assert changed == [row for row in released if re.fullmatch(CORRECTED, row)], changed


def check_layers(old, includes):
    """The vendors' own first words."""
    for streams, word in ("rocrand", "8dea0907"), ("curand", "1a444210"):
        flags = [f"-Icompat/include/rng-{layer}" for layer in ("hiprand", streams)]
        flags += ["-Icompat/include", "-DRNG_COMPAT_NO_TOOLKIT", f"-DRNG_HIPRAND_{streams.upper()}"]
        flags += ["test/compat/installed/program.c", f"{BUILD}/compat/librng-{streams}.so"]
        assert run(old, [*includes, *flags]).strip() == word


def main():
    archive = subprocess.run(
        ["git", "-C", ROOT, "archive", RELEASE], capture_output=True, check=False
    )
    if archive.returncode:
        print("skipped: this copy of the source lacks git's history")
        return
    with tempfile.TemporaryDirectory() as folder:
        old = Path(folder)
        output("tar", "-xC", old, input=archive.stdout)
        for script in old.glob("scripts/gen_*.py"):
            output(sys.executable, "-B", script, old / "generated/rng/tables")
        check_fills(old, ["-Iinclude", "-Igenerated"])
        check_layers(old, ["-Iinclude", "-Igenerated"])
        check_fills(old, [f"-I{ROOT}/include", f"-I{BUILD}/generated"])
        for include in old / "include", ROOT / "include":  # the host API served the oldest dialect
            flags = ["-std=gnu89", "-fsyntax-only", f"-I{include}", "-include", "rng/rng.h"]
            output(*COMPILER, *flags, "-xc", os.devnull)


if __name__ == "__main__":
    main()

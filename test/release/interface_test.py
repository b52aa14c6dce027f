"""Hold a build to the released interface: exported symbols, sonames, and the public names of the
C and C++ headers and the Fortran module.

No recorded line may go or change. A new one fails too, until --add records it, so that nothing
becomes public by accident.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from languages import cpp_names, fortran_names

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent.parent / "include"
HEADERS = ("rng.h", "kernel.h", "engines/sobol.h", "dlpack.h", "poprand.h")
LIBRARIES = ["src/librng.so", "compat/librng-curand.so", "compat/librng-rocrand.so"]
LIBRARIES += [f"compat/dropin/lib/lib{name}.so" for name in ("curand", "rocrand", "hiprand")]


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def symbols(build):
    for library in LIBRARIES:
        soname = re.search(r"SONAME\s+(\S+)", output("objdump", "-p", build / library))[1]
        for line in output("nm", "-D", "--defined-only", build / library).splitlines():
            yield f"{soname} {line.split()[-1]}"


def names(build):
    source = "".join(f"#include <rng/{header}>\n" for header in HEADERS)
    gcc = ("gcc", "-std=c11", f"-I{INCLUDE}", f"-I{build}/generated", "-x", "c", "-")
    text = output(*gcc, "-E", "-dD", "-P", input=source)
    for name, parameters, body in re.findall(
        r"^#define ((?:rng|RNG)_\w+)(\(.*?\))? ?(.*)", text, re.M
    ):
        if parameters:
            yield f"macro {name}/{parameters.count(',') + 1}"
        elif not re.fullmatch(r"RNG_VERSION_.*|.*_H", name):
            yield f"macro {name}" + (f" = {body}" if re.search(r"\d", body) else "")
    yield from (f"enum {pair}" for pair in re.findall(r"^ +(RNG_\w+ = \d+)", text, re.M))
    yield from (
        f"type {name}" for name in re.findall(r"typedef (?:struct|enum) (rng_\w+) [{r]", text)
    )
    with tempfile.NamedTemporaryFile("r") as prototypes:
        output(*gcc, "-fsyntax-only", "-aux-info", prototypes.name, input=source)
        for line in prototypes:
            found = re.search(r"\*/ (?:static |extern )(.*\brng_\w+ \(.*?\));", line)
            if found:
                yield f"function {found[1]}"


def check(path, found, add):
    recorded = set(path.read_text().splitlines())
    if add:
        recorded |= found
        path.write_text("".join(f"{line}\n" for line in sorted(recorded)))
    for line in sorted(recorded - found):
        print(f"{path.name}: released, and now gone or changed: {line}")
    for line in sorted(found - recorded):
        print(f"{path.name}: new; if it is meant to be public, record it with --add: {line}")
    return found == recorded


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with shared libraries")
    parser.add_argument("--add", action="store_true", help="record what is new")
    arguments = parser.parse_args()
    lists = {"symbols.txt": symbols, "names.txt": names}
    lists.update({"cpp_names.txt": cpp_names, "fortran_names.txt": fortran_names})
    held = [check(HERE / name, set(f(arguments.build)), arguments.add) for name, f in lists.items()]
    sys.exit(not all(held))


if __name__ == "__main__":
    main()

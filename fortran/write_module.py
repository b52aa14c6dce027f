"""Write librng.f90: the files of parts/, and what follows from the C headers.

That is the constants, an interface for each exported function, a subroutine for each inline wrapper
of include/rng/host, and the module librng, which exports the names that begin with rng_. So a new
fill needs no Fortran of its own.
"""

from __future__ import annotations

import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent / "include" / "rng"
# Each uses only those before it.
PARTS = "c", "outcomes", "arrays", "owners", "generators", "memory", "tables", "keys", "requests"

PUBLIC_ENUMS = "rng_status", "rng_engine", "rng_backend", "rng_type"
PUBLIC_MACROS = (
    "RNG_MAX_RANK",
    "RNG_MAX_THREADS",
    "RNG_MESSAGE_SIZE",
    "RNG_RECORD_SIZE",
    "RNG_SAMPLE_BYTES_PER_WEIGHT",
    "RNG_SOBOL_DIMENSIONS",
)
# Fortran ignores case, so RNG_MERGE and its like cannot stand beside the subroutines.
PRIVATE_CONSTANTS = (
    "RNG_ARRAY_BATCHED",
    "RNG_BERNOULLI",
    "RNG_ARRAY_BOOL",
    "RNG_MASK",
    "RNG_PARAM_ARRAY",
    "RNG_PARAM_INT",
    "RNG_PARAM_TABLE",
)
LAYOUT = ["whole", "origin", "shared", "seeds", "subsequences", "offsets"]

HEADERS = "\n".join(
    path.read_text()
    for path in (
        INCLUDE / "type.h",
        INCLUDE / "engines" / "sobol_dimensions.h",
        *sorted((INCLUDE / "host").glob("*.h")),
    )
)


def enum(name: str) -> dict[str, int]:
    body = re.findall(rf"typedef enum {name} {{(.*?)}}", HEADERS, re.S)[0]
    return {constant: int(n) for constant, n in re.findall(r"(RNG_\w+) = (\d+)", body)}


def constant(name: str) -> int:
    return int(re.findall(rf"(?:#define {name}|\b{name} =) (0x[0-9a-f]+|\d+)", HEADERS)[0], 0)


def public_constants() -> dict[str, int]:
    enums = {name: n for kind in PUBLIC_ENUMS for name, n in enum(kind).items()}
    return {**enums, **{name: constant(name) for name in PUBLIC_MACROS}}


@dataclass
class Wrapper:
    name: str  # such as rng_fill_gamma
    out: str  # the name of the array that is written
    params: list[tuple[str, str]]  # each one's C type and name
    has_workspace: bool

    @property
    def stem(self) -> str:
        return re.sub("^rng_(fill_)?", "", self.name)

    def number_in(self, kind: str) -> int | None:
        return enum(kind).get(f"RNG_{self.stem.upper()}")


def wrappers() -> list[Wrapper]:
    found = []
    pattern = r"static inline rng_status (rng_\w+)\(rng_generator \*gen,\s+rng_array (.*?)\)"
    for name, arguments in re.findall(pattern, HEADERS, re.S):
        out, *rest = (re.findall(r"\w+", argument)[-2:] for argument in arguments.split(","))
        params = [(kind, n) for kind, n in rest if n not in ("workspace", "bytes")]
        found.append(Wrapper(name, out[0], params, len(params) < len(rest)))
    return found


def lines(depth: int, statements: list[str]) -> str:
    """Indented, and continued where they are long."""
    indent = "    " * depth
    wrapper = textwrap.TextWrapper(98, initial_indent=indent, subsequent_indent=indent + "    ")
    return "".join(" &\n".join(wrapper.wrap(text)) + "\n" for text in statements)


def subroutine(w: Wrapper, heading: str, source: str, options: list[str], last: list[str]) -> str:
    """`source` is gen or key, and `last` runs the request."""
    optional = {
        **{name: f"type(*), intent(in), target, optional :: {name}(..)" for name in LAYOUT},
        "workspace": "type(*), intent(inout), target, optional :: workspace(..)",
        "workspace_bytes": "integer(int64), intent(out), optional :: workspace_bytes",
        "stat": "integer, intent(out), optional :: stat",
        "errmsg": "character(*), intent(inout), optional :: errmsg",
    }
    options = [*options, "stat", "errmsg"]
    declarations, steps = [], []
    for kind, name in w.params:
        role = {"rng_table": "table", "rng_array": "array"}.get(kind, "param")
        role = "matrix" if name == "factor" else role
        declared = "type(rng_table), intent(in), target :: {}"
        declared = declared if role == "table" else "type(*), intent(in), target :: {}(..)"
        declarations.append(declared.format(name))
        steps.append(f'call add_{role}(r, "{name}", {name})')
    arguments = ", ".join([source, w.out, *(name for _, name in w.params), *options])
    body = [
        f"type(rng_{'key' if source == 'key' else 'generator'}), intent(inout), target :: {source}",
        f"type(*), intent(inout), target :: {w.out}(..)",
        *declarations,
        *(optional[name] for name in options),
        "type(request), target :: r",
        f"call open_request(r, {w.out})",
        *steps,
        *last,
    ]
    return lines(1, [f"{heading}({arguments})"]) + lines(2, body) + "    end subroutine\n\n"


def subroutines(w: Wrapper) -> str:
    layout = f"call add_layout(r, gen, {', '.join(LAYOUT)})"
    distribution, operation = w.number_in("rng_distribution"), w.number_in("rng_row_operation")
    if distribution:
        run = f"call run_fill(r, {distribution}, stat, errmsg)"
        keyed = f"call run_keyed(r, key, {distribution}, stat, errmsg)"
        with_generator = subroutine(w, f"subroutine fill_{w.stem}", "gen", LAYOUT, [layout, run])
        return with_generator + subroutine(w, f"pure subroutine keyed_{w.stem}", "key", [], [keyed])
    if operation:
        options = ["workspace", "workspace_bytes"]
        run = f"call run_rows(r, {operation}, workspace, workspace_bytes, stat, errmsg)"
    else:
        options = ["workspace"] if w.has_workspace else []
        passed = ", ".join(f"{name}={name}" for name in (*options, "stat", "errmsg"))
        run = f'call run_reorder(r, "{w.stem}", {passed})'
    return subroutine(w, f"subroutine {w.name}", "gen", LAYOUT + options, [layout, run])


def by_value(c_type: str) -> str:
    sized = {"uint32_t": "c_int32_t", "uint64_t": "c_int64_t", "size_t": "c_size_t"}
    if "*" in c_type or "[" in c_type:
        return "type(c_ptr)"
    word = c_type.split()[0]
    if word not in sized and word != "int" and f"typedef enum {word} " not in HEADERS:
        raise ValueError(f"no Fortran type is known for {c_type}")
    return f"integer({sized.get(word, 'c_int')})"


def interface(result: str, name: str, arguments: str) -> str:
    """Spelled out for each function: given a shared interface, gfortran 12 can forget VALUE."""
    types = [] if arguments == "void" else [by_value(one) for one in arguments.split(",")]
    dummies = [f"x{i + 1}" for i in range(len(types))]
    kind = "subroutine" if result == "void " else f"{by_value(result)} function"
    pure = "pure " if name.startswith("engine_") else ""
    heading = f'{pure}{kind} c_{name}({", ".join(dummies)}) bind(C, name="rng_{name}")'
    body = ["import", *(f"{its_type}, value :: {x}" for its_type, x in zip(types, dummies))]
    return lines(2, [heading]) + lines(3, body) + lines(2, [f"end {kind.split()[-1]}"])


def headers_module() -> str:
    numbers = {**public_constants(), **{name: constant(name) for name in PRIVATE_CONSTANTS}}
    declared = lines(1, [f"integer, parameter :: {name} = {n}" for name, n in numbers.items()])
    exported = re.findall(r"^RNGI_API ([^(\n]*[ *])rng_(\w+)\(([^)]*)\);", HEADERS, re.M)
    return (
        "! The C library's constants, and each function rng_NAME as c_NAME.\n"
        "module librng_headers\n    use, intrinsic :: iso_c_binding\n    implicit none\n\n"
        f"{declared}\n    interface\n{''.join(interface(*one) for one in exported)}"
        "    end interface\nend module\n"
    )


def fills_module() -> str:
    generics = "".join(
        f"    interface {w.name}\n"
        f"        module procedure fill_{w.stem}, keyed_{w.stem}\n"
        "    end interface\n"
        for w in wrappers()
        if w.number_in("rng_distribution")
    )
    return (
        "! A distribution's fill takes a generator, or a key, with which it is pure.\n"
        f"module librng_fills\n    use librng_requests\n    implicit none\n\n{generics}\n"
        f"contains\n\n{''.join(map(subroutines, wrappers()))}end module\n"
    )


def source() -> str:
    parts = [(HERE / "parts" / f"{name}.f90").read_text() for name in PARTS]
    inner = "\n".join([headers_module(), *parts, fills_module()])
    names = re.findall(r"^    (?:[^!\n]*(?:subroutine|function)|interface) (rng_\w+)", inner, re.M)
    types = re.findall(r"^    type(?:,.*)? :: (rng_\w+)", inner, re.M)
    public = [f"public :: {name}" for name in sorted({*names, *types, *public_constants()})]
    uses = [f"use librng_{name}" for name in ("fills", "memory", "tables")]
    return (
        "! rng for Fortran, written by fortran/write_module.py. Programs use only the last\n"
        "! module, librng. Link it with librng_glue.c and the C library.\n\n"
        f"{inner}\nmodule librng\n{lines(1, [*uses, 'implicit none', 'private', *public])}"
        "end module\n"
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(source())

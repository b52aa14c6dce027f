#!/usr/bin/env python3
"""Write the headers that programs include, for the layers' own folders and for the drop-in prefix.

The layers are built on rng's own headers, but a program that was written for a vendor knows nothing
of rng: it may have an `rng_init` of its own, or `#define count 100`. So it gets

- a private copy of each header that the layers use, in which rng_* has become rngc_*, and
- for each name in headers.txt, a stub that includes that copy with the program's macros set aside.

Every #include between these files is relative, so one -I is enough and a tree can be moved.
"""

import argparse
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
LAYERS = ("curand", "rocrand", "hiprand")
PRIVATE = Path("rng/compat")
NOTICE = "/* Generated at build time: do not edit. */\n"

INCLUDE = re.compile(r"#include <rng/(\S+)>")
# Names that go on with a layer's name are macros or symbols that programs and libraries share.
RENAMED = re.compile(r"\b(rng|RNG)(?=[iI]?_(?!(?i:curand|rocrand|hiprand|compat)(?:_|\b)))")
NOT_CODE = re.compile(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"|#\s*include[^\n]*', re.S)
IDENTIFIER = re.compile(r"(?<![\w.])[A-Za-z]\w*|(?<=[A-Za-z_\])]\.)[A-Za-z]\w*")
TESTED_OR_DEFINED = re.compile(
    r"^#\s*(?:(?:el)?if\w*\b((?:.*\\\n)*.*)|(?:define|undef) (\w+))", re.M
)

# A macro with one of these names is the language's, or one that the program means to apply to us.
LEFT_ALONE = re.compile(
    r"(?i:rng[a-z]*_\w+)|(hip|cuda)[A-Z]\w+|NULL|alignas|auto|bool|break|case|char|class|const"
    r"|constexpr|continue|decltype|default|do|double|else|enum|explicit|extern|false|float|for"
    r"|friend|if|inline|int|long|namespace|noexcept|nullptr|operator|private|protected|public"
    r"|return|short|signed|sizeof|static|static_assert|struct|switch|template|this|throw|true"
    r"|typedef|typename|union|unsigned|using|void|volatile|while|(thread|block)(Idx|Dim)|asm"
)
# Under NVRTC and hipRTC, rng's headers declare these themselves, and so may the program.
INTEGER_TYPES = ("uint16_t", "int32_t", "uint32_t", "int64_t", "uint64_t")
RUN_TIME_COMPILER = "#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)\n"


class Header(NamedTuple):
    name: str
    guard: str
    source: str

    @property
    def layer(self) -> str:
        return self.source.split("/")[0]


def read_headers() -> list[Header]:
    lines = (HERE / "headers.txt").read_text().splitlines()
    return [Header(*line.split()) for line in lines if line and not line.startswith("#")]


def read_sources(first: Iterable[str], folders: Sequence[Path]) -> dict[str, str]:
    """The text of each of `first` and of all that they include, by its path under rng/."""
    sources: dict[str, str] = {}
    waiting = list(first)
    while waiting:
        name = waiting.pop()
        if name not in sources:
            paths = (folder / "rng" / name for folder in folders)
            sources[name] = next(path for path in paths if path.exists()).read_text()
            waiting += INCLUDE.findall(sources[name])
    return sources


def place_of(source: str) -> Path:
    own = source.startswith("compat/")
    return Path("rng", source) if own else PRIVATE / "private" / source


def include(target: Path, into: Path) -> str:
    return f'#include "{os.path.relpath(target, into.parent)}"'


def private_copy(source: str, text: str) -> str:
    text = INCLUDE.sub(lambda found: include(place_of(found[1]), place_of(source)), text)
    return RENAMED.sub(lambda found: "rngc" if found[1] == "rng" else "RNGC", text)


def names_to_hide(layer: str, texts: Iterable[str]) -> list[str]:
    code = NOT_CODE.sub(" ", "\n".join(texts))
    ours = " ".join(map("".join, TESTED_OR_DEFINED.findall(code)))
    names = set(IDENTIFIER.findall(code)) - set(IDENTIFIER.findall(ours))
    # A program may rename its vendor's own functions and types.
    return sorted(n for n in names if not LEFT_ALONE.fullmatch(n) and layer not in n.lower())


def hide(names: Iterable[str]) -> str:
    macros = "".join(
        f'#ifdef {name}\n#pragma push_macro("{name}")\n#undef {name}\n'
        f"#define RNGC_HIDES_{name}\n#endif\n"
        for name in names
    )
    types = "".join(f"#define {name} rngc_{name}\n" for name in INTEGER_TYPES)
    # NVRTC has no push_macro.
    return f"{NOTICE}#ifndef __CUDACC_RTC__\n{macros}#endif\n{RUN_TIME_COMPILER}{types}#endif\n"


def restore(names: Iterable[str]) -> str:
    types = "".join(f"#undef {name}\n" for name in INTEGER_TYPES)
    macros = "".join(
        f'#ifdef RNGC_HIDES_{name}\n#pragma pop_macro("{name}")\n#undef RNGC_HIDES_{name}\n#endif\n'
        for name in names
    )
    return f"{NOTICE}{RUN_TIME_COMPILER}{types}#endif\n{macros}"


def guard_of(text: str) -> str:
    return str(re.findall(r"^#ifndef (\w+)", text, re.M)[0])


def vendor_guards(headers: Iterable[Header], files: dict[Path, str]) -> str:
    """Programs test these, and they keep out a vendor's own copy that is included later."""
    return NOTICE + "".join(
        f"#if defined({guard_of(files[PRIVATE / header.source])}) && !defined({header.guard})\n"
        f"#define {header.guard}\n#endif\n"
        for header in headers
    )


def stub(header: Header, path: Path, own_guard: str, dropin: bool) -> str:
    steps = (f"{header.layer}/hide.h", header.source, f"{header.layer}/restore.h", "guards.h")
    includes = "\n".join(include(PRIVATE / step, path) for step in steps)
    return f"""{NOTICE}\
/* Warnings are not the program's business, as they are not in a vendor's installed header. */
#if defined(__GNUC__) && !defined(RNG_COMPAT_WARNINGS)
#pragma GCC system_header
#endif
#if !defined(RNG_COMPAT_DROPIN)
#define RNG_COMPAT_DROPIN {dropin:d}
#elif RNG_COMPAT_DROPIN != {dropin:d}
#error "use either rng's drop-in prefix or its rng-* include paths, since their types differ"
#endif
#ifndef {own_guard}
{includes}
#endif
"""


def stub_paths(header: Header, dropin: bool) -> list[Path]:
    """AMD's headers can be named with their folder or without."""
    root = Path() if dropin else Path(f"rng-{header.layer}")
    flat = [root / header.name]
    return flat if header.layer == "curand" else [*flat, root / header.layer / header.name]


def write(folder: Path, files: dict[Path, str]) -> None:
    """Leaves an unchanged file alone, so that what includes it is not built again."""
    for name, text in files.items():
        path = folder / name
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path, help="the folder that holds rng/tables")
    parser.add_argument("layers", type=Path, help="where the layers' own include folders go")
    parser.add_argument("dropin", type=Path, help="the drop-in prefix's include folder")
    arguments = parser.parse_args()
    folders = (HERE / "include", HERE.parent / "include", arguments.tables)
    headers = read_headers()

    shared: dict[Path, str] = {}
    for layer in LAYERS:
        sources = read_sources({f"compat/{h.source}" for h in headers if h.layer == layer}, folders)
        shared.update({place_of(name): private_copy(name, text) for name, text in sources.items()})
        names = names_to_hide(layer, sources.values())
        shared[PRIVATE / layer / "hide.h"] = hide(names)
        shared[PRIVATE / layer / "restore.h"] = restore(names)
    shared[PRIVATE / "guards.h"] = vendor_guards(headers, shared)

    for folder, dropin in ((arguments.layers, False), (arguments.dropin, True)):
        stubs = {
            path: stub(header, path, guard_of(shared[PRIVATE / header.source]), dropin)
            for header in headers
            for path in stub_paths(header, dropin)
        }
        write(folder, {**shared, **stubs})


if __name__ == "__main__":
    main()

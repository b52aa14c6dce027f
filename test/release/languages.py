"""The public declarations of the C++ headers and of the Fortran module, one a line."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent


def scope_members(tokens, scope, public):
    """Reads declarations up to the scope's closing brace, and skips the bodies of functions."""
    text, depth = "", 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if depth or token not in ("{", "}", ";", "public:", "private:", "protected:"):
            text += token
            continue
        if token == "}":
            return
        declared = " ".join(text.split())
        text = ""
        opened = re.search(r"\b(?:namespace|class|struct) ([\w:]+)(?: : [^()]*)?$", declared)
        shown = public and "detail" not in scope
        if token.endswith(":"):
            public = token == "public:"
        elif token == "{" and opened:
            if shown and "namespace" not in opened[0]:
                yield f"{scope}: {declared}"
            inner = f"{scope}::{opened[1]}".lstrip(":")
            yield from scope_members(tokens, inner, public and not opened[0].startswith("class"))
        else:
            if token == "{":
                list(scope_members(tokens, scope, False))
            if shown and declared and not opened:
                yield f"{scope}: {re.sub(r'[)] : .*', ')', declared)}"


def cpp_names(build):
    command = "g++", "-std=c++17", f"-I{ROOT}/include", f"-I{build}/generated", "-E", "-xc++", "-"
    source = "#include <rng/engine.hpp>\n#include <rng/rng.hpp>\n"
    marked = subprocess.run(
        command, input=source, check=True, capture_output=True, text=True
    ).stdout
    pieces = re.split(r'^# \d+ "(.*?)".*\n', marked, flags=re.M)
    text = "".join(code for file, code in zip(pieces[1::2], pieces[2::2]) if file.endswith(".hpp"))
    text = re.sub(r'^#pragma.*|"[^"\n]*"|\binline\b|__attribute__\(\(\w+\)\)', "", text, flags=re.M)
    tokens = re.split(r"([(){};]|public:|private:|protected:)", text)
    yield from scope_members(iter(tokens), "", True)


def fortran_names(build):
    """From the module's source, so that no Fortran compiler is needed."""
    with tempfile.NamedTemporaryFile("r") as file:
        subprocess.run(
            (sys.executable, "-B", ROOT / "fortran/write_module.py", file.name), check=True
        )
        text = re.sub(r" *&\n *", " ", file.read())
    for name in re.findall(r"^    public :: (\w+)", text, re.M):
        yield from re.findall(rf"parameter :: ({name} = \d+)", text)
        yield from (f"type {name}" for _ in re.findall(rf"^    type\b.*:: {name}$", text, re.M))
        generic = re.search(rf"interface {name}\n +module procedure (.*)", text)
        for specific in generic[1].split(", ") if generic else [name]:
            heading = rf"^    (\S.*)?(subroutine|function) {specific}\((.*?)\)"
            for prefix, kind, arguments in re.findall(heading, text, re.M):
                yield f"{prefix}{kind} {name}({arguments})"

"""The libraries that are timed. Each turns a Case into work that can be repeated."""

from __future__ import annotations

import ctypes
import itertools
import os
from pathlib import Path

from .calls import python_packages
from .compiled import Compiled
from .interface import Buffer, Library
from .python import Python, numpy_call, randompack_call

__all__ = ["Buffer", "Library", "engines", "instruction_set", "load"]

# The modules of CMakeLists.txt, as paths within the build folder.
MODULES = {
    "rng": "benchmark/libraries/rng.so",
    "clang-built": "clang/benchmark/libraries/rng.so",
    "drop-in": "benchmark/libraries/drop_in.so",
    "cuRAND": "benchmark/libraries/curand.so",
    "GSL": "benchmark/libraries/gsl.so",
    "libc": "benchmark/libraries/memset.so",
    "MKL": "benchmark/libraries/mkl.so",
    "Random123": "benchmark/libraries/random123.so",
}
# On AMD's CPUs MKL runs generic code, unless this variable of its 2020.0 release says otherwise.
MKL_CPU_TYPES = {"avx2": "5", "avx512": "7"}


def load(build: Path) -> dict[str, Library]:
    """Those that are installed."""
    if cpu_type := MKL_CPU_TYPES.get(instruction_set(build)):
        os.environ["MKL_DEBUG_CPU_TYPE"] = cpu_type
    built = {
        name: Compiled(build / path) for name, path in MODULES.items() if (build / path).exists()
    }
    peers = {"numpy": Python(numpy_call), "randompack": Python(randompack_call)}
    return {**built, **peers, **python_packages()}


def instruction_set(build: Path) -> str:
    """The one that rng chooses on this machine."""
    ask = ctypes.CDLL(str(build / MODULES["rng"])).benchmark_isa
    ask.restype = ctypes.c_char_p
    return str(ask().decode())


def engines(build: Path) -> dict[str, int]:
    """The name of each of rng's engines, and the bits of its outputs."""
    rng = ctypes.CDLL(str(build / MODULES["rng"]))
    rng.rng_engine_name.restype = ctypes.c_char_p
    numbers = itertools.takewhile(rng.rng_engine_name, itertools.count(1))
    return {rng.rng_engine_name(n).decode(): rng.rng_engine_output_bits(n) for n in numbers}

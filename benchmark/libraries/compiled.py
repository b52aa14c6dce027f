"""The libraries that are called from C++. library.h is the other side."""

from __future__ import annotations

import ctypes as c
import weakref
from pathlib import Path
from typing import Any

import numpy as np
from case import Case

from .interface import Buffer, Repeat, made_params


class CParam(c.Structure):
    _fields_ = (
        ("value", c.c_double),
        ("array", c.c_void_p),
        ("length", c.c_size_t),
        ("element_size", c.c_size_t),
        ("stride", c.c_int64),
    )


class CCase(c.Structure):
    _fields_ = (
        *((name, c.c_char_p) for name in ("task", "type", "engine", "variant")),
        ("params", c.POINTER(CParam)),
        ("param_count", c.c_size_t),
        ("count", c.c_size_t),
        ("threads", c.c_int),
        ("dimensions", c.c_uint),
        ("row_length", c.c_size_t),
        ("out", c.c_void_p),
    )


def c_param(param: Any) -> CParam:
    if isinstance(param, np.ndarray):
        stride = param.strides[0] // param.itemsize
        return CParam(0, param.ctypes.data, param.size, param.itemsize, stride)
    return CParam(param)


class Work:
    """A prepared case. It holds the arrays that the module points into."""

    def __init__(self, module: c.CDLL, case: Case, out: Buffer) -> None:
        self.module, self.case, self.out, self.params = module, case, out, made_params(case)
        texts = (text.encode() for text in (case.task, case.type, case.engine, case.variant))
        params = (CParam * len(self.params))(*map(c_param, self.params))
        sizes = (len(params), case.count, case.threads, case.dimensions, case.row_length)
        given = CCase(*texts, params, *sizes, out.ctypes.data)
        self.work = c.c_void_p()
        self.check(module.benchmark_prepare(c.byref(given), c.byref(self.work)))
        weakref.finalize(self, module.benchmark_release, self.work)

    def check(self, error: bytes | None) -> None:
        if error:
            raise SystemExit(f"{self.case}: {error.decode()}")

    def repeat(self, calls: int) -> None:
        self.check(self.module.benchmark_repeat(self.work, c.c_size_t(calls)))


class Compiled:
    is_python = False

    def __init__(self, path: Path) -> None:
        # Each module keeps its symbols to itself, since our layer has the same names as cuRAND.
        self.module = c.CDLL(str(path), c.RTLD_LOCAL)
        self.module.benchmark_prepare.restype = self.module.benchmark_repeat.restype = c.c_char_p

    def prepare(self, case: Case, out: Buffer) -> Repeat:
        return Work(self.module, case, out).repeat

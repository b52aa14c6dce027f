"""The C library through ctypes, as the reference for the package's values."""

import ctypes as c
import os

import numpy as np

library = c.CDLL(os.environ["RNG_LIBRARY"])
TYPES = "u1 u2 u4 u8 i1 i2 i4 i8 f2 bf16 f4 f8".split()  # noqa: SIM905


class Array(c.Structure):
    _fields_ = (
        *[("size", c.c_uint32), ("type", c.c_int), ("data", c.c_void_p), ("rank", c.c_int32)],
        *[("shared", c.c_uint32), ("count", c.c_uint64)],
        *[(name, c.c_void_p) for name in ("shape", "strides", "whole", "origin")],
    )


class Param(c.Structure):
    _fields_ = ("kind", c.c_int), ("bits", c.c_uint64)


def number_of(name_of, name):
    name_of.restype = c.c_char_p
    return next(n for n in range(1, 99) if name_of(n) == name.encode())


class Generator:
    def __init__(self, seed, engine="philox4x32_10"):
        self.gen, self.kept = c.c_void_p(), []
        engine = number_of(library.rng_engine_name, engine)
        assert library.rng_create(c.byref(self.gen), engine, 1, c.c_uint64(seed)) == 0

    def __call__(self, function, *arguments):
        converted = (
            c.byref(self.array(a))
            if isinstance(a, np.ndarray)
            else c.c_uint64(a)
            if isinstance(a, int)
            else a
            for a in arguments
        )
        assert getattr(library, f"rng_{function}")(self.gen, *converted) == 0

    def array(self, values):
        name = "bf16" if values.dtype.name == "bfloat16" else values.dtype.str[1:]
        shape = (c.c_int64 * values.ndim)(*values.shape)
        array = Array(c.sizeof(Array), TYPES.index(name) + 1, values.ctypes.data, values.ndim)
        array.shape = c.addressof(shape)
        self.kept += values, shape, array
        return array

    def params(self, values):
        def param(value):
            if isinstance(value, c.c_void_p):
                return Param(5, value.value)
            if isinstance(value, np.ndarray):
                return Param(4, c.addressof(self.array(value)))
            return (
                Param(2, value)
                if isinstance(value, int)
                else Param(1, np.float64(value).view("u8"))
            )

        return (Param * len(values))(*map(param, values)), len(values)

    def fill(self, name, params, shape, dtype):
        out = np.empty(shape, dtype)
        self("fill", number_of(library.rng_distribution_name, name), out, *self.params(params))
        return out

    def rows(self, number, params, shape, dtype):
        out = np.empty(shape, dtype)
        self("fill_rows", 1000 + number, out, *self.params(params), None, 0)
        return out

    def table(self, kind, values):
        table = c.c_void_p()
        self(f"create_{kind}", c.byref(table), (c.c_double * len(values))(*values), len(values))
        return table

    def position(self):
        record = c.create_string_buffer(64)
        self("save_position", record, 64)
        return record.raw

"""Element types, as numpy, PyTorch, DLPack and the C library name them."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from . import _core
from ._core import UnsupportedError


class Type(NamedTuple):
    name: str
    number: int  # the rng_type
    flags: int  # of an rng_array
    code: int  # DLPack's
    storage: np.dtype[Any]  # numpy's type of that name; for bfloat16, that of its bits

    @property
    def is_real(self) -> bool:
        return "float" in self.name


def _type(name: str, c_name: str, code: int, storage: str = "", flags: int = 0) -> Type:
    return Type(name, _core.TYPES.index(c_name) + 1, flags, code, np.dtype(storage or name))


BF16 = _type("bfloat16", "bf16", 4, "uint16")
BOOL = _type("bool", "u8", 6, flags=_core.BOOL)
_NUMBERS = [
    *(_type(f"uint{bits}", f"u{bits}", 1) for bits in (8, 16, 32, 64)),
    *(_type(f"int{bits}", f"i{bits}", 0) for bits in (8, 16, 32, 64)),
    *(_type(f"float{bits}", f"f{bits}", 2) for bits in (16, 32, 64)),
]
BY_NAME = {type.name: type for type in (*_NUMBERS, BF16, BOOL)}
BY_NUMPY = {type.storage: type for type in (*_NUMBERS, BOOL)}
BY_DLPACK = {(type.code, 8 * type.storage.itemsize, 1): type for type in BY_NAME.values()}
U8, U32, I64 = BY_NAME["uint8"], BY_NAME["uint32"], BY_NAME["int64"]
F32, F64 = BY_NAME["float32"], BY_NAME["float64"]
PACKED_BIT = _type("packed bits", "packed_bit", 1, "uint8")

# numpy's defaults, in forms that a caller never passes: with them, `out` may have any type.
USUAL_REAL = np.dtype(np.float64, metadata={"default": True})
USUAL_INTEGER = np.dtype(np.int64, metadata={"default": True})


def type_in_numpy(dtype: np.dtype[Any]) -> Type | None:
    """numpy itself has no bfloat16, but the ml_dtypes package adds one."""
    return BY_NUMPY.get(dtype) or (BF16 if dtype.name == BF16.name else None)


def parse_type(dtype: Any) -> Type:
    """From a type of numpy or PyTorch, or from its name."""
    if isinstance(dtype, str) or type(dtype).__module__ == "torch":
        dtype = str(dtype).strip().removeprefix("torch.")
        if dtype.lower() in BY_NAME:
            return BY_NAME[dtype.lower()]
    found = type_in_numpy(np.dtype(dtype))
    if not found:
        raise UnsupportedError(f"dtype {np.dtype(dtype)} is none of {', '.join(BY_NAME)}")
    return found


def _teach_quick_fills() -> None:
    numbers = {
        spelling: type.number
        for type in _NUMBERS
        for spelling in (type.name, type.storage, type.storage.type)
    }
    by_number = {type.number: type.storage for type in _NUMBERS}
    _core.Core.know_types(numbers, [by_number.get(n) for n in range(len(_core.TYPES) + 1)])


_teach_quick_fills()

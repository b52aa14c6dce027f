"""A tensor's memory, as the C library describes it."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._core import UnsupportedError
from ._dtypes import BF16, BY_DLPACK, BY_NAME, Type, type_in_numpy

Shape = tuple[int, ...]


class View(NamedTuple):
    """An rng_array. The extension reads the fields up to `batch`, in this order."""

    address: int
    number: int
    flags: int
    shape: Shape
    strides: Shape | None  # in elements; None for C order
    whole: Shape | None
    origin: Shape | None
    shared: int
    batch: tuple[Any, ...] | None
    type: Type
    owner: object  # keeps the memory alive

    def steps(self) -> Shape:
        return self.strides or c_strides(self.shape)

    def moved(self, axis: int, to: int) -> View:
        """With one axis in another place, as by numpy's moveaxis."""
        order = [d for d in range(len(self.shape)) if d != axis]
        order.insert(to, axis)
        steps = self.steps()
        return self._replace(
            shape=tuple(self.shape[d] for d in order), strides=tuple(steps[d] for d in order)
        )

    def is_contiguous(self) -> bool:
        dimensions = zip(self.shape, self.steps(), c_strides(self.shape))
        return 0 in self.shape or all(n == 1 or step == dense for n, step, dense in dimensions)

    def flat(self) -> View:
        return self._replace(shape=(math.prod(self.shape),), strides=None)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        """For host memory only. numpy gets bfloat16 as its bits."""
        return {
            "version": 3,
            "data": (self.address, bool(self.flags & _core.READ_ONLY)),
            "typestr": self.type.storage.str,
            "shape": self.shape,
            "strides": tuple(step * self.type.storage.itemsize for step in self.steps()),
        }


def c_strides(shape: Shape) -> Shape:
    return tuple(math.prod(shape[d + 1 :]) for d in range(len(shape)))


def new_view(
    address: int, type: Type, shape: Shape, strides: Shape | None, read_only: bool, owner: object
) -> View:
    flags = type.flags | _core.READ_ONLY * read_only
    return View(address, type.number, flags, shape, strides, None, None, 0, None, type, owner)


def can_view(array: NDArray[Any]) -> bool:
    return array.flags.aligned and type_in_numpy(array.dtype) is not None


def view_of_array(array: NDArray[Any], name: str) -> View:
    type, flags = type_in_numpy(array.dtype), array.flags
    if not type:
        raise UnsupportedError(f"{name}'s dtype, {array.dtype}, is none of {', '.join(BY_NAME)}")
    if not flags.aligned:
        raise ValueError(f"{name} is not aligned to the size of its elements")
    address = _core.address_of(array.view(type.storage) if type is BF16 else array)
    strides = None if flags.c_contiguous else tuple(s // array.itemsize for s in array.strides)
    return new_view(address, type, array.shape, strides, not flags.writeable, array)


def view_of_capsule(capsule: object, name: str) -> View:
    address, dtype, shape, strides, read_only = _core.describe_tensor(capsule)
    if dtype not in BY_DLPACK:
        raise UnsupportedError(f"{name}'s dtype is none of {', '.join(BY_NAME)}")
    return new_view(address, BY_DLPACK[dtype], shape, strides, read_only, capsule)


def widen_bfloat16(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return np.asarray(bits.astype(np.uint32) << np.uint32(16)).view(np.float32)

"""Results that numpy cannot hold."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._devices import Device, find_device, keeper
from ._dtypes import BF16, parse_type
from ._views import Shape, View, new_view, widen_bfloat16

Size = SupportsIndex | Sequence[SupportsIndex] | None


def parse_shape(size: Any, name: str = "size") -> Shape:
    try:
        shape = tuple(map(operator.index, size if np.iterable(size) else (size,)))
    except TypeError:
        raise TypeError(f"{name} must be an integer or a sequence of them, not {size!r}") from None
    if not all(0 <= extent < 2**63 for extent in shape):
        raise ValueError(f"{name} must be from 0 to 2**63 - 1 in each dimension, not {shape}")
    return shape


class Array:
    """Memory on a device, in C order, aligned for any framework. It starts uninitialised.

    A draw returns one on a GPU, or in bfloat16. Any framework's `from_dlpack` takes it over with
    no copy. `numpy.asarray` copies it to the host, with bfloat16 as float32.
    """

    def __init__(self, shape: Size, dtype: Any = "float64", device: object = "cpu") -> None:
        self._shape, self._type = parse_shape(shape, "shape"), parse_type(dtype)
        self._device = find_device(device)
        size = math.prod(self._shape) * self._type.storage.itemsize
        if size >= 2**63:
            raise ValueError(f"an array of shape {self._shape} is too large")
        self._memory = _core.Memory(keeper(self._device), size)

    @property
    def shape(self) -> Shape:
        """The extent of each dimension."""
        return self._shape

    @property
    def dtype(self) -> str:
        """The name of the elements' type, such as "float32"."""
        return self._type.name

    @property
    def device(self) -> str:
        """Such as "cpu" or "cuda:0"."""
        return str(self._device)

    @property
    def address(self) -> int:
        """That of the first element."""
        return self._memory.address

    def _view(self) -> View:
        return new_view(self.address, self._type, self._shape, None, False, self)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device.kind, self._device.number

    def __dlpack__(self, **options: Any) -> Any:
        # A call waits for its work on an Array, so no stream has anything to wait for.
        bits = 8 * self._type.storage.itemsize
        tensor = self._memory.export(self._shape, self._type.code, bits, *self._device)
        return tensor.__dlpack__(**options)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("numpy gets a copy of a librng.Array; numpy.from_dlpack makes none")
        values = np.empty(self._shape, self._type.storage)
        self._memory.read(values.reshape(-1).view(np.uint8))
        return np.asarray(widen_bfloat16(values) if self._type is BF16 else values, dtype)

    def __repr__(self) -> str:
        return f"librng.Array({self._shape}, {self.dtype!r}, {self.device!r})"


def place(values: NDArray[Any], device: Device) -> Any:
    """Values from the host, where a generator on that device can read them."""
    if device.is_cpu:
        return values
    array = Array(values.shape, values.dtype, device)
    array._memory.write(values.flatten().view(np.uint8))
    return array

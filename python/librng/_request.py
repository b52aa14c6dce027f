"""The tensors of one call: their memory, and the stream that orders the work on them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._array import Array, place
from ._core import UnsupportedError
from ._devices import CPU, Device, device_of, keeper
from ._dtypes import BF16, F32, Type, parse_type
from ._frameworks import ANY, NO_ORDERING, Stream, framework_of
from ._views import Shape, View, can_view, view_of_array, view_of_capsule, widen_bfloat16

_MERGE = _core.DISTRIBUTIONS.index("merge") + 1


def is_foreign(value: Any) -> bool:
    """Whether it is a tensor, but not numpy's."""
    return not isinstance(value, np.ndarray) and hasattr(value, "__dlpack__")


def is_tensor(value: Any) -> bool:
    """Of any framework, and not known to be one number."""
    return hasattr(value, "__dlpack__") and getattr(value, "ndim", None) != 0


def _need_reach(device: Device, tensor: Any, name: str) -> None:
    its_device = CPU if isinstance(tensor, np.ndarray) else device_of(tensor)
    if not device.reaches(its_device):
        raise ValueError(f"{name} is on {its_device}, but the generator is on {device}")


class Request:
    """Holds the generator's lock, as a context. On a GPU, the work goes to the current stream of
    the first tensor's framework that tells it, and is waited for if any other tensor takes part.
    """

    def __init__(self, core: _core.Core, device: Device, tensors: Iterable[Any]) -> None:
        self.core, self.device = core, device
        self.framework, self.stream, self.waits = ANY, Stream(0), False
        self.workspace: object = None
        for tensor in () if device.is_cpu else filter(is_foreign, tensors):
            framework = framework_of(tensor)
            if device.reaches(device_of(tensor)) and (stream := framework.current_stream(device)):
                self.framework, self.stream = framework, stream
                break

    def __enter__(self) -> Request:
        self.core.acquire()
        if not self.device.is_cpu:
            self.core.set_stream(*self.stream)
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if self.waits and not failure:
                self.core.synchronize()
                self.core.poll()
        finally:
            if not self.device.is_cpu and self.core is keeper(self.device):
                self.core.set_stream(0, None)  # it serves other callers too
            self.core.release()

    def view(self, tensor: Any, name: str, writes: bool = False) -> View:
        in_numpy = isinstance(tensor, np.ndarray)
        if not in_numpy and not is_foreign(tensor):
            raise UnsupportedError(
                f"{name} must be an array with DLPack, not a {type(tensor).__name__}"
            )
        _need_reach(self.device, tensor, name)
        view = view_of_array(tensor, name) if in_numpy else self._export(tensor, name, writes)
        if writes and view.flags & _core.READ_ONLY:
            raise ValueError(f"{name} is read-only")
        return view

    def _export(self, tensor: Any, name: str, writes: bool) -> View:
        framework, stream = framework_of(tensor), None
        if framework is self.framework and framework is not ANY:
            stream = NO_ORDERING
        elif not self.device.is_cpu:
            stream, self.waits = self.stream.handle or self.device.default_stream, True
        if isinstance(tensor, Array):
            return tensor._view()
        return view_of_capsule(framework.export(tensor, name, writes, stream), name)

    def param(self, value: Any, name: str, integer: bool = False) -> Any:
        """A number, a table or a View. Lists are copied to the generator's device."""
        if type(value) in (int, _core.Table) or (isinstance(value, float) and not integer):
            return value
        if is_foreign(value):
            if self.device.is_cpu or is_tensor(value) or not device_of(value).is_cpu:
                return self.view(value, name)
            value = to_host(value, name)  # one number, as PyTorch lets any GPU take from the CPU
        values = to_numbers(value, name, integer)
        if values.ndim == 0:
            return values.item()
        return self.view(
            values if isinstance(value, np.ndarray) else place(values, self.device), name
        )

    def new_result(self, shape: Shape, type: Type, dtype: Any = None) -> Any:
        """numpy has a bfloat16 only if the caller's `dtype` brings one."""
        if self.device.is_cpu and type is not BF16:
            return np.empty(shape, type.storage)
        if self.device.is_cpu and isinstance(getattr(dtype, "dtype", dtype), np.dtype):
            return np.empty(shape, dtype)
        return Array(shape, type.name, self.device)

    def output(self, shape: Shape | None, usual: Type, dtype: Any, out: Any) -> tuple[Any, View]:
        """`out`, which must have that shape and dtype if they are given; or a new array."""
        type = usual if dtype is None else parse_type(dtype)
        result = self.new_result(shape or (), type, dtype) if out is None else out
        view = self.view(result, "out", writes=True)
        if shape is not None and view.shape != shape:
            raise ValueError(f"out must have the shape {shape}, not {view.shape}")
        if dtype is not None and view.type is not type:
            raise UnsupportedError(f"dtype is {type.name}, but out holds {view.type.name}")
        return result, view

    def lend(self, size: int) -> int:
        """A workspace from the framework spares a GPU's wait, and can be captured in a graph."""
        address, self.workspace = self.framework.workspace(size, self.device)
        return address


def to_numbers(value: Any, name: str, integer: bool) -> NDArray[Any]:
    """As numpy's Generator converts a parameter; but with no copy where none is needed."""
    values, widest = np.asarray(value), np.dtype(np.int64 if integer else np.float64)
    if not can_view(values) and values.dtype.kind in "iu":
        return values.astype(values.dtype.newbyteorder("="))
    if values.dtype.kind in "cSUMm":
        raise UnsupportedError(f"{name} must hold real numbers, not {values.dtype}")
    if integer and values.dtype.kind in "fO" and not isinstance(value, np.ndarray):
        return np.asarray(value, widest)
    return values if can_view(values) else values.astype(widest)


def copy_into(out: Any, values: Any, device: Device) -> None:
    with Request(keeper(device), device, (out, values)) as request:
        source = request.view(values, "the values")
        request.core.fill(_MERGE, request.view(out, "out", writes=True), [source, source, 0.0])


def to_host(value: Any, name: str) -> NDArray[Any]:
    """Any tensor or list in numpy. A GPU's is copied, and bfloat16 becomes float32."""
    if not is_foreign(value):
        return np.asarray(value)
    device = device_of(value)
    with Request(keeper(device), device, (value,)) as request:
        view = request.view(value, name)
        if device.is_cpu and 0 not in view.shape:
            return widen_bfloat16(np.asarray(view)) if view.type is BF16 else np.asarray(view)
        copy = Array(view.shape, (F32 if view.type is BF16 else view.type).name, device)
    copy_into(copy, value, device)
    return np.asarray(copy)


def to_reals(value: Any, name: str) -> NDArray[np.float64]:
    """A copy on the host, in C order."""
    values = to_host(value, name)
    if values.dtype.kind != "f":
        values = to_numbers(values, name, integer=False)
    return values.astype(np.float64, order="C")


def compute(value: Any, name: str, dtype: str, device: Device, function: Any) -> Any:
    """A function of a parameter's elements, on its own GPU where the framework allows that."""
    if is_tensor(value):
        _need_reach(device, value, name)
    if not device.is_cpu and is_foreign(value):
        cast = framework_of(value).cast(value, dtype)
        if cast is not None:
            return function(cast)
    with np.errstate(all="ignore"):
        values = function(to_numbers(to_host(value, name), name, integer=False).astype(dtype))
    return place(values, device) if values.ndim else values.item()

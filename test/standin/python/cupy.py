"""As much of CuPy's documented interface as our checks use, on the stand-in runtime.

Work runs only when its stream is waited for, so a fill on the wrong stream gives wrong values.
"""

import ctypes
import math
from types import SimpleNamespace

import numpy as np
from librng import _core

__version__ = "mock"
CUDA = 2  # DLPack's number

_call = ctypes.CDLL(_core.__file__).standin_call
_call.argtypes, _call.restype = [ctypes.c_char_p, *[ctypes.c_size_t] * 4], ctypes.c_ssize_t


def runtime(name, *words):
    result = _call(name.encode(), *words, *[0] * (4 - len(words)))
    if result < 0:
        raise RuntimeError(f"{name}: error {-result}")
    return result


class Device:
    def __init__(self, number):
        self.id = number

    def __enter__(self):
        self.before = runtime("get_device")
        runtime("set_device", self.id)

    def __exit__(self, *_):
        runtime("set_device", self.before)

    def __repr__(self):
        return f"<CUDA Device {self.id}>"


class Stream:
    def __init__(self, null=False, non_blocking=True):
        self.ptr = 0 if null else runtime("new_stream")

    def __enter__(self):
        _streams.append(self)
        return self

    def __exit__(self, *_):
        _streams.pop()

    def synchronize(self):
        runtime("synchronize", self.ptr)

    def begin_capture(self):
        runtime("begin_capture", self.ptr)

    def end_capture(self):
        graph = runtime("end_capture", self.ptr)
        return SimpleNamespace(launch=lambda: runtime("launch", graph, _streams[-1].ptr))


class ndarray:
    """`memory` is numpy's view of the device's memory, which is never freed."""

    def __init__(self, memory, device):
        self.memory, self.device, self.shape = memory, device, memory.shape
        self.streams_told = []

    def __dlpack_device__(self):
        return CUDA, self.device

    def __dlpack__(self, *, stream=None, max_version=None):
        self.streams_told.append(stream)
        if stream != -1:
            _streams[-1].synchronize()
        return self.memory.__dlpack__(max_version=max_version)

    def __getitem__(self, key):
        return ndarray(self.memory[key], self.device)

    def __setitem__(self, _, source):
        """Queues a copy of a whole array."""
        addresses = self.memory.ctypes.data, source.memory.ctypes.data
        runtime("copy", *addresses, self.memory.nbytes, _streams[-1].ptr)

    def get(self):
        _streams[-1].synchronize()
        return self.memory.copy()

    def astype(self, dtype):
        return asarray(self.get().astype(dtype))

    def __rtruediv__(self, number):
        return asarray(number / self.get())

    def __add__(self, number):
        return asarray(self.get() + number)


def alloc(size):
    return SimpleNamespace(ptr=runtime("malloc", max(size, 1)))


def empty(shape, dtype=float):
    size = math.prod(np.atleast_1d(shape).tolist()) * np.dtype(dtype).itemsize
    memory = (ctypes.c_char * size).from_address(alloc(size).ptr)
    return ndarray(np.frombuffer(memory, dtype).reshape(shape), runtime("get_device"))


def asarray(values):
    values = np.asarray(values)
    array = empty(values.shape, values.dtype)
    array.memory[...] = values
    return array


runtime("be_cuda")
_streams = [Stream(null=True)]
cuda = SimpleNamespace(
    Device=Device, Stream=Stream, alloc=alloc, get_current_stream=lambda: _streams[-1]
)

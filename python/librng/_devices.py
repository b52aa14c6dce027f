"""Devices, and their names."""

from __future__ import annotations

import functools
import re
from typing import Any, NamedTuple

from . import _core

# DLPack's kinds of device.
_CPU, _CUDA, _CUDA_HOST, _ROCM, _ROCM_HOST, _CUDA_MANAGED = 1, 2, 3, 10, 11, 13
_NAMES = {_CUDA: "cuda", _ROCM: "rocm", _CUDA_MANAGED: "cuda"}


class Device(NamedTuple):
    kind: int
    number: int

    @property
    def is_cpu(self) -> bool:
        return self.kind in (_CPU, _CUDA_HOST, _ROCM_HOST)

    @property
    def default_stream(self) -> int:
        """As DLPack numbers it."""
        return 0 if self.kind == _ROCM else 1

    def reaches(self, other: Device) -> bool:
        if self.is_cpu:
            return other.is_cpu
        return other == self or (self.kind, other.kind) == (_CUDA, _CUDA_MANAGED)

    def __str__(self) -> str:
        name = _NAMES.get(self.kind, f"DLPack's device kind {self.kind}")
        return "cpu" if self.is_cpu else f"{name}:{self.number}"


CPU = Device(_CPU, 0)


def device_of(tensor: Any) -> Device:
    kind, number = tensor.__dlpack_device__()
    return Device(int(kind), number)


def device_of_core(core: _core.Core) -> Device:
    if core.device == _core.CPU:
        return CPU
    return Device(_ROCM if _core.gpu_vendor() == "AMD" else _CUDA, core.device)


def parse_device(device: object) -> int:
    """As a Core takes it. PyTorch calls AMD's GPUs cuda too, so every name means this build's."""
    name = re.sub(r"\s", "", str(device).lower())
    if name == "auto":
        return _core.CURRENT_GPU if _core.describe_gpu()[0] else _core.CPU
    if name in ("cpu", "cpu:0"):
        return _core.CPU
    found = re.fullmatch(r"<?(?:gpu|cuda|rocm|hip)(?:(?::|device)(\d{1,9}))?>?", name)
    if not found:
        raise ValueError(
            f"device must be 'cpu', 'gpu', 'cuda:1', 'auto' or the like, not {device!r}"
        )
    return int(found[1]) if found[1] else _core.CURRENT_GPU


@functools.cache
def keeper(device: Device) -> _core.Core:
    """The generator that allocates and frees on a device. Nobody sees its values."""
    return _core.Core(1, _core.CPU if device.is_cpu else device.number, 0)


def find_device(device: object) -> Device:
    if isinstance(device, Device):
        return device
    return device_of_core(_core.Core(1, parse_device(device), 0))

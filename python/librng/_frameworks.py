"""What DLPack does not tell about a framework's tensors. None is imported here."""

from __future__ import annotations

import sys
from typing import Any, NamedTuple

from ._devices import Device

NO_ORDERING = -1  # for __dlpack__, where the tensor's own stream will do the work


class Stream(NamedTuple):
    handle: int
    owner: object = None  # keeps it alive


class Framework:
    """Any with DLPack. Its stream is unknown, so a call on its GPU tensors ends with a wait."""

    def current_stream(self, device: Device) -> Stream | None:
        return None

    def workspace(self, size: int, device: Device) -> tuple[int, object]:
        """An address and its owner; or 0, to have the library allocate."""
        return 0, None

    def cast(self, tensor: Any, dtype: str) -> Any:
        """A tensor that has arithmetic, on the same device; or None."""
        return None

    def export(self, tensor: Any, name: str, writes: bool, stream: int | None) -> object:
        try:
            return tensor.__dlpack__(stream=stream, max_version=(1, 0))
        except TypeError:  # it is older than DLPack 1
            return tensor.__dlpack__() if stream is None else tensor.__dlpack__(stream=stream)


class Immutable(Framework):
    """Its capsules do not say that they are read-only."""

    def export(self, tensor: Any, name: str, writes: bool, stream: int | None) -> object:
        if writes:
            raise ValueError(
                f"{name} is read-only, as is every array of JAX or TensorFlow; fill a "
                "librng.Array, and hand that over with from_dlpack"
            )
        return super().export(tensor, name, writes, stream)


class Torch(Framework):
    def current_stream(self, device: Device) -> Stream:
        stream = sys.modules["torch"].cuda.current_stream(device.number)
        return Stream(stream.cuda_stream, stream)

    def workspace(self, size: int, device: Device) -> tuple[int, object]:
        torch = sys.modules["torch"]
        memory = torch.empty(size, dtype=torch.uint8, device=f"cuda:{device.number}")
        return memory.data_ptr(), memory

    def cast(self, tensor: Any, dtype: str) -> Any:
        return tensor.detach().to(getattr(sys.modules["torch"], dtype))

    def export(self, tensor: Any, name: str, writes: bool, stream: int | None) -> object:
        torch = sys.modules["torch"]
        if type(tensor).__name__ == "AsyncCollectiveTensor":  # as tensor parallelism gives
            tensor = tensor.wait()
        # Such a tensor's memory does not hold its values.
        if type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
            raise TypeError(f"{name} is a {type(tensor).__name__}; librng.torch fills a DTensor")
        if not writes:
            tensor = tensor.resolve_neg()
        elif tensor.is_neg():
            raise ValueError(f"{name} is a negated view, which cannot be written to")
        elif tensor.requires_grad and torch.is_grad_enabled():
            raise ValueError(f"{name} requires grad, so it can be written only under no_grad()")
        else:
            torch.autograd.graph.increment_version(tensor)  # so that autograd sees the change
        if stream not in (None, NO_ORDERING):
            return super().export(tensor.detach(), name, writes, stream)
        # Unlike __dlpack__, this does not need the tensor's GPU to be the current one.
        return torch.utils.dlpack.to_dlpack(tensor.detach())


class CuPy(Framework):
    def current_stream(self, device: Device) -> Stream:
        cuda = sys.modules["cupy"].cuda
        with cuda.Device(device.number):
            stream = cuda.get_current_stream()
        return Stream(stream.ptr, stream)

    def workspace(self, size: int, device: Device) -> tuple[int, object]:
        cuda = sys.modules["cupy"].cuda
        with cuda.Device(device.number):
            memory = cuda.alloc(size)
        return memory.ptr, memory

    def cast(self, tensor: Any, dtype: str) -> Any:
        return tensor.astype(dtype)


ANY = Framework()
_BY_PACKAGE = {
    "torch": Torch(),
    "cupy": CuPy(),
    **dict.fromkeys(("jax", "jaxlib", "tensorflow"), Immutable()),
}


def framework_of(tensor: object) -> Framework:
    for base in type(tensor).__mro__:
        if found := _BY_PACKAGE.get(base.__module__.partition(".")[0]):
            return found
    return ANY

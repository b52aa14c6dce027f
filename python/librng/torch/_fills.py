"""Any of a generator's methods, into a tensor on any device."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

import torch

from .. import _core
from .._generator import Generator
from ._shards import is_distributed, local_param, local_part

_default = Generator()
_workers: dict[tuple[str, str], Generator] = {}


def default_generator() -> Generator:
    """The one that serves a call with no generator. At first its seed is from the system."""
    return _default


def manual_seed(seed: Any) -> Generator:
    """Restarts the default generator from a seed, and returns it."""
    _default.restart(seed, subsequence=0)
    return _default


def synchronize() -> None:
    """Waits for the GPUs, and raises for any invalid element that a call has found there."""
    for worker in list(_workers.values()):
        worker.synchronize()


def chosen(generator: Generator | None) -> Generator:
    if generator is not None and not isinstance(generator, Generator):
        raise TypeError(f"generator must be a librng.Generator, not {generator!r}")
    return _default if generator is None else generator


def _working_device(device: torch.device) -> str:
    """On a device that this build has no code for, values come from the CPU."""
    ours = "AMD" if torch.version.hip else "NVIDIA"
    if device.type != "cuda" or _core.gpu_vendor() != ours:
        return "cpu"
    return f"{'rocm' if torch.version.hip else 'cuda'}:{device.index}"


@contextlib.contextmanager
def worker_at(engine: str, position: bytes, device: torch.device) -> Iterator[Generator]:
    """A generator for that device, locked and at that position. To make one on a GPU is slow."""
    key = engine, _working_device(device)
    worker = _workers.get(key) or _workers.setdefault(key, Generator(1, engine, device=key[1]))
    with worker._core:
        worker.threads = torch.get_num_threads()
        worker.load_position(position)
        yield worker


@contextlib.contextmanager
def on_device(generator: Generator | None, device: torch.device) -> Iterator[Generator]:
    """The generator, or a worker that then hands back the position."""
    generator = chosen(generator)
    if generator is not _default and generator.device == _working_device(device):
        yield generator
        return
    with generator._core, worker_at(generator.engine, generator.save_position(), device) as worker:
        yield worker
        generator.load_position(worker.save_position())


def write(worker: Generator, tensor: Any, method: str, *params: Any, **more: Any) -> None:
    with torch.no_grad():
        local, where = local_part(tensor)
        params = tuple(local_param(param, tensor) for param in params)
        out = local
        if local.is_meta:  # nothing is written, but the position moves as for real values
            where = where or {"whole": local.shape, "origin": [0] * local.ndim}
            where = where if local.ndim else {}
            out = torch.empty([0] * local.ndim, dtype=local.dtype, device="cpu")
            params = tuple(
                out.new_ones((), dtype=p.dtype) if torch.is_tensor(p) else p for p in params
            )
        elif worker.device == "cpu" and not local.is_cpu:
            out = torch.empty(local.shape, dtype=local.dtype, device="cpu")
            params = tuple(p.cpu() if torch.is_tensor(p) else p for p in params)
            more = {name: p.cpu() if torch.is_tensor(p) else p for name, p in more.items()}
        getattr(worker, method)(*params, out=out, **where, **more)
        if out is not local and not local.is_meta:
            local.copy_(out)
        if is_distributed(tensor):
            torch.autograd.graph.increment_version(tensor)


def fill_(
    tensor: torch.Tensor, method: str, *params: Any, generator: Generator | None = None, **more: Any
) -> torch.Tensor:
    """Fills a tensor or DTensor by any method of a Generator: `fill_(x, "gamma", 2.5)`.

    As with PyTorch's initialisers, autograd does not record it.
    """
    with on_device(generator, tensor.device) as worker:
        write(worker, tensor, method, *params, **more)
    return tensor

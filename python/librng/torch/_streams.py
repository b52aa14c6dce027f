"""Which generator a call draws from, on which device, and from which position."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator
from typing import Any

import torch

from .. import _core
from .._generator import Generator
from .._seeds import parse_seed

_default = Generator()
_workers: dict[tuple[str, str], Generator] = {}
_seeded_in: list[object] = [None]  # the DataLoader's worker that last seeded the default


def default_generator() -> Generator:
    """The one that serves a call with no generator. At first its seed is from the system."""
    loader = torch.utils.data.get_worker_info()
    if loader is not _seeded_in[0]:  # or each worker and each epoch would repeat the parent's
        manual_seed(loader.seed)
    return _default


def manual_seed(seed: Any) -> Generator:
    """Restarts the default generator from a seed, and returns it."""
    is_negative = isinstance(seed, int) and -(2**63) <= seed < 0  # PyTorch allows that
    _default.restart(seed + 2**64 if is_negative else parse_seed(seed), subsequence=0)
    _seeded_in[0] = torch.utils.data.get_worker_info()
    return _default


def synchronize() -> None:
    """Raises for any invalid element that calls with no generator have found on a GPU.

    It first waits for the stream of the last such call on each.
    """
    for worker in list(_workers.values()):
        worker.synchronize()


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


class _Checkpoints(threading.local):
    """The positions that the open checkpoints are noting, or giving back."""

    def __init__(self) -> None:
        self.noting: list[list[bytes]] = []
        self.replaying: Iterator[bytes] | None = None


_checkpoints = _Checkpoints()


@contextlib.contextmanager
def _next_draws(generator: Generator, device: torch.device) -> Iterator[Generator]:
    if _checkpoints.replaying is not None:
        with worker_at(generator.engine, next(_checkpoints.replaying), device) as worker:
            yield worker
    elif torch._C._current_graph_task_id() != -1 and torch.is_grad_enabled():
        raise RuntimeError(
            "a forward pass is being run again, and would draw other values; give checkpoint "
            "use_reentrant=False and context_fn=librng.torch.checkpoint_contexts"
        )
    elif generator is not _default and generator.device == _working_device(device):
        yield generator
    else:
        with worker_at(generator.engine, generator.save_position(), device) as worker:
            yield worker
            generator.load_position(worker.save_position())


@contextlib.contextmanager
def drawing(generator: Generator | None, device: torch.device) -> Iterator[Generator]:
    """The generator, locked; or a worker that stands in for it."""
    if generator is None:
        generator = default_generator()
    elif not isinstance(generator, Generator):
        raise TypeError(f"generator must be a librng.Generator, not {generator!r}")
    with generator._core, _next_draws(generator, device) as worker:
        for positions in _checkpoints.noting:
            positions.append(worker.save_position())
        yield worker


class _Replay:
    """A context that can be entered again, for each backward pass."""

    def __init__(self, positions: list[bytes]) -> None:
        self.positions = positions

    def __enter__(self) -> None:
        self.outer, _checkpoints.replaying = _checkpoints.replaying, iter(self.positions)

    def __exit__(self, *_: object) -> None:
        _checkpoints.replaying = self.outer


def checkpoint_contexts() -> tuple[Any, Any]:
    """The `context_fn` of torch.utils.checkpoint, with which calls repeat their values."""
    positions: list[bytes] = []

    @contextlib.contextmanager
    def note() -> Iterator[None]:
        _checkpoints.noting.append(positions)
        try:
            yield
        finally:
            _checkpoints.noting.pop()

    return note(), _Replay(positions)

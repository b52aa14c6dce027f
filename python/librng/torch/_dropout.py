"""Dropout whose backward pass makes the mask again, from a saved position."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator
from typing import Any

import torch

from .._generator import Generator
from ._fills import chosen, worker_at, write
from ._shards import is_distributed


class _Checkpoints(threading.local):
    """The positions that the open checkpoints are noting, or giving back."""

    def __init__(self) -> None:
        self.noting: list[list[bytes]] = []
        self.replaying: Iterator[bytes] | None = None


_checkpoints = _Checkpoints()


def _apply_mask(x: Any, out: Any, keep: float, engine: str, position: bytes) -> bytes:
    """Returns the position after it."""
    with worker_at(engine, position, x.device) as worker:
        write(worker, out, "scaled_dropout", x, keep)
        return worker.save_position()


class _Dropout(torch.autograd.Function):  # type: ignore[misc]
    """It is linear in x, and so is its own derivative. `ends` gets the position after it."""

    @staticmethod
    def forward(
        ctx: Any, x: Any, inplace: bool, mask: tuple[float, str, bytes], ends: list[bytes]
    ) -> Any:
        ctx.mask = mask
        if inplace:
            ctx.mark_dirty(x)
        out = x if inplace else torch.empty_like(x)
        ends.append(_apply_mask(x, out, *mask))
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Any) -> Any:
        return _Dropout.apply(_summed(gradient), False, ctx.mask, []), None, None, None


def _summed(x: Any) -> Any:
    if not is_distributed(x) or not any(placement.is_partial() for placement in x.placements):
        return x
    replicate = torch.distributed.tensor.Replicate()
    return x.redistribute(placements=[replicate if p.is_partial() else p for p in x.placements])


def dropout(
    input: torch.Tensor,
    p: float = 0.5,
    training: bool = True,
    inplace: bool = False,
    *,
    generator: Generator | None = None,
) -> torch.Tensor:
    """Zeroes each element with probability p, and scales the others by 1 / (1 - p).

    It saves 64 bytes for the backward pass. Under a checkpoint, it needs `checkpoint_contexts`.
    """
    if not 0 <= p <= 1:
        raise ValueError(f"dropout: p must be from 0 to 1, not {p}")
    if not training or p == 0:
        return input
    generator, replaying = chosen(generator), _checkpoints.replaying
    if replaying is None and torch._C._current_graph_task_id() != -1:
        raise RuntimeError(
            "dropout is being run again in a backward pass, where it would make another mask; give "
            "checkpoint use_reentrant=False and context_fn=librng.torch.checkpoint_contexts"
        )
    with generator._core:
        position = generator.save_position() if replaying is None else next(replaying)
        for positions in _checkpoints.noting:
            positions.append(position)
        ends: list[bytes] = []
        x = input if inplace else _summed(input)
        result = _Dropout.apply(x, inplace, (1 - p, generator.engine, position), ends)
        if replaying is None:
            generator.load_position(ends[0])
    return result


class Dropout(torch.nn.Dropout):  # type: ignore[misc]
    """`dropout` as a module. It has no generator of its own, which a copy of it would repeat."""

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        return dropout(input, self.p, self.training, self.inplace)


class _Replay:
    """A context that can be entered again, for each backward pass."""

    def __init__(self, positions: list[bytes]) -> None:
        self.positions = positions

    def __enter__(self) -> None:
        self.outer, _checkpoints.replaying = _checkpoints.replaying, iter(self.positions)

    def __exit__(self, *_: object) -> None:
        _checkpoints.replaying = self.outer


def checkpoint_contexts() -> tuple[Any, Any]:
    """The `context_fn` of torch.utils.checkpoint, with which `dropout` repeats its masks."""
    positions: list[bytes] = []

    @contextlib.contextmanager
    def note() -> Iterator[None]:
        _checkpoints.noting.append(positions)
        try:
            yield
        finally:
            _checkpoints.noting.pop()

    return note(), _Replay(positions)

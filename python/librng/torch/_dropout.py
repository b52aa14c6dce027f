"""Dropout whose backward pass makes the mask again, from a saved position."""

from __future__ import annotations

from typing import Any

import torch

from .._generator import Generator
from ._fills import untraced, write
from ._shards import is_distributed
from ._streams import drawing, worker_at


class _Dropout(torch.autograd.Function):  # type: ignore[misc]
    """It is linear in x, and so is its own derivative."""

    @staticmethod
    def forward(ctx: Any, x: Any, keep: float, inplace: bool, worker: Generator) -> Any:
        ctx.keep, ctx.stream = keep, (worker.engine, worker.save_position())
        if inplace:
            ctx.mark_dirty(x)
        out = x if inplace else torch.empty_like(x)
        write(worker, out, "scaled_dropout", x, keep)
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Any) -> Any:
        gradient, (engine, position) = _summed(gradient), ctx.stream
        with worker_at(engine, position, gradient.device) as worker:
            return _Dropout.apply(gradient, ctx.keep, False, worker), None, None, None


def _summed(x: Any) -> Any:
    if not is_distributed(x) or not any(placement.is_partial() for placement in x.placements):
        return x
    replicate = torch.distributed.tensor.Replicate()
    return x.redistribute(placements=[replicate if p.is_partial() else p for p in x.placements])


@untraced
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
    x = input if inplace else _summed(input)
    with drawing(generator, x.device) as worker:
        return _Dropout.apply(x, 1 - p, inplace, worker)


class Dropout(torch.nn.Dropout):  # type: ignore[misc]
    """`dropout` as a module. It has no generator of its own, which a copy of it would repeat."""

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        return dropout(input, self.p, self.training, self.inplace)

"""Any of a generator's methods, into a tensor on any device."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

import torch

from .._generator import Generator
from ._shards import is_distributed, local_param, local_part
from ._streams import drawing

Function = TypeVar("Function", bound=Callable[..., Any])


def _is_traced() -> bool:
    return bool(
        torch.jit.is_tracing()
        or torch._C._are_functorch_transforms_active()
        or torch._C._get_dispatch_mode(torch._C._TorchDispatchModeKey.PROXY)
        or getattr(torch.fx._symbolic_trace, "_is_fx_tracing_flag", False)
    )


def untraced(function: Function) -> Function:
    """No tracer sees us write a tensor. torch.compile breaks its graph here; others are refused."""

    def checked(*arguments: Any, **options: Any) -> Any:
        if _is_traced():
            raise RuntimeError("librng.torch cannot be traced, or run under torch.func or vmap")
        return function(*arguments, **options)

    uncompiled: list[Callable[..., Any]] = []

    @functools.wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        if not uncompiled and "torch._dynamo" in sys.modules:  # which takes seconds to import
            uncompiled.append(torch.compiler.disable(checked))
        return (uncompiled[0] if uncompiled else checked)(*arguments, **options)

    return cast("Function", call)


def write(worker: Generator, tensor: Any, method: str, *params: Any, **more: Any) -> None:
    with torch.no_grad():
        local, where = local_part(tensor)
        params = tuple(local_param(param, tensor) for param in params)
        more = {name: local_param(param, tensor) for name, param in more.items()}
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


@untraced
def fill_(
    tensor: torch.Tensor, method: str, *params: Any, generator: Generator | None = None, **more: Any
) -> torch.Tensor:
    """Fills a tensor or DTensor by a method of a Generator that has `out`.

    An example is `fill_(x, "gamma", 2.5)`. As with an initialiser, autograd does not record it.
    """
    with drawing(generator, tensor.device) as worker:
        write(worker, tensor, method, *params, **more)
    return tensor

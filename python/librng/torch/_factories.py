"""Calls that make a tensor. `options` are torch.empty's, such as dtype, device and out."""

from __future__ import annotations

from typing import Any

import torch

from .._generator import Generator
from ._fills import fill_
from ._shards import is_distributed


def _empty(size: tuple[Any, ...], options: dict[str, Any]) -> torch.Tensor:
    if "device_mesh" in options or "placements" in options:
        from torch.distributed.tensor import empty

        return empty(*size, **options)
    return torch.empty(*size, **options)


def _integer_options(options: dict[str, Any]) -> dict[str, Any]:
    unset = options.get("dtype") is None and options.get("out") is None
    return {**options, "dtype": torch.int64} if unset else options


def rand(*size: Any, generator: Generator | None = None, **options: Any) -> torch.Tensor:
    """Uniform values on [0, 1). With device_mesh and placements, it is a DTensor."""
    return fill_(_empty(size, options), "random", generator=generator)


def randn(*size: Any, generator: Generator | None = None, **options: Any) -> torch.Tensor:
    """Standard normal values. With device_mesh and placements, it is a DTensor."""
    return fill_(_empty(size, options), "standard_normal", generator=generator)


def rand_like(
    input: torch.Tensor, *, generator: Generator | None = None, **options: Any
) -> torch.Tensor:
    """Uniform values on [0, 1), laid out as the input is."""
    return fill_(torch.empty_like(input, **options), "random", generator=generator)


def randn_like(
    input: torch.Tensor, *, generator: Generator | None = None, **options: Any
) -> torch.Tensor:
    """Standard normal values, laid out as the input is."""
    return fill_(torch.empty_like(input, **options), "standard_normal", generator=generator)


def _integers_(
    tensor: torch.Tensor, bounds: tuple[Any, ...], options: dict[str, Any]
) -> torch.Tensor:
    if not 1 <= len(bounds) <= 2:
        raise TypeError("randint needs high, or low and high")
    if not tensor.is_floating_point():
        return fill_(tensor, "integers", *bounds, **options)
    if max(map(abs, bounds)) > 2 / torch.finfo(tensor.dtype).eps:
        raise ValueError(f"randint: {tensor.dtype} does not hold every integer within {bounds}")
    tensor.detach().copy_(_integers_(torch.empty_like(tensor, dtype=torch.int64), bounds, options))
    return tensor


def _take_bounds(given: tuple[Any, ...], options: dict[str, Any]) -> tuple[Any, ...]:
    low = (options.pop("low"),) if "low" in options else ()
    return low + given + ((options.pop("high"),) if "high" in options else ())


def randint(
    *bounds_and_size: Any, generator: Generator | None = None, **options: Any
) -> torch.Tensor:
    """randint(high, size) or randint(low, high, size): uniform integers on [low, high)."""
    *bounds, size = (
        (*bounds_and_size, options.pop("size")) if "size" in options else bounds_and_size
    )
    given = _take_bounds(tuple(bounds), options)
    return _integers_(_empty((size,), _integer_options(options)), given, {"generator": generator})


def randint_like(
    input: torch.Tensor, *bounds: Any, generator: Generator | None = None, **options: Any
) -> torch.Tensor:
    """Uniform integers on [0, high) or [low, high), laid out as the input is."""
    bounds = _take_bounds(bounds, options)
    return _integers_(torch.empty_like(input, **options), bounds, {"generator": generator})


def randperm(n: int, *, generator: Generator | None = None, **options: Any) -> torch.Tensor:
    """0 to n - 1 in a random order."""
    return fill_(torch.empty(n, **_integer_options(options)), "permutation", n, generator=generator)


def normal(
    mean: Any = 0.0,
    std: Any = 1.0,
    size: Any = None,
    *,
    generator: Generator | None = None,
    **options: Any,
) -> torch.Tensor:
    """Normal values. Without a size, mean or std is a tensor, and the result is like it."""
    tensors = [value for value in (mean, std) if torch.is_tensor(value)]
    if size is None and not tensors:
        raise TypeError("normal needs a size, or a tensor as mean or std")
    if size is None and "out" not in options:
        result = torch.empty_like(torch.broadcast_tensors(*tensors)[0], **options)
    else:
        size = torch.broadcast_shapes(*(t.shape for t in tensors)) if size is None else size
        result = _empty((size,), options)
    return fill_(result, "normal", mean, std, generator=generator)


def bernoulli(
    input: torch.Tensor,
    p: float | None = None,
    *,
    generator: Generator | None = None,
    out: Any = None,
) -> torch.Tensor:
    """1 with each element's probability, or with p; else 0."""
    out = torch.empty_like(input) if out is None else out.resize_(input.shape)
    return fill_(out, "bernoulli", input if p is None else p, generator=generator)


def poisson(input: torch.Tensor, generator: Generator | None = None) -> torch.Tensor:
    """A Poisson count with each element's mean, rounded to the input's type."""
    counts = torch.empty_like(input, dtype=torch.float64)
    return fill_(counts, "poisson", input, generator=generator).to(input.dtype)


def categorical(
    logits: torch.Tensor, temperature: Any = 1.0, *, generator: Generator | None = None
) -> torch.Tensor:
    """An index for each row of logits, in proportion to exp(logit / temperature)."""
    if is_distributed(logits):
        raise TypeError("categorical needs whole rows in a plain tensor; see DTensor.full_tensor")
    indices = logits.new_empty(logits.shape[:-1], dtype=torch.int64)
    return fill_(indices, "categorical", logits, temperature=temperature, generator=generator)


def stochastic_round(
    input: torch.Tensor, dtype: torch.dtype = torch.bfloat16, *, generator: Generator | None = None
) -> torch.Tensor:
    """The input in bfloat16 or float16, rounded up or down so that its expectation is exact."""
    return fill_(
        torch.empty_like(input, dtype=dtype), "stochastic_round", input, generator=generator
    )

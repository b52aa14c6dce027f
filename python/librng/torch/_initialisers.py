"""torch.nn.init's calls. A DTensor's fans are those of the whole."""

from __future__ import annotations

import math
from typing import Any

import torch

from .._generator import Generator
from ._fills import fill_


def uniform_(
    tensor: torch.Tensor, a: float = 0.0, b: float = 1.0, generator: Generator | None = None
) -> torch.Tensor:
    """Uniform values on [a, b)."""
    return fill_(tensor, "uniform", a, b, generator=generator)


def normal_(
    tensor: torch.Tensor, mean: float = 0.0, std: float = 1.0, generator: Generator | None = None
) -> torch.Tensor:
    """Normal values."""
    return fill_(tensor, "normal", mean, std, generator=generator)


def trunc_normal_(
    tensor: torch.Tensor,
    mean: float = 0.0,
    std: float = 1.0,
    a: float = -2.0,
    b: float = 2.0,
    generator: Generator | None = None,
) -> torch.Tensor:
    """Normal values within [a, b], exact however far out the bounds lie."""
    return fill_(tensor, "truncated_normal", mean, std, a, b, generator=generator)


def exponential_(
    tensor: torch.Tensor, lambd: float = 1.0, *, generator: Generator | None = None
) -> torch.Tensor:
    """Exponential values of rate lambd."""
    if not lambd > 0:
        raise ValueError(f"exponential_: lambd must be greater than 0, not {lambd}")
    return fill_(tensor, "exponential", 1 / lambd, generator=generator)


def bernoulli_(
    tensor: torch.Tensor, p: Any = 0.5, *, generator: Generator | None = None
) -> torch.Tensor:
    """1 with probability p, else 0."""
    return fill_(tensor, "bernoulli", p, generator=generator)


def _fans(tensor: torch.Tensor) -> dict[str, int]:
    if tensor.ndim < 2:
        raise ValueError("a tensor of fewer than 2 dimensions has no fan in or fan out")
    field = math.prod(tensor.shape[2:])
    return {"fan_in": tensor.shape[1] * field, "fan_out": tensor.shape[0] * field}


def _xavier_std(tensor: torch.Tensor, gain: float) -> float:
    return gain * math.sqrt(2 / max(sum(_fans(tensor).values()), 1))


def _kaiming_std(tensor: torch.Tensor, a: float, mode: str, nonlinearity: Any) -> float:
    fan = _fans(tensor).get(mode.lower())
    if fan is None:
        raise ValueError(f"mode must be 'fan_in' or 'fan_out', not {mode!r}")
    return float(torch.nn.init.calculate_gain(nonlinearity, a)) / math.sqrt(max(fan, 1))


def _uniform_of_std(tensor: torch.Tensor, std: float, generator: Generator | None) -> torch.Tensor:
    bound = math.sqrt(3) * std
    return uniform_(tensor, -bound, bound, generator)


def xavier_uniform_(
    tensor: torch.Tensor, gain: float = 1.0, generator: Generator | None = None
) -> torch.Tensor:
    """Uniform values of variance 2 gain**2 / (fan in + fan out) (Glorot and Bengio 2010)."""
    return _uniform_of_std(tensor, _xavier_std(tensor, gain), generator)


def xavier_normal_(
    tensor: torch.Tensor, gain: float = 1.0, generator: Generator | None = None
) -> torch.Tensor:
    """Normal values of the same variance."""
    return normal_(tensor, 0.0, _xavier_std(tensor, gain), generator)


def kaiming_uniform_(
    tensor: torch.Tensor,
    a: float = 0,
    mode: str = "fan_in",
    nonlinearity: str = "leaky_relu",
    generator: Generator | None = None,
) -> torch.Tensor:
    """Uniform values of variance gain**2 / fan, with the nonlinearity's gain (He et al. 2015)."""
    return _uniform_of_std(tensor, _kaiming_std(tensor, a, mode, nonlinearity), generator)


def kaiming_normal_(
    tensor: torch.Tensor,
    a: float = 0,
    mode: str = "fan_in",
    nonlinearity: str = "leaky_relu",
    generator: Generator | None = None,
) -> torch.Tensor:
    """Normal values of the same variance."""
    return normal_(tensor, 0.0, _kaiming_std(tensor, a, mode, nonlinearity), generator)

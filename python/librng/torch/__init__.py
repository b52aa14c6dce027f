"""PyTorch's random calls, with the same bits on every device and for every way to shard a DTensor.

Each takes PyTorch's arguments, but its `generator` is a librng.Generator. That may be on any
device: only its engine and position count. Without one, a call uses the one of `manual_seed`.
"""

from ._dropout import Dropout, dropout
from ._factories import (
    bernoulli,
    categorical,
    normal,
    poisson,
    rand,
    rand_like,
    randint,
    randint_like,
    randn,
    randn_like,
    randperm,
    stochastic_round,
)
from ._fills import fill_
from ._initialisers import (
    bernoulli_,
    exponential_,
    kaiming_normal_,
    kaiming_uniform_,
    normal_,
    trunc_normal_,
    uniform_,
    xavier_normal_,
    xavier_uniform_,
)
from ._streams import checkpoint_contexts, default_generator, manual_seed, synchronize

__all__ = [
    "Dropout",
    "bernoulli",
    "bernoulli_",
    "categorical",
    "checkpoint_contexts",
    "default_generator",
    "dropout",
    "exponential_",
    "fill_",
    "kaiming_normal_",
    "kaiming_uniform_",
    "manual_seed",
    "normal",
    "normal_",
    "poisson",
    "rand",
    "rand_like",
    "randint",
    "randint_like",
    "randn",
    "randn_like",
    "randperm",
    "stochastic_round",
    "synchronize",
    "trunc_normal_",
    "uniform_",
    "xavier_normal_",
    "xavier_uniform_",
]

Dropout.__module__ = __name__  # so that a pickled model names no private module

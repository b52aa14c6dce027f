"""From what callers give as a seed to the C library's 64 bits. None of this may change."""

from __future__ import annotations

import hashlib
import operator
import secrets
from typing import Any

import numpy as np

from . import _core

# Folded in before a child's number, so that no child has the seed of a user's own fold_in.
SPAWN_TAG = int.from_bytes(b"\xa5spawned", "big")


def word64(value: Any, name: str, bits: int = 64) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if not 0 <= number < 2**bits:
        raise ValueError(f"{name} must be from 0 to 2**{bits} - 1, not {number}")
    return number


def _spell(seed: Any) -> str:
    if np.iterable(seed) and not isinstance(seed, (str, bytes, set, frozenset, dict)):
        return f"[{','.join(map(_spell, seed))}]"
    if not hasattr(seed, "__index__"):
        raise TypeError(f"a seed must be an integer or a sequence of them, not {seed!r}")
    if seed < 0:
        raise ValueError(f"a seed must not be negative, as {seed} is")
    return f"{operator.index(seed):x}"


def parse_seed(seed: Any) -> int:
    if type(seed) is int and 0 <= seed < 2**64:
        return seed
    if seed is None:
        return secrets.randbits(64)
    if isinstance(seed, np.random.bit_generator.ISeedSequence):
        return int(seed.generate_state(1, np.uint64)[0])
    if type(seed).__module__.startswith("numpy.random"):
        return int(np.random.default_rng(seed).integers(2**64, dtype=np.uint64))
    text = _spell(seed)
    if text[0] != "[" and len(text) <= 16:
        return int(text, 16)
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "little")


def fold_in(seed: Any, data: int) -> int:
    """A new seed, made from a seed and a 64-bit number such as a step: the C `rng_fold_in`.

    One seed's children all differ; those of different seeds begin to collide at about 2**32 in all.
    """
    if seed is None:
        raise TypeError("fold_in needs a seed, not None")
    return _core.fold_in(parse_seed(seed), word64(data, "data"))


def take_child_seeds(core: _core.Core, n_children: int) -> list[int]:
    count = int(n_children)
    if count < 0:
        raise ValueError(f"n_children must not be negative, as {count} is")
    with core:
        first, (seed, seed_high, subsequence, _) = core.spawned, core.stream_name()
        core.spawned = word64(first + count, "the number of children")
    for data in (SPAWN_TAG, seed_high, subsequence):
        seed = _core.fold_in(seed, data)
    return [_core.fold_in(seed, number) for number in range(first, first + count)]


class Seeds:
    """A generator's present stream as numpy's `seed_seq`, from which SciPy spawns."""

    def __init__(self, core: _core.Core) -> None:
        self._core = core

    @property
    def entropy(self) -> int:
        return self._core.stream_name()[0]

    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> Any:
        seed, *rest, _ = self._core.stream_name()
        return np.random.SeedSequence(seed, spawn_key=rest).generate_state(n_words, dtype)

    def spawn(self, n_children: int) -> list[np.random.SeedSequence]:
        return list(map(np.random.SeedSequence, take_child_seeds(self._core, n_children)))


np.random.bit_generator.ISpawnableSeedSequence.register(Seeds)

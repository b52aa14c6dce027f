"""What the harness asks of a library."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from case import Array, Case
from numpy.typing import NDArray

Buffer = NDArray[np.uint8]
Repeat = Callable[[int], None]  # makes that many calls


class Library(Protocol):
    is_python: bool

    def prepare(self, case: Case, out: Buffer) -> Repeat:
        """Does the set-up, which is not timed. A case that the library lacks is an error."""


def made_params(case: Case) -> list[Any]:
    """Numbers and numpy arrays."""
    return [p.make(case.count) if isinstance(p, Array) else p for p in case.params]

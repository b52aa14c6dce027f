"""Whole Python calls. A case's task is an expression in g, the count n, and x, an array of n."""

from __future__ import annotations

import importlib
import timeit
from dataclasses import dataclass
from importlib.util import find_spec

import numpy as np
from case import Case

from .interface import Buffer, Library, Repeat


@dataclass
class Calls:
    g: object
    is_python = False  # here the call's own cost is what counts

    def prepare(self, case: Case, out: Buffer) -> Repeat:
        x = np.linspace(1, 2, case.count)
        names = {
            "g": self.g,
            "n": case.count,
            "x": x,
            "np": np,
            "torch": importlib.import_module("torch"),
        }
        timer = timeit.Timer(case.task, globals=names)

        def repeat(calls: int) -> None:
            timer.timeit(calls)

        return repeat


def python_packages() -> dict[str, Library]:
    """None unless ours and PyTorch are installed."""
    if not (find_spec("librng") and find_spec("torch")):
        return {}
    librng, ours, torch = map(importlib.import_module, ("librng", "librng.torch", "torch"))
    torch.set_num_threads(1)
    return {
        "librng": Calls(librng.Generator(1, threads=1)),
        "numpy's Generator": Calls(np.random.default_rng(1)),
        "librng.torch": Calls(ours),
        "torch": Calls(torch),
    }

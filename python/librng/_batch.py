"""A stream for each entry of a batch."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _core
from ._array import place
from ._devices import device_of, device_of_core, parse_device
from ._generator import USUAL_ENGINE, parse_engine
from ._orders import Orders
from ._request import Request, compute, is_foreign, is_tensor
from ._rows import Rows
from ._seeds import parse_seed, word64
from ._views import Shape, View

_NAMES = ("seeds", "subsequences", "offsets")


class Batch(Orders, Rows):
    """A Generator's methods, with a stream for each index of the result's first dimension.

    An entry gets what a new Generator of its seed, subsequence and offset would give it alone, so
    its values do not depend on its place. Each of the three is a number for all entries, a list,
    or a tensor of integers, which each call reads afresh. `device` is by default the tensors'.

    Each call moves every entry on past the draws that it began, whatever seed is in its place by
    then. The engine must be Philox or
    Threefry. Of the calls that reorder, a batch has only `permuted`.
    """

    _is_batch = True

    def __init__(
        self,
        seeds: Any,
        subsequences: Any = 0,
        offsets: Any = 0,
        *,
        engine: str = USUAL_ENGINE,
        device: object = None,
        threads: int = 0,
    ) -> None:
        given = seeds, subsequences, offsets
        if device is None:
            device = next((device_of(v) for v in given if is_foreign(v)), "cpu")
        self._core = _core.Core(parse_engine(engine), parse_device(device), 1)
        self._device = device_of_core(self._core)
        self._core.set_threads(word64(threads, "threads", 31))
        self._streams = [self._numbers(*pair) for pair in zip(given, _NAMES)]
        self.advanced = 0
        with self._request() as request:
            shapes = {v.shape for v in self._batch(request) if isinstance(v, View)}
        if len(shapes) > 1 or any(len(shape) != 1 for shape in shapes):
            raise ValueError(
                f"a batch needs vectors of one length, not the shapes {sorted(shapes)}"
            )
        self._entries: Shape = shapes.pop() if shapes else ()
        self.bits((*self._entries, 0) if self._entries else 0)  # the library checks the rest

    def _numbers(self, value: Any, name: str) -> Any:
        def number(item: Any) -> int:
            return parse_seed(item) if name == "seeds" and item is not None else word64(item, name)

        if is_tensor(value):
            return value
        if np.iterable(value):
            return place(np.array([number(item) for item in value], np.uint64), self._device)
        return number(value)

    @property
    def advanced(self) -> int:
        """The engine's outputs that calls have added to every entry's offset."""
        return self._advanced

    @advanced.setter
    def advanced(self, outputs: int) -> None:
        self._advanced = word64(outputs, "advanced")

    def _batch(self, request: Request) -> tuple[Any, ...]:
        seeds, subsequences, offsets = self._streams
        if isinstance(offsets, int):
            offsets = word64(offsets + self._advanced, "the offset")
        elif self._advanced:
            offsets = compute(
                offsets, "offsets", "int64", self._device, lambda x: x + self._advanced
            )
        return tuple(map(request.param, (seeds, subsequences, offsets), _NAMES))

    def _request(self, *tensors: Any) -> Request:
        return super()._request(*tensors, *self._streams)

    def _lay_out(self, request: Request, out: View, *shard: Any, **more: Any) -> View:
        if not out.shape or self._entries not in ((), out.shape[:1]):
            entries = f"{self._entries[0]} entries" if self._entries else "entries"
            raise ValueError(f"the first dimension of {out.shape} must be the batch's {entries}")
        return super()._lay_out(request, out, *shard, **more)._replace(batch=self._batch(request))

    def _lay_out_rows(self, request: Request, rows: View, axis: int) -> View:
        if axis == 0:
            raise ValueError("permuted: a batch's entries lie along axis 0, so choose another")
        return self._lay_out(request, rows)

    def _broadcast(self, shapes: list[Shape]) -> Shape:
        shape = super()._broadcast(shapes)
        return self._entries + shape[1:] if shape[:1] in ((), (1,)) and self._entries else shape

    def _advance(self, outputs: int) -> None:
        self._advanced += outputs

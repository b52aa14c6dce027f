"""From a method's arguments to one call of the C library."""

from __future__ import annotations

import inspect
import operator
import re
from collections.abc import Sequence
from typing import Any, TypedDict

import numpy as np

from . import _core
from ._array import Size, parse_shape
from ._core import UnsupportedError
from ._devices import Device
from ._dtypes import F64, Type
from ._request import Request
from ._views import Shape, View


class Where(TypedDict, total=False):
    whole: Size
    origin: Size
    shared: int | Sequence[int] | None


class Out(Where, total=False):
    out: Any


class Into(Out, total=False):
    """The keywords that every method takes. The class Generator describes them."""

    dtype: Any


class Call:
    """A fill of the C library, with Python's names for it and its parameters.

    A name that ends in # is an integer's, and one that ends in * an input's, whose type the result
    has unless the caller says otherwise.
    """

    def __init__(self, c_name: str, params: str, usual: Type = F64, method: str = "") -> None:
        self.c_name, self.method, self.usual = c_name, method or c_name, usual
        self.params = params.split(", ") if params else []
        self.names = [param.rstrip("#*") for param in self.params]
        self.number = self._find_number()
        self.quick_type = 0 if usual.flags else usual.number

    def _find_number(self) -> int:
        return _core.DISTRIBUTIONS.index(self.c_name) + 1

    def shape_for(self, params: list[Any], size: Shape | None, draws: Draws) -> Shape:
        shapes = [p.shape for p in params if isinstance(p, View)]
        return draws._broadcast(shapes) if size is None else size

    def run(self, request: Request, out: View, params: list[Any]) -> int:
        try:
            return request.core.fill(self.number, out, params)
        except ValueError as error:
            raise type(error)(self._translate(str(error))) from None

    def _translate(self, message: str) -> str:
        names = dict(zip(_core.param_names(self.number), self.names))

        def rename(word: re.Match[str]) -> str:
            return names.get(word[0], word[0])

        before, found, after = message.partition(f"{self.c_name}: ")
        if not found:  # a fault in an array, whose name comes first
            return re.sub(r"^\w+", rename, message)
        after = re.sub(r"\w+", rename, after).replace("1 / 1 / ", "")
        return f"{before}{self.method}: {after}"


class Draws:
    """What a generator and a batch share."""

    _core: _core.Core
    _device: Device
    _is_batch = False

    def __init_subclass__(cls) -> None:
        """help() and editors then show each keyword that `**into` stands for."""
        for method in filter(inspect.isfunction, vars(cls).values()):
            signature = inspect.signature(method)
            *params, last = signature.parameters.values()
            if last.name == "into":
                keywords = [name for name in _KEYWORDS if name not in signature.parameters]
                params += [
                    inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None)
                    for name in keywords
                ]
                vars(method)["__signature__"] = signature.replace(parameters=params)

    @property
    def device(self) -> str:
        """Such as "cpu" or "cuda:0"."""
        return str(self._device)

    def synchronize(self) -> None:
        """Waits for the stream of the last call, and raises for any invalid element found."""
        with self._core:
            self._core.synchronize()
            self._core.poll()

    def _draw(
        self,
        call: Call,
        params: tuple[Any, ...],
        size: Size,
        dtype: Any = None,
        out: Any = None,
        whole: Size = None,
        origin: Size = None,
        shared: int | Sequence[int] | None = None,
    ) -> Any:
        if whole is origin is shared is None and not self._is_batch:
            result = self._core.quick_fill(call.number, call.quick_type, params, size, dtype, out)
            if result is not None:
                return result
        return self._fill(call, params, size, dtype, out, whole, origin, shared)

    def _fill(
        self,
        call: Call,
        params: tuple[Any, ...],
        size: Size,
        dtype: Any = None,
        out: Any = None,
        whole: Size = None,
        origin: Size = None,
        shared: int | Sequence[int] | None = None,
    ) -> Any:
        with self._request(out, *params) as request:
            given = [
                request.param(value, name, marked.endswith("#"))
                for value, name, marked in zip(params, call.names, call.params)
            ]
            shape = None
            if size is not None or out is None:
                shape = call.shape_for(given, None if size is None else parse_shape(size), self)
            inputs = [p for p, marked in zip(given, call.params) if marked.endswith("*")]
            usual = next((p.type for p in inputs if isinstance(p, View)), call.usual)
            result, view = request.output(shape, usual, dtype, out)
            self._advance(
                call.run(request, self._lay_out(request, view, whole, origin, shared), given)
            )
        return np.asarray(result).item() if size is out is None and shape == () else result

    def _request(self, *tensors: Any) -> Request:
        return Request(self._core, self._device, tensors)

    def _lay_out(
        self,
        request: Request,
        out: View,
        whole: Size = None,
        origin: Size = None,
        shared: Any = None,
    ) -> View:
        if whole is not None or origin is not None:
            if whole is None or origin is None:
                raise TypeError("a shard needs both whole and origin")
            lists = parse_shape(whole, "whole"), parse_shape(origin, "origin")
            if not len(lists[0]) == len(lists[1]) == len(out.shape):
                raise ValueError(f"whole and origin must each have {len(out.shape)} numbers")
            out = out._replace(whole=lists[0], origin=lists[1])
        if shared is not None:
            axes = shared if np.iterable(shared) else (shared,)
            out = out._replace(shared=sum({1 << parse_axis(a, len(out.shape)) for a in axes}))
        return out

    def _broadcast(self, shapes: list[Shape]) -> Shape:
        """The shape of a result whose size is not given, apart from any row."""
        return np.broadcast_shapes(*shapes) if len(shapes) > 1 else shapes[0] if shapes else ()

    def _advance(self, outputs: int) -> None:
        """A generator's position has moved already."""


_KEYWORDS = ("dtype", "out", *Where.__annotations__)


def parse_axis(axis: Any, rank: int) -> int:
    if not -rank <= operator.index(axis) < rank:
        raise np.exceptions.AxisError(axis, rank)
    return operator.index(axis) % rank


def refuse_zero(value: Any, what: str) -> None:
    """Where the C library gives a limit, but numpy raises. Foreign tensors are not read."""
    if isinstance(value, (int, float)):
        found = value == 0
    else:
        found = isinstance(value, (np.ndarray, np.generic, list, tuple)) and not np.all(value)
    if found:
        raise ValueError(f"{what} must be greater than 0")


def need_rank(param: Any, name: str, rank: int) -> View:
    if not isinstance(param, View) or len(param.shape) < rank:
        raise UnsupportedError(f"{name} must be an array of {rank} or more dimensions")
    return param

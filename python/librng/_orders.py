"""Choices, permutations and shuffles.

The C library moves numbers. For anything else it gives indices, and numpy does the moving.
"""

from __future__ import annotations

import math
import operator
import warnings
from collections.abc import Callable, MutableSequence, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._array import Size, parse_shape, place
from ._core import UnsupportedError
from ._distributions import Distributions
from ._draws import Into, parse_axis
from ._dtypes import BF16, BY_NUMPY, F32, I64
from ._further import Further
from ._request import copy_into, is_foreign, to_host
from ._rows import PERMUTE_ROWS, SHUFFLE_ROWS
from ._table import Table, host_vector
from ._views import Shape

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _probabilities(p: Any, count: int) -> NDArray[np.float64]:
    given = to_host(p, "p")
    weights = host_vector(given, "p")
    if len(weights) != count:
        raise ValueError(f"choice: p has {len(weights)} elements, and a has {count}")
    total = weights.sum()
    if abs(total - 1) <= 2**-26:  # which any type allows; finding its own precision is slow
        return weights
    precision = max(float(np.finfo(t).eps) for t in (float, given.dtype) if np.dtype(t).kind == "f")
    if BF16.name in str(getattr(p, "dtype", "")):
        precision = 2**-7
    if not abs(total - 1) <= math.sqrt(precision):
        raise ValueError(f"choice: the probabilities p must sum to 1, not {total}")
    return weights


def _cast(items: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    """Reals may be rounded; nothing else may change."""
    both_integers = items.dtype.kind in "iu" and dtype.kind in "iu"
    casting: Any = "unsafe" if both_integers else "same_kind" if dtype.kind in "fc" else "safe"
    if np.can_cast(items.dtype, dtype, casting):
        cast = items.astype(dtype, copy=False)
        if not both_integers or (cast == items).all():
            return cast
    raise UnsupportedError(f"{dtype} cannot hold all of the items, which are {items.dtype}")


class Orders(Distributions, Further):
    def _can_move(self, x: Any) -> bool:
        if is_foreign(x):
            return True
        is_plain = type(x) is np.ndarray and x.dtype in BY_NUMPY and x.flags.aligned
        return is_plain and self._device.is_cpu and x.ndim <= _core.MAX_RANK

    def _need_one_stream(self, call: str) -> None:
        if self._is_batch:
            raise UnsupportedError(
                f"a batch has no {call}; it reorders only by `permuted` along an axis"
            )

    def _gather(
        self,
        items: NDArray[Any],
        take: Callable[[NDArray[Any]], Any],
        shape: Shape,
        dtype: Any,
        out: Any,
    ) -> Any:
        """take(items), which draws, in the caller's type or array. Those are checked first."""
        if dtype is None and out is None:
            return take(items)
        if dtype is None and isinstance(out, np.ndarray):  # of any type, even objects
            if out.shape != shape or not out.flags.writeable:
                raise ValueError(f"out must be writable, and have the shape {shape}")
            out[...] = take(_cast(items, out.dtype))
            return out
        with self._request(out) as request:
            result, view = request.output(shape, I64, dtype, out)
        values = take(_cast(items, (F32 if view.type is BF16 else view.type).storage))
        copy_into(result, place(np.asarray(values), self._device), self._device)
        return result if shape or out is not None else np.asarray(result)[()]

    def _distinct(
        self, count: int, weights: Any, size: Size, dtype: Any = None, out: Any = None
    ) -> Any:
        """Indices without replacement."""
        self._need_one_stream("choice without replacement")
        shape = (
            None if size is None and out is not None else parse_shape(() if size is None else size)
        )
        with self._request(out) as request:
            result, view = request.output(shape, I64, dtype, out)
            if math.prod(view.shape) > count:
                raise ValueError(
                    f"choice: without replacement, {count} items cannot fill {view.shape}"
                )
            if len(view.shape) != 1 and not view.is_contiguous():
                raise ValueError("choice: without replacement, out must be contiguous or a vector")
            view = view if len(view.shape) == 1 else view.flat()
            if weights is None:
                self._core.fill_permutation(self._lay_out(request, view, count, 0))
            else:
                on_device = request.view(place(weights, self._device), "p")
                self._core.sample(self._lay_out(request, view), on_device)
        return np.asarray(result).item() if size is out is None else result

    def _indices(self, count: int, p: Any, replace: bool, size: Size, **into: Unpack[Into]) -> Any:
        if count <= 0:
            if size is None or 0 not in parse_shape(size):
                raise ValueError("choice: a must have items, or be positive, unless none is drawn")
            return self.integers(1, size=size, **into)
        weights = None if p is None else _probabilities(p, count)
        if not replace:
            if set(into) - {"dtype", "out"}:
                raise TypeError("choice: without replacement, the only keywords are dtype and out")
            return self._distinct(count, weights, size, into.get("dtype"), into.get("out"))
        if weights is not None:
            return self.from_table(Table(weights, device=self._device), size, **into)
        indices = self.integers(count, size=size, **into)
        return int(indices) if isinstance(indices, np.integer) else indices

    def choice(
        self,
        a: Any,
        size: Size = None,
        replace: bool = True,
        p: Any = None,
        axis: int = 0,
        shuffle: bool = True,
        **into: Unpack[Into],
    ) -> Any:
        """Items of a along an axis, or of range(a), with equal probabilities or those of p.

        They are in a random order, whatever `shuffle` says. Items are gathered on the host.
        """
        items = to_host(a, "a")
        if items.ndim == 0:
            if not hasattr(items.item(), "__index__"):
                raise ValueError(f"choice: a must be a sequence or an integer, not {a!r}")
            return self._indices(operator.index(items.item()), p, replace, size, **into)
        axis = parse_axis(axis, items.ndim)
        dtype, out = into.pop("dtype", None), into.pop("out", None)
        before, after = items.shape[:axis], items.shape[axis + 1 :]
        if size is None and out is not None:
            size = tuple(np.shape(out))[axis : np.ndim(out) - len(after)]

        def take(source: NDArray[Any]) -> Any:
            indices = np.asarray(self._indices(items.shape[axis], p, replace, size, **into))
            if size is not None and indices.ndim == 0:  # numpy then gives an array of rank 0
                return source.take(indices[None], axis).squeeze(axis)
            return source.take(indices, axis)

        middle = self._broadcast([]) if size is None else parse_shape(size)
        return self._gather(items, take, before + middle + after, dtype, out)

    def _order(self, count: int) -> NDArray[np.int64]:
        return np.asarray(self.permutation(count))

    def permutation(
        self,
        x: Any,
        axis: int = 0,
        *,
        dtype: Any = None,
        out: Any = None,
        whole: Size = None,
        origin: Size = None,
    ) -> Any:
        """range(x), or a copy of x, in a random order along an axis.

        With `origin`, a short `out` gets the part of range(x)'s order that begins there.
        """
        self._need_one_stream("permutation")
        if isinstance(x, (int, np.integer)):
            count = max(int(x), 0)
            if dtype is out is whole is origin is None:
                result = self._core.quick_permutation(count)
                if result is not None:
                    return result
            if whole is not None and parse_shape(whole, "whole") != (count,):
                raise ValueError(f"permutation: whole must be x, {count}, not {whole}")
            with self._request(out) as request:
                result, view = request.output((count,) if origin is None else None, I64, dtype, out)
                whole = whole if origin is None else count
                self._core.fill_permutation(self._lay_out(request, view, whole, origin))
            return result
        if whole is not None or origin is not None:
            raise TypeError("permutation: a shard needs an integer x")
        x = x if is_foreign(x) else np.asarray(x)
        if not self._can_move(x) or dtype is not None:
            x = to_host(x, "x")
            count = x.shape[parse_axis(axis, x.ndim)]
            return self._gather(x, lambda x: x.take(self._order(count), axis), x.shape, dtype, out)
        with self._request(out, x) as request:
            source = request.view(x, "x")
            axis = parse_axis(axis, len(source.shape))
            result, view = request.output(source.shape, source.type, None, out)
            self._core.permute(self._lay_out(request, view.moved(axis, 0)), source.moved(axis, 0))
        return result

    def shuffle(self, x: Any, axis: int = 0) -> None:
        """Puts an array, along an axis, or a list in a random order."""
        self._need_one_stream("shuffle")
        if type(x) is list and axis == 0:
            x[:] = [x[i] for i in self._order(len(x)).tolist()]
            return
        if axis == 0 and self._core.quick_shuffle(x) is not None:
            return
        if not is_foreign(x):
            len(x)  # numpy's TypeError for a number
        if self._can_move(x):
            with self._request(x) as request:
                view = request.view(x, "x", writes=True)
                view = self._lay_out(request, view.moved(parse_axis(axis, len(view.shape)), 0))
                size = math.prod(view.shape) * view.type.storage.itemsize
                self._core.shuffle(view, request.lend(size), size)
        elif isinstance(x, np.ndarray):
            if not x.flags.writeable:
                raise ValueError("x is read-only")
            x[...] = x.take(self._order(x.shape[parse_axis(axis, x.ndim)]), axis)
        else:
            self._shuffle_sequence(x, axis)

    def _shuffle_sequence(self, x: MutableSequence[Any], axis: int) -> None:
        if not isinstance(x, Sequence):
            message = f"a {type(x).__name__} is no Sequence, so it may be shuffled wrongly"
            warnings.warn(message, UserWarning, stacklevel=3)
        if axis != 0:
            raise NotImplementedError("shuffle: only an array has an axis other than 0")
        items = [x[i] for i in range(len(x))]
        for i, source in enumerate(self._order(len(items)).tolist()):
            x[i] = items[source]

    def permuted(self, x: Any, *, axis: int | None = None, out: Any = None) -> Any:
        """x with each slice along an axis in a random order of its own; with no axis, all of x."""
        x = x if is_foreign(x) else np.asarray(x)
        if axis is None:
            self._need_one_stream("`permuted` with no axis")
        if axis is not None and self._can_move(x) and (out is None or out is x):
            return self._permute_rows(x, axis, out)
        if is_foreign(x) and (axis is not None or not self._device.is_cpu or out is not None):
            return self._permute_whole(x, out) if axis is None else self._permute_rows(x, axis, out)
        x = to_host(x, "x")
        return self._gather(x, lambda x: self._permute_items(x, axis), x.shape, None, out)

    def _permute_items(self, x: NDArray[Any], axis: int | None) -> Any:
        if axis is None:
            return x.take(self._order(x.size)).reshape(x.shape)
        axis = parse_axis(axis, x.ndim)
        places = np.arange(x.shape[axis]).reshape((-1,) + (1,) * (x.ndim - axis - 1))
        places = place(np.broadcast_to(places, x.shape), self._device)
        return np.take_along_axis(x, np.asarray(self._permute_rows(places, axis, None)), axis)

    def _permute_rows(self, x: Any, axis: int, out: Any) -> Any:
        with self._request(out, x) as request:
            source = request.view(x, "x")
            axis, last = parse_axis(axis, len(source.shape)), len(source.shape) - 1
            result, view = request.output(source.shape, source.type, None, out)
            rows = self._lay_out_rows(request, view.moved(axis, last), axis)
            if out is x:
                self._advance(SHUFFLE_ROWS.run(request, rows, []))
            else:
                self._advance(PERMUTE_ROWS.run(request, rows, [source.moved(axis, last)]))
        return result

    def _lay_out_rows(self, request: Any, rows: Any, axis: int) -> Any:
        return self._lay_out(request, rows)

    def _permute_whole(self, x: Any, out: Any) -> Any:
        with self._request(out, x) as request:
            source = request.view(x, "x")
            result, view = request.output(source.shape, source.type, None, out)
            if not (source.is_contiguous() and view.is_contiguous()):
                raise ValueError("permuted: with no axis, x and out must be contiguous")
            flat = self._lay_out(request, view.flat())
            if out is x:
                size = flat.shape[0] * view.type.storage.itemsize
                self._core.shuffle(flat, request.lend(size), size)
            else:
                self._core.permute(flat, source.flat())
        return result

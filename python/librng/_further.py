"""The distributions and operations that numpy's Generator lacks."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ._array import Size, parse_shape
from ._distributions import CAUCHY
from ._draws import Call, Draws, Into, Where
from ._dtypes import BF16, BOOL, PACKED_BIT, U8, U32
from ._table import Table

if TYPE_CHECKING:
    from typing_extensions import Unpack

BITS = Call("bits", "", U32)
BERNOULLI = Call("bernoulli", "p", BOOL)
LOGUNIFORM = Call("loguniform", "low, high")
TRUNCATED_NORMAL = Call("truncated_normal", "loc, scale, low, high")
LOG_OF_GAMMA = Call("log_of_gamma", "shape")
MASK = Call("mask", "keep", BOOL)
SCALED_DROPOUT = Call("scaled_dropout", "x*, keep")
UNSCALED_DROPOUT = Call("unscaled_dropout", "x*, keep")
ALPHA_DROPOUT = Call("alpha_dropout", "x*, keep, a, b, alpha")
MERGE = Call("merge", "x*, y*, t")
STOCHASTIC_ROUND = Call("stochastic_round", "x", BF16)


class Further(Draws):
    def bits(self, size: Size = None, **into: Unpack[Into]) -> Any:
        """The engine's own outputs, cut or joined to an integer type: by default uint32."""
        return self._draw(BITS, (), size, **into)

    def bernoulli(self, p: Any = 0.5, size: Size = None, **into: Unpack[Into]) -> Any:
        """True with probability p."""
        return self._draw(BERNOULLI, (p,), size, **into)

    def cauchy(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Cauchy values with median loc, and quartiles at scale from it."""
        return self._draw(CAUCHY, (loc, scale), size, **into)

    def loguniform(self, low: Any, high: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Values on [low, high) whose logarithm is uniform."""
        return self._draw(LOGUNIFORM, (low, high), size, **into)

    def log_of_gamma(self, shape: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """The logarithm of a gamma of scale 1, which does not underflow as that gamma can."""
        return self._draw(LOG_OF_GAMMA, (shape,), size, **into)

    def truncated_normal(
        self, loc: Any, scale: Any, low: Any, high: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Normal values within [low, high]. The bounds are values, and may be infinite."""
        return self._draw(TRUNCATED_NORMAL, (loc, scale, low, high), size, **into)

    def from_table(self, table: Table, size: Size = None, **into: Unpack[Into]) -> Any:
        """Values of a Table on this device."""
        if not isinstance(table, Table):
            raise TypeError(f"table must be a librng.Table, not a {type(table).__name__}")
        return self._fill(table._call, (table._table,), size, **into)

    def poisson_binomial(self, p: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """The successes in trials of probabilities p[0], p[1] and so on."""
        return self.from_table(Table.poisson_binomial(p, device=self._device), size, **into)

    def mask(self, keep: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """True where a dropout from the same position would keep its element."""
        return self._draw(MASK, (keep,), size, **into)

    def packed_mask(self, keep: Any, size: Size, *, out: Any = None, **where: Unpack[Where]) -> Any:
        """The same as a vector of uint8, in which element i is bit i % 8 of byte i // 8."""
        shape = parse_shape(size)
        with self._request(out, keep) as request:
            result, view = request.output((-(-math.prod(shape) // 8),), U8, "uint8", out)
            if not view.is_contiguous():
                raise ValueError("packed_mask: out must be contiguous")
            bits = view._replace(number=PACKED_BIT.number, shape=shape, strides=None)
            bits = self._lay_out(request, bits, **where)
            self._advance(MASK.run(request, bits, [request.param(keep, "keep")]))
        return result

    def scaled_dropout(self, x: Any, keep: Any, **into: Unpack[Into]) -> Any:
        """x / keep with probability keep, else 0. PyTorch's p is 1 - keep."""
        return self._fill(SCALED_DROPOUT, (x, keep), None, **into)

    def unscaled_dropout(self, x: Any, keep: Any, **into: Unpack[Into]) -> Any:
        """x with probability keep, else 0."""
        return self._fill(UNSCALED_DROPOUT, (x, keep), None, **into)

    def alpha_dropout(
        self, x: Any, keep: Any, a: Any, b: Any, alpha: Any, **into: Unpack[Into]
    ) -> Any:
        """a x + b with probability keep, else a alpha + b."""
        return self._fill(ALPHA_DROPOUT, (x, keep, a, b, alpha), None, **into)

    def merge(self, x: Any, y: Any, t: Any, **into: Unpack[Into]) -> Any:
        """y with probability t, else x."""
        return self._fill(MERGE, (x, y, t), None, **into)

    def stochastic_round(self, x: Any, **into: Unpack[Into]) -> Any:
        """x as float32, rounded to bfloat16 (the default) or float16 with x as the expectation."""
        return self._fill(STOCHASTIC_ROUND, (x,), None, **into)

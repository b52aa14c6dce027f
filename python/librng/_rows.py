"""Results that are vectors, or come from one. As in numpy, `size` leaves out the row."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._array import Size, parse_shape, place
from ._covariance import factor_as_numpy_allows
from ._draws import Call, Draws, Into, need_rank
from ._dtypes import F64, I64, Type
from ._request import Request, is_foreign, to_reals
from ._views import Shape, View

if TYPE_CHECKING:
    from typing_extensions import Unpack


class RowCall(Call):
    """`ranks` has the dimensions of each parameter that belong to one row. The result's row is
    `length` long; or if that is None, as long as the first parameter's row."""

    def __init__(
        self, c_name: str, params: str, ranks: Shape, usual: Type = F64, length: Shape | None = None
    ) -> None:
        self.ranks, self.length = ranks, length
        super().__init__(c_name, params, usual)

    def _find_number(self) -> int:
        return _core.ROW_OPERATIONS.index(self.c_name) + _core.FIRST_ROW_OPERATION

    def shape_for(self, params: list[Any], size: Shape | None, draws: Draws) -> Shape:
        before, row = [], self.length
        for param, name, rank in zip(params, self.names, self.ranks):
            if rank or isinstance(param, View):
                shape = need_rank(param, name, rank).shape
                before.append(shape[: len(shape) - rank])
                row = (shape[-rank],) if row is None and rank else row
        return (draws._broadcast(before) if size is None else size) + (row or ())

    def run(self, request: Request, out: View, params: list[Any]) -> int:
        if self.length is None and out.shape[-1:] == (0,):
            return 0  # numpy allows empty rows
        return request.core.fill_rows(self.number, out, params, request.lend)


CATEGORICAL = RowCall("categorical", "logits, temperature", (1, 0), I64, ())
WEIGHTED_CATEGORICAL = RowCall("weighted_categorical", "weights", (1,), I64, ())
DIRICHLET = RowCall("dirichlet", "alpha", (1,))
MULTINOMIAL = RowCall("multinomial", "n#, pvals", (0, 1), I64)
MULTIVARIATE_HYPERGEOMETRIC = RowCall(
    "multivariate_hypergeometric", "nsample#, colors#", (0, 1), I64
)
MULTIVARIATE_NORMAL = RowCall("multivariate_normal", "mean, factor", (1, 2))
PERMUTE_ROWS = RowCall("permute_rows", "x", (1,))
SHUFFLE_ROWS = RowCall("shuffle_rows", "", ())


def _remainder(p: list[float]) -> float:
    """What all but the last leave of 1, by an exact sum."""
    if not 0 <= min(p) <= max(p) <= 1 or math.isnan(sum(p)):
        raise ValueError("multinomial: pvals must be from 0 to 1")
    p[-1] = -1
    excess = math.fsum(p)
    if excess > 1e-12:
        raise ValueError("multinomial: sum(pvals[:-1]) > 1.0")
    return -excess if excess < 0 else 0


def _with_remainders(pvals: Any) -> NDArray[np.float64]:
    p = to_reals(pvals, "pvals")
    if p.ndim == 0 or p.shape[-1] == 0:
        raise ValueError("multinomial: pvals must have a last dimension that is not empty")
    if p.ndim == 1:
        p[-1] = _remainder(p.tolist())
    else:
        rows = p.reshape(-1, p.shape[-1])
        rows[:, -1] = list(map(_remainder, rows.tolist()))
    return p


class Rows(Draws):
    def _like_vector(self, call: RowCall, params: tuple[Any, ...], size: Size, into: Into) -> Any:
        """Rows as long as the last parameter's."""
        if not (self._is_batch or into):
            result = self._core.quick_rows(call.number, call.quick_type, params, size)
            if result is not None:
                return result
        return self._fill(call, params, size, **into)

    def categorical(
        self, logits: Any, size: Size = None, *, temperature: Any = 1.0, **into: Unpack[Into]
    ) -> Any:
        """An index for each row of logits, in proportion to exp(logit / temperature).

        A logit of -inf is never chosen, and temperature 0 gives the first of the largest.
        """
        return self._fill(CATEGORICAL, (logits, temperature), size, **into)

    def weighted_categorical(self, weights: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """An index for each row of weights, in proportion to them."""
        return self._fill(WEIGHTED_CATEGORICAL, (weights,), size, **into)

    def dirichlet(self, alpha: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Rows of weights that sum to 1. An alpha of 0 gives 0."""
        return self._like_vector(DIRICHLET, (alpha,), size, into)

    def direction(self, dimensions: int, size: Size = None, **into: Unpack[Into]) -> Any:
        """Uniform unit vectors."""
        row, out = parse_shape([dimensions], "dimensions"), into.get("out")
        if out is not None and tuple(getattr(out, "shape", row))[-1:] != row:
            raise ValueError(f"direction: out's last dimension must be {dimensions}")
        return self._fill(RowCall("direction", "", (), F64, row), (), size, **into)

    def multinomial(self, n: Any, pvals: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """How often each outcome comes up in n trials. The last has what probability is left."""
        weights = place(_with_remainders(pvals), self._device)
        return self._like_vector(MULTINOMIAL, (n, weights), size, into)

    def weighted_multinomial(
        self, n: Any, weights: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """The same with probabilities in proportion to weights, which stay on their device."""
        return self._like_vector(MULTINOMIAL, (n, weights), size, into)

    def multivariate_hypergeometric(
        self,
        colors: Any,
        nsample: Any,
        size: Size = None,
        method: str = "marginals",
        **into: Unpack[Into],
    ) -> Any:
        """How many of each colour are in a sample without replacement, whatever the method."""
        if method not in ("count", "marginals"):
            raise ValueError(f"method must be 'count' or 'marginals', not {method!r}")
        for name, value in ("colors", colors), ("nsample", nsample):
            if (
                not hasattr(value, "__dlpack__")
                and np.size(value)
                and np.asarray(value).dtype.kind not in "iub"
            ):
                raise ValueError(f"multivariate_hypergeometric: {name} must hold 64-bit integers")
        return self._like_vector(MULTIVARIATE_HYPERGEOMETRIC, (nsample, colors), size, into)

    def multivariate_normal(
        self,
        mean: Any,
        cov: Any,
        size: Size = None,
        check_valid: str = "warn",
        tol: float = 1e-8,
        *,
        method: str = "svd",
        **into: Unpack[Into],
    ) -> Any:
        """Normal vectors with that covariance, which may be singular, whatever the method."""
        if method not in ("svd", "eigh", "cholesky"):
            raise ValueError(f"method must be 'svd', 'eigh' or 'cholesky', not {method!r}")
        factor = factor_as_numpy_allows(cov, check_valid, tol)
        if not is_foreign(mean):
            mean = place(to_reals(mean, "mean"), self._device)
        if tuple(getattr(mean, "shape", factor.shape))[-1:] != factor.shape[:1]:
            raise ValueError(f"mean must be a vector of {len(factor)} numbers, as cov has rows")
        return self.factored_normal(mean, place(factor, self._device), size, **into)

    def factored_normal(
        self, mean: Any, factor: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """mean + factor @ z, for standard normals z and any matrix; see `factor_covariance`."""
        return self._fill(MULTIVARIATE_NORMAL, (mean, factor), size, **into)

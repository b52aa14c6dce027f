"""The distributions of single values that numpy's Generator has, under its names."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from ._array import Size, parse_shape, place
from ._devices import Device
from ._draws import Call, Draws, Into, Out, Where, refuse_zero
from ._dtypes import I64, USUAL_INTEGER, USUAL_REAL, parse_type
from ._request import compute, is_foreign

if TYPE_CHECKING:
    from typing_extensions import Unpack

BETA = Call("beta", "a, b")
BINOMIAL = Call("binomial", "n#, p", I64)
CAUCHY = Call("cauchy", "loc, scale")
CHISQUARE = Call("chi_squared", "df", method="chisquare")
EXPONENTIAL = Call("exponential", "1 / scale")
F = Call("fisher_f", "dfnum, dfden", method="f")
GAMMA = Call("gamma", "shape, scale")
GEOMETRIC = Call("geometric", "p", I64)
GUMBEL = Call("gumbel", "loc, scale")
HYPERGEOMETRIC = Call("hypergeometric", "ngood#, nbad#, nsample#", I64)
INTEGERS = Call("integers", "low#, high#", I64)
INTEGERS_INCLUSIVE = Call("integers_inclusive", "low#, high#", I64, "integers")
LAPLACE = Call("laplace", "loc, scale")
LOGISTIC = Call("logistic", "loc, scale")
LOGNORMAL = Call("lognormal", "mean, sigma")
LOGSERIES = Call("logseries", "p", I64)
NEGATIVE_BINOMIAL = Call("negative_binomial", "n, p", I64)
NONCENTRAL_CHISQUARE = Call("noncentral_chi_squared", "df, nonc", method="noncentral_chisquare")
NONCENTRAL_F = Call("noncentral_f", "dfnum, dfden, nonc")
NORMAL = Call("normal", "loc, scale")
PARETO = Call("lomax", "a, scale", method="pareto")
POISSON = Call("poisson", "lam", I64)
POWER = Call("power", "a")
RAYLEIGH = Call("rayleigh", "scale")
STANDARD_T = Call("student_t", "df", method="standard_t")
TRIANGULAR = Call("triangular", "left, mode, right")
UNIFORM = Call("uniform", "low, high")
VONMISES = Call("von_mises", "mu, kappa", method="vonmises")
WALD = Call("wald", "mean, scale")
WEIBULL = Call("weibull", "a, scale")
ZIPF = Call("zipf", "a", I64)

STANDARD = (0.0, 1.0)


def _given(dtype: Any) -> Any:
    return None if dtype is USUAL_REAL else dtype


def _bound(value: Any, less: int, device: Device) -> Any:
    """numpy truncates reals, and takes lists of integers too wide for any one type."""
    if is_foreign(value) or (isinstance(value, np.ndarray) and value.dtype.kind in "iub"):
        return value
    exact = np.asarray(np.frompyfunc(int, 1, 1)(np.asarray(value, object)) - less, object)
    least, most = exact.min(initial=0), exact.max(initial=0)
    if least < -(2**63) or most >= (2**63 if least < 0 else 2**64):
        raise ValueError(f"integers: no 64-bit type holds the bound {value}")
    if exact.ndim == 0:
        return exact.item()
    return place(exact.astype(np.int64 if least < 0 else np.uint64), device)


class Distributions(Draws):
    def beta(self, a: Any, b: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Beta values on [0, 1], for a, b > 0."""
        return self._draw(BETA, (a, b), size, **into)

    def binomial(self, n: Any, p: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """The successes in n trials of probability p."""
        return self._draw(BINOMIAL, (n, p), size, **into)

    def chisquare(self, df: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Chi-square values with df > 0 degrees of freedom."""
        refuse_zero(df, "chisquare: df")
        return self._draw(CHISQUARE, (df,), size, **into)

    def exponential(self, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]) -> Any:
        """Exponential values whose mean is scale."""
        if isinstance(scale, (float, int, np.floating)):
            scale = float(scale)
            rate = 1 / scale if scale else math.copysign(math.inf, scale)
        else:
            rate = compute(scale, "scale", "float64", self._device, lambda x: 1 / x)
        return self._draw(EXPONENTIAL, (rate,), size, **into)

    def f(self, dfnum: Any, dfden: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Fisher's F, with dfnum and dfden > 0 degrees of freedom."""
        return self._draw(F, (dfnum, dfden), size, **into)

    def gamma(self, shape: Any, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]) -> Any:
        """Gamma values whose mean is shape times scale."""
        return self._draw(GAMMA, (shape, scale), size, **into)

    def geometric(self, p: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """The trials of probability p up to and including the first success."""
        return self._draw(GEOMETRIC, (p,), size, **into)

    def gumbel(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Gumbel's distribution of maxima."""
        return self._draw(GUMBEL, (loc, scale), size, **into)

    def hypergeometric(
        self, ngood: Any, nbad: Any, nsample: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """The good items in a sample without replacement."""
        return self._draw(HYPERGEOMETRIC, (ngood, nbad, nsample), size, **into)

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Size = None,
        dtype: Any = USUAL_INTEGER,
        endpoint: bool = False,
        **into: Unpack[Out],
    ) -> Any:
        """Uniform integers on [low, high), or with endpoint [low, high]. One bound is high."""
        if high is None:
            low, high = 0, low
        if isinstance(low, np.integer) or isinstance(high, np.integer):
            low, high = (int(b) if isinstance(b, np.integer) else b for b in (low, high))
        dtype = None if dtype is USUAL_INTEGER else dtype
        if not (type(low) is type(high) is int and -(2**63) <= low < high < 2**64):
            if size is not None and 0 in parse_shape(size) and into.get("whole") is None:
                low, high = 0, 1  # numpy does not look at the bounds then
            # An exclusive bound of 2**64 fits no type.
            less = not (endpoint or is_foreign(high)) and np.asarray(high).dtype.kind in "fO"
            low, high = _bound(low, 0, self._device), _bound(high, less, self._device)
            endpoint = endpoint or less
        call = INTEGERS_INCLUSIVE if endpoint else INTEGERS
        result = self._draw(call, (low, high), size, dtype, **into)
        if isinstance(result, int) and dtype is not int and dtype is not bool:
            return (I64 if dtype is None else parse_type(dtype)).storage.type(result)
        return result

    def laplace(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Laplace, or double exponential, values."""
        return self._draw(LAPLACE, (loc, scale), size, **into)

    def logistic(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Logistic values."""
        return self._draw(LOGISTIC, (loc, scale), size, **into)

    def lognormal(
        self, mean: Any = 0.0, sigma: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Values whose logarithm is normal, with that mean and standard deviation."""
        return self._draw(LOGNORMAL, (mean, sigma), size, **into)

    def logseries(self, p: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Counts from 1, with P(k) in proportion to p**k / k."""
        return self._draw(LOGSERIES, (p,), size, **into)

    def negative_binomial(self, n: Any, p: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """The failures before success n, which need not be whole."""
        refuse_zero(n, "negative_binomial: n")
        return self._draw(NEGATIVE_BINOMIAL, (n, p), size, **into)

    def noncentral_chisquare(
        self, df: Any, nonc: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Chi-square values with df > 0 degrees of freedom, and non-centrality nonc."""
        refuse_zero(df, "noncentral_chisquare: df")
        return self._draw(NONCENTRAL_CHISQUARE, (df, nonc), size, **into)

    def noncentral_f(
        self, dfnum: Any, dfden: Any, nonc: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Fisher's F, with non-centrality nonc in its numerator."""
        return self._draw(NONCENTRAL_F, (dfnum, dfden, nonc), size, **into)

    def normal(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Normal values with mean loc and standard deviation scale."""
        return self._draw(NORMAL, (loc, scale), size, **into)

    def pareto(self, a: Any, size: Size = None, *, scale: Any = 1.0, **into: Unpack[Into]) -> Any:
        """Lomax, or Pareto II, values of shape a, from 0 up."""
        return self._draw(PARETO, (a, scale), size, **into)

    def poisson(self, lam: Any = 1.0, size: Size = None, **into: Unpack[Into]) -> Any:
        """Poisson counts whose mean is lam."""
        return self._draw(POISSON, (lam,), size, **into)

    def power(self, a: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Values on [0, 1] with density a x**(a - 1)."""
        return self._draw(POWER, (a,), size, **into)

    def random(
        self, size: Size = None, dtype: Any = USUAL_REAL, out: Any = None, **into: Unpack[Where]
    ) -> Any:
        """Uniform values on [0, 1)."""
        return self._draw(UNIFORM, STANDARD, size, _given(dtype), out, **into)

    def rayleigh(self, scale: Any = 1.0, size: Size = None, **into: Unpack[Into]) -> Any:
        """Rayleigh values whose mode is scale."""
        return self._draw(RAYLEIGH, (scale,), size, **into)

    def standard_cauchy(self, size: Size = None, **into: Unpack[Into]) -> Any:
        """Cauchy values with median 0 and quartiles -1 and 1."""
        return self._draw(CAUCHY, STANDARD, size, **into)

    def standard_exponential(
        self,
        size: Size = None,
        dtype: Any = USUAL_REAL,
        method: str = "zig",
        out: Any = None,
        **into: Unpack[Where],
    ) -> Any:
        """Exponential values whose mean is 1. They come from inversion, whatever the method."""
        return self._draw(EXPONENTIAL, (1.0,), size, _given(dtype), out, **into)

    def standard_gamma(
        self,
        shape: Any,
        size: Size = None,
        dtype: Any = USUAL_REAL,
        out: Any = None,
        **into: Unpack[Where],
    ) -> Any:
        """Gamma values of scale 1."""
        return self._draw(GAMMA, (shape, 1.0), size, _given(dtype), out, **into)

    def standard_normal(
        self, size: Size = None, dtype: Any = USUAL_REAL, out: Any = None, **into: Unpack[Where]
    ) -> Any:
        """Normal values with mean 0 and standard deviation 1."""
        return self._draw(NORMAL, STANDARD, size, _given(dtype), out, **into)

    def standard_t(self, df: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Student's t, with df > 0 degrees of freedom."""
        return self._draw(STANDARD_T, (df,), size, **into)

    def triangular(
        self, left: Any, mode: Any, right: Any, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Values on [left, right], whose density rises in a line to mode, and then falls."""
        if type(left) in (float, int) and type(right) in (float, int):
            refuse_zero(right - left, "triangular: right - left")
        elif not (is_foreign(left) or is_foreign(right)):
            refuse_zero(np.not_equal(left, right), "triangular: right - left")
        return self._draw(TRIANGULAR, (left, mode, right), size, **into)

    def uniform(
        self, low: Any = 0.0, high: Any = 1.0, size: Size = None, **into: Unpack[Into]
    ) -> Any:
        """Uniform values on [low, high), after rounding too."""
        try:
            return self._draw(UNIFORM, (low, high), size, **into)
        except ValueError as error:
            bounds = (b for b in (low, high) if not is_foreign(b))
            if isinstance(error, TypeError) or all(
                np.isfinite(np.asarray(b, float)).all() for b in bounds
            ):
                raise
            raise NotFiniteError(str(error)) from None

    def vonmises(self, mu: Any, kappa: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Angles on [-pi, pi], with mode mu and concentration kappa."""
        return self._draw(VONMISES, (mu, kappa), size, **into)

    def wald(self, mean: Any, scale: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Wald, or inverse Gaussian, values."""
        return self._draw(WALD, (mean, scale), size, **into)

    def weibull(self, a: Any, size: Size = None, *, scale: Any = 1.0, **into: Unpack[Into]) -> Any:
        """Weibull values of shape a."""
        return self._draw(WEIBULL, (a, scale), size, **into)

    def zipf(self, a: Any, size: Size = None, **into: Unpack[Into]) -> Any:
        """Counts from 1 to 2**63 - 1, with P(k) in proportion to k**-a."""
        return self._draw(ZIPF, (a,), size, **into)


class NotFiniteError(OverflowError, ValueError):
    """numpy's exception for such bounds of a uniform, and ours for any other bad parameter."""

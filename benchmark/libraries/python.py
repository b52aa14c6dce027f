"""The peers that are Python packages."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import randompack
from case import PHILOX, Case
from numpy.typing import NDArray

from .interface import Buffer, Repeat, made_params

Call = Callable[[], object]
DTYPES = {"u32": np.uint32, "i32": np.int32, "i64": np.int64, "f32": np.float32, "f64": np.float64}
# Where numpy's name differs, or it lacks a location or a scale: the name, and the parameters taken.
NUMPY_FORMS = {
    "cauchy": ("standard_cauchy", 0),
    "lomax": ("pareto", 1),
    "weibull": ("weibull", 1),
    "fisher_f": ("f", 2),
    "noncentral_chi_squared": ("noncentral_chisquare", 2),
    "von_mises": ("vonmises", 2),
    "student_t": ("standard_t", 1),
}


def numpy_categorical(gen: np.random.Generator, logits: NDArray[Any], temperature: float) -> object:
    weights = np.exp((logits - logits.max(axis=1, keepdims=True)) / np.float32(temperature))
    sums = np.cumsum(weights, axis=1, out=weights)
    points = gen.random(len(sums), np.float32) * sums[:, -1]
    if sums.shape[1] < len(sums):
        return (sums <= points[:, None]).sum(axis=1)
    return [np.searchsorted(row, point, "right") for row, point in zip(sums, points)]


def numpy_directions(gen: np.random.Generator, out: NDArray[Any]) -> None:
    gen.standard_normal(out=out)
    out /= np.sqrt(np.einsum("ij,ij->i", out, out))[:, None]


def numpy_rows(case: Case, params: list[Any], out: NDArray[Any]) -> Call:
    gen, length = np.random.default_rng(1), min(case.row_length, case.count)
    rows = case.count // length
    out = out[: rows * length].reshape(rows, length)
    if case.task == "categorical":
        return lambda: numpy_categorical(gen, params[0].reshape(out.shape), params[1])
    if case.task == "direction":
        return lambda: numpy_directions(gen, out)
    if case.task == "shuffle_rows":
        return lambda: gen.permuted(out, axis=1, out=out)
    if case.task == "multivariate_normal":  # from the factor, as ours is
        mean, factor = params[0], params[1].reshape(length, length)
        return lambda: mean + gen.standard_normal(out=out) @ factor.T
    if case.task == "multinomial":
        params = [params[0], params[1] / params[1].sum()]
    if case.task == "multivariate_hypergeometric":
        counts = params[1].astype(np.int64)
        params = [counts, min(params[0], counts.sum())]
    draw = getattr(gen, case.task)
    return lambda: draw(*params, size=rows)


def numpy_call(case: Case, params: list[Any], out: NDArray[Any]) -> Call:
    if case.row_length:
        return numpy_rows(case, params, out)
    gen, count = np.random.default_rng(1), case.count
    if case.task == "gamma" and case.params[1] == 1:  # this form can reuse a buffer
        return lambda: gen.standard_gamma(params[0], out=out)
    if case.task == "choice":
        return lambda: gen.choice(len(params[0]), count, p=params[0])
    if case.task == "loguniform":
        low, high = params
        return lambda: np.exp(gen.uniform(np.log(low), np.log(high), count))
    if case.task == "dropout":
        values, keep = params
        return lambda: values * (gen.random(count) < keep) / keep
    if case.task == "log_of_gamma":
        return lambda: np.log(gen.standard_gamma(params[0], out=out), out=out)
    if case.task == "hypergeometric":
        params = [int(number) for number in params]
    name, taken = NUMPY_FORMS.get(case.task, (case.task, len(params)))
    draw, params = getattr(gen, name), params[:taken]
    return lambda: draw(*params, size=count)


def randompack_call(case: Case, params: list[Any], out: NDArray[Any]) -> Call:
    gen = randompack.Rng({PHILOX: "philox"}[case.engine]) if case.engine else randompack.Rng()
    if case.task == "bits":
        # raw() cannot reuse a buffer, so integers over a type's whole range stand in for it too.
        pairs, low, high = out.view(np.int64), -(2**63), 2**63 - 1
        if case.variant == "as integers":
            return lambda: gen.int(low, high, out=pairs)
        return lambda: gen.raw(out.nbytes)
    if case.task == "gamma":
        return lambda: gen.gamma(shape=params[0], scale=params[1], out=out)
    if case.params != (0, 1):
        raise SystemExit(f"{case}: only the standard parameters are passed on")
    draw = {"uniform": gen.unif, "normal": gen.normal}[case.task]
    return lambda: draw(out=out)


@dataclass
class Python:
    find_call: Callable[[Case, list[Any], NDArray[Any]], Call]
    is_python = True

    def prepare(self, case: Case, out: Buffer) -> Repeat:
        call = self.find_call(case, made_params(case), out.view(DTYPES[case.type])[: case.count])

        def repeat(calls: int) -> None:
            for _ in range(calls):
                call()

        return repeat

"""Distributions that are set up once, and then give a value in constant time."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._devices import find_device, keeper
from ._draws import Call
from ._dtypes import I64
from ._request import to_host, to_reals
from ._views import view_of_array


def host_vector(values: Any, name: str) -> NDArray[np.float64]:
    vector = to_reals(values, name)
    if vector.ndim != 1:
        raise ValueError(f"{name} must have 1 dimension, not {vector.ndim}")
    return vector


class Table:
    """Index i, or items[i], with probability weights[i] / sum(weights).

    Any generator on the table's device draws from it with `from_table`.
    """

    def __init__(self, weights: Any, items: Any = None, *, device: object = "cpu") -> None:
        weights, usual, address = host_vector(weights, "weights"), I64, 0
        if items is not None:
            view = view_of_array(np.ascontiguousarray(to_host(items, "items")), "items")
            if view.shape != weights.shape:
                raise ValueError(f"items must have the shape {weights.shape}, not {view.shape}")
            usual, address = view.type, view.address
        self._call = Call("choice", "table", usual)
        self._table = keeper(find_device(device)).choice_table(weights, usual.number, address)

    @classmethod
    def poisson_binomial(cls, p: Any, *, device: object = "cpu") -> Table:
        """The successes in trials of probabilities p[0], p[1] and so on."""
        made = cls.__new__(cls)
        made._call = Call("poisson_binomial", "table", I64)
        made._table = keeper(find_device(device)).poisson_binomial_table(host_vector(p, "p"))
        return made

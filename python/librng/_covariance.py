"""Factors of covariance matrices, with the same bits on every machine."""

from __future__ import annotations

import math
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._devices import CPU, keeper
from ._request import to_reals

Matrix = NDArray[np.float64]


def _square(cov: Any) -> Matrix:
    matrix = to_reals(cov, "cov")
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"cov must be a square matrix, not of shape {matrix.shape}")
    return matrix


def factor_covariance(cov: Any) -> Matrix:
    """A square matrix L with L @ L.T equal to cov, which may be singular."""
    matrix = _square(cov)
    factor = np.empty_like(matrix)
    keeper(CPU).factor_covariance(factor, matrix)
    return factor


def _factor_nearby(matrix: Matrix) -> Matrix:
    """Adds to the variances until the matrix is a covariance. An eigensolver would find a nearer
    one, but its bits differ between machines."""
    symmetric, identity = matrix / 2 + matrix.T / 2, np.eye(len(matrix))
    extra = max(float(np.abs(matrix).max()) * 2**-52, math.ulp(0))
    while math.isfinite(extra):
        try:
            return factor_covariance(symmetric + extra * identity)
        except ValueError:
            extra *= 4
    raise ValueError("cov is not symmetric positive-semidefinite")


def factor_as_numpy_allows(cov: Any, check_valid: str, tol: float) -> Matrix:
    if check_valid not in ("warn", "raise", "ignore"):
        raise ValueError(f"check_valid must be 'warn', 'raise' or 'ignore', not {check_valid!r}")
    matrix = _square(cov)
    if not np.isfinite(matrix).all():
        raise ValueError("cov must be finite")
    try:
        factor = factor_covariance(matrix)
    except ValueError:
        factor = _factor_nearby(matrix)
    if check_valid != "ignore":
        deviations = np.sqrt(np.abs(matrix.diagonal()))
        if (
            np.abs(factor @ factor.T - matrix) > tol * (1 + np.outer(deviations, deviations))
        ).any():
            complaint = "covariance is not symmetric positive-semidefinite."
            if check_valid == "raise":
                raise ValueError(complaint)
            warnings.warn(complaint, RuntimeWarning, stacklevel=3)
    return factor

"""Put features on a common scale for fitting, and report the result in their own units."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import checks
from .checks import Floats
from .errors import InputError


@dataclass(frozen=True)
class Scaled:
    design: Floats  # one row per observation, starting with the intercept's 1
    to_own_units: Floats  # coefficients = to_own_units @ weights


def as_table(features: ArrayLike) -> Floats:
    """Rows × columns. A flat list is one column."""
    table = checks.numbers(features)
    if table.ndim not in (1, 2):
        raise InputError("wrong_shape")
    return table[:, np.newaxis] if table.ndim == 1 else table


def standardise(table: Floats) -> Scaled:
    """Give each column mean 0 and standard deviation 1. A constant column becomes all 0."""
    rows, columns = table.shape
    design = np.ones((rows, columns + 1), order="F")  # column by column, as it is read
    to_own_units = np.eye(columns + 1)
    design[:, 1:] = table
    for j in range(1, columns + 1):
        column = design[:, j]
        low, high = column.min(), column.max()
        if low == high:
            column[:] = to_own_units[j, j] = 0
            continue
        size = max(-low, high)  # divided out first, so that squares cannot overflow
        column /= size
        column -= (mean := column.mean())
        column /= (spread := np.sqrt(column @ column / rows))
        to_own_units[0, j], to_own_units[j, j] = -mean / spread, 1 / (spread * size)
    return Scaled(design, to_own_units)


def decorrelate(scaled: Scaled) -> Scaled:
    """Rotate to uncorrelated columns, dropping any that merely repeats the others."""
    variances, axes = np.linalg.eigh(scaled.design.T @ scaled.design / len(scaled.design))
    distinct = variances > 1e-14 * variances.max()
    rotation = axes[:, distinct] / np.sqrt(variances[distinct])
    return Scaled((rotation.T @ scaled.design.T).T, scaled.to_own_units @ rotation)

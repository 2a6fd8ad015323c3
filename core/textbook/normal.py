"""Measurements that scatter about a mean, as a bell curve.

>>> x = np.array([2, 4, 4, 4, 5, 5, 7, 9])
"""

import numpy as np


def log_density(x: np.ndarray, mean: float, sd: float) -> np.ndarray:
    """The logarithm of the bell's height. It falls with the squared distance from the mean.

    >>> print(np.exp(log_density(np.array([5, 7]), mean=5, sd=2)).round(3))
    [0.199 0.121]
    """
    return np.asarray(-np.log(sd * np.sqrt(2 * np.pi)) - ((x - mean) / sd) ** 2 / 2)


def log_likelihood(x: np.ndarray, mean: float, sd: float) -> float:
    """ℓ: the sum of those logarithms.

    >>> round(log_likelihood(x, mean=5, sd=2), 3)
    -16.897
    """
    return float(log_density(x, mean, sd).sum())


def squares(x: np.ndarray, mean: float) -> float:
    """The sum of the squared distances, which least squares makes small.

    >>> squares(x, mean=5)
    32.0
    """
    return float(((x - mean) ** 2).sum())


def mle(x: np.ndarray) -> tuple[float, float]:
    """The average, and the root of the average square. That divides by n, not by n − 1.

    >>> mle(x)
    (5.0, 2.0)
    """
    mean = float(x.mean())
    return mean, float(np.sqrt(squares(x, mean) / len(x)))

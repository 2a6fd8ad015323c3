"""How well probabilities p of outcome 1 explain outcomes t that are 0 or 1.

>>> t = np.array([1, 0, 1])
>>> p = np.array([0.9, 0.2, 0.7])
"""

import numpy as np


def factors(t: np.ndarray, p: np.ndarray) -> np.ndarray:
    """The probability given to what really happened: p for a 1, and 1 − p for a 0.

    >>> print(factors(t, p))
    [0.9 0.8 0.7]
    """
    return np.where(t == 1, p, 1 - p)


def likelihood(t: np.ndarray, p: np.ndarray) -> float:
    """L: the product of the factors.

    >>> round(likelihood(t, p), 3)
    0.504
    """
    return float(np.prod(factors(t, p)))


def log_likelihood(t: np.ndarray, p: np.ndarray) -> float:
    """ℓ = log L: the sum of the factors' logarithms.

    >>> round(log_likelihood(t, p), 3)
    -0.685
    """
    return float(np.log(factors(t, p)).sum())


def cross_entropy(t: np.ndarray, p: np.ndarray) -> float:
    """−ℓ/n, also called log loss.

    >>> round(cross_entropy(t, p), 3)
    0.228
    """
    return -log_likelihood(t, p) / len(t)


def cost(margin: np.ndarray) -> np.ndarray:
    """−log σ(m) = log(1 + e^−m), where the margin m is the log-odds given to what happened.

    >>> print(cost(np.array([2, 0, -2])).round(3))
    [0.127 0.693 2.127]
    """
    return np.asarray(np.log1p(np.exp(-margin)))

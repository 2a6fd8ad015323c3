"""How well a model q describes outcomes that really come with frequencies p.

>>> p = np.array([1 / 2, 1 / 4, 1 / 8, 1 / 8])
>>> q = np.array([1 / 4, 1 / 4, 1 / 4, 1 / 4])
"""

import numpy as np
from scipy.special import rel_entr, xlogy


def cross_entropy(p: np.ndarray, q: np.ndarray) -> float:
    """−Σ p log q: the model's average surprise. An outcome with p = 0 adds nothing.

    >>> round(cross_entropy(p, q), 3)
    1.386
    """
    return -float(xlogy(p, q).sum())


def entropy(p: np.ndarray) -> float:
    """−Σ p log p: the surprise that is left with a perfect model.

    >>> round(entropy(p), 3)
    1.213
    """
    return cross_entropy(p, p)


def kl(p: np.ndarray, q: np.ndarray) -> float:
    """Σ p log(p / q): the surprise that is the model's own fault.

    >>> round(kl(p, q), 3)
    0.173
    """
    return float(rel_entr(p, q).sum())

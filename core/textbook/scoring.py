"""Judging a spam filter by its decisions, and by its probabilities.

>>> is_spam = np.array([True, True, True, False, False])
"""

from fractions import Fraction

import numpy as np
from scipy.special import logit


def flag(log_odds: np.ndarray, threshold: float) -> np.ndarray:
    """P(spam) > threshold, with both sides as log-odds.

    >>> print(flag(np.array([4, 1, -1, 2, -3]), threshold=0.5))
    [ True  True False  True False]
    """
    return log_odds > logit(threshold)


def confusion(flagged: np.ndarray, is_spam: np.ndarray) -> list[int]:
    """How many messages are caught, missed, false alarms, and rightly delivered.

    >>> confusion(np.array([True, True, False, True, False]), is_spam)
    [2, 1, 1, 1]
    """
    cells = flagged & is_spam, ~flagged & is_spam, flagged & ~is_spam, ~flagged & ~is_spam
    return [int(cell.sum()) for cell in cells]


def accuracy(right: int, wrong: int) -> Fraction:
    """Of all the messages, the share that are judged rightly.

    >>> print(accuracy(right=3, wrong=2))
    3/5
    """
    return Fraction(right, right + wrong)


def precision(caught: int, false_alarms: int) -> Fraction:
    """Of the flagged messages, the share that are spam.

    >>> print(precision(caught=2, false_alarms=1))
    2/3
    """
    return Fraction(caught, caught + false_alarms)


def recall(caught: int, missed: int) -> Fraction:
    """Of the spam, the share that is flagged.

    >>> print(recall(caught=2, missed=1))
    2/3
    """
    return Fraction(caught, caught + missed)


def calibration(p: np.ndarray, is_spam: np.ndarray, bins: int) -> list[tuple[float, float, int]]:
    """For each band of P(spam): its mean, the share that really are spam, and how many.

    >>> calibration(np.array([1, 0.75, 0.25, 0.5, 0]), is_spam, bins=2)[0]
    (0.125, 0.5, 2)
    """
    band = np.minimum((p * bins).astype(int), bins - 1)
    groups = (band == number for number in np.unique(band))
    return [(float(p[g].mean()), float(is_spam[g].mean()), int(g.sum())) for g in groups]


def roc_area(spam: np.ndarray, ham: np.ndarray) -> Fraction:
    """Of all pairs of a spam and a ham score, the share in the right order. A tie counts half.

    >>> print(roc_area(spam=np.array([0.4, 0.8, 0.9]), ham=np.array([0.1, 0.4, 0.6])))
    5/6
    """
    below, not_above = (np.searchsorted(np.sort(ham), spam, side) for side in ("left", "right"))
    return Fraction(int((below + not_above).sum()), 2 * len(spam) * len(ham))

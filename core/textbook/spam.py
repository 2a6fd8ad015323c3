"""Naive Bayes as a spam filter, in logarithms: every word adds its evidence to the log-odds.

>>> counts = np.array([[2, 0], [0, 1], [1, 2]])  # "win", "lunch" and "a", in spam and in ham
"""

import numpy as np
from scipy.special import expit


def word_probabilities(counts: np.ndarray, alpha: float) -> np.ndarray:
    """P(word | class), as words × classes, once α is added to every count.

    >>> word_probabilities(counts, alpha=1).round(2).tolist()
    [[0.5, 0.17], [0.17, 0.33], [0.33, 0.5]]
    """
    smoothed = counts + alpha
    return np.asarray(smoothed / smoothed.sum(axis=0))


def evidence(if_spam: np.ndarray, if_ham: np.ndarray) -> np.ndarray:
    """log(P(word | spam) / P(word | ham)): above 0 it speaks for spam, and below 0 for ham.

    >>> print(evidence(*word_probabilities(counts, alpha=1).T).round(2))
    [ 1.1  -0.69 -0.41]
    """
    return np.asarray(np.log(if_spam) - np.log(if_ham))


def log_odds(prior_log_odds: float, occurrences: np.ndarray, evidence: np.ndarray) -> np.ndarray:
    """Bayes' theorem in logarithms: the prior, plus each word's evidence each time it occurs.

    >>> print(log_odds(0, np.array([2, 0, 1]), np.array([1.1, -0.69, -0.41])).round(2))
    1.79
    """
    return np.asarray(prior_log_odds + occurrences @ evidence)


def probability(log_odds: float | np.ndarray) -> np.ndarray:
    """P(spam) = σ(log-odds) = odds / (1 + odds).

    >>> print(probability(1.79).round(2))
    0.86
    """
    return np.asarray(expit(log_odds))

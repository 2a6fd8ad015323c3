"""More than two classes: one score for each, turned into probabilities."""

import numpy as np


def softmax(scores: np.ndarray) -> np.ndarray:
    """e^score, as a share of the total. Taking the top score from all of them changes no share.

    >>> print(softmax(np.array([2, 1, 0])).round(3))
    [0.665 0.245 0.09 ]
    """
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def costs(scores: np.ndarray) -> np.ndarray:
    """−log of each probability: the loss if that class is the true one.

    >>> print(costs(np.array([2, 1, 0])).round(3))
    [0.408 1.408 2.408]
    """
    return np.asarray(np.logaddexp.reduce(scores, axis=-1, keepdims=True) - scores)

"""Classifiers other than a plain logistic regression. The examples learn "between 2 and 7".

>>> x = np.arange(10.0).reshape(-1, 1)
>>> t = np.array([0, 0, 0, 1, 1, 1, 1, 0, 0, 0])
"""

from typing import Any

import numpy as np


def tree(x: np.ndarray, t: np.ndarray, depth: int) -> Any:
    """Greedy: each split is the one that lowers cross-entropy most, with no looking ahead.

    >>> print(tree(x, t, depth=2).predict_proba([[1], [5]])[:, 1])
    [0. 1.]
    """
    from sklearn.tree import DecisionTreeClassifier

    return DecisionTreeClassifier(criterion="log_loss", max_depth=depth, random_state=0).fit(x, t)


def network(x: np.ndarray, weights: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """A layer of hidden units, and the log-odds of a logistic regression on those units.

    >>> weights = [np.array(w) for w in ([[1, 1]], [3, -3], [-2.5, -6.5], [-3])]
    >>> print(network(np.array([[1], [5]]), weights)[1].round(1))
    [-2.7  2.7]
    """
    inner, outer, inner_bias, outer_bias = weights
    hidden = np.tanh(x @ inner + inner_bias)
    return hidden, hidden @ outer + outer_bias


def svm(x: np.ndarray, t: np.ndarray, gamma: float, folds: int = 3) -> Any:
    """An SVM minimises hinge loss. A second, logistic fit turns its scores into probabilities.

    >>> print(svm(x, t, gamma=0.2).predict([[1], [5]]))
    [0 1]
    """
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.svm import SVC

    return CalibratedClassifierCV(SVC(gamma=gamma), cv=folds, ensemble=False).fit(x, t)


def penalised_logistic(x: np.ndarray, t: np.ndarray) -> Any:
    """Logistic regression that maximises ℓ − |w|²/2, so that it ends even on separable data.

    >>> words = np.array([[2, 0], [1, 0], [0, 1], [0, 2]])  # how often "win" and "lunch" occur
    >>> print(penalised_logistic(words, np.array([1, 1, 0, 0])).coef_.round(1))
    [[ 0.7 -0.7]]
    """
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(C=1, max_iter=1000).fit(x, t)

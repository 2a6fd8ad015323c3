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


def network(x: np.ndarray, t: np.ndarray, units: int, solver: str = "lbfgs", **budget: Any) -> Any:
    """One hidden layer of S-curves, trained on cross-entropy with a slight penalty.

    >>> print(network(x - 4.5, t, units=2).predict([[-4], [0]]))
    [0 1]
    """
    from sklearn.neural_network import MLPClassifier

    layers = MLPClassifier((units,), "tanh", solver=solver, alpha=0.01, random_state=0, **budget)
    return layers.fit(x, t)


def svm(x: np.ndarray, t: np.ndarray, gamma: float, folds: int = 3) -> Any:
    """An SVM minimises hinge loss. A second, logistic fit turns its scores into probabilities.

    >>> print(svm(x, t, gamma=0.2).predict([[1], [5]]))
    [0 1]
    """
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.svm import SVC

    return CalibratedClassifierCV(SVC(gamma=gamma), cv=folds, ensemble=False).fit(x, t)


def quick_svm(x: np.ndarray, t: np.ndarray, gamma: float, folds: int = 3) -> Any:
    """A rougher SVM for thousands of points: 60 landmarks stand for all, and it makes 5 passes.

    >>> print(quick_svm(x.repeat(50, axis=0), t.repeat(50), gamma=0.2).predict([[1], [5]]))
    [0 1]
    """
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.kernel_approximation import Nystroem
    from sklearn.linear_model import SGDClassifier
    from sklearn.pipeline import make_pipeline

    kernel = Nystroem(gamma=gamma, n_components=60, random_state=0)
    hinge = SGDClassifier(max_iter=5, tol=None, average=True, random_state=0)
    return CalibratedClassifierCV(make_pipeline(kernel, hinge), cv=folds, ensemble=False).fit(x, t)


def penalised_logistic(x: np.ndarray, t: np.ndarray) -> Any:
    """Logistic regression that maximises ℓ − |w|²/2, so that it ends even on separable data.

    >>> words = np.array([[2, 0], [1, 0], [0, 1], [0, 2]])  # how often "win" and "lunch" occur
    >>> print(penalised_logistic(words, np.array([1, 1, 0, 0])).coef_.round(1))
    [[ 0.7 -0.7]]
    """
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(C=1, max_iter=1000).fit(x, t)

"""Four kinds of classifier, each scored by the probabilities that it gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import numpy as np
from scipy.special import expit, logit, xlogy

from . import examples, holdout, logistic, loss, scaling
from .checks import Floats
from .examples import Points
from .textbook import models as textbook

Logits: TypeAlias = Callable[[Floats], Floats]  # features → log(p / (1 − p)), perhaps infinite
_Level = TypeVar("_Level")

MAP_SIZE = 96
_LARGE = 2_000  # rows, above which the exact solvers give way to ones that scale
_PENALTY = 0.01  # on the squares of a network's weights
_BATCH = 512  # rows
_FLAT = 1e-4  # a slope, or a gain in one pass, that no longer counts as progress
_PATIENCE = 10  # passes without progress

# What each kind is given at complexity 1 to 8.
SETTINGS: dict[str, tuple[float, ...]] = {
    "logistic": (0,),
    "tree": (1, 2, 3, 4, 5, 6, 7, 8),  # depth
    "network": (1, 2, 3, 4, 6, 8, 16, 32),  # hidden units
    "svm": (0.02, 0.1, 0.5, 2, 5, 15, 50, 200),  # γ: the larger, the shorter a point's reach
}


@dataclass(frozen=True)
class Score:
    log_likelihood: float
    cross_entropy: float


@dataclass(frozen=True)
class Trial:
    setting: float
    training: Score
    held_out: Score
    chances: Floats | None  # p over the plane, the top row first; None beyond two features


@dataclass(frozen=True, eq=False)
class Comparison:
    training: Points
    held_out: Points
    trials: dict[str, list[Trial]]

    def at(self, complexity: int) -> dict[str, Trial]:
        return {kind: _at(trials, complexity) for kind, trials in self.trials.items()}


def score(labels: Floats, logits: Floats) -> Score:
    """The same ruler for every model. Calling what happened impossible costs ∞."""
    total = float(loss.costs_from_margins(np.where(labels == 1, logits, -logits)).sum())
    return Score(log_likelihood=-total, cross_entropy=total / len(labels))


def ranking(trials: dict[str, Trial]) -> list[list[str]]:
    """The kinds by held-out ℓ, the best first, with ties together."""
    heights = sorted({trial.held_out.log_likelihood for trial in trials.values()}, reverse=True)
    return [[k for k, t in trials.items() if t.held_out.log_likelihood == h] for h in heights]


def compare(data: Points, seed: int) -> Comparison:
    """Fit every kind at every complexity to half of the points, and hold out the rest."""
    return _compare(data, seed, SETTINGS)


def compare_at(data: Points, seed: int, complexity: int) -> Comparison:
    """`compare` at one complexity alone, for a first picture: 4 fits instead of 25."""
    chosen = {kind: (_at(each, complexity),) for kind, each in SETTINGS.items()}
    return _compare(data, seed, chosen)


def _at(levels: Sequence[_Level], complexity: int) -> _Level:
    return levels[min(complexity, len(levels)) - 1]


def _compare(data: Points, seed: int, settings: Mapping[str, Sequence[float]]) -> Comparison:
    kept_back = holdout.held_out(data.labels, 0.5, seed)
    training = Points(data.features[~kept_back], data.labels[~kept_back])
    held_out = Points(data.features[kept_back], data.labels[kept_back])
    rescale = scaling.standardise(training.features).to_own_units

    def standard(features: Floats) -> Floats:
        return np.asarray(features * rescale.diagonal()[1:] + rescale[0, 1:])

    seen, unseen = standard(training.features), standard(held_out.features)
    plane = standard(_plane(data)) if data.features.shape[1] <= 2 else None

    def trial(kind: str, setting: float) -> Trial:
        logits = _FITTERS[kind](seen, training.labels, setting)
        return Trial(
            setting,
            training=score(training.labels, logits(seen)),
            held_out=score(held_out.labels, logits(unseen)),
            chances=None if plane is None else expit(logits(plane)).reshape(-1, MAP_SIZE),
        )

    # Distances grow with the number of features, so γ shrinks to keep the same reach.
    gammas = [gamma * min(1, 2 / seen.shape[1]) for gamma in settings["svm"]]
    settings = {**settings, "svm": gammas}
    trials = {kind: [trial(kind, s) for s in each] for kind, each in settings.items()}
    return Comparison(training, held_out, trials)


def fit_logistic(features: Floats, labels: Floats, _setting: float) -> Logits:
    coefficients = logistic.fit(features, labels).coefficients
    return lambda rows: logistic.logits(coefficients, rows)


def fit_tree(features: Floats, labels: Floats, depth: float) -> Logits:
    """Greedy: each split is the one that lowers cross-entropy most, with no looking ahead."""
    return _logits_of(textbook.tree(features, labels, int(depth)))


def fit_network(features: Floats, labels: Floats, units: float) -> Logits:
    """One hidden layer, trained on cross-entropy with a slight penalty on large weights."""
    # scikit-learn's MLPClassifier takes the same steps, but warns whenever its budget of them
    # runs out, and a warning can only be silenced for the whole process.
    chance = np.random.RandomState(0)
    columns, width = features.shape[1], int(units)
    start = _first_weights(columns, width, chance)
    if len(labels) > _LARGE:
        packed = _descend_in_batches(start, features, labels, chance)
    else:
        from scipy.optimize import minimize

        packed = minimize(
            _network_loss,
            start,
            args=(features, labels),
            method="L-BFGS-B",
            jac=True,
            options={"maxiter": 200, "gtol": _FLAT},
        ).x
    return lambda rows: textbook.network(rows, _layers(packed, columns))[1].ravel()


def fit_svm(features: Floats, labels: Floats, gamma: float) -> Logits:
    """An SVM minimises hinge loss. A second, logistic fit turns its scores into probabilities."""
    folds = int(min(3, labels.sum(), (1 - labels).sum()))
    if len(labels) <= _LARGE:
        return _logits_of(textbook.svm(features, labels, gamma, folds))

    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.kernel_approximation import Nystroem
    from sklearn.linear_model import SGDClassifier
    from sklearn.pipeline import make_pipeline

    kernel = Nystroem(gamma=gamma, n_components=60, random_state=0)
    # Five passes are the budget. Without a tolerance, stopping there raises no warning.
    svm = make_pipeline(kernel, SGDClassifier(max_iter=5, tol=None, average=True, random_state=0))
    return _logits_of(CalibratedClassifierCV(svm, cv=folds, ensemble=False).fit(features, labels))


_FITTERS = {"logistic": fit_logistic, "tree": fit_tree, "network": fit_network, "svm": fit_svm}


def _first_weights(columns: int, width: int, chance: np.random.RandomState) -> Floats:
    """Glorot's start: random, and the smaller the wider a layer is."""
    inner, outer = np.sqrt(6 / (columns + width)), np.sqrt(6 / (width + 1))
    first = chance.uniform(-inner, inner, (columns + 1) * width)
    second = chance.uniform(-outer, outer, width + 1)
    return np.concatenate([first[:-width], second[:-1], first[-width:], second[-1:]])


def _layers(packed: Floats, columns: int) -> list[Floats]:
    """The optimiser's flat list, as the two layers' weights and then their biases."""
    width = (len(packed) - 1) // (columns + 2)
    inner, rest = packed[: columns * width], packed[columns * width :]
    return [inner.reshape(columns, width), rest[:width, np.newaxis], rest[width:-1], rest[-1:]]


def _network_loss(packed: Floats, features: Floats, labels: Floats) -> tuple[float, Floats]:
    """The penalised cross-entropy, and its gradient by backpropagation.

    Keep the order of the arithmetic: 200 steps carry a change in the last bit up to the second
    decimal of ℓ, which links show.
    """
    inner, outer, *_ = weights = _layers(packed, features.shape[1])
    hidden, logits = textbook.network(features, weights)
    p, t, rows = expit(logits), labels[:, np.newaxis], len(labels)
    unsure = p.clip(np.finfo(float).eps, 1 - np.finfo(float).eps)  # a finite loss to descend
    cross_entropy = -(xlogy(t, unsure) + xlogy(1 - t, 1 - unsure)).sum() / rows
    squares = inner.ravel() @ inner.ravel() + outer.ravel() @ outer.ravel()
    error = p - t
    blame = error * outer.T * (1 - hidden**2)
    slopes = (
        features.T @ blame + _PENALTY * inner,
        hidden.T @ error + _PENALTY * outer,
        blame.sum(axis=0),
        error.sum(axis=0),
    )
    return cross_entropy + _PENALTY / 2 * squares / rows, np.concatenate(slopes, axis=None) / rows


def _descend_in_batches(
    packed: Floats, features: Floats, labels: Floats, chance: np.random.RandomState
) -> Floats:
    """Adam: each weight steps by its recent mean slope, over that slope's usual size."""
    order = np.arange(len(labels))
    mean, square = np.zeros_like(packed), np.zeros_like(packed)
    steps, lowest, stalled = 0, np.inf, 0
    for _ in range(max(3, 300_000 // len(labels))):
        order, average = order[chance.permutation(len(order))], 0.0
        for batch in np.split(order, range(_BATCH, len(order), _BATCH)):
            height, slope = _network_loss(packed, features[batch], labels[batch])
            average += height * len(batch) / len(order)
            steps += 1
            mean, square = 0.9 * mean + 0.1 * slope, 0.999 * square + 0.001 * slope**2
            rate = 0.02 * np.sqrt(1 - 0.999**steps) / (1 - 0.9**steps)
            packed = packed - rate * mean / (np.sqrt(square) + 1e-8)
        stalled = stalled + 1 if average > lowest - _FLAT else 0
        lowest = min(lowest, average)
        if stalled > _PATIENCE:
            break
    return packed


def _logits_of(classifier: Any) -> Logits:
    return lambda rows: logit(classifier.predict_proba(rows)[:, 1])


def _plane(data: Points) -> Floats:
    """The centres of a grid of cells over the features' extents."""
    centres = (np.arange(MAP_SIZE) + 0.5) / MAP_SIZE
    across, *up = (low + centres * (high - low) for low, high in examples.extents(data))
    grids = np.meshgrid(across, *(values[::-1] for values in up))
    return np.column_stack([grid.ravel() for grid in grids])

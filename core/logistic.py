"""Logistic regression: a coin whose bias depends on x, as p = σ(b + w·x)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from . import checks, loss, scaling, separation
from .checks import Floats
from .errors import InputError

_NEGLIGIBLE_GAIN = 1e-10
_CERTAIN_LOGIT = 15  # p is within a millionth of 0 or 1
_MAX_NEWTON_STEPS = 200
_BLOCK = 4_000  # rows summed at a time, so that they stay in the processor's cache


@dataclass(frozen=True)
class Fit:
    """With `separated` data there is no optimum: ℓ is its limit, and the coefficients are one
    point on the endless way there."""

    coefficients: Floats  # the intercept first, in the data's own units
    log_likelihood: float
    cross_entropy: float
    separated: bool


@dataclass(frozen=True)
class Step:
    weights: Floats
    log_likelihood: float


def logits(coefficients: ArrayLike, features: ArrayLike) -> Floats:
    """z = b + w·x for each row."""
    weights = checks.numbers(coefficients)
    return np.asarray(weights[0] + scaling.as_table(features) @ weights[1:])


def predict(coefficients: ArrayLike, features: ArrayLike) -> Floats:
    """p = σ(z) = 1 / (1 + e^−z): the probability of outcome 1 for each row."""
    return expit(logits(coefficients, features))


def log_likelihood(weights: Floats, design: Floats, labels: Floats) -> float:
    """ℓ, where each row of `design` starts with a 1 for the intercept."""
    margins = (2 * labels - 1) * (design @ weights)
    return -float(loss.costs_from_margins(margins).sum())


def gradient(weights: Floats, design: Floats, labels: Floats) -> Floats:
    """The direction in which ℓ rises fastest: Σ (t − p) · x."""
    return design.T @ (labels - expit(design @ weights))


def gradient_descent(design: Floats, labels: Floats, rate: float) -> Iterator[Step]:
    """Walk down the cross-entropy −ℓ/n, which is the same as walking up ℓ."""
    weights = np.zeros(design.shape[1])
    while True:
        yield Step(weights, log_likelihood(weights, design, labels))
        weights = weights + rate * gradient(weights, design, labels) / len(labels)


def newton(design: Floats, labels: Floats) -> Iterator[Step]:
    """Jump to the top of the parabola that matches ℓ's slope and curvature, and repeat."""
    # A far-out row hides the others' gain until its own is all but used up.
    far = scaling.has_far_rows(design)
    negligible = _NEGLIGIBLE_GAIN / 1000 if far else _NEGLIGIBLE_GAIN
    signs = 2 * labels - 1
    weights = np.zeros(design.shape[1])
    here = Step(weights, log_likelihood(weights, design, labels))
    yield here
    for _ in range(_MAX_NEWTON_STEPS):
        wrong = expit(-signs * (design @ here.weights))  # given to what did not happen
        slope = design.T @ (signs * wrong)
        jump = _divide_by_curvature(slope, design, wrong, far)
        here = _without_overshooting(here, jump, design, labels)
        yield here
        # Large weights blur ℓ with rounding, and a gain smaller than that is not real.
        blur = np.spacing(np.abs(here.weights).max()) * np.sqrt(len(labels))
        if slope @ jump < max(negligible, blur):
            return


def _divide_by_curvature(slope: Floats, design: Floats, p: Floats, far: bool) -> Floats:
    """The curvature is Σ p(1 − p) · x xᵀ."""
    variance = p * (1 - p)
    if not far:
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(p), _BLOCK))
        curvature = sum(design[rows].T * variance[rows] @ design[rows] for rows in blocks)
        jump, _, rank, _ = np.linalg.lstsq(curvature, slope, rcond=1e-12)
        if rank == len(slope):
            return np.asarray(jump, dtype=float)
    # Its square root keeps what squaring rounds away: ordinary rows beside a far-out one, and
    # the nearly flat direction in which the classes separate.
    root = np.linalg.qr(design * np.sqrt(variance)[:, np.newaxis], mode="r")
    inverse = np.linalg.pinv(root)
    return np.asarray(inverse @ (slope @ inverse), dtype=float)


def _without_overshooting(start: Step, jump: Floats, design: Floats, labels: Floats) -> Step:
    floor = start.log_likelihood * (1 + 1e-12)  # allows for rounding in the sum
    while (height := log_likelihood(start.weights + jump, design, labels)) < floor:
        jump = jump / 2
    return Step(start.weights + jump, height)


def fit(features: ArrayLike, labels: ArrayLike) -> Fit:
    """The maximum likelihood coefficients, with no penalty."""
    table, t = observations(features, labels)
    scaled = scaling.decorrelate(table)
    *_, last = newton(scaled.design, t)
    # Where a line separates the classes, Newton goes on until some point is all but certain.
    suspect = np.abs(scaled.design @ last.weights).max() > _CERTAIN_LOGIT
    return Fit(
        coefficients=scaled.to_own_units @ last.weights,
        log_likelihood=last.log_likelihood,
        cross_entropy=-last.log_likelihood / len(t),
        separated=bool(suspect) and separation.is_separated(scaled.design, t),
    )


def observations(features: ArrayLike, labels: ArrayLike) -> tuple[Floats, Floats]:
    """The features as a table and the labels as 0 or 1, once they are fit to be fitted."""
    table, t = scaling.as_table(features), checks.labels(labels)
    checks.paired(table, t)
    if t.min() == t.max():
        raise InputError("one_class_only")
    return table, t

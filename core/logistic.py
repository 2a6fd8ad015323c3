"""Logistic regression: a coin whose bias depends on x, as p = σ(b + w·x)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from . import checks, loss, scaling, separation
from .checks import Floats
from .errors import InputError
from .textbook import logistic as textbook

_NEGLIGIBLE_GAIN = 1e-10
_CERTAIN_LOGIT = 15  # p is within a millionth of 0 or 1
_MAX_NEWTON_STEPS = 200
_BLOCK = 4_000  # rows summed at a time, so that they stay in the processor's cache
_MOST_COUNTED = 1e12  # beyond this, the rounding in the sum outweighs a single row


@dataclass(frozen=True)
class Fit:
    """With `separated` data there is no optimum: ℓ is its limit, and the coefficients are one
    point on the endless way there."""

    coefficients: Floats  # the intercept first, in the data's own units
    log_likelihood: float
    cross_entropy: float
    separated: bool
    separated_in_part: bool = False  # both outcomes lie on the boundary, so the limit is below 0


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
    weights, table = checks.numbers(coefficients), scaling.as_table(features)
    return textbook.predict(weights, np.column_stack([np.ones(len(table)), table]))


def log_likelihood(
    weights: Floats, design: Floats, labels: Floats, counts: Floats | None = None
) -> float:
    """ℓ, where each row of `design` starts with the intercept's 1, and occurs `counts` times."""
    if counts is not None:
        return -float(_costs(weights, design, labels) @ counts)
    with np.errstate(over="ignore"):
        height = textbook.log_likelihood(weights, design, labels)
    if height == -np.inf:  # e^−m overflowed on a very confident mistake
        return -float(_costs(weights, design, labels).sum())
    return height


def _costs(weights: Floats, design: Floats, labels: Floats) -> Floats:
    return loss.costs_from_margins((2 * labels - 1) * (design @ weights))


def gradient(weights: Floats, design: Floats, labels: Floats) -> Floats:
    """The direction in which ℓ rises fastest: Σ (t − p) · x."""
    return textbook.gradient(design, labels, textbook.predict(weights, design))


def gradient_descent(
    design: Floats,
    labels: Floats,
    rate: float,
    start: Floats | None = None,
    counts: Floats | None = None,
) -> Iterator[Step]:
    """Walk down the cross-entropy −ℓ/n, which is the same as walking up ℓ."""
    weights = np.zeros(design.shape[1]) if start is None else start
    shares = None if counts is None else design * (counts / counts.sum())[:, np.newaxis]
    while True:
        yield Step(weights, log_likelihood(weights, design, labels, counts))
        if shares is None:
            weights = textbook.gradient_step(weights, design, labels, rate)
        else:
            p = textbook.predict(weights, design)
            weights = weights + rate * textbook.gradient(shares, labels, p)


def newton(
    design: Floats, labels: Floats, start: Floats | None = None, counts: Floats | None = None
) -> Iterator[Step]:
    """Jump to the top of the parabola that matches ℓ's slope and curvature, and repeat."""
    return _newton_on_zeros(design * _mirror(labels), start, counts)


def _mirror(labels: Floats) -> Floats:
    """−1 for each row with outcome 1, which says the same as its negative with outcome 0.

    Then every good p is near 0, where floating point keeps the digits that it loses near 1.
    """
    return (1 - 2 * labels)[:, np.newaxis]


def _newton_on_zeros(design: Floats, start: Floats | None, counts: Floats | None) -> Iterator[Step]:
    # A far-out row hides the others' gain until its own is all but used up.
    far = scaling.has_far_rows(design)
    negligible = _NEGLIGIBLE_GAIN / 1000 if far else _NEGLIGIBLE_GAIN
    weights = np.zeros(design.shape[1]) if start is None else start
    labels = np.zeros(1)  # one 0 stands for every row
    # The slope has each row once in its term, and the curvature twice.
    for_slope = design if counts is None else design * counts[:, np.newaxis]
    for_curvature = design if counts is None else design * np.sqrt(counts)[:, np.newaxis]
    height = partial(log_likelihood, design=design, labels=labels, counts=counts)
    here = Step(weights, height(weights))
    yield here
    for _ in range(_MAX_NEWTON_STEPS):
        p = textbook.predict(here.weights, design)
        slope = textbook.gradient(for_slope, labels, p)
        jump = _jump(slope, for_curvature, p, far)
        here = _without_overshooting(here, jump, height)
        yield here
        # Large weights blur ℓ with rounding, and a gain smaller than that is not real.
        blur = np.spacing(np.abs(here.weights).max()) * np.sqrt(len(design))
        if slope @ jump < max(negligible, blur):
            return


def _jump(slope: Floats, design: Floats, p: Floats, far: bool) -> Floats:
    """The textbook's jump, unless rounding has spoilt the curvature that it divides by."""
    if not far:
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(p), _BLOCK))
        curvature = np.asarray(sum(textbook.curvature(design[rows], p[rows]) for rows in blocks))
        if np.linalg.matrix_rank(curvature, rtol=1e-12) == len(slope):
            return textbook.newton_jump(slope, curvature)
    # Its square root keeps what squaring rounds away: ordinary rows beside a far-out one, and
    # the nearly flat direction in which the classes separate.
    root = np.linalg.qr(design * np.sqrt(p * (1 - p))[:, np.newaxis], mode="r")
    inverse = np.linalg.pinv(root)
    return np.asarray(inverse @ (slope @ inverse), dtype=float)


def _without_overshooting(start: Step, jump: Floats, height: Callable[[Floats], float]) -> Step:
    floor = start.log_likelihood * (1 + 1e-12)  # allows for rounding in the sum
    while (reached := height(start.weights + jump)) < floor:
        jump = jump / 2
    return Step(start.weights + jump, reached)


def fit(features: ArrayLike, labels: ArrayLike, weights: ArrayLike | None = None) -> Fit:
    """The maximum likelihood coefficients, with no penalty. A weight is a count of like rows."""
    table, t = observations(features, labels)
    counts, unit, total = None, 1.0, float(len(t))
    if weights is not None:
        given = checks.weights(weights, table)
        table, t = observations(table[given > 0], t[given > 0])
        counts, unit = _in_whole_rows(given[given > 0])
        total = float(counts.sum())
    scaled = scaling.decorrelate(table)
    mirrored = np.multiply(scaled.design, _mirror(t), out=scaled.design)  # a copy costs 15% more
    *_, last = _newton_on_zeros(mirrored, None, counts)
    # Where a line separates the classes, Newton goes on until some point is all but certain.
    suspect = np.abs(mirrored @ last.weights).max() > _CERTAIN_LOGIT
    separated = bool(suspect) and separation.is_separated(mirrored, np.zeros(len(t)))
    return Fit(
        coefficients=scaled.to_own_units @ last.weights,
        log_likelihood=unit * last.log_likelihood,
        cross_entropy=-last.log_likelihood / total,
        separated=separated,
        # The limit is 0, unless some row cannot be got right. Such a row costs at least log 2.
        separated_in_part=separated and last.log_likelihood < -0.5,
    )


def _in_whole_rows(weights: Floats) -> tuple[Floats, float]:
    """Counts of at least 1, which is what the tolerances assume, and the weight of one."""
    unit = min(float(weights.min()), 1.0)
    if weights.max() > unit * _MOST_COUNTED:
        raise InputError("weight_too_large", value=float(weights.max()), limit=unit * _MOST_COUNTED)
    return weights / unit, unit


def observations(features: ArrayLike, labels: ArrayLike) -> tuple[Floats, Floats]:
    """The features as a table and the labels as 0 or 1, once they are fit to be fitted."""
    table, t = scaling.as_table(features), checks.labels(labels)
    checks.paired(table, t)
    if t.min() == t.max():
        raise InputError("one_class_only")
    return table, t

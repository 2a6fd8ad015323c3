"""How well predicted probabilities of outcome 1 explain labels that are 0 or 1."""

import numpy as np
from numpy.typing import ArrayLike

from . import checks
from .checks import Floats
from .errors import InputError
from .textbook import loss as textbook


def factors(labels: ArrayLike, probabilities: ArrayLike) -> Floats:
    """The probability given to what really happened: p for a 1, and 1 − p for a 0."""
    return textbook.factors(*_paired(labels, checks.probabilities(probabilities)))


def likelihood(labels: ArrayLike, probabilities: ArrayLike) -> float:
    """L: the product of the factors."""
    return textbook.likelihood(*_paired(labels, checks.probabilities(probabilities)))


def log_likelihood(labels: ArrayLike, probabilities: ArrayLike) -> float:
    """ℓ = log L: the sum of the factors' logarithms. One factor of 0 makes it −∞."""
    with np.errstate(divide="ignore"):
        return textbook.log_likelihood(*_paired(labels, checks.probabilities(probabilities)))


def cross_entropy(labels: ArrayLike, probabilities: ArrayLike) -> float:
    """−ℓ/n, also called log loss and the mean negative log-likelihood."""
    t, p = _paired(labels, checks.probabilities(probabilities))
    with np.errstate(divide="ignore"):
        return abs(textbook.cross_entropy(t, p))  # never −0.0


def per_row(log_likelihoods: Floats, rows: int) -> Floats:
    """The cross-entropy −ℓ/n that goes with each ℓ."""
    return -log_likelihoods / rows


def costs_from_logits(labels: ArrayLike, logits: ArrayLike) -> Floats:
    """−log of each factor, from z = log(p / (1 − p)): exact even where p rounds to 0 or 1."""
    t, z = _paired(labels, checks.numbers(logits))
    return costs_from_margins(np.where(t == 1, z, -z))


def costs_from_margins(margins: Floats) -> Floats:
    """log(1 + e^−m) without overflow, where m is the logit of what really happened."""
    # A wrong margin costs its own size more than the right one of that size.
    return np.asarray(textbook.cost(np.abs(margins)) - np.minimum(margins, 0))


def _paired(labels: ArrayLike, predictions: Floats) -> tuple[Floats, Floats]:
    t = checks.labels(labels)
    if predictions.ndim != 1:
        raise InputError("wrong_shape")
    checks.paired(predictions, t)
    return t, predictions

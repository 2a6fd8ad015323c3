"""The log-likelihood of a one-feature logistic regression, as a hill over (w, b)."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, logit

from . import logistic, scaling
from .checks import Floats
from .examples import Points
from .training import Run

_CONTOURS = 7


@dataclass(frozen=True)
class Landscape:
    levels: Floats  # values of ℓ, from the top down
    contours: Floats  # levels × points around each × (b, w)
    w_range: tuple[float, float]
    b_range: tuple[float, float]
    height_range: tuple[float, float]
    skyline: Floats  # rows of (w, the highest ℓ that any b gives with it)


def survey(data: Points, run: Run) -> Landscape:
    """Map the ground around the optimum, or around the run where there is no optimum."""
    scaled = scaling.standardise(data.features)
    top, start = run.best.log_likelihood, run.log_likelihood[0]
    depth = 1.5 * max(top - start, 0.05 * len(data.labels))
    levels = top - depth * np.linspace(0, 1, _CONTOURS + 1)[1:] ** 2
    summit = run.best.coefficients
    weights = np.asarray(np.linalg.solve(scaled.to_own_units, summit), dtype=float)
    contours = _contours(weights, levels, scaled.design, data.labels) @ scaled.to_own_units.T
    ground = run.coefficients if run.best.separated else contours[-1]
    margin = (0.25 if run.best.separated else 0.04) * np.ptp(ground, axis=0)
    margin[margin == 0] = 1
    (b_low, w_low), (b_high, w_high) = ground.min(axis=0) - margin, ground.max(axis=0) + margin
    skyline = [(w, highest(w, data)) for w in np.linspace(w_low, w_high, 41)]
    heights = (levels[-1], top + 0.12 * depth)
    return Landscape(levels, contours, (w_low, w_high), (b_low, b_high), heights, np.array(skyline))


def highest(w: float, data: Points) -> float:
    """ℓ with the best b for this w: the b whose predictions average to the share of 1s."""
    z, share = w * data.features[:, 0], data.labels.mean()
    low, high = logit(share) - z.max() - 1, logit(share) - z.min() + 1
    b = brentq(lambda b: expit(z + b).mean() - share, low, high)
    design = np.column_stack([np.ones_like(z), z])
    return logistic.log_likelihood(np.array([b, 1]), design, data.labels)


def _contours(summit: Floats, levels: Floats, design: Floats, labels: Floats) -> Floats:
    """The hill has one top, so walking straight out from it crosses each level once."""
    top = logistic.log_likelihood(summit, design, labels)
    angles = np.linspace(0, 2 * np.pi, 145 if len(labels) < 5_000 else 37)
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    size = max(float(np.linalg.norm(summit)), 1)
    distances = np.append(0, np.geomspace(0.04, 20, 40 if len(labels) < 5_000 else 20)) * size

    def crossings(direction: Floats) -> Floats:
        heights = [
            logistic.log_likelihood(summit + d * direction, design, labels) for d in distances
        ]
        # Near the top the drop grows with the distance squared, so its root is nearly straight.
        drops = np.sqrt(np.maximum.accumulate(top - np.array(heights)).clip(0))
        return np.outer(
            np.interp(np.sqrt(np.maximum(top - levels, 0)), drops, distances), direction
        )

    return np.asarray(summit + np.stack([crossings(d) for d in directions], axis=1))

"""A recorded training run of logistic regression, to be played back step by step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import logistic, loss, rows, scaling
from .checks import Floats
from .errors import InputError
from .examples import Points

Ending: TypeAlias = Literal["optimum", "unstable", "separated", "unfinished"]

MAX_STEPS = 5_000
_SHORT_RUN = 60  # enough to see that a run bounces, or has no end
_ARRIVED = 2e-7  # how close every standardised weight must be to its best value
_WORK_LIMIT = 2e9  # cells visited by one run, so that a large table takes seconds


@dataclass(frozen=True, eq=False)
class Run:
    coefficients: Floats  # one row per step, from step 0; intercept first, in the data's units
    log_likelihood: Floats
    cross_entropy: Floats
    best: logistic.Fit
    ending: Ending

    @property
    def last_step(self) -> int:
        return len(self.log_likelihood) - 1

    @property
    def falls_short(self) -> bool:
        """Whether ℓ ends visibly below its best or, with separated data, its limit."""
        return bool(self.log_likelihood[-1] < self.best.log_likelihood - 5e-5)

    @property
    def setbacks(self) -> int:
        """How many steps lowered ℓ, by more than rounding could."""
        return int((self.log_likelihood[1:] < self.log_likelihood[:-1] * (1 + 1e-9)).sum())


def train(
    features: ArrayLike,
    labels: ArrayLike,
    method: str = "gradient",
    rate: float = 2,
    start: ArrayLike | None = None,
) -> Run:
    """Climb ℓ by "gradient" descent or by "newton", from p = 1/2 or from the coefficients `start`.

    The features are standardised first, so that one learning rate suits any units.
    """
    if method not in ("gradient", "newton"):
        raise InputError("unknown_method", value=method)
    if not 0 < rate < np.inf:
        raise InputError("rate_not_positive", value=rate)
    data = Points(*logistic.observations(features, labels))
    table, t, counts = _fewest_rows(data)
    best = logistic.fit(table, t, counts)
    scaled = scaling.decorrelate(table)
    steps, arrived = list(logistic.newton(scaled.design, t, None, counts)), True
    first_logits = None if start is None else logistic.logits(start, table)
    if method == "gradient":
        best_logits = scaled.design @ steps[-1].weights
        scaled = scaling.standardise(table, counts)
        goal = _weights_for(best_logits, scaled.design)
        first = None if first_logits is None else _weights_for(first_logits, scaled.design)
        affordable = int(_WORK_LIMIT / (len(t) * (table.shape[1] + 30)))
        limit = _SHORT_RUN if best.separated else min(max(affordable, _SHORT_RUN), MAX_STEPS)
        walk = logistic.gradient_descent(scaled.design, t, rate, first, counts)
        steps = _follow(walk, goal, limit)
        arrived = _is_at(steps[-1], goal)
    elif first_logits is not None:
        goal, first = steps[-1].weights, _weights_for(first_logits, scaled.design)
        steps = list(logistic.newton(scaled.design, t, first, counts))
        arrived = np.allclose(steps[-1].weights, goal, rtol=1e-5, atol=1e-5)
    heights = np.array([step.log_likelihood for step in steps])
    return Run(
        coefficients=np.array([step.weights for step in steps]) @ scaled.to_own_units.T,
        log_likelihood=heights,
        cross_entropy=loss.per_row(heights, len(data.labels)),
        best=best,
        ending=_ending(steps, arrived, best.separated),
    )


def _fewest_rows(data: Points) -> tuple[Floats, Floats, Floats | None]:
    """Equal rows take the same steps as one row with their count, for a fraction of the work."""
    if not rows.mostly_repeat(data):
        return data.features, data.labels, None
    counted = rows.merged(data)
    return counted.features, counted.labels, counted.counts


def _weights_for(logits: Floats, design: Floats) -> Floats:
    """Where columns repeat each other, the smallest that will do, which is where descent ends."""
    return np.asarray(np.linalg.lstsq(design, logits, rcond=1e-7)[0], dtype=float)


def _follow(walk: Iterator[logistic.Step], goal: Floats, limit: int) -> list[logistic.Step]:
    steps = [next(walk), next(walk)]
    while len(steps) <= limit and not _is_at(steps[-1], goal):
        if len(steps) > _SHORT_RUN and _got_worse(steps):
            break
        steps.append(next(walk))
    return steps


def _is_at(step: logistic.Step, goal: Floats) -> bool:
    return bool(np.abs(step.weights - goal).max() < _ARRIVED)


def _got_worse(steps: list[logistic.Step]) -> bool:
    """Whether the latest step lowered ℓ, by more than rounding could."""
    return steps[-1].log_likelihood < steps[-2].log_likelihood * (1 + 1e-9)


def _ending(steps: list[logistic.Step], arrived: bool, separated: bool) -> Ending:
    if separated:
        return "separated"
    if arrived:
        return "optimum"
    return "unstable" if _got_worse(steps) else "unfinished"

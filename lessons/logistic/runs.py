"""A training run, and the controls that choose it and play it back."""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from core import training
from core.checks import exact
from core.datasets import Dataset
from core.examples import Points
from core.training import Run
from lessons import points
from lessons.logistic.settings import Settings
from ui.course import Context
from ui.state.settings import OWN
from ui.view.controls import Button, Control, Menu, Segments, Select, Slider
from ui.view.view import Columns
from ui.words import formats

_RATES = tuple(map(exact, (0.01, 0.1, 0.5, 2, 10, 30, 100)))
_TRAIL_POINTS = 70

NOW = {"now": "data('path')[clamp(round(step), 0, length(data('path')) - 1)]"}


def sigmoid(z: str) -> str:
    return f"1 / (1 + exp(-({z})))"


def chosen(settings: Settings, context: Context, data: Dataset[Points]) -> Run:
    return context.memory.compute(train, data, settings.method, settings.learning_rate)


def train(data: Points, method: str, rate: Fraction) -> Run:
    return training.train(data.features, data.labels, method, float(rate))


def controls(settings: Settings, context: Context, run: Run) -> list[list[Control[Settings]]]:
    say, rate = context.say, settings.learning_rate
    rates = {r: say("rate_option", rate=formats.typed(r)) for r in sorted({*_RATES, rate})}
    breakages: list[Button[Settings]] = [
        Button("too_fast", lambda s: s.training("hours", Fraction(30))),
        Button("separable", lambda s: s.training("separable"), say("data.separable.name")),
        Button("mistake", lambda s: s.training("mistake"), say("data.mistake.name")),
    ]
    step = min(settings.step, run.last_step)
    return [
        [
            points.chooser(settings, context, also=_rewound),
            Segments("method", also=_rewound),
            Select("rate", rates, settings.method == "gradient", value=rate, also=_rewound),
            Menu("break_it", breakages),
        ],
        [Slider("step", end=run.last_step, player=True, value=step)],
    ]


def adopt(settings: Settings, _context: Context, here: bool) -> Settings:
    leave = here and settings.scene == "by_hand"  # it keeps its own three points
    return replace(settings, data=OWN, rate=None, step=0, scene=None if leave else settings.scene)


def _rewound(settings: Settings) -> Settings:
    return replace(settings, step=0)


def path(run: Run) -> Columns:
    steps = np.arange(run.last_step + 1)
    trail = np.geomspace(1, run.last_step, _TRAIL_POINTS).round()
    # A bouncing run needs every step; a smooth one only enough to look smooth.
    drawn = np.isin(steps, [0, *trail]) | (run.ending == "unstable") & (steps < 200)
    losses = {"step": steps, "drawn": drawn, "log": run.log_likelihood, "loss": run.cross_entropy}
    return losses | dict(zip("bwv", run.coefficients.T, strict=False))

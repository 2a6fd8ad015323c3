"""A training run, and the controls that choose it and play it back."""

from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np
from markupsafe import Markup

from core import training
from core.checks import exact
from core.datasets import Dataset, Origin
from core.errors import InputError
from core.examples import Points
from core.training import MAX_STEPS, Run
from lessons import points
from lessons.logistic import drawn
from lessons.logistic.settings import Settings
from ui.course import Context
from ui.state.settings import OWN
from ui.view.controls import Button, Change, Control, Drawer, Menu, Segments, Select, Slider
from ui.view.view import Columns
from ui.words import formats

_RATES = tuple(map(exact, (0.01, 0.1, 0.5, 2, 10, 30, 100)))
_TRAIL_POINTS = 70

NOW = "data('path')[clamp(round(step), 0, length(data('path')) - 1)]"


@dataclass(frozen=True)
class Attempt:
    run: Run | None  # there is none without both outcomes
    remark: Markup | None


def attempt(settings: Settings, context: Context, data: Dataset[Points]) -> Attempt:
    may_be_few = drawn.can_be_changed(settings) or data.origin is Origin.CLASS
    remark = drawn.remark(context.say, data.content) if may_be_few else None
    try:
        return Attempt(chosen(settings, context, data), remark)
    except InputError as error:
        return Attempt(None, remark or context.say.problem(error))


def chosen(
    settings: Settings,
    context: Context,
    data: Dataset[Points],
    start: tuple[float, float] | None = None,
) -> Run:
    return context.memory.compute(train, data, settings.method, settings.learning_rate, start)


def train(
    data: Points, method: str, rate: Fraction, start: tuple[float, float] | None = None
) -> Run:
    return training.train(data.features, data.labels, method, float(rate), start)


def controls(
    settings: Settings, context: Context, run: Run | None, drawer: Drawer[Settings] | None
) -> list[list[Control[Settings]]]:
    say, rate = context.say, settings.learning_rate
    rates = {r: say("rate_option", rate=formats.typed(r)) for r in sorted({*_RATES, rate})}
    breakages: list[Button[Settings]] = [
        Button("too_fast", lambda s: s.training("hours", Fraction(30))),
        Button("separable", lambda s: s.training("separable"), say("data.separable.name")),
        Button("mistake", lambda s: s.training("mistake"), say("data.mistake.name")),
    ]
    last = run.last_step if run else 0
    return [
        [
            points.chooser(settings, context, also=Settings.rewound),
            Segments("method", also=from_the_start),
            Select("rate", rates, settings.method == "gradient", value=rate, also=from_the_start),
            Menu("break_it", breakages),
            *([drawer] if drawer else []),
        ],
        [Slider("step", end=last, player=True, value=min(settings.step, last))],
    ]


def refitting(settings: Settings) -> Change[Settings]:
    """Changed points go straight to the end of their run, so that the fit answers them."""
    return drawn.adopting(drawn.example_of(settings), step=MAX_STEPS)


def adopt(settings: Settings, _context: Context, here: bool) -> Settings:
    leave = here and settings.scene == "softmax"  # it keeps its own data
    return replace(settings.rewound(), data=OWN, rate=None, scene=None if leave else settings.scene)


def from_the_start(settings: Settings) -> Settings:
    return replace(settings, step=0)


def path(run: Run | None) -> Columns:
    if not run:
        return {"step": [0], "b": [0], "w": [0]}
    steps = np.arange(run.last_step + 1)
    trail = np.geomspace(1, run.last_step, _TRAIL_POINTS).round()
    # A bouncing run needs every step; a smooth one only enough to look smooth.
    kept = np.isin(steps, [0, *trail]) | (run.ending == "unstable") & (steps < 200)
    losses = {"step": steps, "drawn": kept, "log": run.log_likelihood, "loss": run.cross_entropy}
    return losses | dict(zip("bwv", run.coefficients.T, strict=False))

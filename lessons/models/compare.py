"""Four kinds of model under one ruler. Every number is worked out in `core.models`."""

import math
from dataclasses import replace

from markupsafe import Markup

from core import models
from core.datasets import Dataset
from core.errors import InputError
from core.examples import Points
from core.models import Comparison
from core.textbook import loss
from core.textbook import models as textbook
from lessons import points
from lessons.models import compare_charts
from lessons.models.settings import Settings
from ui.course import Context, scene
from ui.state.settings import OWN, next_seed
from ui.view.controls import Button, Control, Slider
from ui.view.view import Chart, View, columns
from ui.words import formats
from ui.words.catalogue import Words

_DRAWN_OF_EACH = points.MOST_DRAWN // 2


@scene(textbook.tree, textbook.network, textbook.svm, loss.cost)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, data = context.say, points.chosen(settings.data, context)
    new_split = Button[Settings]("new_split", lambda s: replace(s, seed=next_seed(s.seed)))
    controls: list[list[Control[Settings]]] = [
        [points.chooser(settings, context), Slider("complexity"), new_split]
    ]
    try:
        compared, images = context.memory.compute(with_maps, data, settings.seed)
    except InputError as error:
        return View(settings, say, controls=controls, result=[say.problem(error)])
    width = len(data.features)
    used = len(compared.training.labels) + len(compared.held_out.labels)
    key = say.html("key", one=data.one, zero=data.zero)
    return View(
        settings,
        say,
        controls=controls,
        panels=[_model_chart(say, data, compared, kind, images[kind]) for kind in images],
        layout="tall",
        notes=[
            key if width <= 2 else say.html("unmapped", count=width),
            *points.remarks(say, data, used=used),
        ],
        result=_verdict(say, compared, settings.complexity),
    )


def adopt(settings: Settings, _context: Context, here: bool) -> Settings:
    return replace(settings, data=OWN, scene=None if here else settings.scene)


def with_maps(data: Points, seed: int) -> tuple[Comparison, dict[str, list[str]]]:
    compared = models.compare(models.affordable(data), seed)
    return compared, {
        kind: ["" if t.chances is None else compare_charts.shaded(t.chances) for t in trials]
        for kind, trials in compared.trials.items()
    }


def _verdict(say: Words, compared: Comparison, complexity: int) -> list[Markup | None]:
    trials = compared.at(complexity)
    names = {kind: say(f"{kind}_name") for kind in trials}
    order = " > ".join(" = ".join(names[kind] for kind in tied) for tied in models.ranking(trials))
    infinite = [names[kind] for kind, t in trials.items() if math.isinf(t.held_out.cross_entropy)]
    return [
        say.html("result", order=order, count=len(compared.held_out.labels)),
        say.html("infinite", names=say.listed(infinite)) if infinite else None,
    ]


def _model_chart(
    say: Words, data: Dataset[Points], compared: Comparison, kind: str, images: list[str]
) -> Chart:
    levels = range(1, 9)
    trials = [
        (
            level,
            say(f"{kind}_setting", value=formats.short(trial.setting)),
            images[min(level, len(images)) - 1],
            *vars(trial.training).values(),
            *vars(trial.held_out).values(),
        )
        for level, trial in ((level, compared.at(level)[kind]) for level in levels)
    ]
    names = "complexity setting image training_log training_loss held_out_log held_out_loss"
    tables = {"trials": columns(names, trials)}
    constants = {"model_name": say(f"{kind}_title"), "lowest": -len(compared.held_out.labels)}
    if len(data.features) > 2:
        return Chart(compare_charts.unmapped_model, tables, constants)
    halves = (points.drawn(half, _DRAWN_OF_EACH) for half in (compared.training, compared.held_out))
    drawn = [
        (*point, bool(held))
        for held, half in enumerate(halves)
        for point in zip(*half.values(), strict=True)
    ]
    tables["points"] = columns("x y label held_out", drawn)
    outcome = {"y_title": say("outcome"), "y_domain": [-0.15, 1.15]}
    return Chart(compare_charts.mapped_model, tables, outcome | points.constants(data) | constants)

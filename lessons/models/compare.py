"""Four kinds of model under one ruler. Every number is worked out in `core.models`."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from core import drawing, examples, models
from core.datasets import Origin
from core.drawing import Placed
from core.errors import InputError
from core.examples import Points
from core.models import Comparison
from core.piles import stack
from core.textbook import loss
from core.textbook import models as textbook
from lessons import piles, points
from lessons.models import compare_charts, maps
from lessons.models.settings import KINDS, Settings
from ui.charts.expressions import fill
from ui.course import Context, scene
from ui.state.settings import OWN, next_seed
from ui.view.controls import Button, Control, Drawer, Segments, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, Columns, View, columns
from ui.words import formats
from ui.words.catalogue import Words, clipped

_LEVELS = range(1, 9)


class Fitted(NamedTuple):
    plain: Comparison  # without the added points
    compared: Comparison
    images: dict[str, list[str]]


@scene(textbook.tree, textbook.network, textbook.svm, loss.cost)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, data = context.say, points.chosen(settings.data, context)
    width = len(data.features)
    can_add = _can_add(data.content)
    added = settings.added if can_add else ()
    row: list[Control[Settings]] = [
        points.chooser(settings, context, also=lambda now: replace(now, added=())),
        Slider("complexity"),
        Button("new_split", lambda s: replace(s, seed=next_seed(s.seed))),
    ]
    if can_add:
        row += [Segments("adding"), Drawer("edit_added", points.typed(say, "added", added))]
    remarks = points.remarks(say, data)
    try:
        plain, compared, images = fitted(settings, context)
    except InputError as error:
        return View(settings, say, controls=[row], notes=remarks, result=[say.problem(error)])
    trials = {kind: _trials(say, compared, kind, images[kind]) for kind in KINDS}
    scale = {"lowest": -len(compared.held_out.labels)}
    used, verdict = plain.used, _verdict(say, compared, settings)
    if (count := len(used.labels)) < len(data.content.labels):
        remarks.append(say.html("points.partly_used", count=count))
    if width > 2:
        return View(
            settings,
            say,
            controls=[row],
            panels=[Chart(compare_charts.alone, {"trials": t}, scale) for t in trials.values()],
            notes=[say.html("unmapped", count=width), *remarks],
            result=verdict,
        )
    large = {"trials": trials[settings.model]}
    others = [trials[kind] for kind in KINDS if kind != settings.model]
    small = {name: [value for each in others for value in each[name]] for name in others[0]}
    placed = {"added": dict(zip(("x", "y", "label"), np.reshape(added, (-1, 3)).T, strict=True))}
    outcome = {"y_title": clipped(data.outcome or say("outcome")), "y_domain": [-0.15, 1.15]}
    # The maps are painted over the rows that the models got, which may reach less far than all.
    axes = outcome | points.constants(data, examples.extents(used))
    stacked, (zero, one) = stack(used, points.MOST_DRAWN), points.outcome_names(data)
    shown = piles.columns(stacked, used, held_out=np.arange(count) >= len(plain.training.labels))
    if added:
        extra = drawing.as_points(added, width=2)
        shown["added_piles"] = piles.columns(stack(extra, len(added)), extra)["piles"]
    return View(
        settings,
        say,
        controls=[row],
        hint="hint_add" if can_add else "hint_choose",
        panels=[
            Chart(
                maps.large,
                large | placed | shown,
                axes,
                gestures=_adding(say, settings) if can_add else (),
            ),
            Chart(
                compare_charts.beside,
                large | placed | {"others": small},
                axes | scale,
                gestures=[_choosing(say)],
            ),
        ],
        layout="wide-left tall",
        notes=[
            say.html("key", one=one, zero=zero),
            piles.remark(say, stacked),
            *remarks,
            points.sampled(say, stacked, count),
        ],
        result=[_bending(say, plain, compared, settings), *verdict] if added else verdict,
    )


def _can_add(data: Points) -> bool:
    """Among thousands, one more point would bend nothing."""
    count, width = data.features.shape
    return bool(width == 2 and count <= points.MOST_DRAWN)


def fitted(settings: Settings, context: Context) -> Fitted:
    data = points.chosen(settings.data, context)
    plain, images = context.memory.compute(with_maps, data, settings.seed)
    if not (settings.added and _can_add(data.content)):
        return Fitted(plain, plain, images)
    own = replace(data, origin=Origin.TYPED) if data.origin.is_public else data
    return Fitted(plain, *context.memory.compute(with_maps, own, settings.seed, settings.added))


def adopt(settings: Settings, _context: Context, here: bool) -> Settings:
    return replace(settings, data=OWN, added=(), scene=None if here else settings.scene)


def with_maps(
    data: Points, seed: int, added: Placed = ()
) -> tuple[Comparison, dict[str, list[str]]]:
    extra = drawing.as_points(added, width=2) if added else None
    compared = models.compare(models.affordable(data), seed, extra)
    return compared, {
        kind: ["" if t.chances is None else maps.shaded(t.chances) for t in trials]
        for kind, trials in compared.trials.items()
    }


def _adding(say: Words, settings: Settings) -> list[Gesture[Settings]]:
    at = f"x: {points.under_the_hand('x')}, y: {points.under_the_hand('y')}"
    return points.gestures(
        say,
        "added",
        new=f"{at}, label: {settings.adding}",
        moved=f"{at}, label: datum.label",
        features="x: datum.x, y: datum.y",
        place="'(' + datum.x + ', ' + datum.y + ')'",
    )


def _choosing(say: Words) -> Gesture[Settings]:
    name = fill(say.template("enlarge"), name="datum.name")
    return Gesture("thumbnail", tap={"model": "datum.kind"}, label=name)


def _verdict(say: Words, compared: Comparison, settings: Settings) -> list[Markup | None]:
    trials = compared.at(settings.complexity)
    if compared.separated:
        del trials["logistic"]
    names = {kind: say(f"{kind}_name") for kind in trials}
    order = " > ".join(" = ".join(names[kind] for kind in tied) for tied in models.ranking(trials))
    infinite = [names[kind] for kind, t in trials.items() if math.isinf(t.held_out.cross_entropy)]
    unranked = "unranked_in_part" if compared.separated_in_part else "unranked"
    return [
        say.html("result", order=order, count=len(compared.held_out.labels)),
        say.html(unranked) if compared.separated else None,
        say.html("infinite", names=say.listed(infinite)) if infinite else None,
    ]


def _bending(say: Words, plain: Comparison, bent: Comparison, settings: Settings) -> Markup:
    """What each model gives to the latest point, without the added points and with them."""
    latest = drawing.as_points(settings.added[-1:], width=2)
    before, after = (each.at(settings.complexity) for each in (plain, bent))
    changes = (
        say(
            "bend",
            name=say(f"{kind}_name"),
            before=formats.percent(before[kind].factors(latest)[0]),
            after=formats.percent(after[kind].factors(latest)[0]),
        )
        for kind in KINDS
    )
    return say.html("bends", changes=say.listed(changes))


def _trials(say: Words, compared: Comparison, kind: str, images: list[str]) -> Columns:
    trials = [
        (
            kind,
            say(f"{kind}_title"),
            say(f"{kind}_name"),
            level,
            say(f"{kind}_setting", value=formats.short(trial.setting)),
            images[min(level, len(images)) - 1],
            *vars(trial.training).values(),
            *vars(trial.held_out).values(),
        )
        for level, trial in ((level, compared.at(level)[kind]) for level in _LEVELS)
    ]
    scores = "training_log training_loss held_out_log held_out_loss"
    return columns(f"kind title name complexity setting image {scores}", trials)

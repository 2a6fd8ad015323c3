"""The learner's own points: how they are chosen, shown, changed and spoken of."""

from dataclasses import replace
from typing import Any

import altair as alt
from markupsafe import Markup

from core import drawing, examples
from core.datasets import Dataset, Origin, digest
from core.examples import Points
from lessons import points
from lessons.logistic import heaps
from lessons.logistic.settings import DRAWN, ONE_FEATURE, Settings
from ui.charts.handles import surface, touchable
from ui.charts.marks import Layer, dot, rows
from ui.charts.palette import BY_LABEL, SHAPE_BY_LABEL
from ui.course import Context
from ui.view.controls import Change, Control, Drawer
from ui.view.gestures import Gesture
from ui.view.view import Columns
from ui.words.catalogue import Words

BLANK_AXIS = (0.0, 6.0)


def own(settings: Settings, context: Context) -> Dataset[Points]:
    """They keep the names of the example that they began as."""
    say = context.say.within(f"data.{settings.copy_of or DRAWN}")
    names = (say("x"),), say("zero"), say("one")
    return Dataset(DRAWN, Origin.TYPED, digest(settings.points), settings.drawn, *names)


def chosen(settings: Settings, context: Context) -> Dataset[Points]:
    return (
        own(settings, context) if settings.data == DRAWN else points.chosen(settings.data, context)
    )


def can_be_changed(settings: Settings) -> bool:
    """A link holds one feature, and nothing of an upload."""
    return settings.data in (DRAWN, *ONE_FEATURE)


def example_of(settings: Settings) -> str | None:
    return settings.copy_of if settings.data == DRAWN else settings.data


def columns(data: Points) -> dict[str, Columns]:
    """The points' fields are in the order of the link's `x:outcome`."""
    return {"points": {"x": data.features[:, 0], "label": data.labels}, "tall": heaps.tall(data)}


def constants(data: Dataset[Points], example: str | None) -> dict[str, object]:
    usual = examples.extents(examples.POINTS[example]())[0] if example else BLANK_AXIS
    return points.constants(data, [drawing.frame(data.content, usual)])


def adopting(example: str | None, **changes: Any) -> Change[Settings]:
    """What follows a change to the points: they are now the learner's own."""
    return lambda now: replace(now.rewound(), data=DRAWN, copy_of=example, **changes)


def gestures(say: Words, adopt: Change[Settings]) -> list[Gesture[Settings]]:
    place = f"x: {points.under_the_hand('x')}, label: hand.y > 0.5 ? 1 : 0"
    return points.gestures(say, "points", place, "x: datum.x", "datum.x", adopt)


def drawer(
    say: Words, data: Points, adopt: Change[Settings], *more: Control[Settings]
) -> Drawer[Settings]:
    return Drawer(
        "edit_points", [*points.typed(say, "points", drawing.as_placed(data), adopt), *more]
    )


def remark(say: Words, data: Points) -> Markup | None:
    """Whatever keeps these points from having one best curve, except their being separated."""
    share = drawing.share_of_ones(data)
    if share is None:
        return say.html("no_points")
    if share in (0, 1):
        return say.html("only_ones" if share else "only_zeros")
    return say.html("same_x", share=share) if drawing.is_constant(data) else None


def counting(say: Words, data: Points) -> Markup | None:
    return say.html("numbers_count") if len(heaps.tall(data)["n"]) else None


def marks(size: float) -> list[Layer]:
    """Identical points pile up towards the middle, so that each can be counted and taken."""
    piled = termed().transform_window(nth="row_number()", groupby=["x", "label"])
    height, area = heaps.height("datum.nth"), f"{size * size} * em * em"
    return [
        surface("add"),
        touchable(
            "point", dot("datum.x", height, BY_LABEL, piled, shape=SHAPE_BY_LABEL, size=area)
        ),
        heaps.numbers(),
    ]


def termed() -> alt.Chart:
    return rows("points", term="'point' + datum.index")

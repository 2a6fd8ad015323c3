"""Points to classify, as logistic regression and the model comparison both use them."""

from dataclasses import replace
from typing import Any

import numpy as np
from markupsafe import Markup

from core import examples
from core.checks import Floats
from core.datasets import Dataset, Origin, built_in
from core.examples import Points
from ui.course import Context
from ui.state.settings import OWN, S, declared
from ui.view.controls import Change, Select
from ui.words.catalogue import Words, clipped

MOST_DRAWN = 400


def chosen(name: str, context: Context) -> Dataset[Points]:
    if name == OWN and context.upload:
        return context.upload
    points, say = examples.POINTS[name](), context.say.within(f"data.{name}")
    features = tuple(say(axis) for axis in "xy"[: points.features.shape[1]])
    return replace(built_in(name, points), features=features, zero=say("zero"), one=say("one"))


def chooser(settings: S, context: Context, also: Change[S] | None = None) -> Select[S]:
    parameter: Any = declared(type(settings))["data"]
    labels = {name: context.say(f"data.{name}.name") for name in parameter.options if name != OWN}
    own = {OWN: context.say("data_own")} if context.upload else {}
    return Select("data", labels | own, also=also)


def drawn(points: Points, most: int = MOST_DRAWN) -> dict[str, Floats]:
    """Chart width for all the points, or for a fixed sample of them if they are many."""
    count, width = points.features.shape
    chosen = np.sort(np.random.default_rng(0).permutation(count)[:most])
    x, label = points.features[chosen, 0], points.labels[chosen]
    return {"x": x, "y": points.features[chosen, 1] if width > 1 else label, "label": label}


def remarks(
    say: Words, data: Dataset[Points], drawn: bool = True, used: int | None = None
) -> list[Markup]:
    """What a visitor must know about their own data: its outcome 1, and what is not shown."""
    if data.origin is Origin.BUILT_IN:
        return []
    count, width = data.content.features.shape
    said = [say.html("points.own", count=count, one=clipped(data.one))]
    said += [say.note(note) for note in data.notes if note.code == "rows_left_out"]
    if used and used < count:
        said.append(say.html("points.partly_used", count=used))
    if drawn and count > MOST_DRAWN and width <= 2:
        said.append(say.html("points.sampled", shown=MOST_DRAWN, count=used or count))
    return said


def constants(data: Dataset[Points]) -> dict[str, object]:
    """For a chart: the extent and the name of each drawn feature, and the outcomes' names."""
    found: dict[str, object] = {"zero_name": clipped(data.zero), "one_name": clipped(data.one)}
    for axis, name, extent in zip(
        "xy", data.features, examples.extents(data.content), strict=False
    ):
        found |= {f"{axis}_title": clipped(name), f"{axis}_domain": list(extent)}
    return found

"""Points to classify, as logistic regression and the model comparison both use them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from markupsafe import Markup

from core import drawing, examples
from core.checks import Floats
from core.datasets import Dataset, Origin, built_in
from core.examples import Points
from ui.charts import expressions as ex
from ui.course import Context
from ui.state.settings import OWN, S, declared
from ui.view.controls import Bound, Button, Change, Control, ParsedField, Select
from ui.view.gestures import Gesture
from ui.words.catalogue import Words, clipped
from ui.words.markup import tag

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
    return Select("data", labels | context.upload_option, also=also)


def drawn(points: Points, most: int = MOST_DRAWN) -> dict[str, Floats]:
    """Chart columns for all the points, or for a fixed sample of them if they are many."""
    count, width = points.features.shape
    chosen = np.sort(np.random.default_rng(0).permutation(count)[:most])
    x, label = points.features[chosen, 0], points.labels[chosen]
    return {"x": x, "y": points.features[chosen, 1] if width > 1 else label, "label": label}


def remarks(
    say: Words, data: Dataset[Points], drawn: bool = True, used: int | None = None
) -> list[Markup]:
    """What a visitor must know about their own data: its outcome 1, and what is not shown."""
    if data.origin not in (Origin.UPLOADED, Origin.CLASS):
        return []
    count, width = data.content.features.shape
    key = "points.pooled" if data.origin is Origin.CLASS else "points.own"
    said = [say.html(key, count=count, one=clipped(data.one))]
    said += [say.note(note) for note in data.notes if note.code in ("counted", "rows_left_out")]
    if used and used < count:
        said.append(say.html("points.partly_used", count=used))
    if drawn and count > MOST_DRAWN and width <= 2:
        said.append(say.html("points.sampled", shown=MOST_DRAWN, count=used or count))
    return said


def constants(
    data: Dataset[Points], extents: Sequence[tuple[float, float]] = ()
) -> dict[str, object]:
    """For a chart: the extent and the name of each drawn feature, and the outcomes' names."""
    found: dict[str, object] = {"zero_name": clipped(data.zero), "one_name": clipped(data.one)}
    extents = extents or examples.extents(data.content)
    for axis, name, extent in zip("xy", data.features, extents, strict=False):
        found |= {f"{axis}_title": clipped(name), f"{axis}_domain": list(extent)}
        found[f"{axis}_grain"] = drawing.grain(extent)
    return found


def under_the_hand(axis: str) -> str:
    """A round number on this axis, and never quite at its end."""
    low, high = f"{axis}_domain[0]", f"{axis}_domain[1]"
    rim = f"0.015 * ({high} - {low})"
    return ex.nearest(f"clamp(hand.{axis}, {low} + {rim}, {high} - {rim})", f"{axis}_grain")


def gestures(
    say: Words,
    name: str,
    new: str,
    features: str,
    place: str,
    also: Change[S] | None = None,
    moved: str = "",
) -> list[Gesture[S]]:
    """Add, drag, flip and remove the points of the data set and link parameter `name`.

    `new` and `moved` are the fields of a point under the hand, and `features` those of the point
    touched. `place` says where that is, in words.
    """
    beyond = "max(-hand.px, hand.px - width, -hand.py, hand.py - height) > 2.5 * em"
    return [
        Gesture("add", tap={name: f"{{{new}}}"}, also=also),
        Gesture(
            "point",
            drag={name: f"{beyond} ? null : {{{moved or new}}}"},
            tap={name: f"{{{features}, label: 1 - datum.label}}"},
            delete={name: "null"},
            along="xy",
            label=ex.fill(say.template("points.name"), place=place, outcome="datum.label"),
            keys=say("points.keys"),
            also=also,
        ),
    ]


def typed(
    say: Words, name: str, placed: drawing.Placed, also: Change[S] | None = None
) -> list[Control[S]]:
    """The same without a pointer."""
    apply = Bound(name, also=also).apply
    return [
        ParsedField(name, drawing.write(placed, ", "), say(f"{name}_example"), apply),
        tag("p", say.html(f"{name}_help"), " ", say.html("points.help"), css="note"),
        Button("clear", lambda now: apply(now, ""), say("points.clear"), enabled=bool(placed)),
    ]

"""Points to classify, as logistic regression and the model comparison both use them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from core import drawing, examples, piles, rows
from core.datasets import Dataset, Origin, built_in, digest
from core.examples import Points
from core.piles import Piles
from ui.charts import expressions as ex
from ui.course import Context
from ui.state.settings import OWN, S, declared
from ui.view.controls import Bound, Button, Change, Control, ParsedField, Select
from ui.view.gestures import Gesture
from ui.words.catalogue import Words, clipped
from ui.words.markup import tag

MOST_DRAWN = 400
_LONGEST_PART = 18  # characters of a column's name, or of its value, where a chart shows both


def chosen(name: str, context: Context) -> Dataset[Points]:
    if name == OWN and context.upload:
        return replace(
            context.upload, content=context.memory.compute(rows.canonical, context.upload)
        )
    points, say = examples.POINTS[name](), context.say.within(f"data.{name}")
    features = tuple(say(axis) for axis in "xy"[: points.features.shape[1]])
    return replace(built_in(name, points), features=features, zero=say("zero"), one=say("one"))


def chooser(settings: S, context: Context, also: Change[S] | None = None) -> Select[S]:
    parameter: Any = declared(type(settings))["data"]
    labels = {name: context.say(f"data.{name}.name") for name in parameter.options if name != OWN}
    return Select("data", labels | context.upload_option, also=also)


def first_feature(data: Dataset[Points]) -> Dataset[Points]:
    if len(data.features) == 1:
        return data
    content, identity = examples.first_feature(data.content), digest(data.digest, "first feature")
    return replace(data, content=content, digest=identity, features=data.features[:1])


def listed(data: Points) -> list[tuple[float, ...]]:
    """For a notebook: each row's features, and then its outcome."""
    return [(*features, int(label)) for *features, label in drawing.as_placed(data)]


def stacked(data: Dataset[Points], context: Context) -> Piles:
    return context.memory.compute(piles.stack, data, MOST_DRAWN)


def remarks(say: Words, data: Dataset[Points], only_first: bool = False) -> list[Markup]:
    """What a visitor must know about the data: their own outcome 1, and what is left out."""
    said, count = [], len(data.content.labels)
    if data.origin is Origin.CLASS:
        said.append(say.html("points.pooled", count=count, one=clipped(data.one)))
    elif data.origin is Origin.UPLOADED:
        outcome = clipped(data.outcome or say("points.outcome"))
        said.append(say.html("points.own", count=count, outcome=outcome, one=clipped(data.one)))
    said += [say.note(note) for note in data.notes if note.code in ("counted", "rows_left_out")]
    if only_first and (width := len(data.features)) > 1:
        said.append(say.html("points.first_only", count=width, name=clipped(data.features[0])))
    return said


def sampled(say: Words, shown: Piles, count: int) -> Markup | None:
    return say.html("points.sampled", shown=MOST_DRAWN, count=count) if shown.is_sample else None


def unused(say: Words, is_chosen: bool) -> list[Markup]:
    """For a scene that cannot take the data of its lesson."""
    return [say.html("points.unused")] if is_chosen else []


def outcome_names(data: Dataset[Points]) -> tuple[str, str]:
    """Of 0 and 1. A column's values, such as "yes" or "2", say little without its name."""
    if not data.outcome:
        return clipped(data.zero), clipped(data.one)
    column, zero, one = (clipped(n, _LONGEST_PART) for n in (data.outcome, data.zero, data.one))
    return f"{column} = {zero}", f"{column} = {one}"


def coded_names(data: Dataset[Points]) -> list[str]:
    """For a notebook's legend, where two names that were clipped alike must still differ."""
    return [f"{digit}: {name}" for digit, name in enumerate(outcome_names(data))]


def constants(
    data: Dataset[Points], extents: Sequence[tuple[float, float]] = ()
) -> dict[str, object]:
    """For a chart: the extent and the name of each drawn feature, and the outcomes' names."""
    found: dict[str, object] = {}
    values, names = (data.zero, data.one), outcome_names(data)
    for key, digit, value, name in zip(("zero", "one"), "01", values, names, strict=True):
        coded = name if value == digit else f"{digit}: {name}"
        found |= {
            f"{key}_name": name,
            f"{key}_coded": coded if data.outcome else f"{digit} = {name}",
        }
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

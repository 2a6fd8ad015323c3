"""The few marks and the one frame that every chart is made of.

Positions, colours and texts are Vega expressions. Lengths are in `em`, the size of the chart's
text, so that present mode enlarges everything together.
"""

import re
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, TypeAlias

import altair as alt
from altair.utils.schemapi import disable_debug_mode

from ui.charts.expressions import fill
from ui.words import Words

# Validating each object as it is made takes seconds per page; the browser tests draw every spec.
disable_debug_mode()

Spec: TypeAlias = dict[str, Any]
Layer: TypeAlias = alt.Chart | alt.LayerChart

# The style sheet gives these their light or dark colours, so one spec serves both themes.
ONE, ZERO, LIKE, LOG, LOSS, INK, MUTED, FAINT, PAPER = (
    f"'var(--{name})'"
    for name in ("one", "zero", "like", "log", "loss", "ink", "muted", "faint", "paper")
)
BY_LABEL = f"datum.label ? {ONE} : {ZERO}"
SHAPE_BY_LABEL = "datum.label ? 'circle' : 'square'"
DASHED = [5, 4]

_EM = "14"
# Mentioning `width` makes Vega work this out again when the window changes.
_PRESENT_EM = (
    "0 * width + (windowSize()[0] < 900 ? 14"
    " : max(18, min(windowSize()[0] / 71.1, windowSize()[1] / 40)))"
)
_building = threading.Lock()


@dataclass(frozen=True)
class Look:
    say: Words
    present: bool

    def text(self, key: str, /, **values: str) -> str:
        """A catalogue text as an expression, with an expression for each placeholder."""
        return fill(self.say.template(key), **values)


def cached(build: Callable[[Look], Spec]) -> Callable[[Look], Spec]:
    """Build a spec once per look, even when a whole class opens the page together."""
    remembered = cache(build)

    @wraps(build)
    def once(look: Look) -> Spec:
        with _building:
            return remembered(look)

    return once


def expr(expression: str) -> Any:
    return {"expr": expression}


def rows(source: str | int | alt.Chart = 1, where: str = "", **fields: str) -> alt.Chart:
    """A named data set, or so many rows numbered `datum.i`, with calculated fields."""
    if isinstance(source, str):
        source = alt.Chart(alt.NamedData(name=source))
    elif isinstance(source, int):
        source = alt.Chart(alt.sequence(0, source, as_="i"))
    for name, expression in fields.items():
        source = source.transform_calculate(as_=name, calculate=expression)
    return source.transform_filter(where) if where else source


@dataclass(frozen=True)
class Pixels:
    """A position measured from the plot's top left corner, not along its axes."""

    expression: str


Position: TypeAlias = str | Pixels


def mark(kind: str, source: alt.Chart | None = None, /, **properties: object) -> alt.Chart:
    """A mark. A string is an expression, and x, y, x2 and y2 are read along the axes."""
    chart = rows() if source is None else source
    definition: dict[str, Any] = {"type": kind}
    channels: dict[str, Any] = {}
    for name, value in properties.items():
        if isinstance(value, Pixels):
            channels[name] = {"value": expr(value.expression)}
        elif name in ("x", "y", "x2", "y2", "order", "detail"):
            field = str(value).removeprefix("datum.")
            if field == value or not field.isidentifier():
                field, chart = f"at_{name}", rows(chart, **{f"at_{name}": str(value)})
            typed = {} if name.endswith("2") else {"type": "quantitative"}
            unstacked = {"stack": None} if name in ("x", "y") else {}
            channels[name] = {"field": field, **typed, **unstacked}
        elif isinstance(value, str) and re.fullmatch("'[^']*'", value):
            definition[name] = value.strip("'")  # a literal needs no working out on each frame
        else:
            definition[name] = expr(value) if isinstance(value, str) else value
    chart = chart.copy(deep=False)
    chart.mark = definition
    return chart.encode(**channels)


def line(source: alt.Chart, x: Position, y: Position, colour: str, **more: object) -> alt.Chart:
    return mark("line", source, x=x, y=y, stroke=colour, **{"strokeWidth": "em / 4.5"} | more)


def dot(
    x: Position, y: Position, colour: str, source: alt.Chart | None = None, **more: object
) -> alt.Chart:
    style = {"size": "1.1 * em * em", "stroke": PAPER, "strokeWidth": 1.5, "opacity": 1}
    return mark("point", source, x=x, y=y, fill=colour, **style | more)


def rule(colour: str = MUTED, source: alt.Chart | None = None, **more: object) -> alt.Chart:
    return mark("rule", source, stroke=colour, **{"strokeWidth": 1.5} | more)


def label(
    text: str,
    x: Position,
    y: Position,
    colour: str = INK,
    source: alt.Chart | None = None,
    align: str = "center",
    **more: object,
) -> alt.Chart:
    """`align` is left, center, right or an expression."""
    align = f"'{align}'" if align.isalpha() else align
    return mark("text", source, text=text, x=x, y=y, fill=colour, align=align, **more)


def readout(text: str, colour: str = INK, above: float = 1.2, **more: Any) -> alt.Chart:
    """A live number in large type, `above` the plot and flush with the chart's left edge."""
    style = {"fontSize": "(narrow ? 1.05 : 1.25) * em", "fontWeight": 700}
    left, top = Pixels("2 - left_margin"), Pixels(f"{-above} * em")
    return label(text, left, top, colour, align="left", **style | more)


@dataclass(frozen=True)
class Axis:
    title: str | None  # an expression; None draws no axis
    domain: str  # an expression for [low, high]
    ticks: int | Sequence[float] | str = 4  # how many, which, or an expression for which
    labels: str = ""  # an expression of `datum.value`
    colour: str = MUTED
    grid: bool = False
    compact: bool = False  # the title shares a line with the labels
    scale: Mapping[str, object] | None = None


def axes(x: Axis | None, y: Axis | None) -> alt.Chart:
    """An invisible layer that sets the scales for all the others."""
    channels: dict[str, Any] = {}
    for name, axis in ("x", x), ("y", y):
        if axis:
            scale = {"domain": expr(axis.domain), "nice": False, "zero": False}
            channels[name] = {
                "field": "i",
                "type": "quantitative",
                "scale": scale | dict(axis.scale or {}),
                "axis": _guide(name, axis),
            }
    return mark("point", rows(where="false")).encode(**channels)


def _guide(channel: str, axis: Axis) -> dict[str, object] | None:
    if axis.title is None:
        return None
    ticks = expr(axis.ticks) if isinstance(axis.ticks, str) else axis.ticks
    guide = {
        "title": expr(axis.title),
        "titleColor": expr(axis.colour),
        "grid": axis.grid,
        "tickCount" if isinstance(ticks, int) else "values": ticks,
        "labelExpr": axis.labels or "format(datum.value, ',~r')",
    }
    if channel == "y":
        placed = {"titleX": expr("1.2 * em - left_margin"), "titleLimit": expr("height + 2 * em")}
        return guide | placed | {"orient": "left"}
    inline = {"titleY": expr("0.5 * em")} if axis.compact else {}
    return guide | inline | {"titleLimit": expr("width + 2 * em")}


def bars(
    source: alt.Chart, axis: Axis, count: str, value: str, text: str, colour: str, bold: str
) -> list[Layer]:
    """`count` horizontal bars, from rows that each have a `name` and a `place` from 0."""
    middle, weight = "datum.place + 0.5", f"{bold} ? 700 : 400"
    half = f"min(0.35, 1.1 * em * {count} / height)"
    return [
        axes(axis, Axis(None, f"[{count}, 0]")),
        mark(
            "rect",
            source,
            x="0",
            x2=value,
            y=f"{middle} - {half}",
            y2=f"{middle} + {half}",
            fill=colour,
        ),
        label(
            "datum.name",
            Pixels("-0.5 * em"),
            middle,
            colour,
            source,
            "right",
            fontWeight=weight,
            limit="left_margin - 0.5 * em",
        ),
        label(text, value, middle, colour, source, "left", dx=5, fontWeight=weight),
    ]


def haloed(*placed: Any, **more: Any) -> list[Layer]:
    """A `label` that stays legible where lines cross it."""
    return [
        label(*placed, stroke=PAPER, strokeWidth=4, strokeJoin="'round'", **more),
        label(*placed, **more),
    ]


def keep(name: str) -> alt.Chart:
    """Vega-Lite drops a data set that only an expression uses, unless a layer names it."""
    return mark("point", rows(name, where="false"))


def layered(*layers: Layer) -> alt.LayerChart:
    together: alt.LayerChart = alt.layer(*layers)
    return together


def stacked(upper: Sequence[Layer], lower: Sequence[Layer]) -> alt.LayerChart:
    """Two plots that share an x axis, each with its own y axis."""
    return layered(layered(*upper), layered(*lower)).resolve_scale(y="independent")


def spec(
    look: Look,
    description: str,
    *layers: Layer,
    live: Sequence[str] = (),
    define: Mapping[str, str] | None = None,
    margins: Sequence[float | str] = (4.2, 2.4, 0.8, 3.4),
) -> Spec:
    """`live` names the sliders that drive the chart, and `define` the values that follow from
    them. `margins` are left, top, right and bottom, in `em`."""
    left, top, right, bottom = (f"({margin}) * em" for margin in margins)
    definitions = {
        "em": _PRESENT_EM if look.present else _EM,
        "phone": "0 * width + windowSize()[0] < 900",
        "narrow": "width < 22 * em",
        "left_margin": left,
        **{name: f"toNumber(live_{name})" for name in live},
        **(define or {}),
    }
    bindings = [{"name": f"live_{n}", "value": 1, "bind": {"input": "hidden"}} for n in live]
    # A fixed margin spares Vega from measuring every label on every frame.
    drawn = layered(*layers).to_dict(validate=False)
    derived = [{"name": name, "expr": formula} for name, formula in definitions.items()]
    return drawn | {
        "params": bindings + derived + drawn.get("params", []),
        "description": look.say(description),
        "autosize": {"type": "none", "contains": "padding"},
        "padding": expr(f"{{left: left_margin, top: {top}, right: {right}, bottom: {bottom}}}"),
        "config": _CONFIG,
    }


_CONFIG = {
    "aria": False,
    "background": "transparent",
    "view": {"stroke": None},
    "mark": {"tooltip": None, "invalid": None},
    "line": {"strokeJoin": "round"},
    "text": {"fontSize": expr("em"), "baseline": "middle"},
    "axis": {
        "labelFontSize": expr("em"),
        "labelColor": expr(MUTED),
        "labelFlush": False,
        "labelOverlap": False,
        "titleFontSize": expr("em"),
        "titleFontWeight": 600,
        "domainColor": expr(MUTED),
        "tickColor": expr(MUTED),
        "gridColor": expr(FAINT),
    },
}

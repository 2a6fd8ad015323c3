"""The few marks that every chart is made of.

Positions, colours and texts are Vega expressions. Lengths are in `em`, the size of the chart's
text, so that present mode enlarges everything together.
"""

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

import altair as alt

from ui.charts.expressions import expr
from ui.charts.palette import INK, MUTED, PAPER

Layer: TypeAlias = alt.Chart | alt.LayerChart


@dataclass(frozen=True)
class Pixels:
    """A position measured from the plot's top left corner, not along its axes."""

    expression: str


Position: TypeAlias = str | Pixels


def rows(source: str | int | alt.Chart = 1, where: str = "", **fields: str) -> alt.Chart:
    """A named data set, or so many rows numbered `datum.i`, with calculated fields."""
    if isinstance(source, str):
        source = alt.Chart(alt.NamedData(name=source))
    elif isinstance(source, int):
        source = alt.Chart(alt.sequence(0, source, as_="i"))
    for name, expression in fields.items():
        source = source.transform_calculate(as_=name, calculate=expression)
    return source.transform_filter(where) if where else source


def mark(kind: str, source: alt.Chart | None = None, /, **properties: object) -> alt.Chart:
    """A mark. A string is an expression, and x, y, x2 and y2 are read along the axes."""
    chart = rows() if source is None else source
    # The chart as a whole has a description, so its marks are hidden from screen readers.
    definition: dict[str, Any] = {"type": kind, "aria": False}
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


def traced(source: alt.Chart, path: str, colour: str, width: str, **more: object) -> alt.Chart:
    """Each row's `path`, in pixels. Hundreds of marks are slow, so a label's rows make one."""
    return mark(
        "point",
        rows(source, move=path).transform_aggregate(members="values(move)", groupby=["label"]),
        x=Pixels("0"),
        y=Pixels("0"),
        shape="join(pluck(datum.members, 'move'), '')",
        size=4,  # leaves the shape's own coordinates unscaled
        stroke=colour,
        strokeWidth=width,
        **{"opacity": 1} | more,
    )


def specks(source: alt.Chart, x: str, y: str, colour: str, size: str) -> alt.Chart:
    """Many points at pixel positions: the caps of short lines, round or square by `datum.label`."""
    path, cap = f"'M' + ({x}) + ',' + ({y}) + 'h0.01'", "datum.label ? 'round' : 'square'"
    return traced(source, path, colour, f"(datum.label ? 1 : 0.86) * {size}", strokeCap=cap)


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


def haloed(*placed: Any, **more: Any) -> alt.Chart:
    """A `label` that stays legible where lines cross it."""
    return label(*placed, stroke=PAPER, strokeWidth="em / 2", strokeJoin="'round'", **more)


def readout(text: str, colour: str = INK, above: float = 1.2, **more: Any) -> alt.Chart:
    """A live number in large type, `above` the plot and flush with the chart's left edge."""
    style: dict[str, Any] = {"fontSize": "(narrow ? 1.05 : 1.25) * em", "fontWeight": 700}
    left, top = Pixels("2 - left_margin"), Pixels(f"{-above} * em")
    return label(text, left, top, colour, align="left", **style | more)


def keep(name: str) -> alt.Chart:
    """Vega-Lite drops a data set that only an expression uses, unless a layer names it."""
    return mark("point", rows(name, where="false"))


def layered(*layers: Layer) -> alt.LayerChart:
    return alt.LayerChart(layer=list(layers))

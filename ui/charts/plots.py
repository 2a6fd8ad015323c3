"""Axes, and the arrangements of marks that several charts share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import altair as alt

from ui.charts.expressions import expr
from ui.charts.marks import Layer, Pixels, label, layered, mark, rows
from ui.charts.palette import MUTED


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


def histogram(name: str, x: Axis, counted: str, colour: str) -> list[Layer]:
    """From a data set whose rows each have a `low`, a `high` and a `count`."""
    top = f"max(extent(pluck(data('{name}'), 'count'))[1], 4)"
    whole = "datum.value % 1 ? '' : format(datum.value, ',')"
    gap = "0.06 * (datum.high - datum.low)"
    sides = {"x": f"datum.low + {gap}", "x2": f"datum.high - {gap}"}
    return [
        axes(x, Axis(counted, f"[0, 1.2 * {top}]", labels=whole)),
        mark("rect", rows(name), **sides, y="0", y2="datum.count", fill=colour, opacity=0.7),
    ]


def stacked(upper: Sequence[Layer], lower: Sequence[Layer]) -> alt.LayerChart:
    """Two plots that share an x axis, each with its own y axis."""
    both = layered(layered(*upper), layered(*lower))
    both.resolve = {"scale": {"y": "independent"}}
    return both

"""Marks that answer the hand. A View's gestures say what touching them does."""

from typing import Any

import altair as alt

from ui.charts.marks import Layer, Pixels, Position, dot, layered, mark
from ui.charts.palette import INK, PAPER

IS_POINTED = "indexof(pointed, datum.term) >= 0"


def touchable(gesture: str, *layers: Layer) -> alt.LayerChart:
    """A rectangle is touched where it is, and a point or a line from anywhere close by."""
    return _named(f"touch__{gesture}__", *layers)


def awaited(name: str, *layers: Layer) -> alt.LayerChart:
    """Fitted by Python, and so dimmed while a hand is changing the data."""
    return _named(f"awaited_{name}", *layers)


def surface(gesture: str, **edges: Position) -> alt.LayerChart:
    """The whole plot, unless `edges` say otherwise."""
    whole = {"x": Pixels("0"), "x2": Pixels("width"), "y": Pixels("0"), "y2": Pixels("height")}
    return touchable(gesture, mark("rect", **whole | edges, fill="'none'"))


def knob(
    x: Position, y: Position, colour: str = INK, source: alt.Chart | None = None, **more: Any
) -> alt.Chart:
    """A thick ring: everywhere, the sign of something to take hold of."""
    ring = {"size": "1.5 * em * em", "stroke": colour, "strokeWidth": "em / 3.6"}
    return dot(x, y, PAPER, source, **ring | more)


def _named(name: str, *layers: Layer) -> alt.LayerChart:
    """Vega-Lite puts a layer's name before those of its marks, and Vega makes these classes."""
    together = layered(*layers)
    together.name = name
    return together

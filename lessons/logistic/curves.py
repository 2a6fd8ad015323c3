"""The S-curve, live."""

import altair as alt

from ui.charts.marks import line, rows
from ui.charts.palette import INK

_BEND = 24  # segments of the part that is not all but 0 or 1


def sigmoid(z: str) -> str:
    return f"1 / (1 + exp(-({z})))"


def cost(b: str, w: str) -> str:
    """`core.loss.costs_from_logits`, for the point in `datum`."""
    margin = f"((datum.label ? 1 : -1) * ({b} + {w} * datum.x))"
    return f"log(1 + exp(-abs({margin}))) - min({margin}, 0)"


def s_curve(b: str, w: str, **more: object) -> alt.Chart:
    """Its points crowd where it bends, however steep it is."""
    low, high = (
        f"({w} ? clamp(-{b} / {w} {sign} 7 / abs({w}), x_domain[0], x_domain[1]) : x_domain[{end}])"
        for end, sign in enumerate("-+")
    )
    within = f"lerp([{low}, {high}], (datum.i - 1) / {_BEND})"
    grid = rows(
        _BEND + 3, x=f"!datum.i ? x_domain[0] : datum.i > {_BEND + 1} ? x_domain[1] : {within}"
    )
    return line(
        grid, "datum.x", sigmoid(f"{b} + {w} * datum.x"), INK, interpolate="'monotone'", **more
    )

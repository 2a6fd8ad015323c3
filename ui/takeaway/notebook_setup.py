"""The cells that a notebook gets in place of its import from here. The app never runs them."""

# %% folded
# @setup
import json
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

ONE, ZERO, LIKE, LOG, LOSS = "#b45309", "#0b66b0", "#6d45a3", "#00745d", "#c2185b"
INK, MUTED = "#1f2430", "#5d6472"


def percent(share: float) -> str:
    """Never rounded to a certainty that it is not."""
    return "< 0.1%" if 0 < share < 0.0005 else "> 99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def dashed_line(x: float, colour: str = MUTED) -> Any:
    line = alt.Chart(pd.DataFrame({"at": [float(x)]}))
    return line.mark_rule(color=colour, strokeDash=[5, 4]).encode(x=alt.datum(float(x)))


class TextOnly(json.JSONEncoder):
    """A chart is shown inside a script element, which a tag in a label could end."""

    def encode(self, o: object) -> str:
        return super().encode(o).replace("<", "\\u003c")


alt.renderers.enable("html", json_kwds={"cls": TextOnly})
pd.set_option("display.html.use_mathjax", False)  # $x$ in a table is text
_ = np.seterr(divide="ignore", invalid="ignore")  # log 0 is −inf, and 0/0 is nan


# %% folded if outcome_names
# @plotting
def by_outcome(names: list[str]) -> tuple[alt.Color, alt.Shape]:
    return (
        alt.Color("outcome:N").scale(domain=names, range=[ZERO, ONE]).title(None),
        alt.Shape("outcome:N").scale(domain=names, range=["square", "circle"]).title(None),
    )


def tiles(corners: np.ndarray) -> tuple[pd.DataFrame, np.ndarray]:
    """40 × 40 rectangles that cover these points of a plane, and their middles."""
    room = np.where(np.ptp(corners, axis=0) > 0, 0.06 * np.ptp(corners, axis=0), 1)
    xs, ys = np.linspace(corners.min(axis=0) - room, corners.max(axis=0) + room, 41).T
    edges = np.array([(xs[i], ys[j], xs[i + 1], ys[j + 1]) for i, j in np.ndindex(40, 40)])
    return pd.DataFrame(edges, columns=["x", "y", "x2", "y2"]), (edges[:, :2] + edges[:, 2:]) / 2


def plane_axes(x_title: str, y_title: str) -> tuple[alt.X, alt.Y]:
    tight = alt.Scale(nice=False, zero=False)
    across, up = alt.X("x:Q", scale=tight), alt.Y("y:Q", scale=tight)
    return across.axis(title=x_title), up.axis(title=y_title)


SHADE = alt.Fill("p:Q").scale(domain=[0, 0.5, 1], range=[ZERO, "white", ONE], interpolate="rgb")

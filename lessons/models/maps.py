"""A model's probabilities over the plane: large with its points, or as a thumbnail."""

import base64
import io
from typing import Any

import altair as alt
import numpy as np
from PIL import Image

from core.checks import Floats
from lessons import piles
from ui.charts import expressions as ex
from ui.charts.handles import awaited, surface, touchable
from ui.charts.marks import Layer, Pixels, dot, label, mark, readout, rows, specks
from ui.charts.palette import BY_LABEL, INK, LOSS, MUTED, PAPER, SHAPE_BY_LABEL
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec

# Between the light and the dark theme's colours, because an image cannot follow the theme.
_ONE_RGB, _ZERO_RGB = (226, 135, 45), (50, 143, 214)

NOW = {"level": "clamp(round(complexity), 1, 8)", "now": "data('trials')[level - 1]"}
THUMBNAILS = {"third": "(width + left_margin) / 3", "thumb": "min(third - em, 0.3 * height)"}


def shaded(chances: Floats) -> str:
    """A probability map as an image address: clear at p = 0.5, and deeper towards either end."""
    colour = np.where(chances[..., np.newaxis] > 0.5, _ONE_RGB, _ZERO_RGB)
    opacity = np.round(np.abs(2 * chances - 1) * 16) * 8
    png = io.BytesIO()
    Image.fromarray(np.dstack([colour, opacity]).astype(np.uint8)).save(png, "png")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def _images(source: alt.Chart, corners: dict[str, Pixels]) -> Layer:
    """All eight levels are there from the start, so that a drag never waits for one to load."""
    shown = "datum.complexity == level ? 1 : 0"
    return mark("image", source, **corners, url="datum.image", aspect=False, opacity=shown)


@cached
def large(look: Look) -> Spec:
    corners = {"x": Pixels("0"), "x2": Pixels("width"), "y": Pixels("0"), "y2": Pixels("height")}
    x, y = "scale('x', datum.x)", "scale('y', datum.y)"
    within = "clamp(datum.x, x_domain[0], x_domain[1])", "clamp(datum.y, y_domain[0], y_domain[1])"
    ringed: dict[str, Any] = {
        "shape": SHAPE_BY_LABEL,
        "size": "1.5 * em * em",
        "stroke": INK,
        "strokeWidth": 2.5,
    }
    equal = rows("added_piles", side="1", gap="em")
    return spec(
        look,
        "map_alt",
        axes(Axis("x_title", "x_domain"), Axis("y_title", "y_domain")),
        awaited("map", _images(rows("trials"), corners)),
        specks(rows("points"), x, y, BY_LABEL, "0.5 * em"),
        specks(rows("points", where="datum.held_out"), x, y, PAPER, "0.28 * em"),
        *piles.marks(single=0.5),
        surface("add"),
        touchable("point", dot(*within, BY_LABEL, rows("added"), **ringed)),
        awaited("added", *piles.counts(equal, *within)),
        readout("now.title", above=0.9, fontSize="1.1 * em"),
        label("now.setting", Pixels("width"), Pixels("-0.9 * em"), MUTED, None, "right"),
        define=NOW,
        margins=(3.6, 1.7, 0.4, 3.2),
    )


def thumbnails() -> list[Layer]:
    """The other three models, in a row at the top of a chart."""
    seated = rows("others", left="floor(datum.index / 8) * third - left_margin + 0.3 * em")
    each, shown = (rows(seated, where=f"datum.complexity == {n}") for n in ("1", "level"))
    box = {
        "x": Pixels("datum.left"),
        "x2": Pixels("datum.left + third - 0.6 * em"),
        "y": Pixels("0"),
        "y2": Pixels("thumb"),
    }
    copies = rows("added", seat="[0, 1, 2]").transform_flatten(["seat"])
    across = "clamp((datum.x - x_domain[0]) / span(x_domain), 0, 1) * (third - 0.6 * em)"
    x = Pixels(f"datum.seat * third - left_margin + 0.3 * em + {across}")
    y = Pixels("clamp((y_domain[1] - datum.y) / span(y_domain), 0, 1) * thumb")
    middle = Pixels("datum.left + third / 2 - 0.3 * em")
    return [
        awaited(
            "thumbnails",
            _images(seated, box),
            label(
                ex.fill("CE @value", value=ex.fixed("datum.held_out_loss")),
                middle,
                Pixels("thumb + 0.8 * em"),
                LOSS,
                shown,
            ),
        ),
        touchable(
            "thumbnail", mark("rect", each, **box, filled=False, stroke=MUTED, cornerRadius=3)
        ),
        dot(x, y, BY_LABEL, copies, shape=SHAPE_BY_LABEL, size="0.4 * em * em", stroke=INK),
        label("datum.name", middle, Pixels("-0.9 * em"), INK, each, fontWeight=700, limit="third"),
    ]

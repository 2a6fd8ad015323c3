"""One model's probability map, above its log-likelihood at each complexity."""

import base64
import io

import numpy as np
from PIL import Image

from core.checks import Floats
from ui.charts import expressions as ex
from ui.charts.expressions import expr
from ui.charts.marks import (
    Layer,
    Pixels,
    dot,
    label,
    layered,
    line,
    mark,
    readout,
    rows,
    rule,
    specks,
)
from ui.charts.palette import BY_LABEL, DASHED, INK, LOG, LOSS, MUTED, PAPER
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec

# Between the light and the dark theme's colours, because an image cannot follow the theme.
_ONE_RGB, _ZERO_RGB = (226, 135, 45), (50, 143, 214)


def shaded(chances: Floats) -> str:
    """A probability map as an image address: clear at p = 0.5, and deeper towards either end."""
    colour = np.where(chances[..., np.newaxis] > 0.5, _ONE_RGB, _ZERO_RGB)
    opacity = np.round(np.abs(2 * chances - 1) * 16) * 8
    png = io.BytesIO()
    Image.fromarray(np.dstack([colour, opacity]).astype(np.uint8)).save(png, "png")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def _curves(look: Look, top: str) -> list[Layer]:
    """ℓ against complexity. A value below the axis becomes an arrow at its foot."""
    scale = {"range": [expr("height"), expr(top)]}

    def curve(field: str, colour: str, dash: list[int]) -> list[Layer]:
        shape = f"now.{field}_log < lowest ? 'triangle-down' : 'circle'"
        return [
            line(
                rows("trials"),
                "datum.complexity",
                f"max(datum.{field}_log, lowest)",
                colour,
                strokeDash=dash,
                strokeWidth=2,
            ),
            dot(
                "now.complexity",
                f"max(now.{field}_log, lowest)",
                colour,
                shape=shape,
                size="0.7 * em * em",
            ),
        ]

    def scores(field: str, colour: str, row: int) -> list[Layer]:
        y, style = Pixels(f"height + {3.6 + 1.25 * row} * em"), {"fontWeight": 700 if row else 400}
        return [
            label(look.text(field), Pixels("2 - left_margin"), y, colour, None, "left", **style),
            label(
                ex.fixed(f"now.{field}_log", 1),
                Pixels("width - 3.6 * em"),
                y,
                colour,
                None,
                "right",
                **style,
            ),
            label(
                ex.fixed(f"now.{field}_loss"),
                Pixels("width"),
                y,
                LOSS if row else MUTED,
                None,
                "right",
                **style,
            ),
        ]

    header = Pixels("height + 2.4 * em")
    return [
        axes(
            Axis(look.text("complexity_label"), "[0.6, 8.4]", [1, 8], compact=True),
            Axis(
                "'ℓ'", "[lowest, 0]", "[0, lowest]", "format(datum.value, '.2~s')", LOG, scale=scale
            ),
        ),
        rule(MUTED, x="complexity", y="0", y2="lowest", strokeWidth=1),
        *curve("training", MUTED, DASHED),
        *curve("held_out", LOG, []),
        label("'ℓ'", Pixels("width - 3.6 * em"), header, LOG, None, "right"),
        label("'CE'", Pixels("width"), header, LOSS, None, "right"),
        *scores("training", MUTED, 0),
        *scores("held_out", LOG, 1),
        readout("model_name", INK, 2.1, fontSize="1.1 * em"),
        label("now.setting", Pixels("2 - left_margin"), Pixels("-0.8 * em"), MUTED, None, "left"),
    ]


def _model_spec(look: Look, layer: Layer) -> Spec:
    now = {"now": "data('trials')[clamp(round(complexity), 1, 8) - 1]"}
    return spec(look, "model_alt", layer, define=now, margins=(3.4, 2.9, 0.2, 5.6))


@cached
def mapped_model(look: Look) -> Spec:
    left, right, bottom = "(1.4 * em - left_margin)", "width", "(0.68 * height - 1.9 * em)"
    x = f"{left} + ({right} - {left}) * (datum.x - x_domain[0]) / span(x_domain)"
    y = f"{bottom} * (y_domain[1] - datum.y) / span(y_domain)"
    corners = {"x": Pixels(left), "x2": Pixels(right), "y": Pixels("0"), "y2": Pixels(bottom)}
    picture = [
        # All eight maps are there from the start, so that a drag never waits for one to load.
        mark(
            "image",
            rows("trials"),
            **corners,
            url="datum.image",
            aspect=False,
            opacity="datum.complexity == now.complexity ? 1 : 0",
        ),
        mark("rect", **corners, filled=False, stroke=MUTED, strokeWidth=0.7),
        specks(rows("points"), x, y, BY_LABEL, "0.36 * em"),
        specks(rows("points", where="datum.held_out"), x, y, PAPER, "0.19 * em"),
        label(
            "x_title",
            Pixels(f"({left} + {right}) / 2"),
            Pixels(f"{bottom} + 0.7 * em"),
            MUTED,
            limit="width + 2 * em",
        ),
        label(
            "y_title",
            Pixels("0.7 * em - left_margin"),
            Pixels(f"{bottom} / 2"),
            MUTED,
            angle=270,
            limit=f"{bottom} + em",
        ),
    ]
    return _model_spec(look, layered(*_curves(look, "0.68 * height"), *picture))


@cached
def unmapped_model(look: Look) -> Spec:
    return _model_spec(look, layered(*_curves(look, "0.5 * em")))

"""One model's log-likelihood at each complexity."""

from lessons.models import maps
from ui.charts import expressions as ex
from ui.charts.expressions import expr
from ui.charts.handles import awaited
from ui.charts.marks import Layer, Pixels, dot, label, line, readout, rows, rule
from ui.charts.palette import DASHED, INK, LOG, LOSS, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec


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
    ]


@cached
def beside(look: Look) -> Spec:
    """For the model on the large map, under the other models' thumbnails."""
    title = Pixels("2 - left_margin"), Pixels("thumb + 2.5 * em")
    return spec(
        look,
        "curves_alt",
        awaited("curves", *_curves(look, "thumb + 3.7 * em")),
        label("now.title", *title, INK, None, "left", fontWeight=700),
        *maps.thumbnails(),
        define=maps.NOW | maps.THUMBNAILS,
        margins=(3.4, 1.7, 0.2, 5.6),
    )


@cached
def alone(look: Look) -> Spec:
    """Where there are too many features for a map."""
    return spec(
        look,
        "curves_alt",
        *_curves(look, "0.5 * em"),
        readout("now.title", INK, 2.1, fontSize="1.1 * em"),
        label("now.setting", Pixels("2 - left_margin"), Pixels("-0.8 * em"), MUTED, None, "left"),
        define=maps.NOW,
        margins=(3.4, 2.9, 0.2, 5.6),
    )

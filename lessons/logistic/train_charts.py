"""The fit and its two losses at each step. Only σ is worked out here."""

from collections.abc import Mapping
from typing import Any

from lessons import piles
from lessons.logistic import curves, drawn, heaps
from lessons.logistic.runs import NOW
from ui.charts import expressions as ex
from ui.charts.expressions import expr
from ui.charts.handles import awaited, knob, surface
from ui.charts.marks import Layer, Pixels, dot, haloed, keep, label, line, readout, rows, rule
from ui.charts.palette import (
    BY_LABEL,
    DASHED,
    FAINT,
    INK,
    LOG,
    LOSS,
    MUTED,
    ONE,
    SHAPE_BY_LABEL,
    ZERO,
)
from ui.charts.plots import Axis, axes, stacked
from ui.charts.specs import Look, Spec, cached, spec

_NOW = {"now": NOW}
_POINT = 0.95  # em
_X = Axis("x_title", "x_domain", 5)


def _equation(*terms: tuple[str, str]) -> str:
    def number(value: str) -> str:
        return f"format({value}, '.4g')"

    signed = (f"({w} < 0 ? ' − ' : ' + ') + {number(f'abs({w})')} + ' {x}'" for w, x in terms)
    return f"'p = σ(' + {number('now.b')} + {' + '.join(signed)} + ')'"


def _points(y: str) -> Layer:
    return dot(
        "datum.x",
        y,
        BY_LABEL,
        rows("points"),
        shape=SHAPE_BY_LABEL,
        size="0.7 * em * em",
        strokeWidth=1,
    )


def curve(look: Look, define: Mapping[str, str], has_bars: bool = False) -> Spec:
    """The S-curve of `now`, which `define` works out."""
    chance = Axis(look.text("chance_axis"), "[-0.2, 1.2]", [0, 0.5, 1], grid=True)
    fitted = "is_fitted ? 1 : 0"
    return spec(
        look,
        "curve_alt",
        axes(_X, chance),
        keep("path"),
        label("one_coded", Pixels("0"), "1.13", ONE, None, "left", fontWeight=700, dx=6),
        label("zero_coded", Pixels("0"), "-0.12", ZERO, None, "left", fontWeight=700, dx=6),
        awaited(
            "fit",
            curves.s_curve("now.b", "now.w", opacity=fitted),
            readout(_equation(("now.w", "x")), opacity=fitted),
        ),
        *(heaps.bars if has_bars else drawn.marks)(_POINT),
        define={**define, **heaps.spacing(_POINT)},
    )


@cached
def fitted_curve(look: Look) -> Spec:
    return curve(look, _NOW)


@cached
def fitted_to_bars(look: Look) -> Spec:
    return curve(look, _NOW, has_bars=True)


@cached
def boundary(look: Look) -> Spec:
    """Lines of equal p are straight, so each shade is one very thick line beside the boundary."""
    geometry = {
        "across": "now.w * span(x_domain) / width",  # the logit's change per pixel
        "down": "-now.v * span(y_domain) / height",
        "steep": "max(hypot(across, down), 1e-12)",
        "centre": "now.b + now.w * lerp(x_domain, 0.5) + now.v * lerp(y_domain, 0.5)",
        "reach": "hypot(width, height) / 2",
    }

    def parallel(offset: str) -> dict[str, Pixels]:
        x, y = f"width / 2 + {offset} * across / steep", f"height / 2 + {offset} * down / steep"
        along_x, along_y = "reach * down / steep", "reach * across / steep"
        ends = f"{x} - {along_x}", f"{x} + {along_x}", f"{y} + {along_y}", f"{y} - {along_y}"
        return dict(zip(("x", "x2", "y", "y2"), map(Pixels, ends), strict=True))

    # p = 0.5 and p = 0.9, on the side of each outcome.
    shades = rows(4, label="datum.i % 2", side="datum.label ? 1 : -1", z="datum.i < 2 ? 0 : log(9)")
    shades = rows(shades, edge="clamp((datum.side * datum.z - centre) / steep, -reach, reach)")
    piled, *counts = piles.marks(single=0.84)
    above = Pixels("-0.8 * em")
    key: dict[str, Any] = {"fontWeight": 700, "limit": "(width + left_margin - em) / 2"}
    return spec(
        look,
        "boundary_alt",
        axes(_X, Axis("y_title", "y_domain")),
        keep("path"),
        rule(
            BY_LABEL,
            shades,
            **parallel("(datum.edge + datum.side * reach)"),
            strokeWidth="2 * reach",
            opacity=0.11,
            clip=True,
        ),
        _points("datum.y"),
        piled,
        rule(
            INK,
            None,
            **parallel("clamp(-centre / steep, -2 * reach, 2 * reach)"),
            strokeWidth="em / 4.5",
            clip=True,
        ),
        *counts,
        label("'● ' + one_name", Pixels("2 - left_margin"), above, ONE, None, "left", **key),
        label("'■ ' + zero_name", Pixels("width"), above, ZERO, None, "right", **key),
        readout(_equation(("now.w", "x₁"), ("now.v", "x₂")), above=2.4),
        define=_NOW | geometry,
        margins=(4.2, 3.4, 0.8, 3.4),
    )


@cached
def mirror(look: Look) -> Spec:
    """Cross-entropy above the zero line and ℓ below it, each on its own axis."""
    trail = rows("path", where="datum.drawn")
    steps = Axis(
        look.text("step_axis"),
        "[0, last_step]",
        "slice([0, 1, 10, 100, 1000], 0, 2 + floor(log(last_step) / LN10 + 1e-9))",
        scale={"type": "symlog"},
    )

    def half(field: str, colour: str, y: Axis, text: str, edge: str) -> list[Layer]:
        return [
            axes(steps, y),
            line(trail, "datum.step", f"datum.{field}", FAINT),
            line(
                rows(trail, where="datum.step <= now.step"), "datum.step", f"datum.{field}", colour
            ),
            knob("now.step", f"now.{field}", colour, size="em * em"),
            haloed(text, Pixels("0.5 * em"), Pixels(edge), colour, None, "left", fontWeight=700),
        ]

    upper = Axis(
        look.text("loss_short"),
        "[0, worst_loss * 1.08]",
        3,
        colour=LOSS,
        scale={"range": [expr("height / 2"), 0]},
    )
    lower = Axis(
        "'ℓ'",
        "[worst_log * 1.08, 0]",
        3,
        "datum.value ? format(datum.value, '~s') : ''",
        LOG,
        scale={"range": [expr("height"), expr("height / 2")]},
    )
    loss, height = ex.fixed("now.loss"), ex.fixed("now.log")
    identity = ex.fill(
        "CE = −ℓ/n = @sum / @n = @loss", sum=ex.fixed("-now.log"), n="format(count, ',')", loss=loss
    )
    return spec(
        look,
        "mirror_alt",
        awaited(
            "history",
            stacked(
                [
                    rule(MUTED, x=Pixels("0"), x2=Pixels("width"), y=Pixels("height / 2")),
                    rule(
                        MUTED,
                        x="min(step, last_step)",
                        y=Pixels("0"),
                        y2=Pixels("height"),
                        strokeDash=DASHED,
                        strokeWidth=1,
                    ),
                    *half(
                        "loss",
                        LOSS,
                        upper,
                        look.text("loss_readout", value=loss),
                        "height / 2 - em",
                    ),
                    readout(identity),
                    surface("history", x=Pixels("-em"), y2=Pixels("height + 1.5 * em")),
                ],
                half("log", LOG, lower, look.text("log_readout", value=height), "height / 2 + em"),
            ),
        ),
        define=_NOW,
    )

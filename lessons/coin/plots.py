"""What the coin's charts share. `log_likelihood` mirrors the one in `core.coin`.

Rescaling an axis is the slowest thing a drag can do. So every scale here is fixed, the curves are
drawn relative to their peak or per toss, and only the axes' labels change.
"""

from typing import Any

import altair as alt

from ui.charts import expressions as ex
from ui.charts.handles import knob, surface
from ui.charts.marks import Layer, Pixels, label, line, rows, rule
from ui.charts.palette import DASHED, INK, LIKE, LOG, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look
from ui.view.gestures import Gesture

WASH = "'color-mix(in srgb, var(--like) 12%, var(--paper))'"
DEPTH = 2.5  # the largest cross-entropy drawn; ℓ goes down to −n times this
HALF = 18  # points on each side of a likelihood's peak


def log_likelihood(p: str, heads: str = "heads", tails: str = "tails") -> str:
    return f"(({heads} ? {heads} * log({p}) : 0) + ({tails} ? {tails} * log(1 - {p}) : 0))"


def spread(best: str, n: str) -> str:
    """How far from its peak a likelihood can still be told from 0."""
    return f"(4 * sqrt({best} * (1 - {best}) / {n}) + 7 / {n})"


FACTS = {
    "n": "heads + tails",
    "per": "max(n, 1)",
    "best": "n ? heads / n : 0.5",
    "here": log_likelihood("p"),
}
PEAK = {
    "peak": log_likelihood("best"),
    "below": f"min({spread('best', 'per')}, best)",
    "above": f"min({spread('best', 'per')}, 1 - best)",
    # A peak below 0.01 is labelled in units of its own power of ten, so it never underflows.
    "exponent": "peak < -2 * LN10 ? floor(peak / LN10) : 0",
    "top": "exp(peak - exponent * LN10)",
}
GUESS = ex.short("p")
_TICK_LABEL = Pixels("-em / 2")
SMOOTH = "'monotone'"
SET_P = Gesture[Any]("p", drag={"p": ex.nearest("hand.x", 0.01)})


def around_peak(source: alt.Chart, best: str, below: str, above: str) -> alt.Chart:
    """Values `q` of p: 0, 1, and the rest close to the peak, however narrow it is."""
    grid = rows(source, u=f"(datum.i - {HALF + 1}) / {HALF}")
    near = f"{best} + datum.u * (datum.u < 0 ? {below} : {above})"
    return rows(grid, q=f"datum.u < -1 ? 0 : datum.u > 1 ? 1 : {near}")


def p_axis(look: Look) -> Axis:
    return Axis(look.text("p_axis"), "[0, 1]", "narrow ? [0, 0.5, 1] : sequence(0, 1.01, 0.25)")


def p_surface() -> Layer:
    """The plot and the axis under it, and a little more, so that 0 and 1 are easy to hit."""
    sides = {"x": Pixels("-0.7 * em"), "x2": Pixels("width + 0.7 * em")}
    return surface("p", **sides, y2=Pixels("height + 1.5 * em"))


def likelihoods() -> alt.Chart:
    grid = around_peak(rows(2 * HALF + 3), "best", "below", "above")
    return rows(grid, height=f"exp({log_likelihood('datum.q')} - peak)")


def likelihood_axes(look: Look) -> list[Layer]:
    y = Axis(look.text("likelihood_axis"), "[0, 1.2]", [0, 1], "datum.value ? '' : '0'", LIKE)
    unit = f"exponent ? trim({ex.power_of_ten('exponent')}) : ''"
    return [
        axes(p_axis(look), y),
        p_surface(),
        label(ex.short("top"), _TICK_LABEL, "1", MUTED, None, "right"),
        label(unit, _TICK_LABEL, "1", MUTED, None, "right", dy="1.1 * em"),
    ]


def best_line(look: Look, value: str = ex.short("best")) -> list[Layer]:
    side, shown = "best > 0.7 ? 'right' : best < 0.3 ? 'left' : 'center'", "n ? 1 : 0"
    ends = {"y": Pixels("1.3 * em"), "y2": Pixels("height")}
    name = look.text("best", value=value)
    style: dict[str, Any] = {"fontWeight": 600, "opacity": shown, "dx": "best < 0.02 ? em / 2 : 0"}
    return [
        rule(MUTED, None, x="best", **ends, strokeDash=DASHED, opacity=shown),
        label(name, "best", Pixels("0.5 * em"), INK, None, side, **style),
    ]


def per_toss(look: Look, y: Axis, sign: str, colour: str) -> list[Layer]:
    """The curve of ±ℓ/n. Beyond the plot, the guess becomes an arrow at its edge."""
    grid = rows(31, q="clamp((1 - cos(PI * datum.i / 30)) / 2, 2e-4, 1 - 2e-4)")
    grid = rows(grid, head="log(datum.q)", tail="log(1 - datum.q)")
    height = f"{sign}(heads * datum.head + tails * datum.tail) / per"
    arrow = f"here / per >= -{DEPTH} ? 'circle' : 'triangle-{'up' if sign else 'down'}'"
    return [
        axes(p_axis(look), y),
        p_surface(),
        line(grid, "datum.q", height, colour, clip=True, interpolate=SMOOTH),
        *best_line(look),
        knob("p", f"{sign}max(here / per, -{DEPTH})", shape=arrow),
    ]


def log_layers(look: Look) -> list[Layer]:
    y = Axis(look.text("log_axis"), f"[-{DEPTH}, 0.3]", [0, -1, -2], "datum.value ? '' : '0'", LOG)
    value, ticks = (
        "format(datum.tick * per, per < 500 ? 'd' : '.3~s')",
        rows(2, tick="-1 - datum.i"),
    )
    return [
        label(value, _TICK_LABEL, "datum.tick", MUTED, ticks, "right"),
        *per_toss(look, y, "", LOG),
    ]

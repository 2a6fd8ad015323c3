"""A bell over the points, and each point's squared distance. `core.normal`, live."""

import altair as alt

from lessons.coin.settings import LARGEST_VALUE
from ui.charts import expressions as ex
from ui.charts.handles import IS_POINTED, knob, surface, touchable
from ui.charts.marks import Pixels, dot, haloed, line, mark, readout, rows, rule
from ui.charts.palette import DASHED, INK, LIKE, LOSS, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec

_ENDS = -0.5, LARGEST_VALUE + 0.5
_BEND = 28  # segments within four sds of the mean


def _x_axis(look: Look) -> Axis:
    return Axis(look.text("x_axis"), str(list(_ENDS)), 5)


def _points() -> alt.Chart:
    return rows("values", term="'value' + datum.index")


def _height(x: str) -> str:
    return f"(sd > 0 ? tall * exp(-pow(({x} - mean) / sd, 2) / 2) : 0)"


@cached
def bell(look: Look) -> Spec:
    """A narrow bell stops growing at the top of the plot, and only its label goes on."""
    shape = {
        "peak": "1 / (sd * sqrt(2 * PI))",
        "tall": "min(peak / 0.45, 1)",
        "side": f"mean + sd > {_ENDS[1] - 0.3} ? -1 : 1",
    }
    near = f"mean + 8 * sd * ((datum.i - 1) / {_BEND} - 0.5)"
    far = f"!datum.i ? {_ENDS[0]} : datum.i > {_BEND + 1} ? {_ENDS[1]}"
    grid = rows(_BEND + 3, x=f"{far} : clamp({near}, {_ENDS[0]}, {_ENDS[1]})")
    piled = _points().transform_window(nth="row_number()", groupby=["x"])
    seat = Pixels("height - (0.7 + 0.9 * min(datum.nth - 1, 5)) * em")
    ring = {"stroke": f"{IS_POINTED} ? {INK} : 'var(--paper)'", "strokeWidth": 2}
    top = look.text("peak", value=f"sd > 0 ? {ex.short('peak')} : '∞'")
    return spec(
        look,
        "bell_alt",
        axes(_x_axis(look), Axis(look.text("density_axis"), "[0, 1.15]", [0], colour=LIKE)),
        rule(
            LIKE,
            _points(),
            x="datum.x",
            y="0",
            y2=_height("datum.x"),
            strokeWidth=f"({IS_POINTED} ? 1.3 : 0.5) * em",
            strokeOpacity=0.4,
        ),
        line(grid, "datum.x", _height("datum.x"), INK, interpolate="'monotone'"),
        haloed(top, f"clamp(mean, 1.5, {LARGEST_VALUE - 1.5})", "tall", MUTED, dy="-1.4 * em"),
        surface("add"),
        touchable("point", dot("datum.x", seat, LIKE, piled, **ring)),
        touchable("sd", knob("mean + side * sd", "tall * exp(-0.5)", size="0.9 * em * em")),
        touchable("mean", knob("mean", "tall")),
        define=shape,
        margins=(3, 0.8, 0.8, 3.4),
    )


@cached
def squares(look: Look) -> Spec:
    """Each stands on the axis between the mean and its point."""
    top = Pixels("max(height - abs(scale('x', datum.x) - scale('x', mean)), 0)")
    box = {"x": "mean", "x2": "datum.x", "y": top, "y2": Pixels("height")}
    summed = rows("values", square="pow(datum.x - mean, 2)").transform_aggregate(
        n="count()", total="sum(square)"
    )
    total = look.text("squares", value=ex.fixed("datum.total", 2))
    return spec(
        look,
        "squares_alt",
        axes(_x_axis(look), None),
        mark(
            "rect",
            _points(),
            **box,
            fill=LOSS,
            fillOpacity=f"{IS_POINTED} ? 0.5 : 0.1",
            stroke=LOSS,
        ),
        rule(INK, x="mean", y=Pixels("0"), y2=Pixels("height"), strokeDash=DASHED),
        touchable("terms", dot("datum.x", Pixels("height"), LIKE, _points(), size="0.6 * em * em")),
        readout(total, LOSS, source=rows(summed, where="datum.n > 0")),
        margins=(0.8, 2.4, 0.8, 3.4),
    )

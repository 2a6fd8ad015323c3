"""Three points' probabilities, multiplied into L and averaged into cross-entropy."""

import altair as alt

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.kit import Look, Spec, cached
from ui.charts.logistic import sigmoid
from ui.charts.marks import Layer, Pixels, dot, label, line, mark, rows, rule
from ui.charts.palette import BY_LABEL, DASHED, INK, LIKE, LOG, LOSS, MUTED, PAPER, SHAPE_BY_LABEL
from ui.charts.plots import Axis, axes

_SLIDERS = ("w", "b")
_HIGHEST_COST = 4
_TOTALS = "4.75"  # where on the x axis the ledger's results begin


def _points() -> alt.Chart:
    """`core.loss`, live."""
    margin = "(datum.label ? 1 : -1) * (b + w * datum.x)"
    return rows(
        "points",
        p=sigmoid("b + w * datum.x"),
        cost=f"log(1 + exp(-{margin}))",
        factor="exp(-datum.cost)",
    )


def _totals() -> alt.Chart:
    return _points().transform_aggregate(total="sum(cost)", mean="mean(cost)")


def _ledger_y(row: int) -> Pixels:
    return Pixels(f"height + {2.9 + 1.75 * row} * em")


def _ledger_row(row: int, term: str, sign: str, total: str, name: str, colour: str) -> list[Layer]:
    """One line of the sum, with each number directly under its point."""
    y = _ledger_y(row)
    size = {"fontSize": "(phone ? 1 : 1.15) * em"}
    between = rows("points", where="datum.next != null")
    return [
        label(term, "datum.x", y, BY_LABEL, _points(), fontWeight=600, **size),
        label(sign, "(datum.x + datum.next) / 2", y, MUTED, between, **size),
        label(total, _TOTALS, y, colour, _totals(), "left", fontWeight=700, **size),
        label(name, Pixels("width"), y, colour, None, "right", fontWeight=600),
    ]


@cached
def ledger(look: Look) -> Spec:
    points = _points()
    pointed = alt.selection_point("pointed", on="pointerover", clear="pointerout", fields=["x"])
    column = mark(
        "rect",
        rows("points"),
        x="datum.x - 0.48",
        x2="datum.x + 0.48",
        y=Pixels("-0.6 * em"),
        y2=Pixels("height + 7.3 * em"),
        fill=BY_LABEL,
        fillOpacity="pointed.x && pointed.x[0] == datum.x ? 0.25 : 0.05",
        cornerRadius=6,
    )
    name = "datum.label ? 'p' + datum.index : '1 − p' + datum.index"
    middle = "datum.label ? 0.1 : 0.9"
    factor = "format(datum.factor, datum.factor < 0.005 ? '.0e' : phone ? '.2f' : '.3f')"

    def cost(sign: str) -> str:
        return f"format({sign}datum.cost, phone ? '.1f' : '.3f')"

    def titled(key: str, symbol: str) -> str:
        return f"phone ? '{symbol}' : {look.text(key)}"

    return kit.spec(
        look,
        "ledger_alt",
        axes(
            Axis("''", "[0.4, 7.6]", [1, 2, 4], "'x = ' + datum.value"),
            Axis(look.text("chance_axis"), "[0, 1]", [0, 0.5, 1], grid=True),
        ),
        mark(
            "rect",
            points,
            x="datum.x - 0.12",
            x2="datum.x + 0.12",
            y="datum.p",
            y2="1 - datum.label",
            fill=BY_LABEL,
        ),
        line(
            rows(19, x="0.4 + 0.4 * datum.i"),
            "datum.x",
            sigmoid("b + w * datum.x"),
            INK,
            interpolate="'monotone'",
        ),
        label(name, "datum.x + 0.17", middle, BY_LABEL, rows("points"), "left", fontWeight=700),
        dot("datum.x", "datum.label", BY_LABEL, rows("points"), shape=SHAPE_BY_LABEL),
        label(
            "'t = ' + datum.label",
            "datum.x",
            Pixels("-1.3 * em"),
            BY_LABEL,
            rows("points"),
            fontWeight=700,
        ),
        *_ledger_row(
            0, factor, "'×'", "'= ' + " + ex.from_log("-datum.total"), titled("product", "L"), LIKE
        ),
        *_ledger_row(
            1, cost("-"), "'+'", "'= ' + " + ex.fixed("-datum.total"), titled("sum", "ℓ"), LOG
        ),
        *_ledger_row(
            2, cost(""), "'+'", "'÷ 3 = ' + " + ex.fixed("datum.mean"), titled("mean", "CE"), LOSS
        ),
        label("datum.i ? ')' : '('", "datum.i ? 4.55 : 0.45", _ledger_y(2), MUTED, rows(2)),
        column.add_params(pointed),
        live=_SLIDERS,
        margins=(4.2, 2.1, 0.3, 7.5),
    )


@cached
def costs(look: Look) -> Spec:
    grid = rows(41, cost=f"{_HIGHEST_COST} * pow(datum.i / 40, 2)")
    x, y = "datum.factor", f"min(datum.cost, {_HIGHEST_COST})"
    mean = f"min(datum.mean, {_HIGHEST_COST})"
    return kit.spec(
        look,
        "costs_alt",
        axes(
            Axis(look.text("factor_axis"), "[0, 1]", [0, 0.5, 1]),
            Axis(look.text("cost_axis"), f"[0, {_HIGHEST_COST}]", 4, colour=LOSS),
        ),
        line(grid, "exp(-datum.cost)", "datum.cost", MUTED, strokeWidth=2),
        rule(LOSS, _totals(), x="0", x2="1", y=mean, strokeDash=DASHED, strokeWidth=2),
        label(look.text("average"), "1", mean, LOSS, _totals(), "right", dy="-0.8 * em"),
        dot(x, y, BY_LABEL, _points(), size="2.2 * em * em"),
        label(
            f"datum.cost > {_HIGHEST_COST} ? '↑' : datum.place",
            x,
            y,
            PAPER,
            _points(),
            fontWeight=700,
        ),
        live=_SLIDERS,
        margins=(3.4, 1.7, 1, 3.4),
    )

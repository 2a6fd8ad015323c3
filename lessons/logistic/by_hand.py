"""Three points' probabilities, multiplied into L and averaged into cross-entropy."""

from dataclasses import replace
from functools import cache

import altair as alt

from core import examples, logistic, loss
from core.checks import exact
from core.textbook import loss as textbook
from lessons.logistic.runs import sigmoid
from lessons.logistic.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import Layer, Pixels, dot, label, line, mark, rows, rule
from ui.charts.palette import BY_LABEL, DASHED, INK, LIKE, LOG, LOSS, MUTED, PAPER, SHAPE_BY_LABEL
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button, Change, Slider
from ui.view.view import Chart, View
from ui.words.formats import fixed, short, tex, tint

_HIGHEST_COST = 4
_TOTALS = "4.75"  # where on the x axis the ledger's results begin
_FACTOR_FORMAT = "datum.factor < 0.005 ? '.0e' : phone ? '.2f' : '.3f'"
_COST_FORMAT = "phone ? '.1f' : '.3f'"


@scene(textbook.factors, textbook.likelihood, textbook.log_likelihood, textbook.cross_entropy)
def view(settings: Settings, context: Context) -> View[Settings]:
    data, (best, flat) = examples.three_points(), _optima()
    xs = data.features[:, 0].tolist()
    points = {
        "x": xs,
        "next": [*xs[1:], None],
        "label": data.labels,
        "index": list("₁₂₃"),
        "place": [1, 2, 3],
    }
    chances = logistic.predict([float(settings.b), float(settings.w)], data.features)
    product = tint("like", tex(short(loss.likelihood(data.labels, chances))))
    value, lowest = fixed(loss.cross_entropy(data.labels, chances)), fixed(best.cross_entropy)
    one, zero = tint("one", "p_i^{t_i}"), tint("zero", "(1-p_i)^{1-t_i}")
    logs = tint("one", r"t_i \log p_i") + " + " + tint("zero", r"(1-t_i) \log(1-p_i)")
    mean = rf"-\frac1n \sum_i [{logs}]"
    key = "is_coin" if settings.w == 0 else "at_best" if value == lowest else "result"
    return View(
        settings,
        context.say,
        controls=[
            [Slider("w"), Slider("b"), Button("flatten", _to(flat)), Button("jump", _to(best))]
        ],
        panels=[Chart(_ledger, {"points": points}), Chart(_costs, {"points": points})],
        layout="mostly-left",
        formula=[
            rf"\textstyle {tint('like', 'L')} = \prod_i {one} {zero} = {product}",
            rf"\textstyle {tint('loss', 'CE')} = {mean} = {tint('loss', tex(value))}",
        ],
        result=[context.say.html(key, loss=value, lowest=lowest, p=short(chances[0]))],
    )


@cache
def _optima() -> tuple[logistic.Fit, logistic.Fit]:
    """The best curve, and the best flat line."""
    data = examples.three_points()
    return logistic.fit(data.features, data.labels), logistic.fit(0 * data.features, data.labels)


def _to(fit: logistic.Fit) -> Change[Settings]:
    b, w = (exact(round(value, 6)) for value in fit.coefficients)
    return lambda settings: replace(settings, b=b, w=w)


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
    """The true results, and those that the rounded terms on screen would give."""
    shown = rows(
        _points(),
        shown_cost=f"+format(datum.cost, {_COST_FORMAT})",
        shown_factor=f"+format(datum.factor, {_FACTOR_FORMAT})",
    )
    return shown.transform_aggregate(
        total="sum(cost)",
        mean="mean(cost)",
        shown_total="sum(shown_cost)",
        shown_product="product(shown_factor)",
    )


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
def _ledger(look: Look) -> Spec:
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
    factor = f"format(datum.factor, {_FACTOR_FORMAT})"
    product = ex.equals(ex.from_log("log(datum.shown_product)"), ex.from_log("-datum.total"))
    total, mean = (
        ex.equals(f"format({shown}, {places})", f"format({true}, {places})")
        for shown, true, places in (
            ("-datum.shown_total", "-datum.total", _COST_FORMAT),
            ("datum.shown_total / 3", "datum.mean", "phone ? '.2f' : '.3f'"),
        )
    )

    def cost(sign: str) -> str:
        return f"format({sign}datum.cost, {_COST_FORMAT})"

    def titled(key: str, symbol: str) -> str:
        return f"phone ? '{symbol}' : {look.text(key)}"

    return spec(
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
        *_ledger_row(0, factor, "'×'", product, titled("product", "L"), LIKE),
        *_ledger_row(1, cost("-"), "'+'", total, titled("sum", "ℓ"), LOG),
        *_ledger_row(2, cost(""), "'+'", f"'÷ 3 ' + {mean}", titled("mean", "CE"), LOSS),
        label("datum.i ? ')' : '('", "datum.i ? 4.55 : 0.45", _ledger_y(2), MUTED, rows(2)),
        column.add_params(pointed),
        margins=(4.2, 2.1, 0.3, 7.5),
    )


@cached
def _costs(look: Look) -> Spec:
    grid = rows(41, cost=f"{_HIGHEST_COST} * pow(datum.i / 40, 2)")
    x, y = "datum.factor", f"min(datum.cost, {_HIGHEST_COST})"
    mean = f"min(datum.mean, {_HIGHEST_COST})"
    return spec(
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
        margins=(3.4, 1.7, 1, 3.4),
    )

"""A curve to hold, the sums that its points make, and what each point costs. `core.loss`, live."""

from typing import Any

import altair as alt

from lessons.logistic import curves, drawn, heaps
from lessons.logistic.settings import MOST_W
from ui.charts import expressions as ex
from ui.charts.handles import IS_POINTED, knob, touchable
from ui.charts.marks import (
    Layer,
    Pixels,
    dot,
    haloed,
    label,
    line,
    mark,
    rows,
    rule,
    specks,
    traced,
)
from ui.charts.palette import BY_LABEL, DASHED, INK, LIKE, LOG, LOSS, MUTED, PAPER
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.view.gestures import Gesture
from ui.words import formats

_HIGHEST_COST = 4
_POINT = 1.15  # em
_MOST_NAMED = 6  # points; with more, only the one pointed at is named
_PALER = "'color-mix(in srgb, var(--' + (datum.label ? 'one' : 'zero') + ') 70%, var(--paper))'"
_HEIGHTS = (-0.09, 1.09)
_LEFTWARD = "datum.x > lerp(x_domain, 0.85)"

# The curve is held at its midpoint or, if that is out of sight, at the nearest place in sight.
# From there a lever runs along its tangent.
_HOLD = {
    "centre": "lerp(x_domain, 0.5)",
    "middle": "w ? -b / w : centre",
    "pivot_x": "clamp(middle, lerp(x_domain, 0.03), lerp(x_domain, 0.97))",
    "pivot_z": "b + w * pivot_x",
    "pivot_y": curves.sigmoid("pivot_z"),
    "is_midpoint": "w != 0 && pivot_x == middle",
    "gain": "max(pivot_y * (1 - pivot_y), 0.05)",
    "side": "pivot_x > centre ? -1 : 1",
    "rise": f"w * gain * height / span({list(_HEIGHTS)})",
    "reach": "side * max(height / 3, 48) / hypot(width / span(x_domain), rise)",
    "tip_x": "pivot_x + reach",
    "tip_y": "clamp(pivot_y + reach * w * gain, 0, 1)",
}
_HEIGHT = "clamp(hand.y, 0.005, 0.995)"
_RUN = "(side * max(side * (hand.x - pivot_x), x_grain))"
_W = ex.nearest(
    f"clamp((hand.y - pivot_y) / {_RUN} / gain, -{MOST_W}, {MOST_W})",
    "min(x_grain, 1e-4 / x_grain)",
)
_LOGIT = f"(is_midpoint ? 0 : log({_HEIGHT} / (1 - {_HEIGHT})))"
_SHIFT = f"{_LOGIT} - w * clamp(hand.x, x_domain[0], x_domain[1])"
CURVE_GESTURES: list[Gesture[Any]] = [
    Gesture("midpoint", drag={"b": ex.nearest(_SHIFT, 0.001)}, along="xy"),
    Gesture(
        "slope", drag={"w": _W, "b": ex.nearest(f"pivot_z - {_W} * pivot_x", 0.001)}, along="xy"
    ),
]


def _ranked() -> alt.Chart:
    """The points are numbered from the left."""
    ordered: Any = [{"field": "x"}, {"field": "index"}]
    return drawn.termed().transform_window(rank="row_number()", sort=ordered)


def _costed(points: alt.Chart) -> alt.Chart:
    return rows(points, cost=curves.cost("b", "w"))


def _name() -> str:
    digits = (
        f"(datum.rank < {unit} ? '' : '₀₁₂₃₄₅₆₇₈₉'[floor(datum.rank / {unit}) % 10])"
        for unit in (100, 10, 1)
    )
    return f"(datum.label ? 'p' : '1 − p') + {' + '.join(digits)}"


def _in_tiers(points: alt.Chart) -> alt.Chart:
    """In a cluster of names that could run into each other, each has a `tier` of its own."""
    in_order: Any = {"groupby": ["label"], "sort": [{"field": "rank"}]}
    paired = points.transform_window(seat="row_number()", before="lag(x)", **in_order)
    gap = "(datum.x - datum.before) / span(x_domain) * width"
    # A name at the right edge turns back towards its neighbour's.
    room = f"((datum.label ? 1.6 : 3.6) * em + thick) * ({_LEFTWARD} ? 2 : 1)"
    parted = rows(paired, opens=f"datum.seat > 1 && {gap} < {room} ? 0 : datum.seat")
    clustered = parted.transform_window(first_seat="max(opens)", **in_order)
    return rows(clustered, tier="datum.seat - datum.first_seat")


def _places(value: str) -> str:
    return f"{value} >= 1000 ? '.0f' : phone || {value} >= 100 ? '.1f' : '.3f'"


# A factor too small for three decimals is one digit times a power of ten.
_POWER = f"(datum.cost > log(200) ? floor(-datum.cost / LN10 + {formats.rounding_up(1)}) : 0)"
_DIGITS = f"format(exp(-datum.cost - {_POWER} * LN10), {_POWER} ? 'd' : phone ? '.2f' : '.3f')"
_COST = f"format(datum.cost, {_places('datum.cost')})"


def _totals() -> alt.Chart:
    """The true results and, if every term is on screen, those that the rounded terms would give."""
    shown = rows(
        _costed(rows("points")),
        shown=f"count > room ? 0 : +{_COST}",
        shown_log=f"count > room ? 0 : log(+{_DIGITS}) + {_POWER} * LN10",
    )
    summed = shown.transform_aggregate(
        n="count()", total="sum(cost)", shown_total="sum(shown)", shown_product="sum(shown_log)"
    )
    return rows(summed, where="datum.n > 0")


def _row_y(row: float) -> Pixels:
    return Pixels(f"height + {2.6 + 1.38 * row:.2f} * em")


def _sums(look: Look) -> list[Layer]:
    """A column for each point. If there are too many, those around the one pointed at."""
    paged = rows(_ranked(), page="floor((datum.rank - 1) / room)", seat="(datum.rank - 1) % room")
    paged = rows(paged, left="(datum.seat + 0.5) * pitch + first")
    wanted = rows(paged, wanted=f"{IS_POINTED} ? datum.page : 0").transform_joinaggregate(
        shown_page="max(wanted)", n="count()"
    )
    seats = rows(wanted, where="datum.page == datum.shown_page")
    terms, totals = rows(_costed(seats), power=_POWER, digits=_DIGITS, shown_cost=_COST), _totals()
    before_last = rows(seats, where="datum.rank < datum.n")
    after = rows(seats, where="datum.seat == room - 1 && datum.rank < datum.n")
    before = rows(seats, where="datum.seat == 0 && datum.page > 0")
    end = "first + min(max(count, 1), room) * pitch + (count > room ? 1.8 : 0.4) * em"

    def row(place: int, term: str, sign: str, total: str, name: str, colour: str) -> list[Layer]:
        y = _row_y(place)
        return [
            label(term, Pixels("datum.left"), y, BY_LABEL, terms, fontWeight=600),
            label(sign, Pixels("datum.left + pitch / 2"), y, MUTED, before_last),
            label("'…'", Pixels(f"{end} - 0.9 * em"), y, MUTED, after),
            label("'…'", Pixels("first - 0.4 * em"), y, MUTED, before),
            label(total, Pixels(end), y, colour, totals, "left", fontWeight=700),
            label(name, Pixels("width"), y, colour, None, "right", fontWeight=600),
        ]

    def equals(is_as_shown: str, value: str) -> str:
        return f"(datum.n > room || {is_as_shown} ? '= ' : '≈ ') + {value}"

    def titled(key: str, symbol: str) -> str:
        return f"terse ? '{symbol}' : {look.text(key)}"

    product, total = ex.from_log("-datum.total"), f"format(datum.total, {_places('datum.total')})"
    mean, shown_mean = (
        f"format({summed} / datum.n, datum.total > 100 * datum.n ? '.0f' : phone ? '.2f' : '.3f')"
        for summed in ("datum.total", "datum.shown_total")
    )
    factor = (
        f"datum.digits + (datum.power ? replace({ex.power_of_ten('datum.power')}, ' × ', '·') : '')"
    )
    column = {
        "x": Pixels("datum.left - 0.42 * pitch"),
        "x2": Pixels("datum.left + 0.42 * pitch"),
        "y": _row_y(-0.5),
        "y2": _row_y(3.5),
    }
    return [
        touchable("terms", mark("rect", rows(paged, where="!datum.page"), **column, fill="'none'")),
        mark(
            "rect",
            seats,
            **column,
            fill=BY_LABEL,
            fillOpacity=f"{IS_POINTED} ? 0.25 : 0.05",
            cornerRadius=6,
        ),
        label(_name(), Pixels("datum.left"), _row_y(0), BY_LABEL, seats),
        *row(
            1,
            factor,
            "'×'",
            equals(f"{ex.from_log('datum.shown_product')} == {product}", product),
            titled("product", "L"),
            LIKE,
        ),
        *row(
            2,
            "(+datum.shown_cost ? '−' : '') + datum.shown_cost",
            "'+'",
            equals(f"abs(datum.shown_total - {total}) < 1e-9", f"(+{total} ? '−' : '') + {total}"),
            titled("sum", "ℓ"),
            LOG,
        ),
        *row(
            3,
            "datum.shown_cost",
            "'+'",
            f"'÷ ' + datum.n + ' ' + {equals(f'{shown_mean} == {mean}', mean)}",
            titled("mean", "CE"),
            LOSS,
        ),
        label(
            "datum.i ? ')' : '('",
            Pixels(f"datum.i ? {end} - 0.35 * em : 0.4 * em - left_margin"),
            _row_y(3),
            MUTED,
            rows(2, where="count > 0"),
        ),
    ]


@cached
def ledger(look: Look) -> Spec:
    layout = {
        "terse": "width < 36 * em",
        "spare": "width + left_margin - (terse ? 11 : 18) * em",
        "room": "max(floor(spare / ((phone ? 3.9 : 5) * em)), 1)",
        "first": "(count > room ? 1.4 : 0.6) * em - left_margin",
        "pitch": "min(spare / min(max(count, 1), room), 7 * em)",
        "thick": "2 * round(clamp(width / max(count, 1) / 12, 1, 0.65 * em))",
    }
    bars = rows("points", left="round(scale('x', datum.x))", foot="scale('y', 1 - datum.label)")
    top = curves.sigmoid("b + w * datum.x")
    named = _in_tiers(rows(_ranked(), where=f"count <= {_MOST_NAMED} || {IS_POINTED}"))
    inset = f"(0.1 + datum.tier * 1.15 * em * span({list(_HEIGHTS)}) / height)"
    return spec(
        look,
        "ledger_alt",
        axes(
            Axis("''", "x_domain", 5),
            Axis(look.text("chance_axis"), str(list(_HEIGHTS)), [0, 0.5, 1], grid=True),
        ),
        rule(
            BY_LABEL,
            rows(drawn.termed(), where=IS_POINTED),
            x="datum.x",
            y=Pixels("0"),
            y2=Pixels("height"),
            strokeWidth="thick + 1.2 * em",
            opacity=0.2,
        ),
        traced(
            bars,
            f"'M' + datum.left + ',' + datum.foot + 'V' + round(scale('y', {top}))",
            _PALER,
            "thick",
        ),
        curves.s_curve("b", "w"),
        haloed(
            _name(),
            "datum.x",
            f"datum.label ? {inset} : 1 - {inset}",
            BY_LABEL,
            named,
            f"{_LEFTWARD} ? 'right' : 'left'",
            dx=f"({_LEFTWARD} ? -1 : 1) * (thick / 2 + 5)",
            fontWeight=700,
        ),
        *drawn.marks(_POINT),
        rule(INK, x="pivot_x", y="pivot_y", x2="tip_x", y2="tip_y", strokeDash=[2, 3]),
        touchable("slope", knob("tip_x", "tip_y", size="0.8 * em * em", strokeWidth="em / 4.6")),
        touchable("midpoint", knob("pivot_x", "pivot_y")),
        label("'x'", Pixels("-2.2 * em"), Pixels("height + em"), MUTED, fontWeight=600),
        *_sums(look),
        define=_HOLD | layout | heaps.spacing(_POINT),
        margins=(4.2, 0.3, 0.8, 7.6),
    )


@cached
def costs(look: Look) -> Spec:
    grid = rows(41, cost=f"{_HIGHEST_COST} * pow(datum.i / 40, 2)")
    many = f"length(data('points')) > {_MOST_NAMED}"
    x, y = "exp(-datum.cost)", f"min(datum.cost, {_HIGHEST_COST})"
    named = _costed(rows(_ranked(), where=f"!({many}) || {IS_POINTED}"))
    crowd = _costed(rows("points", where=many))
    average = _costed(rows("points")).transform_aggregate(n="count()", mean="mean(cost)")
    average, mean = rows(average, where="datum.n > 0"), f"min(datum.mean, {_HIGHEST_COST})"
    ring = {"stroke": f"{IS_POINTED} ? {INK} : {PAPER}", "strokeWidth": f"{IS_POINTED} ? 3 : 1.5"}
    size = "(datum.rank > 99 ? 4.4 : 2.4) * em * em"
    return spec(
        look,
        "costs_alt",
        axes(
            Axis(look.text("factor_axis"), "[0, 1]", [0, 0.5, 1]),
            Axis(look.text("cost_axis"), f"[0, {_HIGHEST_COST}]", 4, colour=LOSS),
        ),
        line(grid, "exp(-datum.cost)", "datum.cost", MUTED, strokeWidth=2),
        rule(LOSS, average, x="0", x2="1", y=mean, strokeDash=DASHED, strokeWidth=2),
        label(
            look.text("average") + f" + (datum.mean > {_HIGHEST_COST} ? ' ↑' : '')",
            "1",
            mean,
            LOSS,
            average,
            "right",
            dy="-0.8 * em",
        ),
        specks(crowd, f"scale('x', {x})", f"scale('y', {y})", BY_LABEL, "0.6 * em"),
        touchable("terms", dot(x, y, BY_LABEL, named, size=size, **ring)),
        label(
            f"datum.cost > {_HIGHEST_COST} ? '↑' : datum.rank", x, y, PAPER, named, fontWeight=700
        ),
        margins=(3.4, 1.7, 1, 3.4),
    )

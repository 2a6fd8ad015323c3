"""The coin's curves. `log_likelihood` and `slope` here mirror those in `core.coin`."""

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.kit import (
    DASHED,
    INK,
    LIKE,
    LOG,
    LOSS,
    MUTED,
    ONE,
    PAPER,
    Axis,
    Layer,
    Look,
    Pixels,
    Spec,
    axes,
    cached,
    dot,
    label,
    line,
    mark,
    readout,
    rows,
    rule,
)

MOST_COINS = 60  # more than fit across any screen
_SLIDERS = ("heads", "tails", "p")
_DEPTH = 2.5  # the largest cross-entropy drawn; ℓ goes down to −n times this


def log_likelihood(p: str, heads: str = "heads", tails: str = "tails") -> str:
    return f"(({heads} ? {heads} * log({p}) : 0) + ({tails} ? {tails} * log(1 - {p}) : 0))"


_FACTS = {
    "n": "heads + tails",
    "best": "n ? heads / n : 0.5",
    "peak": log_likelihood("best"),
    "here": log_likelihood("p"),
}
_SLOPE = "(heads ? heads / p : 0) - (tails ? tails / (1 - p) : 0)"
_P = ex.short("p")


def _around_peak(u: str, best: str = "best", n: str = "n") -> str:
    """For u from −1 to 1, values of p from 0 to 1 that crowd around a narrow peak."""
    reach = f"({u} < 0 ? -{best} : 1 - {best})"
    crowding = f"(1 + log(1 + {n}) / 2)"
    share = f"(exp({crowding} * abs({u})) - 1) / (exp({crowding}) - 1)"
    return f"clamp({best} + {reach} * {share}, 0, 1)"


def _p_axis(look: Look) -> Axis:
    return Axis(look.text("p_axis"), "[0, 1]", "narrow ? [0, 0.5, 1] : sequence(0, 1.01, 0.25)")


def _likelihood_curve(height: str, points: int = 40) -> list[Layer]:
    grid = rows(2 * points + 1, q=_around_peak(f"(datum.i / {points} - 1)"))
    grid = rows(grid, height=f"exp({log_likelihood('datum.q')} - {height})")
    return [
        mark("area", grid, x="datum.q", y="datum.height", y2="0", fill=LIKE, opacity=0.12),
        line(grid, "datum.q", "datum.height", LIKE),
    ]


def _best(text: str) -> list[Layer]:
    tossed = rows(where="n > 0")
    side = "best > 0.8 ? 'right' : best < 0.2 ? 'left' : 'center'"
    return [
        rule(MUTED, tossed, x="best", y=Pixels("1.3 * em"), y2=Pixels("height"), strokeDash=DASHED),
        label(text, "best", Pixels("0.5 * em"), INK, tossed, side, fontWeight=600),
    ]


def _scaled_likelihood_axis(look: Look) -> Axis:
    title = look.text("likelihood_axis") + f" + (exponent ? {ex.power_of_ten('exponent')} : '')"
    return Axis(title, "[0, 1.22 * exp(peak - unit)]", 3, colour=LIKE)


# A peak below 0.01 is drawn in units of its own power of ten, so it never underflows.
_UNIT = {"exponent": "peak < -2 * LN10 ? floor(peak / LN10) : 0", "unit": "exponent * LN10"}


def _coins(look: Look) -> list[Layer]:
    """`core.coin.arrange`, live: the first tosses with the sliders' counts."""
    dealt = rows("coins", where="datum.nth <= (datum.label ? heads : tails)")
    shown = rows(dealt.transform_window(place="row_number()"), where="datum.place <= room")
    x, y = Pixels("(datum.place - 0.5) * 1.9 * em - left_margin + 2"), Pixels("-3.3 * em")
    face = f"datum.label ? {look.text('head')} : {look.text('tail')}"
    more = look.text("more", count="format(n - room, ',')")
    after = Pixels("room * 1.9 * em - left_margin + 0.6 * em")
    return [
        dot(x, y, kit.BY_LABEL, shown, size="3 * em * em"),
        label(face, x, y, PAPER, shown, fontWeight=700),
        label(more, after, y, MUTED, rows(where="n > room"), "left"),
    ]


@cached
def curve(look: Look) -> Spec:
    best = look.text("best", value="format(heads, ',') + '/' + format(n, ',')")
    return kit.spec(
        look,
        "curve_alt",
        axes(_p_axis(look), _scaled_likelihood_axis(look)),
        *_likelihood_curve("unit"),
        *_best(best),
        rule(INK, x="p", y="0", y2="exp(here - unit)"),
        dot("p", "exp(here - unit)", INK),
        readout(ex.fill("L(@p) = @value", p=_P, value=ex.from_log("here")), LIKE),
        *_coins(look),
        live=_SLIDERS,
        define=_FACTS
        | _UNIT
        | {"room": f"min({MOST_COINS}, floor((width - 4 * em) / (1.9 * em)))"},
        margins=(4.2, 4.4, 0.8, 3.4),
    )


def _best_value(look: Look) -> list[Layer]:
    return _best(look.text("best", value=ex.short("best")))


@cached
def raw_likelihood(look: Look) -> Spec:
    """L as floating point has it, underflow and all."""
    # exp(−745) is the smallest number there is, so below that the curve lies flat on 0.
    underflow = {"lost": "exp(peak) == 0", "exponent": "lost ? 0 : " + _UNIT["exponent"]}
    axis = _scaled_likelihood_axis(look)
    value = f"exp(here) == 0 && isFinite(here) ? '0.0' : {ex.from_log('here')}"
    return kit.spec(
        look,
        "likelihood_alt",
        axes(_p_axis(look), Axis(axis.title, f"lost ? [0, 1] : {axis.domain}", 3, colour=LIKE)),
        _likelihood_curve("unit", 30)[1],
        *_best_value(look),
        dot("p", "exp(here - unit)", INK),
        readout(ex.fill("L = @value", value=value), LIKE),
        live=_SLIDERS,
        define=_FACTS | _UNIT | underflow,
    )


def _logarithmic(look: Look, y: Axis, per_log: str, colour: str) -> list[Layer]:
    """The curve of `per_log` × ℓ. Beyond the plot, the guess becomes an arrow at its edge."""
    floor = f"-{_DEPTH} * max(n, 1)"
    grid = rows(61, q="(1 - cos(PI * datum.i / 60)) / 2")
    height = f"{per_log} * max({log_likelihood('datum.q')}, 3 * {floor})"
    arrow = f"here >= {floor} ? 'circle' : {per_log} > 0 ? 'triangle-down' : 'triangle-up'"
    return [
        axes(_p_axis(look), y),
        line(grid, "datum.q", height, colour, clip=True),
        *_best_value(look),
        dot("p", f"{per_log} * max(here, {floor})", INK, shape=arrow),
    ]


def _log_layers(look: Look) -> list[Layer]:
    domain = f"[-{_DEPTH} * max(n, 1), 0.3 * max(n, 1)]"
    labels = "format(datum.value, abs(datum.value) < 1000 ? '~r' : '~s')"
    y = Axis(look.text("log_axis"), domain, "[0, -max(n, 1), -2 * max(n, 1)]", labels, LOG)
    return _logarithmic(look, y, "1", LOG)


@cached
def log_curve(look: Look) -> Spec:
    value = readout(ex.fill("ℓ = @value", value=ex.fixed("here")), LOG)
    return kit.spec(look, "log_alt", *_log_layers(look), value, live=_SLIDERS, define=_FACTS)


@cached
def loss_curve(look: Look) -> Spec:
    y = Axis(look.text("loss_axis"), f"[0, {_DEPTH + 0.3}]", [0, 1, 2], colour=LOSS)
    value = f"n ? {ex.fixed('-here / n')} : {look.text('frame.undefined')}"
    return kit.spec(
        look,
        "loss_alt",
        *_logarithmic(look, y, "(-1 / max(n, 1))", LOSS),
        readout(ex.fill("−ℓ/n = @value", value=value), LOSS),
        live=_SLIDERS,
        define=_FACTS,
    )


@cached
def tangent(look: Look) -> Spec:
    finite = rows(where="isFinite(slope)")
    ends = {"x": "p - 0.2", "x2": "p + 0.2", "y": "here - 0.2 * slope", "y2": "here + 0.2 * slope"}
    *curve, guess = _log_layers(look)
    return kit.spec(
        look,
        "tangent_alt",
        *curve,
        rule(INK, finite, **ends, strokeWidth="em / 6", clip=True),
        guess,
        readout(look.text("readout", p=_P, slope=ex.fixed("slope", 2))),
        live=_SLIDERS,
        define=_FACTS | {"slope": _SLOPE},
    )


@cached
def narrowing(look: Look) -> Spec:
    """Each curve so far, scaled to its own peak. The latest has `datum.age` 0."""
    grid = rows("stages", i="sequence(81)").transform_flatten(["i"])
    grid = rows(grid, n="datum.heads + datum.tails", best="datum.heads / datum.n")
    grid = rows(grid, q=_around_peak("(datum.i / 40 - 1)", "datum.best", "datum.n"))
    here, peak = (
        log_likelihood(p, "datum.heads", "datum.tails") for p in ("datum.q", "datum.best")
    )
    grid = rows(grid, height=f"exp({here} - {peak})")
    latest, earlier = rows(grid, where="datum.age == 0"), rows(grid, where="datum.age > 0")
    revealed = rows(where="bias != null")
    side = "bias > 0.7 ? 'right' : bias < 0.3 ? 'left' : 'center'"
    # Each earlier curve is named at its own height, on the side that has more room.
    flank = rows(earlier, where="(datum.i > 40) == (datum.best < 0.5) && datum.i != 40")
    flank = rows(flank, miss="abs(datum.height - 0.85 + 0.17 * datum.age)")
    flank = flank.transform_window(rank="row_number()", sort=[{"field": "miss"}], groupby=["age"])
    name = "'n = ' + format(datum.n, ',')"
    outward = "datum.best < 0.5 ? 'left' : 'right'"
    return kit.spec(
        look,
        "narrowing_alt",
        axes(
            _p_axis(look), Axis(look.text("relative_axis"), "[0, 1.15]", [0, 0.5, 1], colour=LIKE)
        ),
        line(earlier, "datum.q", "datum.height", MUTED, detail="datum.age", strokeWidth=1.2),
        label(
            name,
            "datum.q",
            "datum.height",
            MUTED,
            rows(flank, where="datum.rank == 1"),
            outward,
            dx="datum.best < 0.5 ? 6 : -6",
            dy=-6,
        ),
        mark("area", latest, x="datum.q", y="datum.height", y2="0", fill=LIKE, opacity=0.12),
        line(latest, "datum.q", "datum.height", LIKE),
        rule(ONE, revealed, x="bias", y="0", y2="1.05", strokeDash=DASHED, strokeWidth=2),
        label(
            look.text("true_bias", bias="bias"), "bias", "1.1", ONE, revealed, side, fontWeight=700
        ),
        dot("p", "0", INK),
        readout(look.text("narrowing_readout", n="format(tossed, ',')"), LIKE),
        live=["p"],
    )


@cached
def outcomes(look: Look) -> Spec:
    """The same formula with p held still: a bar for each way the first tosses could fall."""
    bars = rows("outcomes", chance=f"exp({log_likelihood('p', 'datum.heads', 'datum.tails')})")
    total = bars.transform_aggregate(total="sum(chance)")
    axis = Axis(look.text("chance_axis"), "[0, 1.25]", [0, 0.5, 1])
    colour = f"datum.seen ? {LIKE} : {MUTED}"
    value = (
        ex.fixed("datum.chance")
        + f" + (datum.seen && datum.chance < 0.4 ? {look.text('seen')} : '')"
    )
    return kit.spec(
        look,
        "outcomes_alt",
        *kit.bars(
            bars, axis, "length(data('outcomes'))", "datum.chance", value, colour, "datum.seen"
        ),
        readout(look.text("outcomes_readout", p=_P, total=ex.fixed("datum.total")), source=total),
        live=["p"],
    )

"""The coin's curves. `log_likelihood` and `slope` here mirror those in `core.coin`."""

import altair as alt

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.kit import Look, Spec, cached
from ui.charts.marks import Layer, Pixels, dot, haloed, label, line, mark, readout, rows, rule
from ui.charts.palette import DASHED, INK, LIKE, LOG, LOSS, MUTED, ONE, PAPER, ZERO
from ui.charts.plots import Axis, axes, bars

# Rescaling an axis is the slowest thing a drag can do. So every scale here is fixed, the curves
# are drawn relative to their peak or per toss, and only the axes' labels change.

_MOST_COINS = 30
_WASH = "'color-mix(in srgb, var(--like) 12%, var(--paper))'"
_SLIDERS = ("heads", "tails", "p")
_DEPTH = 2.5  # the largest cross-entropy drawn; ℓ goes down to −n times this
_HALF = 18  # points on each side of a likelihood's peak


def log_likelihood(p: str, heads: str = "heads", tails: str = "tails") -> str:
    return f"(({heads} ? {heads} * log({p}) : 0) + ({tails} ? {tails} * log(1 - {p}) : 0))"


def _spread(best: str, n: str) -> str:
    """How far from its peak a likelihood can still be told from 0."""
    return f"(4 * sqrt({best} * (1 - {best}) / {n}) + 7 / {n})"


_FACTS = {
    "n": "heads + tails",
    "per": "max(n, 1)",
    "best": "n ? heads / n : 0.5",
    "here": log_likelihood("p"),
}
_PEAK = {
    "peak": log_likelihood("best"),
    "below": f"min({_spread('best', 'per')}, best)",
    "above": f"min({_spread('best', 'per')}, 1 - best)",
    # A peak below 0.01 is labelled in units of its own power of ten, so it never underflows.
    "exponent": "peak < -2 * LN10 ? floor(peak / LN10) : 0",
    "top": "exp(peak - exponent * LN10)",
}
_SLOPE = "(heads ? heads / p : 0) - (tails ? tails / (1 - p) : 0)"
_P = ex.short("p")
_TICK_LABEL = Pixels("-em / 2")
_SMOOTH = "'monotone'"


def _around_peak(source: alt.Chart, best: str, below: str, above: str) -> alt.Chart:
    """Values `q` of p: 0, 1, and the rest close to the peak, however narrow it is."""
    grid = rows(source, u=f"(datum.i - {_HALF + 1}) / {_HALF}")
    near = f"{best} + datum.u * (datum.u < 0 ? {below} : {above})"
    return rows(grid, q=f"datum.u < -1 ? 0 : datum.u > 1 ? 1 : {near}")


def _p_axis(look: Look) -> Axis:
    return Axis(look.text("p_axis"), "[0, 1]", "narrow ? [0, 0.5, 1] : sequence(0, 1.01, 0.25)")


def _likelihoods() -> alt.Chart:
    grid = _around_peak(rows(2 * _HALF + 3), "best", "below", "above")
    return rows(grid, height=f"exp({log_likelihood('datum.q')} - peak)")


def _likelihood_axes(look: Look) -> list[Layer]:
    y = Axis(look.text("likelihood_axis"), "[0, 1.2]", [0, 1], "datum.value ? '' : '0'", LIKE)
    unit = f"exponent ? trim({ex.power_of_ten('exponent')}) : ''"
    return [
        axes(_p_axis(look), y),
        label(ex.short("top"), _TICK_LABEL, "1", MUTED, None, "right"),
        label(unit, _TICK_LABEL, "1", MUTED, None, "right", dy="1.1 * em"),
    ]


def _best(look: Look, value: str = ex.short("best")) -> list[Layer]:
    side, shown = "best > 0.7 ? 'right' : best < 0.3 ? 'left' : 'center'", "n ? 1 : 0"
    ends = {"y": Pixels("1.3 * em"), "y2": Pixels("height")}
    name = look.text("best", value=value)
    return [
        rule(MUTED, None, x="best", **ends, strokeDash=DASHED, opacity=shown),
        label(name, "best", Pixels("0.5 * em"), INK, None, side, fontWeight=600, opacity=shown),
    ]


# `core.coin.arrange`, live. `typed` holds the known order, and `head_places` and `tail_places`
# say where each head and tail stands in it, and then where it ends.
_ARRANGED = {
    "kept_heads": "head_places[min(heads, length(head_places) - 1)]",
    "kept_tails": "tail_places[min(tails, length(tail_places) - 1)]",
    "kept": "substring(typed, 0, min(kept_heads, kept_tails))",
    "up_to_heads": "heads + length(replace(kept, regexp('H', 'g'), ''))",
    "room": f"min({_MOST_COINS}, floor((width - 3 * em) / (1.9 * em)))",
    "faces": "substring(pad(pad(kept, min(up_to_heads, room), 'H'), min(n, room), 'T'), 0, room)",
}


def coin_order(tosses: str) -> dict[str, object]:
    """The constants that `curve` needs to show these tosses first."""
    places = {face: [i for i, t in enumerate(tosses + face) if t == face] for face in "HT"}
    return {"typed": tosses, "head_places": places["H"], "tail_places": places["T"]}


def _coins(look: Look) -> list[Layer]:
    seats = rows(_MOST_COINS, left="(datum.i + 0.5) * 1.9 * em - left_margin + 2")
    seats = rows(seats, face="faces[datum.i]")
    x, y = Pixels("datum.left"), Pixels("-3.3 * em")
    colour = f"datum.face == 'H' ? {ONE} : datum.face ? {ZERO} : 'none'"
    face = f"datum.face == 'H' ? {look.text('head')} : datum.face ? {look.text('tail')} : ''"
    more = "n > room ? " + look.text("more", count="format(n - room, ',')") + " : ''"
    return [
        mark("circle", seats, x=x, y=y, fill=colour, size="2.8 * em * em", opacity=1),
        label(face, x, y, PAPER, seats, fontWeight=700),
        label(more, Pixels("room * 1.9 * em - left_margin + 0.5 * em"), y, MUTED, None, "left"),
    ]


@cached
def curve(look: Look) -> Spec:
    grid = _likelihoods()
    return kit.spec(
        look,
        "curve_alt",
        *_likelihood_axes(look),
        mark(
            "area",
            grid,
            x="datum.q",
            y="datum.height",
            y2=Pixels("height"),
            fill=_WASH,
            interpolate=_SMOOTH,
        ),
        line(grid, "datum.q", "datum.height", LIKE, interpolate=_SMOOTH),
        *_best(look, "format(heads, ',') + '/' + format(n, ',')"),
        rule(INK, x="p", y="0", y2="exp(here - peak)"),
        dot("p", "exp(here - peak)", INK),
        readout(ex.fill("L(@p) = @value", p=_P, value=ex.from_log("here")), LIKE),
        *_coins(look),
        live=_SLIDERS,
        define=_FACTS | _PEAK | _ARRANGED,
        margins=(4.2, 4.4, 0.8, 3.4),
    )


@cached
def raw_likelihood(look: Look) -> Spec:
    """L as floating point has it: once even the peak underflows, the curve lies flat on 0."""
    underflow = {
        "held": "exp(peak) > 0",
        "exponent": f"held ? ({_PEAK['exponent']}) : 0",
        "top": f"held ? {_PEAK['top']} : 1",
    }
    value = f"exp(here) == 0 && isFinite(here) ? '0.0' : {ex.from_log('here')}"
    return kit.spec(
        look,
        "likelihood_alt",
        *_likelihood_axes(look),
        line(_likelihoods(), "datum.q", "held * datum.height", LIKE, interpolate=_SMOOTH),
        *_best(look),
        dot("p", "held * exp(here - peak)", INK),
        readout(ex.fill("L = @value", value=value), LIKE),
        live=_SLIDERS,
        define=_FACTS | _PEAK | underflow,
    )


def _per_toss(look: Look, y: Axis, sign: str, colour: str) -> list[Layer]:
    """The curve of ±ℓ/n. Beyond the plot, the guess becomes an arrow at its edge."""
    grid = rows(31, q="clamp((1 - cos(PI * datum.i / 30)) / 2, 2e-4, 1 - 2e-4)")
    grid = rows(grid, head="log(datum.q)", tail="log(1 - datum.q)")
    height = f"{sign}(heads * datum.head + tails * datum.tail) / per"
    arrow = f"here / per >= -{_DEPTH} ? 'circle' : 'triangle-{'up' if sign else 'down'}'"
    return [
        axes(_p_axis(look), y),
        line(grid, "datum.q", height, colour, clip=True, interpolate=_SMOOTH),
        *_best(look),
        dot("p", f"{sign}max(here / per, -{_DEPTH})", INK, shape=arrow),
    ]


def _log_layers(look: Look) -> list[Layer]:
    y = Axis(look.text("log_axis"), f"[-{_DEPTH}, 0.3]", [0, -1, -2], "datum.value ? '' : '0'", LOG)
    value, ticks = (
        "format(datum.tick * per, per < 500 ? 'd' : '.3~s')",
        rows(2, tick="-1 - datum.i"),
    )
    return [
        label(value, _TICK_LABEL, "datum.tick", MUTED, ticks, "right"),
        *_per_toss(look, y, "", LOG),
    ]


@cached
def log_curve(look: Look) -> Spec:
    value = readout(ex.fill("ℓ = @value", value=ex.fixed("here")), LOG)
    return kit.spec(look, "log_alt", *_log_layers(look), value, live=_SLIDERS, define=_FACTS)


@cached
def loss_curve(look: Look) -> Spec:
    y = Axis(look.text("loss_axis"), f"[0, {_DEPTH + 0.3}]", [0, 1, 2], colour=LOSS)
    value = f"n ? {ex.fixed('-here / n')} : {look.text('undefined')}"
    return kit.spec(
        look,
        "loss_alt",
        *_per_toss(look, y, "-", LOSS),
        readout(ex.fill("−ℓ/n = @value", value=value), LOSS),
        live=_SLIDERS,
        define=_FACTS,
    )


@cached
def tangent(look: Look) -> Spec:
    finite = rows(where="isFinite(slope)")
    heights = {"y": "(here - 0.2 * slope) / per", "y2": "(here + 0.2 * slope) / per"}
    *curve, guess = _log_layers(look)
    return kit.spec(
        look,
        "tangent_alt",
        *curve,
        rule(INK, finite, x="p - 0.2", x2="p + 0.2", **heights, strokeWidth="em / 6", clip=True),
        guess,
        readout(look.text("readout", p=_P, slope=ex.fixed("slope", 2))),
        live=_SLIDERS,
        define=_FACTS | {"slope": _SLOPE},
    )


@cached
def narrowing(look: Look) -> Spec:
    """Each curve so far, scaled to its own peak. The latest has `datum.age` 0."""
    grid = rows("stages", i=f"sequence({2 * _HALF + 3})").transform_flatten(["i"])
    grid = rows(grid, n="datum.heads + datum.tails", best="datum.heads / datum.n")
    spread = _spread("datum.best", "datum.n")
    sides = f"min({spread}, datum.best)", f"min({spread}, 1 - datum.best)"
    grid = _around_peak(grid, "datum.best", *sides)
    here, peak = (
        log_likelihood(p, "datum.heads", "datum.tails") for p in ("datum.q", "datum.best")
    )
    grid = rows(grid, height=f"exp({here} - {peak})")
    latest, earlier = rows(grid, where="datum.age == 0"), rows(grid, where="datum.age > 0")
    revealed = rows(where="bias != null")
    side = "bias > 0.7 ? 'right' : bias < 0.3 ? 'left' : 'center'"
    # Each earlier curve is named at its own height, on the side that has more room.
    flank = rows(earlier, where="(datum.u > 0) == (datum.best < 0.5) && datum.u != 0")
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
        mark(
            "area", latest, x="datum.q", y="datum.height", y2="0", fill=_WASH, interpolate=_SMOOTH
        ),
        line(
            earlier,
            "datum.q",
            "datum.height",
            MUTED,
            detail="datum.age",
            strokeWidth=1.2,
            interpolate=_SMOOTH,
        ),
        line(latest, "datum.q", "datum.height", LIKE, interpolate=_SMOOTH),
        *haloed(
            name,
            "datum.q",
            "datum.height",
            MUTED,
            rows(flank, where="datum.rank == 1"),
            outward,
            dx="datum.best < 0.5 ? 6 : -6",
            dy=-6,
        ),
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
    chances = rows("outcomes", chance=f"exp({log_likelihood('p', 'datum.heads', 'datum.tails')})")
    total = chances.transform_aggregate(total="sum(chance)")
    axis = Axis(
        look.text("chance_axis", count="length(data('outcomes')[0].name)"), "[0, 1.25]", [0, 0.5, 1]
    )
    colour = f"datum.seen ? {LIKE} : {MUTED}"
    value = (
        ex.fixed("datum.chance")
        + f" + (datum.seen && datum.chance < 0.4 ? {look.text('seen')} : '')"
    )
    return kit.spec(
        look,
        "outcomes_alt",
        *bars(
            chances, axis, "length(data('outcomes'))", "datum.chance", value, colour, "datum.seen"
        ),
        readout(look.text("outcomes_readout", p=_P, total=ex.fixed("datum.total")), source=total),
        live=["p"],
    )

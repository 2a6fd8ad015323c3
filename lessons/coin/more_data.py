"""A hidden coin, whose likelihood narrows as it is tossed."""

from dataclasses import replace

import altair as alt

from core import coin
from core.textbook import coin as textbook
from lessons.coin import tosses
from lessons.coin.plots import (
    GUESS,
    HALF,
    SET_P,
    SMOOTH,
    WASH,
    around_peak,
    log_likelihood,
    p_axis,
    p_surface,
    spread,
)
from lessons.coin.settings import MOST_HIDDEN_TOSSES, Settings
from ui.charts import expressions as ex
from ui.charts.handles import knob
from ui.charts.marks import Layer, Pixels, haloed, label, line, mark, readout, rows, rule
from ui.charts.palette import DASHED, LIKE, MUTED, ONE
from ui.charts.plots import Axis, axes, bars
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.state.settings import next_seed
from ui.view.controls import Button, Slider, Toggle
from ui.view.view import Chart, View, columns
from ui.words.formats import short

_EARLIER_COUNTS = (1, 10, 100, 1000, 10_000)


@scene(textbook.toss, textbook.mle)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, n = context.say, settings.n
    hidden = coin.toss_hidden(settings.seed, n)
    heads, tails = coin.counts(hidden.tosses)
    counts = [n, *(count for count in reversed(_EARLIER_COUNTS) if count < n)][:4]
    stages = [(*coin.counts(hidden.tosses[:count]), age) for age, count in enumerate(counts)]
    first = hidden.tosses[:3]
    outcomes = [
        (tosses.faces(say, each), *coin.counts(each), each == first)
        for each in coin.sequences(len(first))
    ]
    best = short(coin.mle(heads, tails))
    return View(
        settings,
        say,
        controls=[
            [
                *(_toss(settings, more) for more in (1, 10, 100, 1000)),
                Toggle("reveal"),
                Button("new_coin", lambda s: replace(s, seed=next_seed(s.seed), n=1, reveal=False)),
            ],
            [Slider("p")],
        ],
        hint="hint_p",
        panels=[
            Chart(
                _narrowing,
                {"stages": columns("heads tails age", stages)},
                {"bias": hidden.bias if settings.reveal else None, "tossed": n},
                gestures=[SET_P],
            ),
            Chart(_outcomes, {"outcomes": columns("name heads tails seen", outcomes)}),
        ],
        layout="wide-left",
        formula=[f"L(p) = {tosses.powers(heads, tails)}"],
        result=[
            say.html("result", n=n, heads=heads),
            say.html("revealed", best=best, bias=hidden.bias)
            if settings.reveal
            else say.html("hidden"),
        ],
    )


def _toss(settings: Settings, more: int) -> Button[Settings]:
    def toss(now: Settings) -> Settings:
        return replace(now, n=min(now.n + more, MOST_HIDDEN_TOSSES))

    return Button(f"toss_{more}", toss, enabled=settings.n + more <= MOST_HIDDEN_TOSSES)


def relative_curves() -> alt.Chart:
    """The likelihood of each row of `stages`, scaled to its own peak."""
    grid = rows("stages", i=f"sequence({2 * HALF + 3})").transform_flatten(["i"])
    grid = rows(grid, n="datum.heads + datum.tails", best="datum.heads / datum.n")
    reach = spread("datum.best", "datum.n")
    sides = f"min({reach}, datum.best)", f"min({reach}, 1 - datum.best)"
    grid = around_peak(grid, "datum.best", *sides)
    here, peak = (
        log_likelihood(p, "datum.heads", "datum.tails") for p in ("datum.q", "datum.best")
    )
    return rows(grid, height=f"exp({here} - {peak})")


def relative_axes(look: Look) -> Layer:
    y = Axis(look.text("relative_axis"), "[0, 1.15]", [0, 0.5, 1], colour=LIKE)
    return axes(p_axis(look), y)


def true_bias(look: Look) -> list[Layer]:
    revealed = rows(where="bias != null")
    side = "bias > 0.7 ? 'right' : bias < 0.3 ? 'left' : 'center'"
    ends = {"y": Pixels("0.087 * height"), "y2": Pixels("height")}
    name = look.text("true_bias", bias="bias")
    return [
        rule(ONE, revealed, x="bias", **ends, strokeDash=DASHED, strokeWidth=2),
        label(name, "bias", Pixels("0.043 * height"), ONE, revealed, side, fontWeight=700),
    ]


@cached
def _narrowing(look: Look) -> Spec:
    """Each curve so far. The latest has `datum.age` 0."""
    grid = relative_curves()
    latest, earlier = rows(grid, where="datum.age == 0"), rows(grid, where="datum.age > 0")
    # Each earlier curve is named at its own height, on the side that has more room.
    flank = rows(earlier, where="(datum.u > 0) == (datum.best < 0.5) && datum.u != 0")
    flank = rows(flank, miss="abs(datum.height - 0.85 + 0.17 * datum.age)")
    flank = flank.transform_window(rank="row_number()", sort=[{"field": "miss"}], groupby=["age"])
    name = "'n = ' + format(datum.n, ',')"
    outward = "datum.best < 0.5 ? 'left' : 'right'"
    return spec(
        look,
        "narrowing_alt",
        relative_axes(look),
        mark("area", latest, x="datum.q", y="datum.height", y2="0", fill=WASH, interpolate=SMOOTH),
        line(
            earlier,
            "datum.q",
            "datum.height",
            MUTED,
            detail="datum.age",
            strokeWidth=1.2,
            interpolate=SMOOTH,
        ),
        line(latest, "datum.q", "datum.height", LIKE, interpolate=SMOOTH),
        haloed(
            name,
            "datum.q",
            "datum.height",
            MUTED,
            rows(flank, where="datum.rank == 1"),
            outward,
            dx="datum.best < 0.5 ? 6 : -6",
            dy=-6,
        ),
        *true_bias(look),
        p_surface(),
        knob("p", "0"),
        readout(look.text("narrowing_readout", n="format(tossed, ',')"), LIKE),
    )


@cached
def _outcomes(look: Look) -> Spec:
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
    return spec(
        look,
        "outcomes_alt",
        *bars(
            chances, axis, "length(data('outcomes'))", "datum.chance", value, colour, "datum.seen"
        ),
        readout(
            look.text("outcomes_readout", p=GUESS, total=ex.fixed("datum.total")), source=total
        ),
    )

"""The likelihood curve, and a guess to move along it."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import coin
from core.textbook import coin as textbook
from lessons.coin import tosses
from lessons.coin.plots import (
    FACTS,
    GUESS,
    PEAK,
    SMOOTH,
    WASH,
    best_line,
    likelihood_axes,
    likelihoods,
)
from lessons.coin.settings import REMEMBERED_TOSSES, Settings
from ui.charts import expressions as ex
from ui.charts.marks import Layer, Pixels, dot, label, line, mark, readout, rows, rule
from ui.charts.palette import INK, LIKE, MUTED, ONE, PAPER, ZERO
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import ParsedField
from ui.view.view import Chart, View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import from_log, short, tex, tint

_LONGEST_PRODUCT = 6
_MOST_COINS = 30


@scene(textbook.likelihood, textbook.mle)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, (heads, tails), p = context.say, settings.counts, settings.p
    order = coin.arrange(settings.tosses, heads, tails, REMEMBERED_TOSSES)
    shown = tosses.faces(say, order) if len(order) == heads + tails else ""
    typed = ParsedField("tosses", shown, "HTH, 1 0 1, 表裏表", _typed)
    steps = ["L(p)", tosses.powers(heads, tails)]
    if 2 <= heads + tails <= _LONGEST_PRODUCT:
        steps.insert(1, r" \cdot ".join(tosses.powers(*coin.counts(face)) for face in order))
    # A product too small for floating point is still known by its logarithm.
    product = coin.likelihood(p, heads, tails)
    value = short(product) if product > 1e-300 else from_log(coin.log_likelihood(p, heads, tails))
    return View(
        settings,
        say,
        controls=[tosses.sliders(heads, tails), [typed, tosses.jump(settings)]],
        panels=[chart(settings.tosses)],
        formula=[" = ".join(steps), tint("like", f"L({tex(formats.typed(p))}) = {tex(value)}")],
        result=_verdict(say, heads, tails, p),
    )


def chart(order: str) -> Chart:
    """The curve, under a row of coins that begins in this order."""
    places = {face: [i for i, t in enumerate(order + face) if t == face] for face in "HT"}
    constants = {"typed": order, "head_places": places["H"], "tail_places": places["T"]}
    return Chart(_curve, constants=constants)


def _typed(settings: Settings, typed: str) -> Settings:
    order = coin.parse(typed)
    heads, tails = coin.counts(order)
    return replace(settings, tosses=order[:REMEMBERED_TOSSES], heads=heads, tails=tails)


def _verdict(say: Words, heads: int, tails: int, p: Fraction) -> list[Markup]:
    if heads == tails == 0:
        return [say.html("no_tosses")]
    best = coin.mle(heads, tails)
    gap = coin.log_likelihood_ratio(p, heads, tails)
    if p == best:
        key = "at_best"
    else:
        key = "impossible" if gap == float("inf") else "close" if gap < 0.01 else "beaten"
    verdict = [say.html(key, best=best, p=formats.typed(p), times=formats.from_log(gap))]
    return verdict if heads and tails else [*verdict, say.html("edge")]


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
def _curve(look: Look) -> Spec:
    grid = likelihoods()
    return spec(
        look,
        "curve_alt",
        *likelihood_axes(look),
        mark(
            "area",
            grid,
            x="datum.q",
            y="datum.height",
            y2=Pixels("height"),
            fill=WASH,
            interpolate=SMOOTH,
        ),
        line(grid, "datum.q", "datum.height", LIKE, interpolate=SMOOTH),
        *best_line(look, "format(heads, ',') + '/' + format(n, ',')"),
        rule(INK, x="p", y="0", y2="exp(here - peak)"),
        dot("p", "exp(here - peak)", INK),
        readout(ex.fill("L(@p) = @value", p=GUESS, value=ex.from_log("here")), LIKE),
        *_coins(look),
        define=FACTS | PEAK | _ARRANGED,
        margins=(4.2, 4.4, 0.8, 3.4),
    )

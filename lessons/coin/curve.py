"""The likelihood curve, and a guess to move along it."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import coin
from core.textbook import coin as textbook
from lessons.coin import coins, tosses
from lessons.coin.plots import (
    FACTS,
    GUESS,
    PEAK,
    SET_P,
    SMOOTH,
    WASH,
    best_line,
    likelihood_axes,
    likelihoods,
)
from lessons.coin.settings import REMEMBERED_TOSSES, Settings
from ui.charts import expressions as ex
from ui.charts.handles import knob
from ui.charts.marks import Pixels, line, mark, readout, rule
from ui.charts.palette import INK, LIKE
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import ParsedField
from ui.view.view import Chart, View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import from_log, short, term, tex, tint

_LONGEST_PRODUCT = 6


@scene(textbook.likelihood, textbook.mle)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, (heads, tails), p = context.say, settings.counts, settings.p
    order = coin.arrange(settings.tosses, heads, tails, REMEMBERED_TOSSES)
    shown = tosses.faces(say, order) if len(order) == heads + tails else ""
    typed = ParsedField("tosses", shown, "HTH, 1 0 1, 表裏表", _typed)
    # A product too small for floating point is still known by its logarithm.
    product = coin.likelihood(p, heads, tails)
    value = short(product) if product > 1e-300 else from_log(coin.log_likelihood(p, heads, tails))
    return View(
        settings,
        say,
        controls=[tosses.sliders(heads, tails), [typed, tosses.jump(settings)]],
        hint="hint_flip",
        panels=[chart(say, settings.tosses)],
        formula=[
            _product(order, heads, tails),
            tint("like", f"L({tex(formats.typed(p))}) = {tex(value)}"),
        ],
        result=_verdict(say, heads, tails, p),
    )


def chart(say: Words, order: str) -> Chart:
    """The curve, under a row of coins that begins in this order."""
    return Chart(_curve, constants=coins.constants(order), gestures=[SET_P, coins.flip(say)])


def _product(order: str, heads: int, tails: int) -> str:
    """Each factor lights up with the coins that it stands for."""
    shown = {face: coins.terms(order, face) for face in "HT"}
    powers = (("H", (heads, 0)), ("T", (0, tails)))
    gathered = "".join(term(tosses.powers(*n), in_=shown[face]) for face, n in powers if any(n))
    steps = ["L(p)", gathered or "1"]
    if 2 <= heads + tails <= _LONGEST_PRODUCT:
        each = (term(tosses.powers(*coin.counts(f)), term=f"toss{i}") for i, f in enumerate(order))
        steps.insert(1, r" \cdot ".join(each))
    return " = ".join(steps)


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
        knob("p", "exp(here - peak)"),
        readout(ex.fill("L(@p) = @value", p=GUESS, value=ex.from_log("here")), LIKE),
        *coins.layers(look),
        define=FACTS | PEAK | coins.ARRANGED,
        margins=(4.2, 4.8, 1, 3.4),
    )

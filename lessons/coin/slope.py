"""Finding the peak where the tangent is flat."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import coin
from core.textbook import coin as textbook
from lessons.coin import tosses
from lessons.coin.plots import FACTS, GUESS, SET_P, log_layers
from lessons.coin.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import readout, rows, rule
from ui.charts.palette import INK
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button
from ui.view.view import Chart, View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import tex, tint

_SLOPE = "(heads ? heads / p : 0) - (tails ? tails / (1 - p) : 0)"  # `coin.slope`, live


@scene(textbook.slope, textbook.mle)
def view(settings: Settings, context: Context) -> View[Settings]:
    heads, tails = settings.counts
    all_heads = Button[Settings]("all_heads", lambda s: replace(s, heads=3, tails=0))
    return View(
        settings,
        context.say,
        controls=[tosses.sliders(heads, tails), [all_heads, tosses.jump(settings)]],
        hint="hint_p",
        panels=[Chart(_tangent, gestures=[SET_P])],
        formula=[_derivative(context.say, heads, tails)],
        result=[_verdict(context.say, heads, tails, settings.p)],
    )


def _derivative(say: Words, heads: int, tails: int) -> str:
    up, down = tint("one", rf"\frac{{{heads}}}{{p}}"), tint("zero", rf"\frac{{{tails}}}{{1-p}}")
    derivative = rf"\frac{{dℓ}}{{dp}} = {up} - {down}"
    if not (heads and tails):
        return derivative + (" > 0" if heads else " < 0" if tails else " = 0")
    together = rf"\frac{{{heads} - {heads + tails}p}}{{p(1-p)}}"
    best = tex(str(coin.mle(heads, tails)), tall=True)
    return rf"{derivative} = {together} = 0 \;\text{{{say('when')}}}\; p = {best}"


def _verdict(say: Words, heads: int, tails: int, p: Fraction) -> Markup:
    if heads == tails == 0:
        return say.html("no_tosses")
    steepness = coin.slope(p, heads, tails)
    if heads and tails:
        key = "rising" if steepness > 0 else "falling" if steepness < 0 else "flat"
    else:
        key = "only_heads" if heads else "only_tails"
    return say.html(key, p=formats.typed(p), best=coin.mle(heads, tails))


@cached
def _tangent(look: Look) -> Spec:
    finite = rows(where="isFinite(slope)")
    heights = {"y": "(here - 0.2 * slope) / per", "y2": "(here + 0.2 * slope) / per"}
    *curve, guess = log_layers(look)
    return spec(
        look,
        "tangent_alt",
        *curve,
        rule(INK, finite, x="p - 0.2", x2="p + 0.2", **heights, strokeWidth="em / 6", clip=True),
        guess,
        readout(look.text("readout", p=GUESS, slope=ex.fixed("slope", 2))),
        define=FACTS | {"slope": _SLOPE},
    )

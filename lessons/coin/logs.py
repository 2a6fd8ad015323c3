"""Why the logarithm is taken: three curves with their best at one p."""

import math
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import coin
from core.textbook import coin as textbook
from lessons.coin import tosses
from lessons.coin.plots import (
    DEPTH,
    FACTS,
    PEAK,
    SET_P,
    SMOOTH,
    best_line,
    likelihood_axes,
    likelihoods,
    log_layers,
    per_toss,
)
from lessons.coin.settings import Settings
from ui.charts import expressions as ex
from ui.charts.handles import knob
from ui.charts.marks import line, readout
from ui.charts.palette import LIKE, LOG, LOSS
from ui.charts.plots import Axis
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button
from ui.view.view import Chart, View
from ui.words.catalogue import Words
from ui.words.formats import fixed, from_log, tex, tint


@scene(textbook.likelihood, textbook.log_likelihood, textbook.cross_entropy)
def view(settings: Settings, context: Context) -> View[Settings]:
    (heads, tails), p = settings.counts, settings.p
    terms = tint("one", rf"{heads} \log p") + " + " + tint("zero", rf"{tails} \log(1-p)")
    value = tint("log", tex(fixed(coin.log_likelihood(p, heads, tails))))
    formula = [rf"{tint('log', 'ℓ(p)')} = \log {tint('like', 'L(p)')} = {terms} = {value}"]
    if heads or tails:
        formula.append(tint("loss", f"-ℓ/n = {tex(fixed(coin.cross_entropy(p, heads, tails)))}"))
    return View(
        settings,
        context.say,
        controls=[
            tosses.sliders(heads, tails),
            [
                Button("three", lambda s: replace(s, tosses="HTH", heads=None, tails=None)),
                Button("many", lambda s: replace(s, heads=1000, tails=1000)),
                tosses.jump(settings),
            ],
        ],
        hint="hint_p",
        panels=[Chart(c, gestures=[SET_P]) for c in (_raw_likelihood, _log_curve, _loss_curve)],
        formula=formula,
        result=_verdict(context.say, heads, tails, p),
    )


def _verdict(say: Words, heads: int, tails: int, p: Fraction) -> list[Markup | None]:
    if heads == tails == 0:
        return [say.html("no_tosses")]
    height = coin.log_likelihood(p, heads, tails)
    lost = coin.likelihood(p, heads, tails) == 0 and height > -math.inf
    return [
        say.html("result", best=coin.mle(heads, tails)),
        say.html("underflow", value=from_log(height)) if lost else None,
    ]


@cached
def _raw_likelihood(look: Look) -> Spec:
    """L as floating point has it: once even the peak underflows, the curve lies flat on 0."""
    underflow = {
        "held": "exp(peak) > 0",
        "exponent": f"held ? ({PEAK['exponent']}) : 0",
        "top": f"held ? {PEAK['top']} : 1",
    }
    value = f"exp(here) == 0 && isFinite(here) ? '0.0' : {ex.from_log('here')}"
    return spec(
        look,
        "likelihood_alt",
        *likelihood_axes(look),
        line(likelihoods(), "datum.q", "held * datum.height", LIKE, interpolate=SMOOTH),
        *best_line(look),
        knob("p", "held * exp(here - peak)"),
        readout(ex.fill("L = @value", value=value), LIKE),
        define=FACTS | PEAK | underflow,
    )


@cached
def _log_curve(look: Look) -> Spec:
    value = readout(ex.fill("ℓ = @value", value=ex.fixed("here")), LOG)
    return spec(look, "log_alt", *log_layers(look), value, define=FACTS)


@cached
def _loss_curve(look: Look) -> Spec:
    y = Axis(look.text("loss_axis"), f"[0, {DEPTH + 0.3}]", [0, 1, 2], colour=LOSS)
    value = f"n ? {ex.fixed('-here / n')} : {look.text('undefined')}"
    return spec(
        look,
        "loss_alt",
        *per_toss(look, y, "-", LOSS),
        readout(ex.fill("−ℓ/n = @value", value=value), LOSS),
        define=FACTS,
    )

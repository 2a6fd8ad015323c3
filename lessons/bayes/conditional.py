"""Probability as area, and "given" as stretching one area until it is the whole."""

from fractions import Fraction

from markupsafe import Markup

from core import bayes
from core.textbook import bayes as textbook
from lessons.bayes import venn
from lessons.bayes.settings import Settings
from lessons.bayes.shares import number
from ui.course import Context, scene
from ui.view.controls import Segments, Slider
from ui.view.view import Chart, View
from ui.words.catalogue import Words
from ui.words.formats import percent


@scene(textbook.conditional, textbook.overlap)
def view(settings: Settings, context: Context) -> View[Settings]:
    x, y = settings.x, settings.y
    both = bayes.overlap(x, y, settings.overlap)
    stretch = {f"given_{name}": float(settings.given == name) for name in "xy"}
    return View(
        settings,
        context.say,
        controls=[
            [Slider("x", "one"), Slider("y", "like"), Slider("overlap")],
            [Segments("given")],
        ],
        hint="hint_edges",
        panels=[
            Chart(venn.everything, gestures=venn.GESTURES, eased=stretch),
            Chart(venn.stretched, eased=stretch),
        ],
        formula=[_formula(settings, both)],
        result=_verdict(context.say, x, y, both),
    )


def _formula(settings: Settings, both: Fraction) -> str:
    x, y = settings.x, settings.y
    if settings.given == "nothing":
        return rf"P(X) = {number(x)} \qquad P(Y) = {number(y)} \qquad P(X \land Y) = {number(both)}"
    asked, given, whole = ("X", "Y", y) if settings.given == "y" else ("Y", "X", x)
    definition = rf"P({asked} \mid {given}) = \frac{{P(X \land Y)}}{{P({given})}}"
    if not whole:
        return definition
    share = number(bayes.conditional(both, whole))
    return definition + rf" = \frac{{{number(both)}}}{{{number(whole)}}} = {share}"


def _verdict(say: Words, x: Fraction, y: Fraction, both: Fraction) -> list[Markup]:
    if not (x and y):
        return [say.html("impossible", name="Y" if x else "X")]
    forward, backward = bayes.conditional(both, x), bayes.conditional(both, y)
    return [
        say.html("result", forward=percent(forward), backward=percent(backward)),
        say.html("differ" if forward != backward else "same_size" if both else "apart"),
    ]

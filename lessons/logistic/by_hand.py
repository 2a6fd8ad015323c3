"""Each point's probability, multiplied into L and averaged into cross-entropy."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import drawing, examples, logistic
from core.checks import exact
from core.drawing import Tally
from core.errors import InputError
from core.examples import Points
from core.textbook import loss as textbook
from lessons.logistic import by_hand_charts, drawn
from lessons.logistic.settings import DRAWN, MOST_B, MOST_W, Settings
from ui.course import Context, scene
from ui.view.controls import Button, Select, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View
from ui.words.catalogue import Words
from ui.words.formats import fixed, from_log, short, superscript, tex, tint


@scene(textbook.factors, textbook.likelihood, textbook.log_likelihood, textbook.cross_entropy)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, is_own, points = context.say, settings.data == DRAWN, _points(settings)
    example = settings.copy_of if is_own else None
    data = replace(drawn.own(settings, context), content=points)
    tally = drawing.tally(settings.curve, points) if len(points.labels) else None
    best, adopt = _best(points), drawn.adopting(example)
    other = Settings.data if is_own else settings.data
    whose = Select[Settings]("data", {other: say("three_points"), DRAWN: say("data.points.name")})
    shown = {"points": drawn.columns(points)}
    constants = drawn.constants(data, example) | {"count": len(points.labels)}
    terms = Gesture[Settings]("terms")
    return View(
        settings,
        say,
        controls=[
            [
                Slider("w", span=3),
                Slider("b", span=6),
                Button("flatten", _flattened),
                Button("jump", _to_best, enabled=bool(best and _settings_of(best))),
                drawn.drawer(say, points, adopt, whose),
            ]
        ],
        hint="hint_by_hand",
        panels=[
            Chart(
                by_hand_charts.ledger,
                shown,
                constants,
                gestures=[*drawn.gestures(say, adopt), *by_hand_charts.CURVE_GESTURES, terms],
            ),
            Chart(by_hand_charts.costs, shown, gestures=[terms]),
        ],
        layout="mostly-left tall-first",
        formula=_formula(tally),
        result=_verdict(say, settings, tally, best),
    )


def _points(settings: Settings) -> Points:
    return settings.drawn if settings.data == DRAWN else examples.three_points()


def _best(points: Points) -> logistic.Fit | None:
    try:
        return logistic.fit(points.features, points.labels)
    except InputError:
        return None


def _settings_of(fit: logistic.Fit) -> tuple[Fraction, Fraction] | None:
    """Its b and w, if there is a best curve and the sliders reach it."""
    b, w = (exact(round(float(f"{value:.7g}"), 12)) for value in fit.coefficients)
    return (b, w) if not fit.separated and abs(b) <= MOST_B and abs(w) <= MOST_W else None


def _fitted_to(settings: Settings, points: Points) -> Settings:
    curve = _settings_of(best) if (best := _best(points)) else None
    return replace(settings, b=curve[0], w=curve[1]) if curve else settings


def _to_best(settings: Settings) -> Settings:
    return _fitted_to(settings, _points(settings))


def _flattened(settings: Settings) -> Settings:
    points = _points(settings)
    return _fitted_to(
        replace(settings, w=Fraction(0)), replace(points, features=0 * points.features)
    )


def _formula(tally: Tally | None) -> list[str]:
    one, zero = tint("one", "p_i^{t_i}"), tint("zero", "(1-p_i)^{1-t_i}")
    logs = tint("one", r"t_i \log p_i") + " + " + tint("zero", r"(1-t_i) \log(1-p_i)")
    product = rf"\textstyle {tint('like', 'L')} = \prod_i {one} {zero}"
    mean = rf"\textstyle {tint('loss', 'CE')} = -\frac1n \sum_i [{logs}]"
    if not tally:
        return [product, mean]
    held = tally.likelihood > 1e-300
    value = short(tally.likelihood) if held else from_log(tally.log_likelihood)
    return [
        f"{product} = {tint('like', tex(value))}",
        f"{mean} = {tint('loss', tex(fixed(tally.cross_entropy)))}",
    ]


def _verdict(
    say: Words, settings: Settings, tally: Tally | None, best: logistic.Fit | None
) -> list[Markup | None]:
    points = _points(settings)
    remark = drawn.remark(say, points)
    if not tally:
        return [remark]
    loss = fixed(tally.cross_entropy)
    if remark or not best:
        return [say.html("this_curve", loss=loss), remark]
    if settings.w == 0:
        ones, zeros = (superscript(int((points.labels == t).sum())) for t in (1, 0))
        (p,) = logistic.predict(settings.curve, [0])
        return [say.html("is_coin", p=short(p), ones=ones, zeros=zeros)]
    if best.separated:
        return [say.html("this_curve", loss=loss), say.html("no_best")]
    lowest = fixed(best.cross_entropy)
    return [say.html("at_best" if loss == lowest else "result", loss=loss, lowest=lowest)]

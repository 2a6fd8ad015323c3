"""Each point's probability, multiplied into L and averaged into cross-entropy."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import drawing, examples, logistic, rows
from core.checks import exact
from core.datasets import Dataset
from core.drawing import Tally
from core.errors import InputError
from core.examples import Points
from core.textbook import loss as textbook
from lessons import points
from lessons.logistic import by_hand_charts, drawn
from lessons.logistic.settings import DRAWN, MOST_B, MOST_DRAWN, MOST_W, Settings
from ui.course import Context, scene
from ui.state.settings import OWN
from ui.view.controls import Button, Drawer, Select, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View
from ui.words.catalogue import Words, clipped
from ui.words.formats import fixed, from_log, short, superscript, tex, tint


@scene(textbook.factors, textbook.likelihood, textbook.log_likelihood, textbook.cross_entropy)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, own = context.say, _own(settings, context)
    data = worked(settings, context)
    tally = drawing.tally(settings.curve, data) if len(data.labels) else None
    example = settings.copy_of if settings.data == DRAWN else None
    best, adopt = _best(data), drawn.adopting(example)
    other = Settings.data if settings.data in (DRAWN, OWN) else settings.data
    options = {other: say("three_points"), DRAWN: say("data.points.name")}
    whose = Select[Settings]("data", options | context.upload_option, also=Settings.rewound)
    named = replace(drawn.own(settings, context), content=data)
    axis = points.constants(points.first_feature(own)) if own else drawn.constants(named, example)
    shown, terms = drawn.columns(data), Gesture[Settings]("terms")
    # Changed points go into the link, which may hold nothing of an upload.
    changing = [] if own else drawn.gestures(say, adopt)
    return View(
        settings,
        say,
        controls=[
            [
                Slider("w", span=3),
                Slider("b", span=6),
                Button("flatten", lambda now: _flattened(now, worked(now, context))),
                Button(
                    "jump",
                    lambda now: _fitted_to(now, worked(now, context)),
                    enabled=bool(best and _settings_of(best)),
                ),
                Drawer("edit_points", [whose]) if own else drawn.drawer(say, data, adopt, whose),
            ]
        ],
        hint="hint_rings" if own else "hint_by_hand",
        panels=[
            Chart(
                by_hand_charts.ledger,
                shown,
                axis | {"count": len(data.labels)},
                gestures=[*changing, *by_hand_charts.CURVE_GESTURES, terms],
            ),
            Chart(by_hand_charts.costs, shown, gestures=[terms]),
        ],
        layout="mostly-left tall-first",
        formula=_formula(tally),
        notes=[*_whose(say, settings, own), drawn.counting(say, data)],
        result=_verdict(say, settings, data, tally, best),
    )


def worked(settings: Settings, context: Context) -> Points:
    """The points that the sums are made of."""
    if own := _own(settings, context):
        return rows.sample(examples.first_feature(own.content), MOST_DRAWN)
    return settings.drawn if settings.data == DRAWN else examples.three_points()


def _own(settings: Settings, context: Context) -> Dataset[Points] | None:
    """An upload or a class's points, unless they lie too far out for the sliders."""
    if settings.data != OWN:
        return None
    data = points.chosen(OWN, context)
    return data if drawing.is_within_reach(examples.first_feature(data.content)) else None


def _whose(say: Words, settings: Settings, own: Dataset[Points] | None) -> list[Markup | None]:
    if not own:
        if settings.data == OWN:
            return [say.html("too_far", limit=drawing.FARTHEST)]
        return [*points.unused(say, settings.data not in (Settings.data, DRAWN))]
    is_many = len(own.content.labels) > MOST_DRAWN
    return [
        *points.remarks(say, own, only_first=True),
        say.html("x_is", name=clipped(own.features[0])) if len(own.features) == 1 else None,
        say.html("some_rows", count=MOST_DRAWN) if is_many else None,
    ]


def _best(data: Points) -> logistic.Fit | None:
    try:
        return logistic.fit(data.features, data.labels)
    except InputError:
        return None


def _settings_of(fit: logistic.Fit) -> tuple[Fraction, Fraction] | None:
    """Its b and w, if there is a best curve and the sliders reach it."""
    b, w = (exact(round(float(f"{value:.7g}"), 12)) for value in fit.coefficients)
    return (b, w) if not fit.separated and abs(b) <= MOST_B and abs(w) <= MOST_W else None


def _fitted_to(settings: Settings, data: Points) -> Settings:
    curve = _settings_of(best) if (best := _best(data)) else None
    return replace(settings, b=curve[0], w=curve[1]) if curve else settings


def _flattened(settings: Settings, data: Points) -> Settings:
    return _fitted_to(replace(settings, w=Fraction(0)), replace(data, features=0 * data.features))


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
    say: Words, settings: Settings, data: Points, tally: Tally | None, best: logistic.Fit | None
) -> list[Markup | None]:
    remark = drawn.remark(say, data)
    if not tally:
        return [remark]
    loss = fixed(tally.cross_entropy)
    if remark or not best:
        return [say.html("this_curve", loss=loss), remark]
    if settings.w == 0:
        ones, zeros = (superscript(int((data.labels == t).sum())) for t in (1, 0))
        (p,) = logistic.predict(settings.curve, [0])
        return [say.html("is_coin", p=short(p), ones=ones, zeros=zeros)]
    lowest = fixed(best.cross_entropy)
    if best.separated:
        key = "no_best_in_part" if best.separated_in_part else "no_best"
        return [say.html("this_curve", loss=loss), say.html(key, lowest=lowest)]
    return [say.html("at_best" if loss == lowest else "result", loss=loss, lowest=lowest)]

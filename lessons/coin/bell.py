"""The recipe on measurements, where it turns into least squares."""

import math
from dataclasses import replace

from markupsafe import Markup

from core import normal
from core.checks import exact
from core.textbook import normal as textbook
from lessons.coin import bell_charts
from lessons.coin.settings import LARGEST_VALUE, Settings
from ui.charts import expressions as ex
from ui.course import Context, scene
from ui.state.settings import declared
from ui.view.controls import Bound, Button, Drawer, ParsedField, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import fixed, short, tex, tint
from ui.words.markup import tag

_UNDER_THE_HAND = f"{{x: {ex.nearest(f'clamp(hand.x, 0, {LARGEST_VALUE})', 0.05)}}}"
_AWAY = "max(-hand.px, hand.px - width, hand.py - height, height / 2 - hand.py) > 2.5 * em"


@scene(textbook.log_density, textbook.log_likelihood, textbook.squares, textbook.mle)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, values = context.say, settings.values
    written = declared(Settings)["values"].write(values).replace(",", ", ")
    typed = ParsedField("values", written, "2, 4, 4.5", Bound[Settings]("values").apply)
    shown = {"values": {"x": list(values)}}
    return View(
        settings,
        say,
        controls=[
            [
                Slider("mean"),
                Slider("sd"),
                Button("jump", _to_best, enabled=len(set(values)) > 1),
                Drawer("edit_values", [typed, tag("p", say("values_help"), css="note")]),
            ]
        ],
        hint="hint_bell",
        panels=[
            Chart(bell_charts.bell, shown, gestures=_gestures(say)),
            Chart(bell_charts.squares, shown, gestures=[Gesture("terms")]),
        ],
        layout="wide-left",
        formula=[_formula(settings)],
        result=_verdict(say, settings),
    )


def _gestures(say: Words) -> list[Gesture[Settings]]:
    return [
        Gesture("add", tap={"values": _UNDER_THE_HAND}),
        Gesture(
            "point",
            drag={"values": f"{_AWAY} ? null : {_UNDER_THE_HAND}"},
            delete={"values": "null"},
            along="xy",
            label=ex.fill(say.template("point_name"), place="datum.x"),
            keys=say("point_keys"),
        ),
        Gesture("mean", drag={"mean": ex.nearest("hand.x", 0.01)}),
        Gesture("sd", drag={"sd": ex.nearest("max(side * (hand.x - mean), 0.05)", 0.01)}),
    ]


def _to_best(settings: Settings) -> Settings:
    if not settings.values:
        return settings
    mean, sd = (exact(round(value, 6)) for value in normal.mle(settings.values))
    return replace(settings, mean=mean, sd=sd)


def _formula(settings: Settings) -> str:
    squares = tint("loss", r"\sum_i (x_i - m)^2")
    general = rf"\textstyle {tint('log', 'ℓ')} = -n \log(s\sqrt{{2π}}) - {squares} / (2s^2)"
    if not (settings.values and settings.sd):
        return general
    height = normal.log_likelihood(settings.values, settings.mean, settings.sd)
    return f"{general} = {tint('log', tex(fixed(height)))}"


def _verdict(say: Words, settings: Settings) -> list[Markup | None]:
    values, mean, sd = settings.values, settings.mean, settings.sd
    if not values:
        return [say.html("no_points")]
    best_mean, best_sd = normal.mle(values)
    if not best_sd:
        return [say.html("all_equal", mean=formats.typed(exact(best_mean)))]
    best = {"mean": short(best_mean, 4), "sd": short(best_sd, 4)}
    top = fixed(normal.log_likelihood(values, best_mean, best_sd))
    height = normal.log_likelihood(values, mean, sd)
    if math.isinf(height):
        return [say.html("no_width"), say.html("best", top=top, **best)]
    if fixed(height) == top:
        return [say.html("at_best", top=top, **best)]
    return [say.html("this_bell", log=fixed(height)), say.html("best", top=top, **best)]

"""The floor under cross-entropy. Every number is worked out in `core.titanic`."""

from itertools import combinations

from core import titanic
from core.textbook import coin, logistic, loss
from lessons import points
from lessons.models.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import Pixels, dot, label, mark, readout, rows, rule
from ui.charts.palette import DASHED, INK, LOSS, MUTED, ONE, PAPER, ZERO
from ui.charts.plots import Axis, axes, bars
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Toggle
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words
from ui.words.formats import fixed, percent


@scene(logistic.predict, loss.cross_entropy, coin.mle)
def view(settings: Settings, context: Context) -> View[Settings]:
    say = context.say
    chosen = frozenset(name for name in titanic.FEATURES if getattr(settings, f"use_{name}"))
    model, floor = titanic.predict(chosen), titanic.floor().cross_entropy
    groups = [
        (say("group", who=say(group.who), berth=say(group.berth)), group.size, group.share, chance)
        for group, chance in zip(titanic.GROUPS, model.chances, strict=True)
    ]
    subsets = [subset for size in range(4) for subset in combinations(titanic.FEATURES, size)]
    losses = {subset: titanic.predict(frozenset(subset)).cross_entropy for subset in subsets}
    choices = [
        (_named(say, subset), losses[subset], chosen == set(subset))
        for subset in sorted(subsets, key=losses.__getitem__, reverse=True)
    ]
    value = fixed(model.cross_entropy)
    identity = f"CE = −ℓ/n = {fixed(-model.log_likelihood, 1)} / {titanic.PEOPLE:,} = {value}"
    key = "all_three" if chosen == set(titanic.FEATURES) else "some" if chosen else "one_coin"
    return View(
        settings,
        say,
        controls=[[Toggle(f"use_{name}") for name in titanic.FEATURES]],
        panels=[
            Chart(_fates, {"groups": columns("name size share chance", groups)}),
            Chart(
                _ladder,
                {"choices": columns("name loss chosen", choices)},
                {"floor_loss": floor, "identity": identity},
            ),
        ],
        layout="tall",
        notes=points.unused(say, settings.data != Settings.data),
        result=[
            say.html(key, loss=value, chance=percent(model.chances[0])),
            say.html("the_floor", floor=fixed(floor)),
        ],
    )


def _named(say: Words, features: tuple[str, ...]) -> str:
    if features == titanic.FEATURES:
        return say("everything")
    return " + ".join(say(f"{name}_name") for name in features) or say("nothing")


@cached
def _fates(look: Look) -> Spec:
    groups, middle = rows("groups"), "datum.place + 0.5"
    band = {"y": "datum.place + 0.12", "y2": "datum.place + 0.88"}
    share = Axis(look.text("share_axis"), "[0, 1]", [0, 0.5, 1], "format(datum.value, '.0%')")
    above = Pixels("-0.9 * em")
    return spec(
        look,
        "fates_alt",
        axes(share, Axis(None, "[length(data('groups')), 0]")),
        mark("rect", groups, x="0", x2="datum.share", **band, fill=ONE, opacity=0.75),
        mark("rect", groups, x="datum.share", x2="1", **band, fill=ZERO, opacity=0.3),
        dot("datum.chance", middle, INK, groups, shape="'diamond'"),
        label("datum.name", Pixels("-0.7 * em"), middle, INK, groups, "right"),
        label("datum.size", Pixels("width + 2.4 * em"), middle, MUTED, groups, "right"),
        label(look.text("people"), Pixels("width + 2.4 * em"), above, MUTED, None, "right"),
        label(
            look.text("survived"),
            Pixels("2 - left_margin"),
            above,
            ONE,
            None,
            "left",
            fontWeight=700,
        ),
        label(look.text("predicted"), Pixels("0"), above, INK, None, "left", fontWeight=700),
        margins=(7.6, 1.7, 2.5, 3.2),
    )


@cached
def _ladder(look: Look) -> Spec:
    axis = Axis(look.text("loss_axis"), "[0, 0.84]", [0, 0.4, 0.8], colour=LOSS)
    colour = f"datum.chosen ? {LOSS} : {MUTED}"
    floor = look.text("floor", value=ex.fixed("floor_loss"))
    return spec(
        look,
        "ladder_alt",
        *bars(
            rows("choices"), axis, "8", "datum.loss", ex.fixed("datum.loss"), colour, "datum.chosen"
        ),
        *(
            rule(
                colour,
                x="floor_loss",
                y=Pixels("-0.2 * em"),
                y2=Pixels("height"),
                strokeWidth=2,
                strokeDash=dash,
            )
            for colour, dash in ((PAPER, []), (INK, DASHED))
        ),
        label(floor, "floor_loss", Pixels("-0.9 * em"), INK, fontWeight=700),
        readout("identity", LOSS, 2.4, fontSize="1.1 * em"),
        margins=(8.2, 3.2, 0.6, 3.2),
    )

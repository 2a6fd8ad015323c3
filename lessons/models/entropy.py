"""Cross-entropy as a floor and an excess. `_forecast` and `_stack` mirror `core.information`."""

import math
from dataclasses import replace

import altair as alt
from markupsafe import Markup

from core import examples, information
from core.checks import Floats, exact
from core.textbook import information as textbook
from lessons import points
from lessons.models.settings import WEATHERS, Settings
from ui.charts import expressions as ex
from ui.charts.handles import knob, touchable
from ui.charts.marks import Pixels, haloed, label, mark, readout, rows, rule
from ui.charts.palette import INK, LIKE, LOSS, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button, Segments, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words
from ui.words.formats import fixed, sum_sign, tex, tint

_STEP = 0.005
_TOTAL = {"weights": f"[{', '.join(WEATHERS)}]", "total": " + ".join(WEATHERS)}
_HEIGHT = ex.nearest("clamp(hand.y, 0, 1)", _STEP)
_OTHERS = "(total - weights[datum.place])"


def _after_a_drag(place: int, name: str) -> str:
    """The other bars share what is left, in the proportions that they had."""
    share = f"({_OTHERS} > 1e-9 ? {name} / {_OTHERS} : 1 / {len(WEATHERS) - 1})"
    return f"datum.place == {place} ? {_HEIGHT} : {ex.nearest(f'(1 - {_HEIGHT}) * {share}', 0.001)}"


_DRAG = Gesture[Settings](
    "bar", drag={name: _after_a_drag(place, name) for place, name in enumerate(WEATHERS)}, along="y"
)


def model(settings: Settings) -> Floats:
    """Raises InputError if every weight is 0."""
    return information.normalised([float(getattr(settings, name)) for name in WEATHERS])


def parts(settings: Settings) -> tuple[float, float, float]:
    """Entropy, KL divergence and cross-entropy, in the chosen unit."""
    p, q, unit = (
        examples.CLIMATES[settings.climate],
        model(settings),
        information.NATS_IN[settings.unit],
    )
    return (
        information.entropy(p) / unit,
        information.kl(p, q) / unit,
        information.cross_entropy(p, q) / unit,
    )


@scene(textbook.entropy, textbook.cross_entropy, textbook.kl)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, p = context.say, examples.CLIMATES[settings.climate]
    names = [say(f"{name}_name") for name in WEATHERS]
    shown = {"weathers": columns("name p", zip(names, p, strict=True))}
    unit = {"unit": information.NATS_IN[settings.unit], "unit_name": say(f"unit_{settings.unit}")}
    has_model = any(getattr(settings, name) for name in WEATHERS)
    return View(
        settings,
        say,
        controls=[
            [Slider(name, "like", step=_STEP) for name in WEATHERS],
            [Segments("climate"), Segments("unit"), Button("match", matched)],
        ],
        hint="hint_bars",
        panels=[Chart(_bars, shown, gestures=[_DRAG]), Chart(_stack, shown, unit)],
        layout="wide-left",
        formula=_formula(say, settings) if has_model else [],
        notes=points.unused(say, settings.data != Settings.data),
        result=[_verdict(say, settings, names) if has_model else say.html("no_model")],
    )


def matched(settings: Settings) -> Settings:
    sun, cloud, rain, snow = map(exact, examples.CLIMATES[settings.climate])
    return replace(settings, sun=sun, cloud=cloud, rain=rain, snow=snow)


def _formula(say: Words, settings: Settings) -> list[str]:
    floor, excess, whole = map(fixed, parts(settings))
    log = r"\log_2" if settings.unit == "bits" else r"\log"
    named, sign = rf"\text{{{say('entropy_name')}}} + \text{{KL}}", sum_sign([floor, excess], whole)
    return [
        rf"\textstyle {tint('loss', 'CE')} = -\sum p {log} q = {named}",
        tex(f"{floor} + {excess} {sign} ") + tint("loss", tex(whole)),
    ]


def _verdict(say: Words, settings: Settings, names: list[str]) -> Markup:
    floor, excess, whole = parts(settings)
    if math.isinf(whole):
        each = zip(names, examples.CLIMATES[settings.climate], model(settings), strict=True)
        return say.html("ruled_out", names=say.listed(name for name, p, q in each if p and not q))
    key = "matched" if excess < 1e-12 else "close" if fixed(excess) == fixed(0) else "result"
    unit = say(f"unit_{settings.unit}")
    return say.html(key, floor=fixed(floor), excess=fixed(excess), unit=unit)


def _forecast() -> alt.Chart:
    return rows("weathers", q="total > 0 ? weights[datum.place] / total : 0")


@cached
def _bars(look: Look) -> Spec:
    given, guessed = rows("weathers"), _forecast()
    left, right = "datum.place + 0.3", "datum.place + 0.7"
    return spec(
        look,
        "bars_alt",
        axes(
            Axis(None, "[0, 4]"),
            Axis(look.text("chance_axis"), "[0, 1.15]", [0, 0.5, 1], grid=True),
        ),
        mark(
            "rect",
            given,
            x=f"{left} - 0.18",
            x2=f"{left} + 0.18",
            y="0",
            y2="datum.p",
            fill=MUTED,
            opacity=0.55,
        ),
        mark(
            "rect",
            guessed,
            x=f"{right} - 0.18",
            x2=f"{right} + 0.18",
            y="0",
            y2="datum.q",
            fill=LIKE,
        ),
        label(ex.short("datum.p"), left, "datum.p", MUTED, given, dy="-0.7 * em"),
        label(
            ex.short("datum.q"),
            f"{right} + 0.04",
            "datum.q",
            LIKE,
            guessed,
            dy="-1.5 * em",
            fontWeight=700,
        ),
        label("datum.name", "datum.place + 0.5", Pixels("height + 1.4 * em"), INK, given),
        label(
            look.text("p_name"),
            Pixels("0"),
            Pixels("-0.8 * em"),
            MUTED,
            None,
            "left",
            fontWeight=700,
        ),
        label(
            look.text("q_name"),
            Pixels("width"),
            Pixels("-0.8 * em"),
            LIKE,
            None,
            "right",
            fontWeight=700,
        ),
        touchable("bar", knob(right, "datum.q", LIKE, guessed)),
        define=_TOTAL,
        margins=(3.8, 1.6, 0.5, 2.2),
    )


@cached
def _stack(look: Look) -> Spec:
    """Its axis is the same height of nats in either unit, so the bar keeps still."""
    terms = rows(
        _forecast(),
        least="datum.p ? -datum.p * log(datum.p) / unit : 0",
        surprise="datum.p ? -datum.p * log(datum.q) / unit : 0",
        never="datum.p && !datum.q",
    )
    summed = terms.transform_aggregate(
        floor="sum(least)", sum="sum(surprise)", endless="max(never)"
    )
    summed = rows(summed, "total > 0", whole="datum.endless ? 1 / 0 : datum.sum")
    top, column = (
        "min(datum.whole, 3 / unit)",
        {"x": Pixels("0.6 * em"), "x2": Pixels("0.3 * width")},
    )
    beside, gap = Pixels("0.3 * width + 0.6 * em"), "1.3 * em / height * 3 / unit"
    excess = ex.fixed("max(datum.whole - datum.floor, 0)")
    floor_y = f"max(datum.floor / 2, {gap} / 2)"
    return spec(
        look,
        "stack_alt",
        axes(None, Axis("unit_name", "[0, 3 / unit]", 3)),
        mark("rect", summed, **column, y="0", y2="datum.floor", fill=MUTED, opacity=0.55),
        mark("rect", summed, **column, y="datum.floor", y2=top, fill=LOSS),
        rule(INK, summed, x=Pixels("0"), x2=Pixels("0.3 * width + 0.3 * em"), y="datum.floor"),
        label(
            look.text("floor", value=ex.fixed("abs(datum.floor)")),
            beside,
            floor_y,
            INK,
            summed,
            "left",
        ),
        haloed(
            f"'KL ' + {excess} + (datum.whole > 3 / unit ? ' ↑' : '')",
            beside,
            f"max((datum.floor + {top}) / 2, {floor_y} + {gap})",
            LOSS,
            summed,
            "left",
            fontWeight=700,
        ),
        readout(look.text("whole", value=ex.fixed("abs(datum.whole)")), LOSS, source=summed),
        define=_TOTAL,
        margins=(3.4, 2.4, 0.3, 2.2),
    )

"""Three species, three scores, three probabilities. `_shares` mirrors `core.softmax`."""

from collections import Counter
from functools import cache

import altair as alt
import numpy as np

from core import examples, softmax
from core.examples import SPECIES
from core.textbook import softmax as textbook
from lessons import points
from lessons.logistic.settings import LENGTHS, Settings
from ui.charts import expressions as ex
from ui.charts.handles import knob, surface, touchable
from ui.charts.marks import Pixels, dot, label, line, mark, readout, rows, rule
from ui.charts.palette import DASHED, INK, LOSS, MUTED, ONE, ZERO
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Segments, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View, columns
from ui.words.formats import fixed, percent, short, tex, tint

_COLOUR = f"[{INK}, {ZERO}, {ONE}][datum.number]"
_LENGTH = {"length": ex.nearest("hand.x", 0.01)}
_GESTURES = [
    Gesture[Settings]("length", drag=_LENGTH),
    Gesture[Settings]("flowers", drag=_LENGTH | {"species": "datum.species"}),
]


@cache
def flowers(classes: str) -> tuple[list[float], list[str]]:
    """Of all three species, or of the last two."""
    kept = [
        pair for pair in zip(*examples.sepals(), strict=True) if pair[1] in SPECIES[-int(classes) :]
    ]
    return [length for length, _ in kept], [species for _, species in kept]


@cache
def fitted(classes: str) -> softmax.Fit:
    return softmax.fit(*flowers(classes))


def true_place(settings: Settings) -> int:
    """Where setosa is left out, the first of the others stands in for it."""
    classes = fitted(settings.classes).classes
    return classes.index(settings.species) if settings.species in classes else 0


@scene(textbook.softmax, textbook.costs)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, fit, true = context.say, fitted(settings.classes), true_place(settings)
    names = [str(name) for name in fit.classes]
    (scores,) = fit.scores([float(settings.length)])
    chances, cost = softmax.probabilities(scores), softmax.costs(scores)[true]
    kinds = columns(
        "species name number b w is_true",
        [
            (name, say(f"species_{name}"), SPECIES.index(name), *weights, name == names[true])
            for name, weights in zip(names, fit.coefficients.tolist(), strict=True)
        ],
    )
    grid = np.linspace(*LENGTHS, 37)
    curves = [
        (SPECIES.index(name), *point)
        for name, heights in zip(names, fit.predict(grid).T, strict=True)
        for point in zip(grid, heights, strict=True)
    ]
    seen = Counter(zip(*flowers(settings.classes), strict=True))
    rug = [(SPECIES.index(name), names.index(name), x, n) for (x, name), n in seen.items()]
    shown = {
        "kinds": kinds,
        "curves": columns("number x p", curves),
        "rug": columns("number row x n", rug),
    }
    total = " + ".join(f"e^{{z_{n}}}" for n in range(1, len(names) + 1))
    facts = {"length": short(settings.length), "name": say(f"species_{names[true]}")}
    return View(
        settings,
        say,
        controls=[
            [Slider("length")],
            [Segments("species", value=names[true], only=names), Segments("classes")],
        ],
        hint="hint_flowers",
        panels=[Chart(_curves, shown, gestures=_GESTURES), Chart(_steps, {"kinds": kinds})],
        layout="wide-left",
        formula=[
            rf"p_{true + 1} = e^{{z_{true + 1}}} / ({total}) = {tex(short(chances[true]))}",
            tint("loss", rf"-\log p_{true + 1} = {tex(fixed(cost))}"),
        ],
        notes=points.unused(say, settings.data not in (Settings.data, "iris")),
        result=[
            say.html("result", share=percent(chances[true]), cost=fixed(cost), **facts),
            say.html("is_sigmoid") if len(names) == 2 else None,
        ],
    )


def _shares() -> alt.Chart:
    scored = rows("kinds", z="datum.b + datum.w * length", power="exp(datum.z)")
    return rows(scored.transform_joinaggregate(total="sum(power)"), p="datum.power / datum.total")


@cached
def _curves(look: Look) -> Spec:
    def row(place: str) -> Pixels:
        return Pixels(f"(({place}) - length(data('kinds'))) * pitch - 0.6 * em")

    band = {
        "x": Pixels("0"),
        "x2": Pixels("width"),
        "y": row("datum.place"),
        "y2": row("datum.place + 1"),
    }
    marked = "['▲ ', '■ ', '● '][datum.number] + datum.name"
    return spec(
        look,
        "curves_alt",
        axes(
            Axis(look.text("length_label"), str(list(LENGTHS)), 4),
            Axis(look.text("share_axis"), "[0, 1]", [0, 0.5, 1], grid=True),
        ),
        touchable(
            "flowers",
            mark(
                "rect", rows("kinds"), **band, fill=_COLOUR, fillOpacity="datum.is_true ? 0.14 : 0"
            ),
        ),
        rule(
            _COLOUR,
            rows("rug").transform_joinaggregate(most="max(n)"),
            x="datum.x",
            y=row("datum.row + 0.75 - 0.7 * datum.n / datum.most"),
            y2=row("datum.row + 0.9"),
            strokeWidth=2.5,
        ),
        label(
            marked,
            Pixels("2 - left_margin"),
            row("datum.place + 0.5"),
            _COLOUR,
            rows("kinds"),
            "left",
            fontWeight=700,
        ),
        line(
            rows("curves"),
            "datum.x",
            "datum.p",
            _COLOUR,
            detail="datum.number",
            interpolate="'monotone'",
        ),
        rule(MUTED, x="length", y=row("0"), y2=Pixels("height"), strokeDash=DASHED),
        dot(
            "length",
            "datum.p",
            _COLOUR,
            _shares(),
            shape="['triangle-up', 'square', 'circle'][datum.number]",
        ),
        surface("length", y2=Pixels("height + 1.5 * em")),
        knob("length", Pixels("height")),
        define={"pitch": "(phone ? 2 : 1.3) * em"},
        margins=(
            8.2,
            "(windowSize()[0] < wide_from ? 2 : 1.3) * length(data('kinds')) + 0.8",
            0.8,
            3.4,
        ),
    )


@cached
def _steps(look: Look) -> Spec:
    """For each species: its score, e to that power, and its share of their total."""
    shares, pitch = _shares(), "(height / length(data('kinds')))"
    top = f"datum.place * {pitch}"
    bar = {"y": Pixels(f"{top} + 1.7 * em"), "y2": Pixels(f"{top} + min(3.2 * em, {pitch} - 3)")}
    middle = Pixels(f"{top} + (1.7 * em + min(3.2 * em, {pitch} - 3)) / 2")
    working = ex.fill(
        "z = @z,  eᶻ = @power",
        z=ex.fixed("datum.z", 2),
        power="format(datum.power, datum.power < 1000 ? '.3~r' : ',d')",
    )
    cost = look.text("cost", value=ex.fixed("-log(datum.p)"))
    return spec(
        look,
        "steps_alt",
        axes(Axis(look.text("share_axis"), "[0, 1.3]", [0, 0.5, 1]), None),
        label(
            "datum.name",
            "0",
            Pixels(f"{top} + 0.9 * em"),
            _COLOUR,
            rows("kinds"),
            "left",
            fontWeight=700,
        ),
        label(working, Pixels("width"), Pixels(f"{top} + 0.9 * em"), MUTED, shares, "right"),
        mark("rect", shares, x="0", x2="datum.p", **bar, fill=_COLOUR),
        label(ex.percent("datum.p"), "datum.p", middle, _COLOUR, shares, "left", dx=5),
        readout(cost, LOSS, source=rows(shares, where="datum.is_true")),
        margins=(0.5, 2.2, 0.3, 3.4),
    )

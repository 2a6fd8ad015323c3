"""Probability as area. `_VENN` mirrors `core.bayes.overlap`."""

from fractions import Fraction
from typing import Any

from markupsafe import Markup

from core import bayes
from core.textbook import bayes as textbook
from lessons.bayes.settings import Settings
from lessons.bayes.shares import number, share_bar
from ui.charts import expressions as ex
from ui.charts.marks import Layer, Pixels, label, mark
from ui.charts.palette import INK, LIKE, MUTED, ONE, PAPER
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Segments, Slider
from ui.view.view import Chart, View
from ui.words.catalogue import Words
from ui.words.formats import percent

_VENN = {"least": "max(x + y - 1, 0)", "both": "least + overlap * (min(x, y) - least)"}


@scene(textbook.conditional, textbook.overlap)
def view(settings: Settings, context: Context) -> View[Settings]:
    x, y = settings.x, settings.y
    both = bayes.overlap(x, y, settings.overlap)
    asked, given, whole = ("X", "Y", y) if settings.given == "y" else ("Y", "X", x)
    definition = rf"P({asked} \mid {given}) = \frac{{P(X \land Y)}}{{P({given})}}"
    if whole:
        share = number(bayes.conditional(both, whole))
        definition += rf" = \frac{{{number(both)}}}{{{number(whole)}}} = {share}"
    return View(
        settings,
        context.say,
        controls=[
            [Slider("x", "one"), Slider("y", "like"), Slider("overlap")],
            [Segments("given")],
        ],
        panels=[Chart(_venn, constants={"given": settings.given}), Chart(_both_directions)],
        formula=[definition],
        result=_verdict(context.say, x, y, both),
    )


def _verdict(say: Words, x: Fraction, y: Fraction, both: Fraction) -> list[Markup]:
    if not (x and y):
        return [say.html("impossible", name="Y" if x else "X")]
    forward, backward = bayes.conditional(both, x), bayes.conditional(both, y)
    return [
        say.html("result", forward=percent(forward), backward=percent(backward)),
        say.html("differ" if forward != backward else "same_size" if both else "apart"),
    ]


def _box(x: str, x2: str, y: str, y2: str, **style: object) -> Layer:
    return mark("rect", x=x, x2=x2, y=y, y2=y2, **style)


def _ratio(look: Look, part: str, whole: str) -> str:
    value = ex.fill(
        "@part / @whole = @share",
        part=ex.short(part),
        whole=ex.short(whole),
        share=ex.short(f"{part} / {whole}"),
    )
    return f"({whole} > 0 ? {value} : {look.text('undefined')})"


@cached
def _venn(look: Look) -> Spec:
    """X is a strip, and Y a rectangle across its edge, just tall enough to fit on both sides."""
    shape = {
        "inside": "x > 0 ? both / x : 0",
        "beyond": "x < 1 ? (y - both) / (1 - x) : 0",
        "tall": "clamp(max(sqrt(y), inside, beyond), 1e-9, 1)",
        "y_left": "x - both / tall",
        "y_right": "y_left + y / tall",
        "y_low": "(1 - tall) / 2",
        "y_high": "(1 + tall) / 2",
        "y_box": "[y_left, y_right, y_low, y_high]",
        "lit": "given == 'y' ? y_box : [0, given == 'x' ? x : 1, 0, 1]",
    }
    outside = [
        ("0", "lit[0]", "0", "1"),
        ("lit[1]", "1", "0", "1"),
        ("lit[0]", "lit[1]", "0", "lit[2]"),
        ("lit[0]", "lit[1]", "lit[3]", "1"),
    ]
    name: dict[str, Any] = {"fontWeight": 700, "fontSize": "1.1 * em"}

    def within(centre: str) -> str:
        return f"clamp({centre}, 4.2 * em / width, 1 - 4.2 * em / width)"

    return spec(
        look,
        "venn_alt",
        axes(Axis(look.text("square_axis"), "[0, 1]", []), Axis(None, "[0, 1]")),
        _box("0", "1", "0", "1", fill=MUTED, fillOpacity=0.15, stroke=MUTED),
        _box("0", "x", "0", "1", fill=ONE, fillOpacity=0.4, stroke=ONE, strokeWidth=2),
        _box(
            "y_left",
            "y_right",
            "y_low",
            "y_high",
            fill=LIKE,
            fillOpacity=0.3,
            stroke=LIKE,
            strokeWidth=2,
        ),
        _box("y_left", "x", "y_low", "y_high", fill=LIKE, opacity=0.12),
        *(_box(*edges, fill=PAPER, opacity=0.72) for edges in outside),
        _box("lit[0]", "lit[1]", "lit[2]", "lit[3]", filled=False, stroke=INK, strokeWidth=2.5),
        label(
            ex.fill("P(X) = @value", value=ex.short("x")),
            within("x / 2"),
            Pixels("-em"),
            ONE,
            **name,
        ),
        label(
            ex.fill("P(Y) = @value", value=ex.short("y")),
            within("(y_left + y_right) / 2"),
            "max(y_low - em / height, em / height)",
            LIKE,
            **name,
        ),
        label(
            ex.fill("P(X∧Y) = @value", value=ex.short("both")),
            within("(y_left + x) / 2"),
            "0.5",
            INK,
            fontWeight=700,
        ),
        define=_VENN | shape,
        margins=(0.3, 2, 0.3, 2.2),
    )


@cached
def _both_directions(look: Look) -> Spec:
    def given(top: float, whole: str, name: str, colour: str) -> list[Layer]:
        question = label(
            look.text(f"within_{whole}"),
            "0",
            Pixels(f"{top} * height + 0.4 * em"),
            MUTED,
            None,
            "left",
        )
        title = f"'{name} = ' + {_ratio(look, 'both', whole)}"
        return [question, *share_bar(top, title, "both", whole, LIKE, colour, fillOpacity=0.35)]

    return spec(
        look,
        "directions_alt",
        axes(Axis(look.text("share_axis"), "[0, 1]", [0, 0.5, 1]), None),
        *given(0.05, "x", "P(Y|X)", ONE),
        *given(0.55, "y", "P(X|Y)", LIKE),
        define=_VENN,
        margins=(0.8, 0.5, 0.8, 3.4),
    )

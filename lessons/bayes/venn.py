"""Two rectangles whose areas are probabilities. `both` mirrors `core.bayes.overlap`."""

from collections.abc import Sequence
from typing import Any

from ui.charts import expressions as ex
from ui.charts.handles import knob, touchable
from ui.charts.marks import Layer, Pixels, haloed, label, mark, readout, rule
from ui.charts.palette import INK, LIKE, MUTED, ONE, PAPER
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.view.gestures import Gesture

# X is a strip, and Y a rectangle across its edge, just tall enough to fit on both sides.
_SHAPES = {
    "least": "max(x + y - 1, 0)",
    "both": "least + overlap * (min(x, y) - least)",
    "inside": "x > 0 ? both / x : 0",
    "beyond": "x < 1 ? (y - both) / (1 - x) : 0",
    "tall": "clamp(max(sqrt(y), inside, beyond), 1e-9, 1)",
    "wide": "y / tall",
    "left": "x - both / tall",
    "right": "left + wide",
    "low": "(1 - tall) / 2",
    "high": "(1 + tall) / 2",
    # The edges of what is given, on their way from one condition to the next.
    "window_right": "1 + given_x * (x - 1) + given_y * (right - 1)",
    "window": "[given_y * left, window_right, given_y * low, 1 - given_y * low]",
}
_X, _Y, _BOTH = ("0", "x", "0", "1"), ("left", "right", "low", "high"), ("left", "x", "low", "high")
_WINDOW = tuple(f"window[{edge}]" for edge in range(4))
_MARGINS = (0.9, 2.2, 0.9, 2.2)


def _setting(both: str, **areas: str) -> dict[str, str]:
    """The sliders' values for these areas."""
    changed = {name: ex.nearest(f"clamp({area}, 0, 1)", 0.01) for name, area in areas.items()}
    x, y = changed.get("x", "x"), changed.get("y", "y")
    least = f"max({x} + {y} - 1, 0)"
    play = f"(min({x}, {y}) - {least})"
    share = ex.nearest(f"({both} - {least}) / {play}", 0.01)
    return changed | {"overlap": f"{play} > 1e-9 ? {share} : overlap"}


def _spanning(left: str, right: str) -> dict[str, str]:
    """Y between these edges, in the proportions that it had."""
    wide = f"({right} - {left})"
    tall = f"min(1, y > 0 ? {wide} * tall / wide : {wide})"
    return _setting(f"(x - {left}) * {tall}", y=f"{wide} * {tall}")


_TALL = "clamp(2 * hand.y - 1, 0, 1)"
_GROWN = f"(y > 0 ? {_TALL} * {_TALL} * wide / tall : {_TALL} * {_TALL})"
GESTURES: list[Gesture[Any]] = [
    Gesture("x", drag=_setting("clamp(clamp(hand.x, 0, 1) - left, 0, wide) * tall", x="hand.x")),
    Gesture("left", drag=_spanning("clamp(hand.x, 0, x)", "right")),
    Gesture("right", drag=_spanning("left", "clamp(hand.x, x, 1)")),
    Gesture("top", drag=_setting(f"{_GROWN} * (y > 0 ? both / y : 0.5)", y=_GROWN), along="y"),
    Gesture("inside", drag=_setting("(x - left - hand.dx) * tall")),
]


def _box(edges: Sequence[str], **style: object) -> Layer:
    return mark("rect", **dict(zip(("x", "x2", "y", "y2"), edges, strict=True)), **style)


def _areas(x: Sequence[str], y: Sequence[str], both: Sequence[str]) -> list[Layer]:
    return [
        axes(Axis(None, "[0, 1]"), Axis(None, "[0, 1]")),
        _box(("0", "1", "0", "1"), fill=MUTED, fillOpacity=0.12, stroke=MUTED),
        _box(x, fill=ONE, fillOpacity=0.33, stroke=ONE, strokeWidth=2),
        _box(y, fill=LIKE, fillOpacity=0.3, stroke=LIKE, strokeWidth=2),
        _box(both, fill=LIKE, opacity=0.2),
    ]


def _within(centre: str, half: float = 4.2) -> str:
    return f"clamp({centre}, {half} * em / width, 1 - {half} * em / width)"


def _named(name: str, value: str, x: str, y: str | Pixels, colour: str) -> Layer:
    text = ex.fill(f"P({name}) = @value", value=ex.short(value))
    return haloed(text, x, y, colour, fontWeight=700)


@cached
def everything(look: Look) -> Spec:
    def edge(name: str, at: tuple[str, str], colour: str, **ends: str) -> Layer:
        grip = knob(*at, colour, size="em * em")
        return touchable(name, rule(PAPER, None, opacity=0, **ends), grip)

    return spec(
        look,
        "venn_alt",
        *_areas(_X, _Y, _BOTH),
        _box(_WINDOW, filled=False, stroke=INK, strokeWidth=3),
        touchable("inside", _box(_Y, fill="'none'")),
        _named("X", "x", _within("x / 2", 3), Pixels("-1.2 * em"), ONE),
        _named(
            "Y",
            "y",
            _within("(left + right) / 2", 3),
            "max(low - em / height, 1.6 * em / height)",
            LIKE,
        ),
        _named("X∧Y", "both", _within("(left + x) / 2"), "0.5 + 1.5 * em / height", INK),
        label(look.text("square_axis"), "0.5", Pixels("height + 1.4 * em"), MUTED),
        edge("x", ("x", "0"), ONE, x="x", y="0", y2="1"),
        edge("left", ("left", "0.5"), LIKE, x="left", y="low", y2="high"),
        edge("right", ("right", "0.5"), LIKE, x="right", y="low", y2="high"),
        edge("top", ("(left + right) / 2", "high"), LIKE, x="left", x2="right", y="high"),
        define=_SHAPES,
        margins=_MARGINS,
    )


@cached
def stretched(look: Look) -> Spec:
    """The same picture, with the window blown up to the whole frame."""

    def through(edges: Sequence[str]) -> list[str]:
        starts = (0, 0, 2, 2)
        return [
            f"clamp(({edge} - window[{n}]) / max(window[{n + 1}] - window[{n}], 1e-9), 0, 1)"
            for edge, n in zip(edges, starts, strict=True)
        ]

    def by_condition(if_x: str, if_y: str, otherwise: str) -> str:
        return f"given_x > 0.5 ? ({if_x}) : given_y > 0.5 ? ({if_y}) : ({otherwise})"

    part, whole = ex.short("both"), ex.short("whole")
    as_shown = ex.short(f"toNumber({part}) / toNumber({whole})")
    share = ex.equals(as_shown, ex.short("both / whole"))
    ratio = ex.fill("@part / @whole @share", part=part, whole=whole, share=share)
    name = by_condition("'P(Y|X) = '", "'P(X|Y) = '", "'P(X∧Y) = '")
    caption = by_condition(*(look.text(f"within_{each}") for each in ("x", "y", "nothing")))
    both = through(_BOTH)
    return spec(
        look,
        "stretched_alt",
        *_areas(through(_X), through(_Y), both),
        _box(
            ("0", "1", "0", "1"),
            fill=PAPER,
            fillOpacity="whole > 0 ? 0 : 1",
            stroke=INK,
            strokeWidth=3,
        ),
        haloed(
            f"whole > 0 ? {ex.percent('both / whole')} : ''",
            _within(f"({both[0]} + {both[1]}) / 2", 2.6),
            "0.5",
            fontWeight=700,
            fontSize="1.5 * em",
        ),
        readout(f"({name}) + (whole > 0 ? {ratio} : {look.text('undefined')})"),
        label(caption, "0.5", Pixels("height + 1.4 * em"), MUTED),
        define=_SHAPES | {"whole": by_condition("x", "y", "1")},
        margins=_MARGINS,
    )

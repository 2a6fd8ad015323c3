"""Areas and dots. `_VENN`, `_EVIDENCE` and `_HEADS` mirror `core.bayes`."""

from typing import Any

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.kit import Look, Spec, cached
from ui.charts.marks import Layer, Pixels, label, mark, rows, rule
from ui.charts.palette import INK, LIKE, MUTED, ONE, PAPER, ZERO
from ui.charts.plots import Axis, axes

PEOPLE = 1000
_DOT_ROWS, _DOT_COLUMNS = 25, 40

_VENN_SLIDERS = ("x", "y", "overlap")
_VENN = {"least": "max(x + y - 1, 0)", "both": "least + overlap * (min(x, y) - least)"}
_THEOREM_SLIDERS = ("prior", "hit", "false_alarm")
_EVIDENCE = {
    "hits": "prior * hit",
    "false_alarms": "(1 - prior) * false_alarm",
    "seen": "hits + false_alarms",
}
_HEADS = {
    "cases": f"round({PEOPLE} * prior + 1e-9)",
    "hit_heads": "round(cases * hit + 1e-9)",
    "alarm_heads": f"round(({PEOPLE} - cases) * false_alarm + 1e-9)",
    # The dots run: cases without the evidence, cases with it, others with it, the rest.
    "edges": f"[0, cases - hit_heads, cases, cases + alarm_heads, {PEOPLE}]",
}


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


def _share_bar(
    top: float, title: str, part: str, whole: str, filled: str, rest: str, **more: object
) -> list[Layer]:
    """A bar as long as the chart stands for `whole`, and its filled length for `part`."""
    low, high = (
        Pixels(f"{top} * height + 2.7 * em"),
        Pixels(f"{top} * height + 2.7 * em + 0.14 * height"),
    )
    end = f"{whole} > 0 ? {part} / {whole} : 0"
    return [
        mark("rect", x=end, x2=f"{whole} > 0 ? 1 : 0", y=low, y2=high, fill=rest, **more),
        mark("rect", x="0", x2=end, y=low, y2=high, fill=filled),
        label(
            title,
            "0",
            Pixels(f"{top} * height + 1.8 * em"),
            INK,
            None,
            "left",
            fontWeight=700,
            fontSize="(narrow ? 1 : 1.15) * em",
        ),
    ]


@cached
def venn(look: Look) -> Spec:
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

    return kit.spec(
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
        live=_VENN_SLIDERS,
        define=_VENN | shape,
        margins=(0.3, 2, 0.3, 2.2),
    )


@cached
def both_directions(look: Look) -> Spec:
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
        return [question, *_share_bar(top, title, "both", whole, LIKE, colour, fillOpacity=0.35)]

    return kit.spec(
        look,
        "directions_alt",
        axes(Axis(look.text("share_axis"), "[0, 1]", [0, 0.5, 1]), None),
        *given(0.05, "x", "P(Y|X)", ONE),
        *given(0.55, "y", "P(X|Y)", LIKE),
        live=_VENN_SLIDERS,
        define=_VENN,
        margins=(0.8, 0.5, 0.8, 3.4),
    )


@cached
def crowd(look: Look) -> Spec:
    """A thousand circles are too slow to drag, so each run of dots is one dotted line."""
    # A run begins at the top of each column, and wherever a group begins.
    begins = (
        f"datum.i < {_DOT_COLUMNS} ? datum.i * {_DOT_ROWS} : edges[datum.i - {_DOT_COLUMNS - 1}]"
    )
    runs = rows(
        _DOT_COLUMNS + 3,
        first=begins,
        group="(datum.first >= edges[1]) + (datum.first >= edges[2]) + (datum.first >= edges[3])",
        column=f"floor(datum.first / {_DOT_ROWS})",
        row=f"datum.first % {_DOT_ROWS}",
        dots=f"min(edges[datum.group + 1] - datum.first, {_DOT_ROWS} - datum.row)",
    )
    grid = {
        "across": f"width / {_DOT_COLUMNS}",
        "down": f"height / {_DOT_ROWS}",
        "dashes": "[0, down]",
    }
    with_evidence = "(datum.group == 1 || datum.group == 2)"

    def count(key: str, value: str, colour: str, row: int, side: str, faded: bool) -> Layer:
        x = Pixels("0" if side == "left" else "width")
        text = f"'{'•' if faded else '●'} ' + " + look.text(key, count=f"format({value}, ',')")
        return label(
            text,
            x,
            Pixels(f"{row * 1.3 - 2.2} * em"),
            colour,
            None,
            side,
            fontWeight=400 if faded else 700,
        )

    return kit.spec(
        look,
        "crowd_alt",
        rule(
            f"datum.group < 2 ? {ONE} : {ZERO}",
            runs,
            x=Pixels("(datum.column + 0.5) * across"),
            y=Pixels("(datum.row + 0.5) * down"),
            y2=Pixels("(datum.row + datum.dots - 0.3) * down"),
            strokeWidth=f"datum.dots ? min(across, down) * ({with_evidence} ? 0.88 : 0.36) : 0",
            strokeDash="dashes",
            strokeCap="'round'",
        ),
        count("hit_dots", "hit_heads", ONE, 0, "left", False),
        count("miss_dots", "cases - hit_heads", ONE, 1, "left", True),
        count("alarm_dots", "alarm_heads", ZERO, 0, "right", False),
        count("rest_dots", f"{PEOPLE} - cases - alarm_heads", ZERO, 1, "right", True),
        label(look.text("crowd_caption"), Pixels("width / 2"), Pixels("height + em"), MUTED),
        live=_THEOREM_SLIDERS,
        define=_HEADS | grid,
        margins=(0.1, 3, 0.1, 1.8),
    )


@cached
def decision(look: Look) -> Spec:
    parts = look.text(
        "parts", hits=ex.short("hits"), alarms=ex.short("false_alarms"), seen=ex.short("seen")
    )

    def share(key: str, part: str) -> str:
        return look.text(
            key, value=f"seen > 0 ? {ex.percent(f'{part} / seen')} : {look.text('undefined')}"
        )

    top, bottom = Pixels("2.7 * em"), Pixels("2.7 * em + 0.14 * height")
    return kit.spec(
        look,
        "decision_alt",
        axes(Axis(look.text("share_axis"), "[0, 1]", [0, 0.5, 1]), None),
        label(look.text("among_all"), "0", Pixels("0.4 * em"), MUTED, None, "left"),
        mark("rect", x="0", x2="1", y=top, y2=bottom, fill=MUTED, opacity=0.15),
        mark("rect", x="0", x2="hits", y=top, y2=bottom, fill=ONE),
        mark("rect", x="hits", x2="seen", y=top, y2=bottom, fill=ZERO),
        label(parts, "0", Pixels("1.8 * em"), INK, None, "left", fontWeight=700),
        label(
            look.text("among_seen"), "0", Pixels("0.47 * height + 0.4 * em"), MUTED, None, "left"
        ),
        *_share_bar(0.47, share("posterior", "hits"), "hits", "seen", ONE, ZERO),
        label(
            share("other_posterior", "false_alarms"),
            "1",
            Pixels("0.61 * height + 3.6 * em"),
            ZERO,
            None,
            "right",
            fontWeight=700,
        ),
        live=_THEOREM_SLIDERS,
        define=_EVIDENCE,
        margins=(0.8, 0.5, 0.8, 3.4),
    )

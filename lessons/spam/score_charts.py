"""The held-out messages against the threshold, and the confusion matrix."""

from ui.charts import expressions as ex
from ui.charts.handles import knob, surface, touchable
from ui.charts.marks import (
    Layer,
    Pixels,
    haloed,
    keep,
    label,
    line,
    mark,
    readout,
    rows,
    rule,
    specks,
)
from ui.charts.palette import BY_LABEL, DASHED, INK, MUTED, ONE, ZERO
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec

_NOW = {
    "stops": "pluck(data('marks'), 'threshold')",
    "found": "indexof(stops, threshold)",
    "now": "data('marks')[found < 0 ? round(threshold * 100) : found]",
}


@cached
def spread(look: Look) -> Spec:
    """Naive Bayes piles its answers at 0% and 100%, so the axis stretches both ends."""
    cut = {"cut": "clamp(is_held ? held_at : log(threshold / (1 - threshold)), -reach, reach)"}
    ticks = "[-log(9999), -log(9), 0, log(9), log(9999)]"
    crowded = "narrow && abs(abs(datum.value) - log(9)) < 0.1"
    labels = f"{crowded} ? '' : format(1 / (1 + exp(-datum.value)), '.2~%')"
    x = Axis(
        look.text("spread_axis", one="one_name"),
        "[-reach, reach]",
        ticks,
        labels,
        scale={"type": "symlog", "constant": 3},
    )
    return spec(
        look,
        "spread_alt",
        axes(x, Axis(None, "[-0.55, 1.7]")),
        mark(
            "rect", x="cut", x2="reach", y=Pixels("0"), y2=Pixels("height"), fill=ONE, opacity=0.1
        ),
        specks(
            rows("messages"),
            "scale('x', clamp(datum.log_odds, -reach, reach))",
            "scale('y', datum.label + datum.jitter)",
            BY_LABEL,
            "(length(data('messages')) > 100 ? 0.3 : 0.8) * em",
        ),
        rule(INK, x="cut", y=Pixels("-1.4 * em"), y2=Pixels("height"), strokeWidth=2.5),
        label(
            look.text("flagged") + " + ' →'",
            "cut",
            Pixels("-0.8 * em"),
            INK,
            None,
            "cut > reach / 2 ? 'right' : 'left'",
            dx="cut > reach / 2 ? -6 : 6",
            fontWeight=700,
        ),
        haloed(
            look.text("really", name="one_name"),
            Pixels("0"),
            "1.58",
            ONE,
            None,
            "left",
            fontWeight=700,
        ),
        haloed(
            look.text("really", name="zero_name"),
            Pixels("0"),
            "0.5",
            ZERO,
            None,
            "left",
            fontWeight=700,
        ),
        surface(
            "threshold",
            x=Pixels("-0.7 * em"),
            x2=Pixels("width + em"),
            y2=Pixels("height + 1.5 * em"),
        ),
        knob("cut", Pixels("0.46 * height")),
        define=cut,
        margins=(0.8, 1.6, 1.2, 3.2),
    )


@cached
def matrix(look: Look) -> Spec:
    cells = rows(4, label="datum.i < 2", column="datum.i % 2", row="floor(datum.i / 2)")
    cells = rows(cells, count="[now.caught, now.missed, now.false_alarms, now.delivered][datum.i]")
    kinds = ("caught", "missed", "false_alarms", "delivered")
    cells = rows(cells, name=f"[{', '.join(map(look.text, kinds))}][datum.i]")
    x, y = Pixels("(datum.column + 0.5) * width / 2"), "(datum.row + 0.5) * table / 2"
    right = "datum.column == datum.row"
    box = {
        "x": Pixels("datum.column * width / 2 + 2"),
        "x2": Pixels("(datum.column + 1) * width / 2 - 2"),
        "y": Pixels("datum.row * table / 2 + 2"),
        "y2": Pixels("(datum.row + 1) * table / 2 - 2"),
    }

    def measure(row: int, key: str, value: str, colour: str = INK) -> list[Layer]:
        at = Pixels(f"table + {1.1 + 1.4 * row} * em")
        return [
            label(
                look.text(key, zero="zero_name"),
                Pixels("2 - left_margin"),
                at,
                colour,
                None,
                "left",
                limit="width + left_margin - 3.6 * em",
            ),
            label(value, Pixels("width"), at, colour, None, "right", fontWeight=700),
        ]

    return spec(
        look,
        "matrix_alt",
        keep("marks"),
        touchable(
            "cell",
            mark(
                "rect",
                cells,
                **box,
                fill=BY_LABEL,
                fillOpacity=f"{right} ? 0.16 : 0",
                stroke=BY_LABEL,
                strokeDash=f"{right} ? [] : [5, 4]",
                cornerRadius=6,
            ),
        ),
        label(
            "format(datum.count, ',')",
            x,
            Pixels(f"{y} - 0.55 * em"),
            INK,
            cells,
            fontSize="1.9 * em",
            fontWeight=700,
        ),
        label("datum.name", x, Pixels(f"{y} + em"), INK, cells),
        label(
            f"datum.column ? {look.text('let_through')} : {look.text('flagged')}",
            x,
            Pixels("-0.8 * em"),
            INK,
            rows(cells, where="!datum.row"),
            fontWeight=700,
        ),
        label(
            "datum.label ? one_name : zero_name",
            Pixels("-0.8 * em"),
            Pixels(y),
            BY_LABEL,
            rows(cells, where="!datum.column"),
            fontWeight=700,
            angle=270,
            limit="table / 2",
        ),
        *measure(
            0, "precision_name", f"isValid(now.precision) ? {ex.percent('now.precision')} : '–'"
        ),
        *measure(1, "recall_name", ex.percent("now.recall")),
        *measure(2, "accuracy", ex.percent("now.accuracy")),
        *measure(3, "baseline", ex.percent("data('marks')[100].accuracy"), MUTED),
        define=_NOW | {"table": "height - 6 * em"},
        margins=(1.6, 1.6, 0.2, 0.1),
    )


@cached
def roc(look: Look) -> Spec:
    percent = "format(datum.value, '.0%')"
    return spec(
        look,
        "roc_alt",
        axes(
            Axis(look.text("alarm_axis"), "[0, 1]", [0, 0.5, 1], percent, ZERO),
            Axis(look.text("recall_name"), "[0, 1]", [0, 0.5, 1], percent, ONE),
        ),
        keep("marks"),
        line(
            rows("curve"), "datum.alarms", "datum.recall", INK, order="datum.index", strokeWidth=2
        ),
        rule(MUTED, x="0", y="0", x2="1", y2="1", strokeDash=DASHED),
        haloed(look.text("area", value="area"), "0.97", "0.1", INK, None, "right", fontWeight=700),
        readout(look.text("roc_title"), above=1.3, fontSize="em"),
        touchable("roc", knob("now.alarm_rate", "now.recall")),
        define=_NOW,
        margins=(4.6, 2, 1.5, 3.2),
    )

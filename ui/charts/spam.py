"""The evidence in a message's words. Every number is worked out in `core.spam`."""

from ui.charts import kit
from ui.charts.kit import Look, Spec, cached
from ui.charts.marks import Pixels, haloed, label, mark, rows, rule
from ui.charts.palette import INK, MUTED, ONE, ZERO
from ui.charts.plots import Axis, axes


def _towards(value: str) -> str:
    return f"{value} > 0 ? {ONE} : {ZERO}"


@cached
def waterfall(look: Look) -> Spec:
    steps, middle = rows("steps", change="datum.after - datum.before"), "datum.place + 0.5"
    bounds = {
        "reached": "extent(pluck(data('steps'), 'after'))",
        "room": "max(reached[1], 1) - min(reached[0], -1)",
        "count": "length(data('steps'))",
    }
    domain = (
        "[min(reached[0], -1) - 0.05 * room, max(reached[1], 1) + (narrow ? 0.28 : 0.16) * room]"
    )
    colour = f"datum.word ? ({_towards('datum.change')}) : {INK}"
    half = "min(0.36, em * count / height)"
    above = Pixels("-0.8 * em")
    return kit.spec(
        look,
        "waterfall_alt",
        axes(Axis(look.text("odds_axis"), domain, 5), Axis(None, "[count, 0]")),
        rule(MUTED, x="0", y=Pixels("-1.2 * em"), y2=Pixels("height")),
        rule(
            MUTED,
            rows(steps, where="datum.place < count - 1"),
            x="datum.after",
            y=middle,
            y2="datum.place + 1.5",
            strokeWidth=1,
        ),
        mark(
            "rect",
            steps,
            x="datum.before",
            x2="datum.after",
            y=f"{middle} - {half}",
            y2=f"{middle} + {half}",
            fill=colour,
        ),
        label(
            "datum.name",
            Pixels("-0.5 * em"),
            middle,
            colour,
            steps,
            "right",
            fontWeight="datum.word ? 400 : 700",
            limit="left_margin - 0.5 * em",
        ),
        *haloed(
            "format(datum.change, '+.2f')",
            "max(datum.before, datum.after)",
            middle,
            colour,
            steps,
            "left",
            dx=5,
        ),
        label("'← ' + zero_name", "0", above, ZERO, None, "right", dx=-6, fontWeight=700),
        label("one_name + ' →'", "0", above, ONE, None, "left", dx=6, fontWeight=700),
        define=bounds,
        margins=(6.5, 1.6, 1.5, 3.2),
    )


@cached
def telling(look: Look) -> Spec:
    words, middle = rows("words"), "datum.place + 0.5"
    colour = _towards("datum.evidence")
    reach = {
        "ends": "extent(pluck(data('words'), 'evidence'))",
        "reach": "max(1e-9, ends[1], -ends[0])",
    }
    return kit.spec(
        look,
        "telling_alt",
        axes(
            Axis(look.text("evidence_axis"), "[-reach, reach]", 3),
            Axis(None, "[length(data('words')), 0]"),
        ),
        mark(
            "rect",
            words,
            x="0",
            x2="datum.evidence",
            y="datum.place + 0.18",
            y2="datum.place + 0.82",
            fill=colour,
        ),
        label(
            "datum.name",
            "0",
            middle,
            colour,
            words,
            "datum.evidence > 0 ? 'right' : 'left'",
            dx="datum.evidence > 0 ? -6 : 6",
            limit="width / 2",
        ),
        label(look.text("telling"), Pixels("width / 2"), Pixels("-0.8 * em"), INK, fontWeight=700),
        define=reach,
        margins=(0.8, 1.6, 0.8, 3.2),
    )

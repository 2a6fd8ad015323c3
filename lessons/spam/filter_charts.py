"""The waterfall of a message's evidence, and the words that tell most."""

from ui.charts.handles import IS_POINTED, touchable
from ui.charts.marks import Layer, Pixels, haloed, label, mark, rows, rule
from ui.charts.palette import INK, MUTED, ONE, ZERO
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec


def _word_rows(source: str) -> Layer:
    """A band behind each word, which lights up when the word is pointed at."""
    across = {"x": Pixels("-left_margin"), "x2": Pixels("width")}
    band = mark(
        "rect",
        rows(source, where="datum.term"),
        **across,
        y="datum.place",
        y2="datum.place + 1",
        fill=INK,
        fillOpacity=f"{IS_POINTED} ? 0.12 : 0",
        cornerRadius=4,
    )
    return touchable("word", band)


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
        "[min(reached[0], -1) - 0.05 * room, max(reached[1], 1) + (narrow ? 0.32 : 0.16) * room]"
    )
    colour = f"datum.left_out ? {MUTED} : datum.word ? ({_towards('datum.change')}) : {INK}"
    half = "min(0.36, em * count / height)"
    above, is_total = Pixels("-0.8 * em"), "datum.place == count - 1"
    numbered = rows(
        steps,
        end="max(datum.before, datum.after)",
        shown="format(datum.change, '+.2f')",
        part=f"{is_total} ? 0 : +replace(datum.shown, '−', '-')",
    ).transform_joinaggregate(terms="sum(part)")
    is_off = f"{is_total} && abs(datum.terms - datum.change) > 0.005"
    return spec(
        look,
        "waterfall_alt",
        axes(Axis(look.text("odds_axis"), domain, 5), Axis(None, "[count, 0]")),
        _word_rows("steps"),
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
        haloed(
            f"datum.left_out ? {look.text('left_out')} : ({is_off} ? '≈ ' : '') + datum.shown",
            # Where the zero line would run through a number, it stands beyond the line.
            f"inrange(datum.end, [-3.2 * em * span({domain}) / width, 0]) ? 0 : datum.end",
            middle,
            colour,
            numbered,
            "left",
            dx=5,
        ),
        label("'← ' + zero_name", "0", above, ZERO, None, "right", dx=-6, fontWeight=700),
        label("one_name + ' →'", "0", above, ONE, None, "left", dx=6, fontWeight=700),
        define=bounds,
        margins=(8.8 if look.say.language == "ja" else 6.5, 1.6, 1.5, 3.2),
    )


@cached
def telling(look: Look) -> Spec:
    words, middle = rows("words"), "datum.place + 0.5"
    colour = _towards("datum.evidence")
    reach = {
        "ends": "extent(pluck(data('words'), 'evidence'))",
        "reach": "max(1e-9, ends[1], -ends[0])",
    }
    return spec(
        look,
        "telling_alt",
        axes(
            Axis(look.text("evidence_axis"), "[-reach, reach]", 3),
            Axis(None, "[length(data('words')), 0]"),
        ),
        _word_rows("words"),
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

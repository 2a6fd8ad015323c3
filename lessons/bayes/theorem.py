"""Bayes' theorem among a thousand dots. `_EVIDENCE` and `_HEADS` mirror `core.bayes`."""

from fractions import Fraction

from markupsafe import Markup

from core import bayes
from core.textbook import bayes as textbook
from lessons.bayes.settings import MEDICAL_TEST, RARE_SPAM, Settings
from lessons.bayes.shares import number, share_bar
from ui.charts import expressions as ex
from ui.charts.handles import knob, touchable
from ui.charts.marks import Layer, Pixels, label, mark, rows, rule
from ui.charts.palette import INK, MUTED, ONE, ZERO
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import percent, tint

_PEOPLE = 1000
_DOT_ROWS, _DOT_COLUMNS = 25, 40
_EVIDENCE = {
    "hits": "prior * hit",
    "false_alarms": "(1 - prior) * false_alarm",
    "seen": "hits + false_alarms",
}
_HEADS = {
    "cases": f"round({_PEOPLE} * prior + 1e-9)",
    "hit_heads": "round(cases * hit + 1e-9)",
    "alarm_heads": f"round(({_PEOPLE} - cases) * false_alarm + 1e-9)",
    # The dots run: cases without the evidence, cases with it, others with it, the rest.
    "edges": f"[0, cases - hit_heads, cases, cases + alarm_heads, {_PEOPLE}]",
}
_HIT = ex.nearest("1 - hand.x / prior", 0.01)
_FALSE_ALARM = ex.nearest("(hand.x - prior) / (1 - prior)", 0.01)
_BORDERS = [
    Gesture[Settings]("hit", drag={"hit": f"prior > 0 ? {_HIT} : hit"}),
    Gesture[Settings]("prior", drag={"prior": ex.nearest("hand.x", 0.001)}),
    Gesture[Settings](
        "false_alarm", drag={"false_alarm": f"prior < 1 ? {_FALSE_ALARM} : false_alarm"}
    ),
]


@scene(textbook.evidence, textbook.posterior)
def view(settings: Settings, context: Context) -> View[Settings]:
    say = context.say.within(f"theorem.{settings.story}")
    return View(
        settings,
        say,
        controls=[
            [
                Slider("prior", "one", step=0.001),
                Slider("hit", "one"),
                Slider("false_alarm", "zero"),
            ],
            [
                Button("everyday", lambda s: s.telling("mail", "0.3", "0.6", "0.1")),
                Button("rare_spam", lambda s: s.telling(*RARE_SPAM)),
                Button("medical_test", lambda s: s.telling(*MEDICAL_TEST)),
            ],
        ],
        hint="hint_borders",
        panels=[Chart(_crowd, gestures=_BORDERS), Chart(_decision)],
        layout="wide-left",
        formula=[_formula(say, settings)],
        result=_verdict(say, settings),
    )


def _formula(say: Words, settings: Settings) -> str:
    prior, hit, false_alarm = settings.rates
    cause, sign = (rf"\text{{{say(key)}}}" for key in ("cause", "sign"))
    theorem = rf"P({cause} \mid {sign}) = \frac{{P({sign} \mid {cause})\,P({cause})}}{{P({sign})}}"
    if not bayes.evidence(*settings.rates).total:
        return theorem
    hits = tint("one", rf"{number(hit)} \times {number(prior)}")
    alarms = tint("zero", rf"{number(false_alarm)} \times (1 - {number(prior)})")
    value = formats.stacked(bayes.posterior(*settings.rates))
    return rf"{theorem} = \frac{{{hits}}}{{{hits} + {alarms}}} = {value}"


def _verdict(say: Words, settings: Settings) -> list[Markup]:
    if not bayes.evidence(*settings.rates).total:
        return [say.html("impossible")]
    share, half = bayes.posterior(*settings.rates), Fraction(1, 2)
    _, hits, alarms, _ = bayes.head_count(*settings.rates, people=_PEOPLE)
    key = "likely" if share > half else "unlikely" if share < half else "even"
    return [say.html(key, share=percent(share)), say.html("rounded", hits=hits, seen=hits + alarms)]


def _border(name: str, number: int, share: str, colour: str) -> list[Layer]:
    """It steps round whole dots. Each border's knob has its own height, in case they meet."""
    column, row = f"floor(edges[{number}] / {_DOT_ROWS})", f"edges[{number}] % {_DOT_ROWS}"
    path = ex.fill(
        "M@after,0V@step H@before V@foot",
        after=f"({column} + ({row} > 0)) * across",
        step=f"{row} * down",
        before=f"{column} * across",
        foot="height",
    )
    corner = {"x": Pixels("0"), "y": Pixels("0"), "size": 4}  # leaves the path unscaled
    return [
        mark("point", **corner, shape=path, stroke=colour, strokeWidth=1.5, opacity=1),
        touchable(
            name,
            rule(colour, x=share, y=Pixels("0"), y2=Pixels("height"), opacity=0),
            knob(share, Pixels(f"{0.52 + 0.14 * number:.2f} * height"), colour),
        ),
    ]


@cached
def _crowd(look: Look) -> Spec:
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

    return spec(
        look,
        "crowd_alt",
        axes(Axis(None, "[0, 1]"), None),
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
        *_border("hit", 1, "prior * (1 - hit)", ONE),
        *_border("prior", 2, "prior", INK),
        *_border("false_alarm", 3, "prior + (1 - prior) * false_alarm", ZERO),
        count("hit_dots", "hit_heads", ONE, 0, "left", False),
        count("miss_dots", "cases - hit_heads", ONE, 1, "left", True),
        count("alarm_dots", "alarm_heads", ZERO, 0, "right", False),
        count("rest_dots", f"{_PEOPLE} - cases - alarm_heads", ZERO, 1, "right", True),
        label(look.text("crowd_caption"), Pixels("width / 2"), Pixels("height + em"), MUTED),
        define=_HEADS | grid,
        margins=(0.8, 3, 0.8, 1.8),
    )


@cached
def _decision(look: Look) -> Spec:
    hits, alarms = ex.short("hits"), ex.short("false_alarms")
    from_shown = f"format(toNumber({hits}) + toNumber({alarms}), '.9~r')"
    parts = look.text(
        "parts", hits=hits, alarms=alarms, seen=ex.equals(from_shown, ex.short("seen"))
    )

    def share(key: str, part: str) -> str:
        return look.text(
            key, value=f"seen > 0 ? {ex.percent(f'{part} / seen')} : {look.text('undefined')}"
        )

    top, bottom = Pixels("2.7 * em"), Pixels("2.7 * em + 0.14 * height")
    return spec(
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
        *share_bar(0.47, share("posterior", "hits"), "hits", "seen", ONE, ZERO),
        label(
            share("other_posterior", "false_alarms"),
            "1",
            Pixels("0.61 * height + 3.6 * em"),
            ZERO,
            None,
            "right",
            fontWeight=700,
        ),
        define=_EVIDENCE,
        margins=(0.8, 0.5, 0.8, 3.4),
    )

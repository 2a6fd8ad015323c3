"""The assumption that gives naive Bayes its name: the same words, said again and again."""

from markupsafe import Markup

from core import repetition
from core.checks import Floats
from core.errors import InputError
from core.naive_bayes import Working
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets, slip, wording
from lessons.naive_bayes.settings import MOST_REPEATS, Settings
from ui.charts import expressions as ex
from ui.charts.marks import Pixels, dot, haloed, line, rows, rule
from ui.charts.palette import DASHED, INK, LIKE, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Control, NumberField, Segments, Slider
from ui.view.view import Chart, View, columns
from ui.words import formats
from ui.words.catalogue import Words, clipped
from ui.words.formats import percent, tint

_MOST_LINES = 5


@scene(textbook.repeated, textbook.normalise, textbook.winners)
def view(settings: Settings, context: Context) -> View[Settings]:
    if settings.part == "slip":
        return slip.view(settings, context)
    data = cases.table(settings, context)
    say, embedded = wording.of(context.say, data), cases.embedded(settings, context)
    chooser: list[Control[Settings]] = [
        Segments("part"),
        *cases.controls(settings, context),
        NumberField("alpha", step=0.5),
    ]
    try:
        worked = cases.chosen(settings, context).working
    except InputError as error:
        return View(
            settings, say, controls=[chooser], embedded=embedded, result=[say.problem(error)]
        )
    shares, eventual = _shares(worked), repetition.eventual_winners(worked)
    shown = list(dict.fromkeys([*eventual[:2], *cases.leaders(worked, _MOST_LINES)]))
    lines = [
        (clipped(name), place, name in eventual, repeats, share)
        for place, name in enumerate(shown)
        for repeats, share in enumerate(shares[name], 1)
    ]
    moves = worked.words and eventual
    return View(
        settings,
        say,
        controls=[chooser, [Slider("repeats")]],
        embedded=embedded,
        panels=[
            Chart(_repetition, {"shares": columns("name place eventual repeats share", lines)})
        ],
        formula=[_product(say, worked, eventual[0], settings.repeats)] if moves else [],
        notes=[sheets.left_off(say, worked, len(shown)), *sheets.unused(say, data.content)],
        result=_verdict(say, worked, shares, settings.repeats)
        if moves
        else [sheets.verdict(say, worked)],
    )


def _possible(worked: Working) -> list[str]:
    return [name for name, value in worked.likelihood.items() if value > 0]


def _shares(worked: Working) -> dict[str, Floats]:
    shares = dict(zip(worked.prior, repetition.posteriors(worked, MOST_REPEATS).T, strict=True))
    if len(possible := _possible(worked)) > 1:
        # Floating point reaches 0 and 1 long before the true shares do.
        shares |= {name: shares[name].clip(1e-9, 1 - 1e-9) for name in possible}
    return shares


def _product(say: Words, worked: Working, name: str, repeats: int) -> str:
    prior, likelihood = (formats.stacked(v[name]) for v in (worked.prior, worked.likelihood))
    power = tint("like", rf"\left({likelihood}\right)^{{{repeats}}}")
    return rf"\text{{{say('product')}}} = {prior} \times {power}"


def _verdict(
    say: Words, worked: Working, shares: dict[str, Floats], repeats: int
) -> list[Markup | None]:
    eventual = repetition.eventual_winners(worked)
    key = "level" if len(eventual) > 1 else "runaway" if len(_possible(worked)) > 1 else "alone"
    share = percent(shares[eventual[0]][repeats - 1])
    overturned = set(eventual).isdisjoint(worked.winners)
    return [
        say.html(key, name=eventual[0], names=say.named(eventual), repeats=repeats, share=share),
        say.html("overturned", name=say.named(worked.winners)) if overturned else None,
        None if worked.is_exact else say.html("rounded"),
    ]


@cached
def _repetition(look: Look) -> Spec:
    now = rows("shares", where="datum.repeats == round(repeats)")
    # Labels keep their order and their distance, however close the lines come.
    ranked = now.transform_window(rank="row_number()", sort=[{"field": "share"}])
    ranked = rows(ranked, slack="datum.share - datum.rank * 1.2 * em / height")
    ranked = ranked.transform_window(lift="max(slack)", sort=[{"field": "rank"}])
    y = "max(datum.lift, -0.3 * em / height) + datum.rank * 1.2 * em / height"
    colour, flipped = f"datum.eventual ? {LIKE} : {MUTED}", "repeats > (narrow ? 25 : 38)"
    text = f"datum.name + ' ' + {ex.percent('datum.share')}"
    return spec(
        look,
        "repetition_alt",
        axes(
            Axis(look.text("repeats_label"), "[0, 50]", [1, 10, 20, 30, 40, 50]),
            Axis(
                look.text("posterior"),
                "[0, 1.08]",
                [0, 0.5, 1],
                "format(datum.value, '.0%')",
                grid=True,
            ),
        ),
        line(
            rows("shares"),
            "datum.repeats",
            "datum.share",
            colour,
            detail="datum.place",
            opacity=0.75,
            strokeWidth="datum.eventual ? em / 4.5 : 1.5",
        ),
        rule(
            MUTED, x="repeats", y=Pixels("0"), y2=Pixels("height"), strokeDash=DASHED, strokeWidth=1
        ),
        dot("datum.repeats", "datum.share", colour, now),
        haloed(
            text,
            "repeats",
            y,
            f"datum.eventual ? {LIKE} : {INK}",
            ranked,
            f"{flipped} ? 'right' : 'left'",
            dx=f"({flipped} ? -1 : 1) * em",
            fontWeight=600,
        ),
        margins=(4.8, 0.8, 0.8, 3.4),
    )

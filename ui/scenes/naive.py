"""The assumption that gives naive Bayes its name, and a tutorial's slip."""

import streamlit as st

from core import corpus, examples, naive_bayes, repetition
from ui import controls, countries, formats, live, stage, studies, worksheets
from ui.charts import naive_bayes as charts
from ui.formats import tex, tint
from ui.live import Slider
from ui.stage import Chart, scene
from ui.visit import Visit
from ui.words import join, tag

_MOST_LINES = 5
_MOST_REPEATS = 50


@scene(repetition.posteriors, repetition.eventual_winners)
def naive(visit: Visit) -> None:
    with controls.row():
        controls.segments(visit, "part")
        if visit["part"] == "repeat":
            countries.query_field(visit)
    if visit["part"] == "repeat":
        _repeat(visit)
    else:
        _find_the_slip(visit)


def _repeat(visit: Visit) -> None:
    say, worked = visit.say, countries.case(visit).working
    live.sliders(visit, Slider("repeats"))
    shares = dict(zip(worked.prior, repetition.posteriors(worked, _MOST_REPEATS).T, strict=True))
    eventual = repetition.eventual_winners(worked)
    possible = [label for label, value in worked.likelihood.items() if value > 0]
    rivals = len(possible) > 1
    if rivals:  # floating point reaches 0 and 1 long before the true shares do
        shares |= {label: shares[label].clip(1e-9, 1 - 1e-9) for label in possible}
    shown = list(dict.fromkeys([*eventual[:2], *countries.leaders(worked, _MOST_LINES)]))
    lines = [
        (studies.clipped(label), place, label in eventual, repeats, share)
        for place, label in enumerate(shown)
        for repeats, share in enumerate(shares[label], 1)
    ]
    data = {"shares": stage.columns("name place eventual repeats share", lines)}
    stage.charts(visit, Chart(charts.repetition, data))
    stage.notes(countries.left_off(say, worked, len(shown)))
    if not worked.words or not eventual:
        return stage.result(countries.verdict(say, worked))
    label, repeats = eventual[0], visit["repeats"]
    prior, likelihood = (
        tex(formats.fraction(v[label]), tall=True) for v in (worked.prior, worked.likelihood)
    )
    power = tint("like", rf"\left({likelihood}\right)^{{{repeats}}}")
    stage.formula(rf"\text{{{say('product')}}} = {prior} \times {power}")
    share = formats.percent(shares[label][repeats - 1])
    key = "level" if len(eventual) > 1 else "runaway" if rivals else "alone"
    return stage.result(
        say.html(
            key, name=label, names=countries.named(say, eventual), repeats=repeats, share=share
        ),
        say.html("overturned", name=countries.named(say, worked.winners))
        if set(eventual).isdisjoint(worked.winners)
        else None,
    )


def _find_the_slip(visit: Visit) -> None:
    say = visit.say
    read = corpus.read(examples.COUNTRIES[visit.language])
    model = naive_bayes.fit(read.documents, read.labels, alpha=0)
    right = model.explain(read.splitter.query(examples.SEA_AND_CITY[visit.language]))
    place, misprint = examples.TUTORIAL_SLIP
    slipped = model.classes[place]
    found = visit["suspect"] == place
    printed = right.joint | ({} if found else {slipped: misprint})
    top = max(printed.values())

    def row(label: str) -> list[object]:
        struck = tag("s", misprint) if found and label == slipped else ""
        return [
            tag("mark", label) if printed[label] == top else label,
            join(
                [
                    f"{right.prior[label]} × ",
                    tag("span", right.likelihood[label], css="like"),
                    " = ",
                    struck,
                    " ",
                    tag("b", printed[label]),
                ]
            ),
            join([worksheets.bar(printed[label] / misprint), formats.short(printed[label])]),
        ]

    with controls.row("controls-suspects"):
        stage.notes(say.html("which"))
        for number, label in enumerate(model.classes):
            st.button(
                label, key=f"suspect-{number}", on_click=visit.choose, kwargs={"suspect": number}
            )
    with stage.panels():
        header = [say("editor_label"), say("slip_working"), say("product")]
        st.html(stage.table(header, map(row, model.classes), css="slip"))
    if visit["suspect"] is None:
        return stage.result(say.html("slip_open", name=slipped))
    suspect = model.classes[visit["suspect"]]
    values = {
        "name": suspect,
        "prior": right.prior[suspect],
        "likelihood": right.likelihood[suspect],
        "product": right.joint[suspect],
    }
    if found:
        return stage.result(
            say.html("slip_found", wrong=misprint, **values), countries.verdict(say, right)
        )
    return stage.result(say.html("slip_missed", **values))

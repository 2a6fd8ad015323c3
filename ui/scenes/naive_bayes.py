"""Classifying documents by counting their words."""

import streamlit as st

from core import examples, naive_bayes
from core.errors import InputError
from core.naive_bayes import Model
from ui import controls, countries, formats, live, stage, studies, worksheets
from ui.charts import naive_bayes as charts
from ui.countries import Case
from ui.formats import tex, tint
from ui.live import Slider
from ui.stage import Chart, Download, scene
from ui.visit import Visit
from ui.words import Html, Words, tag

_MOST_BARS = 8


@scene(naive_bayes.fit, Model.explain)
def table(visit: Visit) -> list[Download]:
    say = visit.say
    with controls.row():
        countries.query_field(visit)
        controls.number(visit, "alpha", step=0.5)
    read = countries.table(visit)
    try:
        case, trouble = countries.case(visit), None
    except InputError as error:
        case, trouble = None, stage.problem(say, error)
    st.html(tag("p", countries.chips(say, case.working) if case else "\xa0", css="note"))
    with stage.panels("wide-right"):
        if visit["data"] == "table":
            countries.editor(visit)
        else:
            st.html(worksheets.documents(say, read))
        st.html(worksheets.posteriors(say, case.working) if case else tag("div", css="sheet"))
    if case and case.working.winners:
        _bayes_formula(say, case)
    left_out = say.html("half_filled", count=len(read.half_filled)) if read.half_filled else None
    stage.result(countries.verdict(say, case.working) if case else trouble, left_out)
    header = [countries.heading(say, read.labels), say("editor_text")]
    downloads = [Download("table", header, lambda: read.rows)]
    return [*downloads, _working_download(say, case)] if case else downloads


@scene(Model.explain, Model.word_probability)
def working(visit: Visit) -> list[Download]:
    say = visit.say
    with controls.row():
        countries.query_field(visit)
        case = countries.case(visit)
        label = countries.focus(visit, case.model, (*case.working.winners, *case.model.classes)[0])
    stage.notes(countries.chips(say, case.working))
    with stage.panels("wide-right"):
        st.html(worksheets.documents(say, case.table, case.working.words, label))
        st.html(worksheets.blackboard(say, case, label))
    total = case.working.total
    unscaled = say.html("not_yet", total=formats.short(total)) if 0 < total < 1 else None
    stage.result(unscaled, countries.verdict(say, case.working))
    return [_working_download(say, case)]


@scene(Model.word_probability, Model.explain)
def zeros(visit: Visit) -> None:
    say, language = visit.say, countries.example_language(visit)
    with controls.row():
        countries.query_field(visit)
        case = countries.case(visit)
        model, asked = case.model, case.working.words
        counts = {word: model.count(word) for word in asked}
        unseen = {c: [word for word in asked if counts[word][c] == 0] for c in model.classes}
        label = countries.focus(visit, model, next(filter(unseen.get, unseen), model.classes[0]))
    with controls.row("controls-live"):
        live.sliders(visit, Slider("alpha", span=2))
        for name, query in (
            ("usual", examples.SEA_AND_CITY),
            ("hopeless", examples.RUINS_AND_NIGHT_VIEW),
        ):
            st.button(
                query[language],
                key=name,
                on_click=visit.choose,
                kwargs={"query": query[language], "example": language},
            )
    stage.charts(
        visit, _word_chart(say, case, label), _posterior_chart(case, counts), layout="wide-left"
    )
    stage.notes(countries.left_off(say, case.working, _MOST_BARS))
    story: Html | None
    if unseen[label]:
        key = "lifted" if model.alpha else "vetoed"
        chance = formats.short(case.working.factors[label][unseen[label][0]])
        story = say.html(key, name=label, word=unseen[label][0], chance=chance)
    else:
        story = say.html("no_zero", name=label) if asked else None
    stage.result(story, countries.verdict(say, case.working))


def _bayes_formula(say: Words, case: Case) -> None:
    worked, label = case.working, case.working.winners[0]
    prior, likelihood, share, total = (
        tex(formats.fraction(value), tall=True)
        for value in (
            worked.prior[label],
            worked.likelihood[label],
            worked.posterior[label],
            worked.total,
        )
    )
    name = {
        key: rf"\text{{{say(key)}}}" for key in ("posterior", "prior", "likelihood_name", "total")
    }
    general = (
        rf"{name['prior']} \times {tint('like', name['likelihood_name'])} \div {name['total']}"
    )
    divisor = f"({total})" if "times" in total else total
    filled = rf"{prior} \times {tint('like', likelihood)} \div {divisor}"
    stage.formula(f"{name['posterior']} = {general} = {filled} = {share}")


def _working_download(say: Words, case: Case) -> Download:
    worked = case.working
    columns = {
        "prior": worked.prior,
        "likelihood_name": worked.likelihood,
        "product": worked.joint,
        "posterior": worked.posterior,
    }
    header = [
        say("editor_label"),
        *map(say, columns),
        *(say("as_fraction", name=say(key)) for key in columns),
    ]

    def row(label: str) -> list[object]:
        values = [column[label] for column in columns.values()]
        # A spreadsheet would take 2/5 for a date.
        return [
            label,
            *map(float, values),
            *(formats.fraction(v, digits=4_000).replace("/", " ÷ ") for v in values),
        ]

    return Download("working", header, lambda: list(map(row, worked.prior)))


def _word_chart(say: Words, case: Case, label: str) -> Chart:
    model, asked = case.model, case.working.words
    others = (word for word, _ in zip(model.vocabulary, range(_MOST_BARS), strict=False))
    words = list(dict.fromkeys([*asked, *others]))[:_MOST_BARS]
    counts, total = [model.count(word)[label] for word in words], model.word_totals[label]
    bars = [
        (word, place, word in asked, count, total)
        for place, (word, count) in enumerate(zip(words, counts, strict=True))
    ]
    constants = {
        "vocabulary": len(model.vocabulary),
        # Smoothing moves every probability towards 1/V, so neither end of the slider passes this.
        "largest": max(max(counts) / max(total, 1), 1 / len(model.vocabulary)),
        "focus_title": say("focus_title", name=studies.clipped(label)),
    }
    return Chart(
        charts.word_probabilities,
        {"words": stage.columns("name place asked count total", bars)},
        constants,
    )


def _posterior_chart(case: Case, counts: dict[str, dict[str, int]]) -> Chart:
    model, worked = case.model, case.working
    places = {label: place for place, label in enumerate(countries.leaders(worked, _MOST_BARS))}
    cells = [
        (label, places.get(label, -1), float(worked.prior[label]), model.word_totals[label], *cell)
        for label in model.classes
        for cell in [(counts[word][label], times) for word, times in worked.words.items()]
        or [(0, 0)]
    ]
    data = {"cells": stage.columns("name place prior total count times", cells)}
    return Chart(
        charts.posteriors, data, {"vocabulary": len(model.vocabulary), "shown": len(places)}
    )

"""Smoothing. `_SMOOTHED` and `_posteriors` mirror `core.naive_bayes`."""

from collections import Counter
from dataclasses import replace

from markupsafe import Markup

from core import examples
from core.errors import InputError
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets
from lessons.naive_bayes.cases import Case
from lessons.naive_bayes.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import readout, rows
from ui.charts.palette import INK, LIKE, MUTED
from ui.charts.plots import Axis, bars
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button, Slider
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words, clipped
from ui.words.formats import short

_MOST_BARS = 8

_SMOOTHED = "(datum.count + alpha) / max(datum.total + alpha * vocabulary, 1e-300)"


@scene(textbook.word_probability, textbook.likelihood, textbook.winners)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, language = context.say, cases.example_language(settings, context)
    try:
        case = cases.chosen(settings, context)
    except InputError as error:
        return cases.refused(settings, context, error)
    model, asked = case.model, case.working.words
    counts = {word: model.count(word) for word in asked}
    unseen = {c: [word for word in asked if counts[word][c] == 0] for c in model.classes}
    focus = cases.class_list(settings, model, next(filter(unseen.get, unseen), model.classes[0]))
    return View(
        settings,
        say,
        controls=[
            [*cases.controls(settings, context), focus],
            [
                Slider("alpha", span=2),
                _ask("usual", examples.SEA_AND_CITY[language]),
                _ask("hopeless", examples.RUINS_AND_NIGHT_VIEW[language]),
            ],
        ],
        panels=[_word_chart(say, case, focus.value), _posterior_chart(case, counts)],
        layout="wide-left",
        notes=[sheets.left_off(say, case.working, _MOST_BARS)],
        result=[
            _story(say, case, focus.value, unseen[focus.value]),
            sheets.verdict(say, case.working),
        ],
    )


def _ask(name: str, query: str) -> Button[Settings]:
    return Button(name, lambda settings: replace(settings, query=query), label=query)


def _story(say: Words, case: Case, name: str, unseen: list[str]) -> Markup | None:
    if not unseen:
        return say.html("no_zero", name=name) if case.working.words else None
    chance = short(case.working.factors[name][unseen[0]])
    return say.html(
        "lifted" if case.model.alpha else "vetoed", name=name, word=unseen[0], chance=chance
    )


def _word_chart(say: Words, case: Case, name: str) -> Chart:
    model, asked = case.model, case.working.words
    others = (word for word, _ in zip(model.vocabulary, range(_MOST_BARS), strict=False))
    words = list(dict.fromkeys([*asked, *others]))[:_MOST_BARS]
    counts, total = [model.count(word)[name] for word in words], model.word_totals[name]
    listed = [
        (word, place, word in asked, count, total)
        for place, (word, count) in enumerate(zip(words, counts, strict=True))
    ]
    constants = {
        "vocabulary": len(model.vocabulary),
        # Smoothing moves every probability towards 1/V, so neither end of the slider passes this.
        "largest": max(max(counts) / max(total, 1), 1 / len(model.vocabulary)),
        "focus_title": say("focus_title", name=clipped(name)),
    }
    return Chart(
        _word_probabilities, {"words": columns("name place asked count total", listed)}, constants
    )


def _posterior_chart(case: Case, counts: dict[str, dict[str, int]]) -> Chart:
    model, worked = case.model, case.working
    places = {name: place for place, name in enumerate(cases.leaders(worked, _MOST_BARS))}
    said = list(Counter(worked.words).elements())
    cells = [
        (name, places.get(name, -1), float(worked.prior[name]), model.word_totals[name], *cell)
        for name in model.classes
        # Words with the same count share a row, which keeps a long query small.
        for cell in Counter(counts[word][name] for word in said).items() or [(0, 0)]
    ]
    data = {"cells": columns("name place prior total count times", cells)}
    return Chart(_posteriors, data, {"vocabulary": len(model.vocabulary), "shown": len(places)})


@cached
def _word_probabilities(look: Look) -> Spec:
    words = rows("words", chance=_SMOOTHED)
    colour = f"datum.asked ? {LIKE} : {MUTED}"
    filled_in = ex.fill(
        "(@count + @alpha) / (@total + @alpha × @size) = ",
        count="format(datum.count, ',')",
        alpha=ex.short("alpha"),
        total="format(datum.total, ',')",
        size="format(vocabulary, ',')",
    )
    text = f"(datum.asked && !narrow ? {filled_in} : '') + {ex.short('datum.chance')}"
    return spec(
        look,
        "words_alt",
        *bars(
            words,
            Axis(look.text("word_axis"), "[0, (narrow ? 1.3 : 2.2) * largest]", 3),
            "length(data('words'))",
            "datum.chance",
            text,
            colour,
            "datum.asked",
        ),
        readout("focus_title", LIKE),
        margins=(8.2, 2.4, 0.5, 3.4),
    )


@cached
def _posteriors(look: Look) -> Spec:
    terms = rows("cells", term=f"datum.times ? datum.times * log({_SMOOTHED}) : 0")
    scores = terms.transform_aggregate(log="sum(term)", groupby=["name", "place", "prior"])
    scores = rows(scores, score="datum.log + log(datum.prior)").transform_joinaggregate(
        top="max(score)"
    )
    scores = rows(scores, weight="isFinite(datum.top) ? exp(datum.score - datum.top) : 0")
    scores = scores.transform_joinaggregate(total="sum(weight)")
    shares = rows(scores, "datum.place >= 0", share="datum.total ? datum.weight / datum.total : 0")
    winning = "datum.weight > 1 - 1e-12"
    vanishing = f"isFinite(datum.score) ? '< 0.1%' : {look.text('ruled_out')}"
    text = f"datum.share ? {ex.percent('datum.share')} : {vanishing}"
    axis = Axis(look.text("posterior"), "[0, 1.3]", [0, 0.5, 1], "format(datum.value, '.0%')")
    return spec(
        look,
        "posteriors_alt",
        *bars(shares, axis, "shown", "datum.share", text, f"{winning} ? {INK} : {MUTED}", winning),
        readout(ex.fill("α = @alpha", alpha=ex.short("alpha"))),
        margins=(6, 2.4, 0.5, 3.4),
    )

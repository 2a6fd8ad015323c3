"""Smoothing. `_SMOOTHED` and `_posteriors` mirror `core.naive_bayes` and `core.categorical`."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from core import examples
from core.errors import InputError
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets, typeset, wording
from lessons.naive_bayes.cases import Case
from lessons.naive_bayes.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import readout, rows
from ui.charts.palette import INK, LIKE, MUTED
from ui.charts.plots import Axis, bars
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Button, Select, Slider
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words, clipped
from ui.words.formats import short

_MOST_BARS = 8

_SMOOTHED = (
    "(datum.blank ? 1 / datum.size"
    " : (datum.count + alpha) / max(datum.total + alpha * datum.size, 1e-300))"
)


class _Share(NamedTuple):
    """What one word's probability in one class is made of."""

    times: int
    total: int
    size: int
    blank: bool


@scene(textbook.word_probability, textbook.likelihood, textbook.winners)
def view(settings: Settings, context: Context) -> View[Settings]:
    try:
        case = cases.chosen(settings, context)
    except InputError as error:
        return cases.refused(settings, context, error)
    say, language = wording.of(context.say, case.data), cases.example_language(settings, context)
    focus, unseen, shares = in_focus(settings, case)
    buttons = [
        _ask("usual", examples.SEA_AND_CITY[language]),
        _ask("hopeless", examples.RUINS_AND_NIGHT_VIEW[language]),
    ]
    chart, left_off = _word_chart(say, case, focus.value, [*unseen, *case.working.words])
    return View(
        settings,
        say,
        controls=[
            [*cases.controls(settings, context), focus],
            [Slider("alpha", span=2), *(buttons if wording.is_of_countries(case.data) else ())],
        ],
        embedded=cases.embedded(settings, context),
        panels=[chart, _posterior_chart(case, shares)],
        layout="wide-left",
        notes=[
            left_off,
            sheets.left_off(say, case.working, _MOST_BARS),
            *sheets.unused(say, case.data.content),
        ],
        result=[_story(say, case, focus.value, unseen), sheets.verdict(say, case.working)],
        working=lambda: typeset.working(say, case),
    )


def in_focus(
    settings: Settings, case: Case
) -> tuple[Select[Settings], list[str], dict[str, dict[str, _Share]]]:
    """The class to look at, the asked words that it has never had, and every asked word's shares.

    Until one is chosen, it is the first class that has a zero.
    """
    classes, asked = case.model.classes, case.working.words
    shares = {word: _shares(case, word) for word in asked}
    unseen = {
        c: [word for word in asked if not (shares[word][c].times or shares[word][c].blank)]
        for c in classes
    }
    focus = cases.class_list(settings, case, next(filter(unseen.get, unseen), classes[0]))
    return focus, unseen[focus.value], shares


def _ask(name: str, query: str) -> Button[Settings]:
    return Button(name, lambda settings: replace(settings, query=query), label=query)


def _shares(case: Case, word: str) -> dict[str, _Share]:
    tally = case.tally(word)
    return {
        c: _Share(times, tally.word_totals[c], len(tally.vocabulary), case.is_blank(word, c))
        for c, times in tally.count(word).items()
    }


def _story(say: Words, case: Case, name: str, unseen: list[str]) -> Markup | None:
    if not unseen:
        no_zero = say.html("no_zero", name=name) if case.working.words else None
        return sheets.blank(say, case, name) or no_zero
    chance = short(case.working.factors[name][unseen[0]])
    return say.html(
        "lifted" if case.model.alpha else "vetoed", name=name, word=unseen[0], chance=chance
    )


def _word_chart(say: Words, case: Case, name: str, first: list[str]) -> tuple[Chart, Markup | None]:
    """Of categories it shows one column: that of the first of `first`. And what it leaves off."""
    asked, leading = case.working.words, next(iter(first), None) or case.any_word
    vocabulary, column = case.tally(leading).vocabulary, case.column(leading)
    own = (word for word in asked if word in vocabulary)
    words = list(dict.fromkeys([*own, *islice(vocabulary, _MOST_BARS)]))[:_MOST_BARS]
    shares = [_shares(case, word)[name] for word in words]
    values = {term: value for value, term in column.terms.items()} if column else {}
    listed = [
        (values.get(word, word), word in asked, *share)
        for word, share in zip(words, shares, strict=True)
    ]
    constants = {
        # Smoothing moves every probability towards 1/V, so neither end of the slider passes this.
        "largest": max(1 / len(vocabulary), *(s.times / max(s.total, 1) for s in shares)),
        "focus_title": say(
            "focus_title", name=clipped(name), column=column and clipped(column.name)
        ),
    }
    data = {"words": columns("name asked count total size blank", listed)}
    left_off = say.html("some_words", shown=len(words), count=len(vocabulary))
    return (
        Chart(_word_probabilities, data, constants),
        left_off if len(words) < len(vocabulary) else None,
    )


def _posterior_chart(case: Case, shares: dict[str, dict[str, _Share]]) -> Chart:
    worked = case.working
    places = {name: place for place, name in enumerate(cases.leaders(worked, _MOST_BARS))}
    said, nothing = worked.occurrences, (_Share(0, 0, 1, False), 0)
    cells = [
        (name, places.get(name, -1), float(prior), *share, times)
        for name, prior in worked.prior.items()
        # Words with the same count share a row, which keeps a long query small.
        for share, times in Counter(shares[word][name] for word in said).items() or [nothing]
    ]
    data = {"cells": columns("name place prior count total size blank times", cells)}
    return Chart(_posteriors, data, {"shown": len(places)})


@cached
def _word_probabilities(look: Look) -> Spec:
    words = rows("words", chance=_SMOOTHED)
    colour = f"datum.asked ? {LIKE} : {MUTED}"
    ticks = "datum.value > 1 ? '' : format(datum.value, '~r')"  # beyond 1 is room for the sums
    filled_in = ex.fill(
        "(@count + @alpha) / (@total + @alpha × @size) = ",
        count="format(datum.count, ',')",
        alpha=ex.short("alpha"),
        total="format(datum.total, ',')",
        size="format(datum.size, ',')",
    )
    text = (
        f"(datum.asked && !datum.blank && !narrow ? {filled_in} : '') + {ex.short('datum.chance')}"
    )
    return spec(
        look,
        "words_alt",
        *bars(
            words,
            Axis(look.text("word_axis"), "[0, (narrow ? 1.3 : 2.2) * largest]", 3, ticks),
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
    scores = rows(
        scores,
        weight="isFinite(datum.top) ? exp(datum.score - datum.top) : 0",
        possible="isFinite(datum.score) ? 1 : 0",
    )
    scores = scores.transform_joinaggregate(total="sum(weight)", rivals="sum(possible)")
    shares = rows(scores, "datum.place >= 0", share="datum.total ? datum.weight / datum.total : 0")
    winning = "datum.weight > 1 - 1e-12"
    vanishing = f"isFinite(datum.score) ? '< 0.1%' : {look.text('ruled_out')}"
    # Floating point reaches 1 long before the true share does.
    share = "min(datum.share, datum.rivals > 1 ? 1 - 1e-9 : 1)"
    text = f"datum.share ? {ex.percent(share)} : {vanishing}"
    axis = Axis(look.text("posterior"), "[0, 1.3]", [0, 0.5, 1], "format(datum.value, '.0%')")
    return spec(
        look,
        "posteriors_alt",
        *bars(shares, axis, "shown", "datum.share", text, f"{winning} ? {INK} : {MUTED}", winning),
        readout(ex.fill("α = @alpha", alpha=ex.short("alpha"))),
        margins=(6, 2.4, 0.5, 3.4),
    )

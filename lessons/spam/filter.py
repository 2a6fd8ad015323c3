"""The evidence in a message's words. Every number is worked out in `core.spam`."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from core import spam, text
from core.corpus import Corpus
from core.datasets import Dataset
from core.inbox import Inbox
from core.spam import Filter, Verdict
from core.textbook import spam as textbook
from lessons.spam import filter_charts, inboxes
from lessons.spam.settings import Settings
from ui.course import Context, scene
from ui.state.settings import OWN
from ui.view import elements
from ui.view.controls import Bound, Pick, TextField
from ui.view.gestures import Gesture
from ui.view.view import Chart, View, columns
from ui.words import formats
from ui.words.catalogue import Words, clipped
from ui.words.formats import fixed
from ui.words.markup import join, tag

_MOST_STEPS = 8
_MOST_TINTED = 40
_STRONG_EVIDENCE = 3  # tinted in full


class Weighed(NamedTuple):
    message: str
    words: list[str]
    chosen: inboxes.Chosen
    trained: Filter
    verdict: Verdict  # without the words that are left out


def weighed(settings: Settings, context: Context) -> Weighed:
    message = settings.message
    if message is None:
        message = _example(settings, context)
    language = ("ja" if text.is_japanese(message) else "en") if message.strip() else None
    chosen, words = inboxes.chosen(settings, context, language), text.words(message)
    trained, without = (
        context.memory.compute(spam.train_on_all, chosen.data),
        set(settings.without.split()),
    )
    verdict = spam.weigh(trained, [word for word in words if word not in without])
    return Weighed(message, words, chosen, trained, verdict)


@scene(textbook.word_probabilities, textbook.evidence, textbook.log_odds, textbook.probability)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, (message, words, chosen, trained, verdict) = context.say, weighed(settings, context)
    whole, start = spam.weigh(trained, words), trained.prior_log_odds
    without, telling = (
        set(settings.without.split()),
        context.memory.compute(_telling, chosen.data, trained),
    )
    left_out = [word for word in whole.evidence if word in without]
    falls = spam.waterfall(whole, start, _MOST_STEPS, without)
    # Terms are named by number, because the words are the visitor's own text.
    shown = [*words[:_MOST_TINTED], *(word for word, *_ in [*falls, *telling] if word)]
    known = dict.fromkeys(word for word in shown if word in trained.model.vocabulary)
    terms = {word: f"word{number}" for number, word in enumerate(known)}
    steps = [
        (say("prior"), False, False, None, 0.0, start),
        *(
            (word or say("other_words"), True, word in left_out, terms.get(word or ""), *ends)
            for word, *ends in falls
        ),
        (say("verdict"), False, False, None, 0.0, verdict.log_odds),
    ]
    tips = {word: _counts(say, chosen.data, trained, word) for word in terms}
    toggle = Gesture[Settings](
        "word", tap={"word": "datum.name"}, change=lambda now, tap: _toggled(now, tap["word"])
    )
    return View(
        settings,
        say,
        notices=[chosen.notice],
        controls=[[TextField("message", value=message, also=_pruned), *chosen.controls]],
        embedded=[Pick("leave_out", _toggled)],
        lead=_tinted(say, words, whole, left_out, terms, tips),
        hint="hint_words",
        panels=[
            Chart(
                filter_charts.waterfall,
                {"steps": columns("name word left_out term before after", steps)},
                chosen.names,
                gestures=[toggle],
            ),
            Chart(
                filter_charts.telling,
                {"words": columns("name evidence term", [(*t, terms[t[0]]) for t in telling])},
                gestures=[Gesture("word")],
            ),
        ],
        layout="mostly-left",
        notes=[chosen.credit],
        result=_verdict(say, chosen.data, verdict, left_out),
    )


def _example(settings: Settings, context: Context) -> str:
    """In the page's language, unless the inbox has none of it."""
    upload = context.upload if settings.data == OWN else None
    if upload and isinstance(upload.content, Corpus):
        is_english = not context.memory.compute(_has_japanese, upload)
    else:
        is_english = settings.data in ("en", "sms")
    return context.say("english_example" if is_english else "example")


def _has_japanese(table: Corpus) -> bool:
    return any(map(text.is_japanese, set().union(*table.documents)))


def _toggled(settings: Settings, word: str) -> Settings:
    without = sorted(set(settings.without.split()) ^ {word})
    return Bound[Settings]("without").apply(settings, " ".join(without))


def _pruned(settings: Settings) -> Settings:
    """A word that has gone from the message is no longer left out of it."""
    still = set(settings.without.split()) & set(text.words(settings.message or ""))
    return replace(settings, without=" ".join(sorted(still)))


def _telling(_messages: Inbox, trained: Filter) -> list[tuple[str, float]]:
    return spam.most_telling(trained, 5)


def _verdict(
    say: Words, data: Dataset[Inbox], verdict: Verdict, left_out: list[str]
) -> list[Markup | None]:
    total, share = fixed(verdict.log_odds, 2), formats.uncertain(verdict.probability)
    key = "is_one" if verdict.log_odds > 0 else "is_zero"
    if abs(verdict.log_odds) < 1e-9:  # a tie, which rounding must not break
        key = "undecided"
    return [
        say.html("without", words=say.named(left_out)) if left_out else None,
        None if verdict.evidence else say.html("only_prior"),
        say.html(key, one=data.one, zero=data.zero),
        say.html("sum", total=total, share=share, one=data.one),
    ]


def _counts(say: Words, data: Dataset[Inbox], trained: Filter, word: str) -> str:
    counts, totals = trained.model.count(word), trained.model.word_totals
    return say(
        "counts",
        word=clipped(word),
        one=clipped(data.one),
        zero=clipped(data.zero),
        in_one=counts["spam"],
        in_zero=counts["ham"],
        all_one=totals["spam"],
        all_zero=totals["ham"],
        evidence=fixed(spam.weigh(trained, [word]).evidence[word], 2),
    )


def _tinted(
    say: Words,
    words: list[str],
    verdict: Verdict,
    left_out: Collection[str],
    terms: Mapping[str, str],
    tips: Mapping[str, str],
) -> Markup:
    """The message as buttons, and under them each word's counts, unseen until it is pointed at."""

    def chip(word: str) -> Markup:
        if word not in verdict.evidence:
            return tag("span", word, css="chip unknown")
        evidence = verdict.evidence[word]
        colour = "one" if evidence > 0 else "zero"
        strength = min(abs(evidence) / _STRONG_EVIDENCE, 1)
        depth = f"{0.05 + 0.4 * strength:.0%}"
        return elements.button(
            "leave_out",
            word,
            word,
            css="chip",
            style=f"--tint: color-mix(in srgb, var(--{colour}) {depth}, transparent)",
            aria_pressed=str(word not in left_out).lower(),
            aria_description=tips[word],
            data_term=terms[word],
        )

    chips = [*map(chip, words[:_MOST_TINTED]), *["…"] * (len(words) > _MOST_TINTED)]
    unknown = say.html("unknown", words=say.named(verdict.unknown)) if verdict.unknown else ""
    row = tag("p", join(chips, " "), " ", tag("span", unknown, css="note"), "\xa0", css="tinted")
    unseen = (tag("p", tip, data_in=terms[word]) for word, tip in tips.items())
    return row + tag("div", *unseen, css="tips")

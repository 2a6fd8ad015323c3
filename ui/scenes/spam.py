"""A real filter."""

import streamlit as st

from core import spam, text
from core.spam import Verdict
from ui import controls, countries, formats, mailboxes, stage, work
from ui.charts import spam as charts
from ui.stage import Chart, scene
from ui.visit import Visit
from ui.words import Html, Words, join, tag

_MOST_STEPS = 8
_MOST_TINTED = 40
_STRONG_EVIDENCE = 3  # tinted in full


@scene(spam.train, spam.weigh, text.words)
def filter_(visit: Visit) -> None:
    say = visit.say
    message = visit.get("message", say("example"))
    with controls.row():
        controls.text(visit, "message", message)
        language = ("ja" if text.is_japanese(message) else "en") if message.strip() else None
        mailbox = mailboxes.choose(visit, language)
    trained = work.compute(visit, spam.train_on_all, mailbox.inbox, private=mailbox.own)
    words = text.words(message)
    verdict = spam.weigh(trained, words)
    st.html(_tinted(say, words, verdict))
    start = trained.prior_log_odds
    steps = [
        (say("prior"), False, 0.0, start),
        *(
            (word or say("other_words"), True, *ends)
            for word, *ends in spam.waterfall(verdict, start, _MOST_STEPS)
        ),
        (say("verdict"), False, 0.0, verdict.log_odds),
    ]
    telling = work.compute(visit, spam.most_telling, trained, 5, private=mailbox.own)
    stage.charts(
        visit,
        Chart(
            charts.waterfall,
            {"steps": stage.columns("name word before after", steps)},
            mailbox.names,
        ),
        Chart(charts.telling, {"words": stage.columns("name evidence", telling)}),
        layout="mostly-left",
    )
    stage.notes(mailboxes.credit(visit, mailbox))
    total, share = formats.fixed(verdict.log_odds, 2), formats.uncertain(verdict.probability)
    key = "is_one" if verdict.log_odds > 0 else "is_zero"
    if abs(verdict.log_odds) < 1e-9:  # a tie, which rounding must not break
        key = "undecided"
    stage.result(
        None if verdict.evidence else say.html("only_prior"),
        say.html(key, one=mailbox.one, zero=mailbox.zero),
        say.html("sum", total=total, share=share, one=mailbox.one),
    )


def _tinted(say: Words, words: list[str], verdict: Verdict) -> Html:
    def chip(word: str) -> Html:
        if word not in verdict.evidence:
            return tag("span", word, css="chip unknown")
        evidence = verdict.evidence[word]
        colour = "one" if evidence > 0 else "zero"
        strength = min(abs(evidence) / _STRONG_EVIDENCE, 1)
        depth = f"{0.05 + 0.4 * strength:.0%}"
        tinted = f"background: color-mix(in srgb, var(--{colour}) {depth}, transparent)"
        return tag("span", word, css="chip", style=tinted)

    chips = [*map(chip, words[:_MOST_TINTED]), *["…"] * (len(words) > _MOST_TINTED)]
    unknown = (
        say.html("unknown", words=countries.named(say, verdict.unknown)) if verdict.unknown else ""
    )
    return tag("p", join(chips, " "), " ", tag("span", unknown, css="note"), "\xa0", css="tinted")

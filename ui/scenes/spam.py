"""A real filter."""

from fractions import Fraction

import numpy as np
import streamlit as st

from core import holdout, scoring, spam, text
from core.scoring import Confusion, Exam
from core.spam import Verdict
from ui import controls, countries, formats, live, mailboxes, stage, studies, work
from ui.charts import spam as charts
from ui.live import Slider
from ui.mailboxes import Mailbox
from ui.stage import Chart, Download, scene
from ui.visit import Visit
from ui.words import Html, Words, join, tag

_MOST_STEPS = 8
_MOST_TINTED = 40
_MOST_MISTAKES = 50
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
    names = {"one": [studies.clipped(mailbox.one)], "zero": [studies.clipped(mailbox.zero)]}
    telling = work.compute(visit, spam.most_telling, trained, 5, private=mailbox.own)
    stage.charts(
        visit,
        Chart(
            charts.waterfall,
            {"steps": stage.columns("name word before after", steps), "names": names},
        ),
        Chart(charts.telling, {"words": stage.columns("name evidence", telling)}),
        layout="mostly-left",
    )
    stage.notes(mailboxes.credit(visit, mailbox))
    total, share = formats.fixed(verdict.log_odds, 2), _unrounded(verdict.probability)
    # With two classes, 1/2 exactly is a tie, and floating point must not break it.
    key = (
        "undecided"
        if abs(verdict.log_odds) < 1e-9
        else "is_one"
        if verdict.log_odds > 0
        else "is_zero"
    )
    stage.result(
        None if verdict.evidence else say.html("only_prior"),
        say.html(key, one=mailbox.one, zero=mailbox.zero),
        say.html(
            "sum",
            total=total,
            power=formats.fixed(-verdict.log_odds, 2),
            share=share,
            one=mailbox.one,
        ),
    )


@scene(scoring.examine_naive_bayes, Exam.flagged, Confusion, holdout.held_out)
def score(visit: Visit) -> list[Download]:
    say = visit.say
    with controls.row():
        mailbox = mailboxes.choose(visit)
        controls.button(visit, "new_split", seed=visit.next_seed())
        reading = st.button(say("read_mistakes"), key="mistakes", on_click=visit.choose)
    exam = work.compute(
        visit, scoring.examine_naive_bayes, mailbox.inbox, visit["seed"], private=mailbox.own
    )
    # The chart looks its counts up by the hundredth.
    threshold = round(visit["threshold"], 2)
    live.sliders(visit, Slider("threshold", value=threshold))
    names = {"one_name": studies.clipped(mailbox.one), "zero_name": studies.clipped(mailbox.zero)}
    dots = work.compute(visit, _dots, exam, private=mailbox.own)
    reach = float(np.clip(np.abs(exam.log_odds).max() * 1.1, 11, 80))
    stage.charts(
        visit,
        Chart(charts.spread, {"messages": dots}, names | {"reach": reach}),
        Chart(
            charts.matrix, {"marks": work.compute(visit, _marks, exam, private=mailbox.own)}, names
        ),
        layout="wide-left",
    )
    sampled = len(exam.labels) > studies.MOST_DRAWN
    stage.notes(
        mailboxes.credit(visit, mailbox),
        say.html("sampled", shown=studies.MOST_DRAWN, count=len(exam.labels)) if sampled else None,
    )
    counts = exam.confusion(threshold)
    stage.result(
        say.html(
            "result",
            count=len(exam.labels),
            one=mailbox.one,
            zero=mailbox.zero,
            spam=counts.caught + counts.missed,
            caught=counts.caught,
            alarms=counts.false_alarms,
        ),
        say.html("nothing_flagged") if counts.precision is None else None,
    )
    if reading:
        st.dialog(say("read_mistakes"), width="large")(_show_mistakes)(
            say, mailbox, exam, threshold
        )
    header = [say("message_label"), say("truth"), say("chance", one=mailbox.one), say("decision")]
    return [Download("predictions", header, lambda: _predictions(mailbox, exam, threshold))]


@scene(scoring.examine_logistic, Exam.calibration)
def rivals(visit: Visit) -> None:
    say = visit.say
    with controls.row():
        mailbox = mailboxes.choose(visit)
        controls.button(visit, "new_split", seed=visit.next_seed())
    examiners = {"bayes": scoring.examine_naive_bayes, "logistic": scoring.examine_logistic}
    exams = {
        say(f"{name}_name"): work.compute(
            visit, examine, mailbox.inbox, visit["seed"], private=mailbox.own
        )
        for name, examine in examiners.items()
    }
    accuracy = {name: exam.confusion().accuracy for name, exam in exams.items()}
    losses = {name: round(exam.cross_entropy, 3) for name, exam in exams.items()}
    standings = [(name, float(accuracy[name]), losses[name]) for name in exams]
    bands = [
        (place, claimed, real, count / len(exam.labels))
        for place, exam in enumerate(exams.values())
        for claimed, real, count in exam.calibration()
    ]
    stage.charts(
        visit,
        Chart(charts.standings, {"rivals": stage.columns("name accuracy loss", standings)}),
        Chart(charts.calibration, {"bands": stage.columns("place claimed real weight", bands)}),
    )
    bayes, logistic = exams.values()
    count = len(bayes.labels)
    stage.notes(
        mailboxes.credit(visit, mailbox),
        say.html("held_out", count=count),
        say.html("few") if count < 100 else None,
    )
    stage.result(
        _standing(say, accuracy, losses),
        say.html(
            "very_sure", bayes=bayes.very_sure_mistakes(), logistic=logistic.very_sure_mistakes()
        ),
    )


def _standing(say: Words, accuracy: dict[str, Fraction], losses: dict[str, float]) -> Html:
    more_accurate = [name for name in accuracy if accuracy[name] == max(accuracy.values())]
    lower_loss = [name for name in losses if losses[name] == min(losses.values())]
    if len(lower_loss) > 1:
        return say.html(
            "level" if len(more_accurate) > 1 else "accuracy_only", name=more_accurate[0]
        )
    if len(more_accurate) > 1:
        return say.html("loss_only", name=lower_loss[0])
    return say.html("both" if more_accurate == lower_loss else "split", name=more_accurate[0])


def _unrounded(probability: float) -> str:
    """With smoothing nothing is certain, even where floating point says 0 or 1."""
    return formats.percent(min(max(probability, 1e-9), 1 - 1e-9))


def _tinted(say: Words, words: list[str], verdict: Verdict) -> Html:
    def chip(word: str) -> Html:
        if word not in verdict.evidence:
            return tag("span", word, css="chip unknown")
        evidence = verdict.evidence[word]
        colour, strength = (
            "one" if evidence > 0 else "zero",
            min(abs(evidence) / _STRONG_EVIDENCE, 1),
        )
        tinted = f"background: color-mix(in srgb, var(--{colour}) {0.05 + 0.4 * strength:.0%}, transparent)"
        return tag("span", word, css="chip", style=tinted)

    chips = [*map(chip, words[:_MOST_TINTED]), *["…"] * (len(words) > _MOST_TINTED)]
    unknown = (
        say.html("unknown", words=countries.named(say, verdict.unknown)) if verdict.unknown else ""
    )
    return tag("p", join(chips, " "), " ", tag("span", unknown, css="note"), "\xa0", css="tinted")


def _dots(exam: Exam) -> dict[str, object]:
    random = np.random.default_rng(0)
    chosen = random.permutation(len(exam.labels))[: studies.MOST_DRAWN]
    jitter = random.uniform(-0.36, 0.36, len(chosen))
    return {"log_odds": exam.log_odds[chosen], "label": exam.labels[chosen], "jitter": jitter}


def _marks(exam: Exam) -> dict[str, list[object]]:
    def row(counts: Confusion) -> tuple[object, ...]:
        shares = counts.precision, counts.recall, counts.accuracy
        return *vars(counts).values(), *(
            None if share is None else float(share) for share in shares
        )

    names = "caught missed false_alarms delivered precision recall accuracy"
    return stage.columns(names, (row(exam.confusion(step / 100)) for step in range(101)))


def _predictions(mailbox: Mailbox, exam: Exam, threshold: Fraction) -> list[list[object]]:
    names = mailbox.zero, mailbox.one
    columns = exam.messages, exam.labels, exam.probabilities.tolist(), exam.flagged(threshold)
    return [[m, names[int(t)], p, names[int(f)]] for m, t, p, f in zip(*columns, strict=True)]


def _show_mistakes(say: Words, mailbox: Mailbox, exam: Exam, threshold: Fraction) -> None:
    wrong = exam.mistakes(threshold)
    private = say.html("private") if mailbox.source == "sms" and wrong else None
    stage.notes(
        say.html("mistakes", count=len(wrong), shown=min(len(wrong), _MOST_MISTAKES))
        if wrong
        else say.html("no_mistakes"),
        private,
    )
    rows = [
        [
            mailbox.one if exam.labels[n] else mailbox.zero,
            _unrounded(exam.probabilities[n]),
            exam.messages[n],
        ]
        for n in wrong[:_MOST_MISTAKES]
    ]
    if rows:
        st.html(
            stage.table([say("truth"), say("chance", one=mailbox.one), say("message_label")], rows)
        )

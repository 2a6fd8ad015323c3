"""Testing the spam filter, alone and against logistic regression."""

from fractions import Fraction

import numpy as np
import streamlit as st

from core import holdout, scoring
from core.scoring import Confusion, Exam
from ui import controls, formats, live, mailboxes, stage, work
from ui.charts import scoring as charts
from ui.live import Slider
from ui.mailboxes import Mailbox
from ui.stage import Chart, Download, scene
from ui.visit import Visit
from ui.words import Html, Words

_MOST_MISTAKES = 50
_MOST_DOTS = 1_200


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
    names = mailbox.names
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
    sampled = len(exam.labels) > _MOST_DOTS
    stage.notes(
        mailboxes.credit(visit, mailbox),
        say.html("sampled", shown=_MOST_DOTS, count=len(exam.labels)) if sampled else None,
    )
    counts = exam.confusion(threshold)
    stage.result(
        say.html(
            "result",
            count=len(exam.labels),
            one=mailbox.one,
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


def _dots(exam: Exam) -> dict[str, object]:
    random = np.random.default_rng(0)
    chosen = random.permutation(len(exam.labels))[:_MOST_DOTS]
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
            formats.uncertain(exam.probabilities[n]),
            exam.messages[n],
        ]
        for n in wrong[:_MOST_MISTAKES]
    ]
    if rows:
        st.html(
            stage.table([say("truth"), say("chance", one=mailbox.one), say("message_label")], rows)
        )

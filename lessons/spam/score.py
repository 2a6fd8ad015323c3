"""How the filter fares on held-out messages. Every number is worked out in `core.scoring`."""

from fractions import Fraction

import numpy as np
from markupsafe import Markup

from core import scoring
from core.datasets import Dataset
from core.errors import InputError
from core.inbox import Inbox
from core.scoring import Confusion, Exam
from core.textbook import scoring as textbook
from lessons.spam import inboxes, score_charts
from lessons.spam.settings import Settings
from ui.course import Context, scene
from ui.view.controls import Details, Slider
from ui.view.view import Chart, Download, View, columns
from ui.words import formats, markup
from ui.words.catalogue import Words
from ui.words.markup import join, paragraph, tag

_MOST_MISTAKES = 50
_MOST_DOTS = 1_200


@scene(textbook.flag, textbook.confusion, textbook.precision, textbook.recall)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, chosen, threshold = context.say, inboxes.chosen(settings, context), settings.threshold
    data, choosers = chosen.data, [*chosen.controls, inboxes.new_split()]
    try:
        exam = context.memory.compute(scoring.examine_naive_bayes, data, settings.seed)
    except InputError as error:
        return View(settings, say, controls=[choosers], result=[say.problem(error)])
    counts, count = exam.confusion(threshold), len(exam.labels)
    # The chart looks its counts up: at each hundredth, and then at a threshold that was typed.
    marks = [*context.memory.compute(_hundredths, data, exam), _mark(counts)]
    names = "caught missed false_alarms delivered precision recall accuracy"
    reach = float(np.clip(np.abs(exam.log_odds).max() * 1.1, 11, 80))
    mistakes = Details(
        "read_mistakes", lambda: _mistakes(say, data, exam, threshold, settings.data == "sms")
    )
    header = [say("message_label"), say("truth"), say("chance", one=data.one), say("decision")]
    return View(
        settings,
        say,
        notices=[chosen.notice],
        controls=[[*choosers, mistakes], [Slider("threshold")]],
        panels=[
            Chart(score_charts.spread, {"messages": _dots(exam)}, chosen.names | {"reach": reach}),
            Chart(
                score_charts.matrix,
                {"marks": columns(names, marks)},
                chosen.names | {"typed": float(threshold)},
            ),
        ],
        layout="wide-left",
        notes=[
            chosen.credit,
            say.html("sampled", shown=_MOST_DOTS, count=count) if count > _MOST_DOTS else None,
        ],
        result=[
            say.html(
                "result",
                count=count,
                one=data.one,
                spam=counts.caught + counts.missed,
                caught=counts.caught,
                alarms=counts.false_alarms,
            ),
            say.html("nothing_flagged") if counts.precision is None else None,
        ],
        downloads=[Download("predictions", header, lambda: _predictions(data, exam, threshold))],
    )


def _hundredths(_messages: Inbox, exam: Exam) -> list[tuple[object, ...]]:
    return [_mark(exam.confusion(step / 100)) for step in range(101)]


def _mark(counts: Confusion) -> tuple[object, ...]:
    shares = counts.precision, counts.recall, counts.accuracy
    return *vars(counts).values(), *(None if share is None else float(share) for share in shares)


def _dots(exam: Exam) -> dict[str, object]:
    random = np.random.default_rng(0)
    chosen = random.permutation(len(exam.labels))[:_MOST_DOTS]
    jitter = random.uniform(-0.36, 0.36, len(chosen))
    return {"log_odds": exam.log_odds[chosen], "label": exam.labels[chosen], "jitter": jitter}


def _predictions(data: Dataset[Inbox], exam: Exam, threshold: Fraction) -> list[list[object]]:
    names = data.zero, data.one
    each = exam.messages, exam.labels, exam.probabilities.tolist(), exam.flagged(threshold)
    return [[m, names[int(t)], p, names[int(f)]] for m, t, p, f in zip(*each, strict=True)]


def _mistakes(
    say: Words, data: Dataset[Inbox], exam: Exam, threshold: Fraction, real: bool
) -> Markup:
    wrong = exam.mistakes(threshold)
    if not wrong:
        return tag("p", say.html("no_mistakes"), css="note")
    listed = [
        [
            data.one if exam.labels[n] else data.zero,
            formats.uncertain(exam.probabilities[n]),
            exam.messages[n],
        ]
        for n in wrong[:_MOST_MISTAKES]
    ]
    sheet = markup.table([say("truth"), say("chance", one=data.one), say("message_label")], listed)
    if real:
        warning = paragraph(say.html("private"), css="notice")
        sheet = join([warning, tag("details", tag("summary", say("show_private")), sheet)])
    return join([paragraph(say.html("mistakes", count=len(wrong), shown=len(listed))), sheet])

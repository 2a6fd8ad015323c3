"""How the filter fares on held-out messages. Every number is worked out in `core.scoring`."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

import numpy as np
from markupsafe import Markup

from core import roc, scoring
from core.datasets import Dataset
from core.errors import InputError
from core.inbox import Inbox
from core.scoring import Exam
from core.textbook import scoring as textbook
from lessons.spam import inboxes, score_charts
from lessons.spam.settings import Settings
from ui.charts import expressions as ex
from ui.course import Context, scene
from ui.view.controls import Bound, Details, Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, Columns, Download, View, columns
from ui.words import formats, markup
from ui.words.catalogue import Words
from ui.words.markup import join, paragraph, tag

_MOST_LISTED = 50
_MOST_DOTS = 1_200

# The axis stretches its ends. So a drag stops at hundredths, and beyond them at one digit.
_TAILS = [Fraction(digit, 10**places) for places in range(3, 7) for digit in range(1, 10)]
_STOPS = [*(Fraction(n, 100) for n in range(101)), *_TAILS, *(1 - tail for tail in _TAILS)]
_TAIL = f"max(1 / (1 + exp(abs(hand.x))), {float(min(_TAILS))})"
_ROUNDED = ex.nearest(_TAIL, f"min(pow(10, floor(log({_TAIL}) / LN10 + 1e-9)), 0.01)")
_STOP = f"(abs(hand.x) < reach ? {_ROUNDED} : 0)"
# The line glides with the hand between two stops, and settles on one when it is let go.
_SET_THRESHOLD = Gesture[Settings](
    "threshold",
    drag={"threshold": f"hand.x < 0 ? {_STOP} : 1 - {_STOP}", "is_held": "1", "held_at": "hand.x"},
    change=lambda now, values: Bound[Settings]("threshold").apply(now, values["threshold"]),
)


@scene(textbook.flag, textbook.confusion, textbook.precision, textbook.recall, textbook.roc_area)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, chosen, threshold = context.say, inboxes.chosen(settings, context), settings.threshold
    data, choosers = chosen.data, [*chosen.controls, inboxes.new_split()]
    try:
        exam = context.memory.compute(scoring.examine_naive_bayes, data, settings.seed)
    except InputError as error:
        return View(settings, say, controls=[choosers], result=[say.problem(error)])
    counts, count = exam.confusion(threshold), len(exam.labels)
    # The chart looks its counts up: at each stop of a drag, and at a threshold that was typed.
    marks = [*context.memory.compute(_marks, data, exam), _mark(exam, threshold)]
    names = "threshold caught missed false_alarms delivered precision recall accuracy alarm_rate"
    reach = float(np.clip(np.abs(exam.log_odds).max() * 1.1, 11, 80))

    def reading(name: str, numbers: Callable[[], list[int]], key: str) -> Details:
        real = settings.data == "sms"
        return Details(f"read_{name}", lambda: _listed(say, data, exam, numbers(), key, real))

    mistakes = reading("mistakes", lambda: exam.mistakes(threshold), "mistakes")
    cells = [
        reading(cell, partial(exam.cell, cell, threshold), "messages") for cell in vars(counts)
    ]
    cell_name = ex.fill(say.template("read_cell"), name="datum.name", count="datum.count")
    header = [say("message_label"), say("truth"), say("chance", one=data.one), say("decision")]
    return View(
        settings,
        say,
        notices=[chosen.notice],
        controls=[[*choosers, mistakes], [Slider("threshold")]],
        hint="hint_threshold",
        live={"is_held": 0, "held_at": 0},
        panels=[
            Chart(
                score_charts.spread,
                {"messages": _dots(exam)},
                chosen.names | {"reach": reach},
                gestures=[_SET_THRESHOLD],
            ),
            Chart(
                score_charts.matrix,
                {"marks": columns(names, marks)},
                chosen.names,
                gestures=[Gesture("cell", opens=cells, label=cell_name)],
            ),
            _roc(exam, columns(names, marks)),
        ],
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


def _roc(exam: Exam, marks: Columns) -> Chart:
    """Going along the curve, the sum of its two rates only grows. So that sum finds a threshold."""
    alarms, recall = roc.curve(exam.labels, exam.log_odds)
    kept = np.unique(np.linspace(0, len(alarms) - 1, _MOST_DOTS).round().astype(int))
    # Of thresholds that flag the same messages, the one nearest to a half.
    usual_first = np.argsort(np.abs(np.array(marks["threshold"][:-1]) - 0.5), kind="stable")
    sums = np.add(marks["alarm_rate"], marks["recall"])[usual_first]
    nearest = usual_first[np.abs(sums - np.linspace(0, 2, 201)[:, np.newaxis]).argmin(axis=1)]
    constants = {
        "area": formats.short(roc.area(exam.labels, exam.log_odds)),
        "by_sum": [marks["threshold"][stop] for stop in nearest],
    }
    along = Gesture[Settings](
        "roc", drag={"threshold": "by_sum[round(clamp(hand.x + hand.y, 0, 2) * 100)]"}, along="xy"
    )
    curve = {"alarms": alarms[kept], "recall": recall[kept]}
    return Chart(score_charts.roc, {"curve": curve, "marks": marks}, constants, gestures=[along])


def _marks(_messages: Inbox, exam: Exam) -> list[tuple[object, ...]]:
    return [_mark(exam, stop) for stop in _STOPS]


def _mark(exam: Exam, threshold: Fraction) -> tuple[object, ...]:
    counts = exam.confusion(threshold)
    shares = counts.precision, counts.recall, counts.accuracy, counts.false_alarm_rate
    known = (None if share is None else float(share) for share in shares)
    return float(threshold), *vars(counts).values(), *known


def _dots(exam: Exam) -> dict[str, object]:
    random = np.random.default_rng(0)
    chosen = random.permutation(len(exam.labels))[:_MOST_DOTS]
    jitter = random.uniform(-0.36, 0.36, len(chosen))
    return {"log_odds": exam.log_odds[chosen], "label": exam.labels[chosen], "jitter": jitter}


def _predictions(data: Dataset[Inbox], exam: Exam, threshold: Fraction) -> list[list[object]]:
    names = data.zero, data.one
    each = exam.messages, exam.labels, exam.probabilities.tolist(), exam.flagged(threshold)
    return [[m, names[int(t)], p, names[int(f)]] for m, t, p, f in zip(*each, strict=True)]


def _listed(
    say: Words, data: Dataset[Inbox], exam: Exam, numbers: list[int], key: str, real: bool
) -> Markup:
    if not numbers:
        return tag("p", say.html(f"no_{key}"), css="note")
    listed = [
        [
            data.one if exam.labels[n] else data.zero,
            formats.uncertain(exam.probabilities[n]),
            exam.messages[n],
        ]
        for n in numbers[:_MOST_LISTED]
    ]
    sheet = markup.table([say("truth"), say("chance", one=data.one), say("message_label")], listed)
    if real:
        warning = paragraph(say.html("private"), css="notice")
        sheet = join([warning, tag("details", tag("summary", say("show_private")), sheet)])
    return join([paragraph(say.html(key, count=len(numbers), shown=len(listed))), sheet])

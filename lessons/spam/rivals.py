"""Naive Bayes against logistic regression, on the same held-out messages."""

from fractions import Fraction

from markupsafe import Markup

from core import scoring
from core.errors import InputError
from core.inbox import Inbox
from core.scoring import Exam
from core.textbook import loss, models
from core.textbook import scoring as textbook
from lessons.spam import inboxes
from lessons.spam.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import Layer, Pixels, dot, keep, label, mark, rows, rule
from ui.charts.palette import DASHED, INK, LOSS, MUTED, ONE
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words

_BANDS = 5
_EXAMINERS = {"bayes_name": scoring.examine_naive_bayes, "logistic_name": scoring.examine_logistic}


@scene(models.penalised_logistic, textbook.accuracy, loss.cost, textbook.calibration)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, chosen = context.say, inboxes.chosen(settings, context)
    controls = [[*chosen.controls, inboxes.new_split()]]
    try:
        folds = {
            say(name): each
            for name, each in context.memory.compute(examine, chosen.data, settings.seed).items()
        }
    except InputError as error:
        return View(settings, say, controls=controls, result=[say.problem(error)])
    exams = {name: each[0] for name, each in folds.items()}
    pooled = {name: scoring.pool(each) for name, each in folds.items()}
    accuracy = {name: exam.confusion().accuracy for name, exam in exams.items()}
    losses = {name: round(exam.cross_entropy, 3) for name, exam in exams.items()}
    standings = [(name, float(accuracy[name]), losses[name]) for name in exams]
    bayes, logistic = exams.values()
    total, every = len(bayes.labels), len(pooled[say("bayes_name")].labels)
    scope = "pooled_all" if every == len(chosen.data.content.labels) else "pooled_some"
    very_sure = {"bayes": bayes.very_sure_mistakes(), "logistic": logistic.very_sure_mistakes()}
    return View(
        settings,
        say,
        notices=[chosen.notice],
        controls=controls,
        panels=[
            Chart(_standings, {"rivals": columns("name accuracy loss", standings)}),
            *(_calibrated(name, exam) for name, exam in pooled.items()),
        ],
        notes=[
            chosen.credit,
            say.html("held_out", count=total),
            say.html("few") if total < 100 else None,
            say.html(scope, count=every),
        ],
        result=[_verdict(say, accuracy, losses), say.html("very_sure", **very_sure)],
    )


def examine(messages: Inbox, seed: int) -> dict[str, list[Exam]]:
    return {name: scoring.cross_validate(messages, seed, each) for name, each in _EXAMINERS.items()}


def _calibrated(name: str, exam: Exam) -> Chart:
    bands = [
        (claimed, real, count / len(exam.labels), *scoring.wilson_interval(real, count))
        for claimed, real, count in exam.calibration(_BANDS)
    ]
    tables = {
        "bands": columns("claimed real weight low high", bands),
        "counts": columns("count", zip(exam.band_counts(_BANDS))),
    }
    return Chart(_calibration, tables, {"model_name": name})


def _verdict(say: Words, accuracy: dict[str, Fraction], losses: dict[str, float]) -> Markup:
    more_accurate = [name for name in accuracy if accuracy[name] == max(accuracy.values())]
    lower_loss = [name for name in losses if losses[name] == min(losses.values())]
    if len(lower_loss) > 1:
        return say.html(
            "level" if len(more_accurate) > 1 else "accuracy_only", name=more_accurate[0]
        )
    if len(more_accurate) > 1:
        return say.html("loss_only", name=lower_loss[0])
    return say.html("both" if more_accurate == lower_loss else "split", name=more_accurate[0])


@cached
def _standings(look: Look) -> Spec:
    def measure(top: float, key: str, field: str, full: str, text: str, colour: str) -> list[Layer]:
        y = f"{top} * height + 3.6 * em + datum.place * min(height / 2 - 4.6 * em, 3 * em)"
        length = f"(width - 3.4 * em) * datum.{field} / {full}"
        rivals, left = rows("rivals"), Pixels("0")
        bar = {"y": Pixels(f"{y} - 0.5 * em"), "y2": Pixels(f"{y} + 0.5 * em")}
        title = Pixels(f"{top} * height + 0.8 * em")
        return [
            label(look.text(key), left, title, colour, None, "left", fontWeight=700),
            label("datum.name", left, Pixels(f"{y} - 1.15 * em"), MUTED, rivals, "left"),
            mark("rect", rivals, x=left, x2=Pixels(length), **bar, fill=colour),
            label(text, Pixels(length), Pixels(y), colour, rivals, "left", dx=5, fontWeight=700),
        ]

    worst = "max(extent(pluck(data('rivals'), 'loss'))[1], 1e-9)"
    return spec(
        look,
        "standings_alt",
        *measure(0, "accuracy_title", "accuracy", "1", ex.percent("datum.accuracy"), INK),
        *measure(0.5, "loss_title", "loss", worst, ex.fixed("datum.loss"), LOSS),
        margins=(0.2, 0.1, 0.2, 0.2),
    )


@cached
def _calibration(look: Look) -> Spec:
    """One model's. Under each band of claims stands the number of messages in it."""
    bands, counted = rows("bands"), Pixels("height + 3.9 * em")
    every = rows(_BANDS, count="data('counts')[datum.i].count")
    edges = f"sequence(0, 1.01, {1 / _BANDS})"
    return spec(
        look,
        "calibration_alt",
        axes(
            Axis(
                look.text("claimed_axis"),
                "[0, 1]",
                edges,
                "format(datum.value * 100, 'd')",
                grid=True,
            ),
            Axis(
                look.text("real_axis"),
                "[-0.04, 1.04]",
                [0, 0.5, 1],
                "format(datum.value * 100, 'd')",
            ),
        ),
        keep("counts"),
        rule(MUTED, x="0", y="0", x2="1", y2="1", strokeDash=DASHED),
        rule(
            ONE,
            bands,
            x="datum.claimed",
            y="datum.low",
            y2="datum.high",
            strokeWidth="em / 3",
            opacity=0.35,
        ),
        dot(
            "datum.claimed",
            "datum.real",
            ONE,
            bands,
            size="em * em * (0.35 + 1.6 * sqrt(datum.weight))",
        ),
        label(
            "format(datum.count, datum.count < 1e4 ? 'd' : '.2s')",
            f"(datum.i + 0.5) / {_BANDS}",
            counted,
            f"datum.count ? {INK} : {MUTED}",
            every,
            fontWeight=700,
        ),
        label(look.text("band_count"), "0.5", Pixels("height + 5.1 * em"), MUTED),
        label("model_name", "0.5", Pixels("-em"), fontWeight=700, fontSize="1.1 * em"),
        margins=(3.6, 1.9, 0.9, 5.9),
    )

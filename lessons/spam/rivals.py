"""Naive Bayes against logistic regression, on the same held-out messages."""

from fractions import Fraction

from markupsafe import Markup

from core import scoring
from core.errors import InputError
from core.textbook import loss, models
from core.textbook import scoring as textbook
from lessons.spam import inboxes
from lessons.spam.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import Layer, Pixels, dot, label, line, mark, rows, rule
from ui.charts.palette import DASHED, INK, LOSS, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words

_PERCENT = "format(datum.value, '.0%')"
_BY_RIVAL = f"datum.place ? {MUTED} : {INK}"

_EXAMINERS = {"bayes_name": scoring.examine_naive_bayes, "logistic_name": scoring.examine_logistic}


@scene(models.penalised_logistic, textbook.accuracy, loss.cost, textbook.calibration)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, chosen = context.say, inboxes.chosen(settings, context)
    controls = [[*chosen.controls, inboxes.new_split()]]
    try:
        exams = {
            say(name): context.memory.compute(examine, chosen.data, settings.seed)
            for name, examine in _EXAMINERS.items()
        }
    except InputError as error:
        return View(settings, say, controls=controls, result=[say.problem(error)])
    accuracy = {name: exam.confusion().accuracy for name, exam in exams.items()}
    losses = {name: round(exam.cross_entropy, 3) for name, exam in exams.items()}
    standings = [(name, float(accuracy[name]), losses[name]) for name in exams]
    bayes, logistic = exams.values()
    total = len(bayes.labels)
    bands = [
        (place, claimed, real, count / total)
        for place, exam in enumerate(exams.values())
        for claimed, real, count in exam.calibration()
    ]
    very_sure = {"bayes": bayes.very_sure_mistakes(), "logistic": logistic.very_sure_mistakes()}
    return View(
        settings,
        say,
        notices=[chosen.notice],
        controls=controls,
        panels=[
            Chart(_standings, {"rivals": columns("name accuracy loss", standings)}),
            Chart(_calibration, {"bands": columns("place claimed real weight", bands)}),
        ],
        notes=[
            chosen.credit,
            say.html("held_out", count=total),
            say.html("few") if total < 100 else None,
        ],
        result=[_verdict(say, accuracy, losses), say.html("very_sure", **very_sure)],
    )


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
        y = f"{top} * height + 1.9 * em + (datum.place + 0.5) * 0.16 * height"
        length = f"(width - 3.6 * em) * datum.{field} / {full}"
        rivals = rows("rivals")
        return [
            label(
                look.text(key),
                Pixels("2 - left_margin"),
                Pixels(f"{top} * height + 0.8 * em"),
                colour,
                None,
                "left",
                fontWeight=700,
                fontSize="1.1 * em",
            ),
            mark(
                "rect",
                rivals,
                x=Pixels("0"),
                x2=Pixels(length),
                y=Pixels(f"{y} - 0.055 * height"),
                y2=Pixels(f"{y} + 0.055 * height"),
                fill=_BY_RIVAL,
            ),
            label("datum.name", Pixels("-0.5 * em"), Pixels(y), _BY_RIVAL, rivals, "right"),
            label(text, Pixels(length), Pixels(y), _BY_RIVAL, rivals, "left", dx=5, fontWeight=700),
        ]

    worst = "max(extent(pluck(data('rivals'), 'loss'))[1], 1e-9)"
    return spec(
        look,
        "standings_alt",
        *measure(0, "accuracy_title", "accuracy", "1", ex.percent("datum.accuracy"), INK),
        *measure(0.5, "loss_title", "loss", worst, ex.fixed("datum.loss"), LOSS),
        margins=(9.8, 0.2, 0.2, 0.2),
    )


@cached
def _calibration(look: Look) -> Spec:
    bands = rows("bands")
    size = "em * em * (0.3 + 2.2 * sqrt(datum.weight))"
    return spec(
        look,
        "calibration_alt",
        axes(
            Axis(look.text("claimed_axis"), "[-0.04, 1.04]", [0, 0.5, 1], _PERCENT),
            Axis(look.text("real_axis"), "[-0.05, 1.05]", [0, 0.5, 1], _PERCENT),
        ),
        rule(MUTED, x="0", y="0", x2="1", y2="1", strokeDash=DASHED),
        line(
            bands,
            "datum.claimed",
            "datum.real",
            _BY_RIVAL,
            detail="datum.place",
            strokeWidth=1.5,
            opacity=0.6,
        ),
        dot(
            "datum.claimed",
            "datum.real",
            _BY_RIVAL,
            bands,
            size=size,
            shape="datum.place ? 'diamond' : 'circle'",
            opacity=0.85,
        ),
        label(
            f"'● ' + {look.text('bayes_name')}",
            Pixels("2 - left_margin"),
            Pixels("-em"),
            INK,
            None,
            "left",
            fontWeight=700,
        ),
        label(
            f"'◆ ' + {look.text('logistic_name')}",
            Pixels("width"),
            Pixels("-em"),
            MUTED,
            None,
            "right",
            fontWeight=700,
        ),
        margins=(4.8, 1.9, 0.8, 3.2),
    )

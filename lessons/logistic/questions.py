"""Each question, the numbers in it, and the settings that show its answer."""

from dataclasses import replace
from fractions import Fraction

from core import examples, logistic, loss, softmax
from lessons import points
from lessons.logistic import runs
from lessons.logistic.settings import DRAWN, Settings
from lessons.logistic.softmax import fitted
from ui.course import Context, Posed, question
from ui.state.settings import OWN
from ui.words.formats import fixed, percent, short


@question("by_hand")
def names(settings: Settings, _context: Context) -> Posed[Settings]:
    data, b, w = examples.three_points(), Fraction(-1), Fraction(1)
    chances = logistic.predict([float(b), float(w)], data.features)
    value, height = (
        loss.cross_entropy(data.labels, chances),
        loss.log_likelihood(data.labels, chances),
    )
    facts = {
        "loss": fixed(value),
        "negated": fixed(-value),
        "total": fixed(-height),
        "log": fixed(height),
    }
    three_points = Settings.data if settings.data in (DRAWN, OWN) else settings.data
    return Posed("a", facts, replace(settings, w=w, b=b, data=three_points))


@question("train")
def separable(settings: Settings, context: Context) -> Posed[Settings]:
    data, rate = points.chosen("separable", context), Fraction(10)
    run = context.memory.compute(runs.train, data, "gradient", rate, None)
    facts = {
        "early": short(run.coefficients[10, 1]),
        "late": short(run.coefficients[-1, 1]),
        "steps": run.last_step,
    }
    return Posed("b", facts, replace(settings.training("separable", rate), step=run.last_step))


@question("softmax")
def shifted(settings: Settings, context: Context) -> Posed[Settings]:
    (scores,), shift = fitted("3").scores([float(Settings.length)]), 10
    before, after = (
        context.say.listed(map(percent, softmax.probabilities(z))) for z in (scores, scores + shift)
    )
    facts = {"shift": shift, "before": before, "after": after}
    return Posed("b", facts, replace(settings, classes="3", length=Settings.length))

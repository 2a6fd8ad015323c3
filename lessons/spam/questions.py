"""Each question, the numbers in it, and the settings that show its answer."""

from dataclasses import replace
from fractions import Fraction

from core import roc, scoring
from lessons.spam import inboxes
from lessons.spam.settings import Settings
from ui.course import Context, Posed, question
from ui.words.formats import fixed, percent, short

_DISAGREEING_SPLIT = 17  # a seed on which accuracy and cross-entropy pick different models
_SPLITS = 30


@question("score")
def baseline(settings: Settings, context: Context) -> Posed[Settings]:
    language = context.say.language
    exam = context.memory.compute(scoring.examine_naive_bayes, inboxes.invented(language), 0)
    counts = exam.confusion(1)
    facts = {"spam": counts.missed, "ham": counts.delivered, "accuracy": percent(counts.accuracy)}
    return Posed("c", facts, replace(settings, data=language, seed=0, threshold=Fraction(1)))


@question("score")
def area(settings: Settings, context: Context) -> Posed[Settings]:
    language, threshold = context.say.language, Fraction(9, 10)
    exam = context.memory.compute(scoring.examine_naive_bayes, inboxes.invented(language), 0)
    facts = {
        "area": short(roc.area(exam.labels, exam.log_odds)),
        "before": short(Settings.threshold),
        "after": short(threshold),
    }
    return Posed("a", facts, replace(settings, data=language, seed=0, threshold=threshold))


@question("rivals")
def overconfident(settings: Settings, context: Context) -> Posed[Settings]:
    language = context.say.language
    naive, rival = (
        context.memory.compute(examine, inboxes.invented(language), _DISAGREEING_SPLIT)
        for examine in (scoring.examine_naive_bayes, scoring.examine_logistic)
    )
    facts = {
        "accuracy": percent(naive.confusion().accuracy),
        "rival_accuracy": percent(rival.confusion().accuracy),
        "loss": fixed(naive.cross_entropy),
        "rival_loss": fixed(rival.cross_entropy),
        "upsets": context.memory.compute(scoring.upsets, inboxes.invented(language), _SPLITS),
        "splits": _SPLITS,
    }
    return Posed("c", facts, replace(settings, data=language, seed=_DISAGREEING_SPLIT))

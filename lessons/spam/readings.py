"""The steps and numbers of each scene's reading. Its words are in `reading.<language>.toml`."""

from collections.abc import Mapping
from fractions import Fraction

from core import loss, roc, scoring, spam
from core.errors import InputError
from lessons.spam import filter, inboxes, rivals
from lessons.spam.settings import Settings
from ui.course import Context, readings
from ui.words import formats
from ui.words.formats import fixed, percent, tex
from ui.words.markup import formula


def filter_(settings: Settings, context: Context) -> Mapping[str, object]:
    weighed = filter.weighed(settings, context)
    model, verdict, data = weighed.trained.model, weighed.verdict, weighed.chosen.data
    if not verdict.evidence:
        raise InputError("no_rows")
    word = max(verdict.evidence, key=lambda each: abs(verdict.evidence[each]))
    counts, size, ones, zeros = (
        model.count(word),
        len(model.vocabulary),
        *(model.document_counts[c] for c in ("spam", "ham")),
    )
    shares = (
        rf"\frac{{{counts[c]} + 1}}{{{model.word_totals[c]} + {size}}}" for c in ("spam", "ham")
    )
    ratios = (rf"\frac{{P(d_{n} \mid S)}}{{P(d_{n} \mid H)}}" for n in (1, 2))
    evidence = spam.weigh(weighed.trained, [word]).evidence[word]
    return {
        "one": data.one,
        "zero": data.zero,
        "ones": ones,
        "zeros": zeros,
        "word": word,
        "size": size,
        "odds": formula(
            r"\frac{P(S \mid D)}{P(H \mid D)}",
            r" \times ".join([r"\frac{P(S)}{P(H)}", *ratios, r"\cdots"]),
        ),
        "prior": formula(
            rf"\log \frac{{{ones}}}{{{zeros}}}", tex(fixed(weighed.trained.prior_log_odds, 2))
        ),
        "evidence": formula(
            r"\log\left(" + r" \div ".join(shares) + r"\right)", tex(fixed(evidence, 2))
        ),
        "total": fixed(verdict.log_odds, 2),
        "share": formats.uncertain(verdict.probability),
    }


def score(settings: Settings, context: Context) -> Mapping[str, object]:
    data = inboxes.chosen(settings, context).data
    exam = context.memory.compute(scoring.examine_naive_bayes, data, settings.seed)
    counts, say = exam.confusion(settings.threshold), context.say
    caught, missed, alarms, delivered = vars(counts).values()

    def share(key: str, part: str, whole: str, value: Fraction | None) -> object:
        result = rf"\text{{{say('undefined')}}}" if value is None else tex(percent(value))
        return formula(rf"\text{{{say(key)}}}", rf"\frac{{{part}}}{{{whole}}}", result)

    return vars(counts) | {
        "n": len(exam.labels),
        "threshold": formats.typed(settings.threshold),
        "precision": share("precision_name", f"{caught}", f"{caught} + {alarms}", counts.precision),
        "recall": share("recall_name", f"{caught}", f"{caught} + {missed}", counts.recall),
        "accuracy": share(
            "accuracy", f"{caught} + {delivered}", f"{len(exam.labels)}", counts.accuracy
        ),
        "alarm_rate": share(
            "alarm_axis", f"{alarms}", f"{alarms} + {delivered}", counts.false_alarm_rate
        ),
        "area": formats.short(roc.area(exam.labels, exam.log_odds)),
        "slip_through": exam.missed_without_false_alarms(),
        "ones": caught + missed,
    }


def rivals_(settings: Settings, context: Context) -> Mapping[str, object]:
    data = inboxes.chosen(settings, context).data
    naive, rival = (
        folds[0] for folds in context.memory.compute(rivals.examine, data, settings.seed).values()
    )
    return {
        "n": len(naive.labels),
        "sum": formula("z", r"b + w_1 x_1 + w_2 x_2 + \cdots, \quad p", "σ(z)"),
        "penalised": formula(r"-ℓ + \tfrac12 (w_1^2 + w_2^2 + \cdots)"),
        "naive_accuracy": percent(naive.confusion().accuracy),
        "rival_accuracy": percent(rival.confusion().accuracy),
        "naive_loss": fixed(naive.cross_entropy),
        "rival_loss": fixed(rival.cross_entropy),
        "mild": fixed(loss.cross_entropy([0], [0.6]), 2),
        "severe": fixed(loss.cross_entropy([0], [0.999]), 2),
    }


READINGS = readings(filter_, score, rivals_)

"""Predict, then reveal: each question, the numbers in it, and the settings that show why."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from core import (
    bayes,
    coin,
    corpus,
    examples,
    inbox,
    logistic,
    loss,
    models,
    naive_bayes,
    repetition,
    scoring,
    titanic,
    training,
)
from core.naive_bayes import Working
from ui import countries, work
from ui.formats import fixed, from_log, percent, short
from ui.scenes.bayes import MEDICAL_TEST
from ui.visit import Visit


@dataclass(frozen=True)
class Question:
    right: str  # "a", "b" or "c"
    facts: Mapping[str, object]  # the placeholders of its texts
    shows: Mapping[str, object]


def meaning(_: Visit) -> Question:
    heads, tails = 7, 3
    best = coin.mle(heads, tails)
    facts = {
        "heads": heads,
        "tails": tails,
        "p": short(best),
        "value": short(coin.likelihood(best, heads, tails)),
        "area": from_log(coin.log_area(heads, tails)),
    }
    return Question("b", facts, {"scene": "curve", "heads": heads, "tails": tails, "p": best})


def logarithm(_: Visit) -> Question:
    heads, tails = 9, 1
    best = coin.mle(heads, tails)
    facts = {
        "heads": heads,
        "tails": tails,
        "p": short(best),
        "log": fixed(coin.log_likelihood(best, 1, 0)),
    }
    return Question("c", facts, {"scene": "logs", "heads": heads, "tails": tails, "p": best})


def names(_: Visit) -> Question:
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
    return Question("a", facts, {"scene": "by_hand", "w": w, "b": b})


def separable(_: Visit) -> Question:
    data, rate = examples.separable(), Fraction(10)
    run = training.train(data.features, data.labels, rate=float(rate))
    facts = {
        "early": short(run.coefficients[10, 1]),
        "late": short(run.coefficients[-1, 1]),
        "steps": run.last_step,
    }
    shows = {
        "scene": "train",
        "data": "separable",
        "method": None,
        "rate": rate,
        "step": run.last_step,
    }
    return Question("b", facts, shows)


def overfit(visit: Visit) -> Question:
    compared = work.compute(visit, models.compare, work.compute(visit, examples.moons), 0)
    plain, intricate = compared.at(4)["svm"], compared.at(8)["svm"]
    facts = {
        "plain": fixed(plain.training.cross_entropy),
        "intricate": fixed(intricate.training.cross_entropy),
        "plain_new": fixed(plain.held_out.cross_entropy),
        "intricate_new": fixed(intricate.held_out.cross_entropy),
    }
    right = "b" if plain.held_out.cross_entropy < intricate.held_out.cross_entropy else "a"
    return Question(right, facts, {"scene": "compare", "data": None, "seed": None, "complexity": 8})


def floor(_: Visit) -> Question:
    everything = titanic.predict(frozenset(titanic.FEATURES))
    facts = {
        "floor": fixed(titanic.floor().cross_entropy),
        "logistic": fixed(everything.cross_entropy),
    }
    return Question(
        "b", facts, {"scene": "titanic", **{f"use_{f}": True for f in titanic.FEATURES}}
    )


def reversed_(_: Visit) -> Question:
    x, y, share = Fraction(1, 10), Fraction(9, 20), Fraction(9, 10)
    both = bayes.overlap(x, y, share)
    shares = {
        "x": x,
        "y": y,
        "both": both,
        "forward": bayes.conditional(both, x),
        "backward": bayes.conditional(both, y),
    }
    facts = {name: f"{float(value):.0%}" for name, value in shares.items()}
    return Question(
        "c", facts, {"scene": "conditional", "x": x, "y": y, "overlap": share, "given": "y"}
    )


def base_rate(_visit: Visit) -> Question:
    rates = {name: Fraction(str(MEDICAL_TEST[name])) for name in ("prior", "hit", "false_alarm")}
    prior, hit, false_alarm = rates.values()
    _, hits, alarms, _ = bayes.head_count(prior, hit, false_alarm, people=1000)
    facts: dict[str, object] = {name: f"{short(100 * rate)}%" for name, rate in rates.items()}
    facts |= {
        "posterior": percent(bayes.posterior(prior, hit, false_alarm)),
        "hits": hits,
        "alarms": alarms,
    }
    return Question("b", facts, {"scene": "theorem", **MEDICAL_TEST})


def product(visit: Visit) -> Question:
    worked, shows = _countries(visit, examples.SEA_AND_CITY)
    name = worked.winners[0]
    facts = {
        "name": name,
        "query": shows["query"],
        "product": percent(worked.joint[name]),
        "prior": percent(worked.prior[name]),
        "posterior": percent(worked.posterior[name]),
        "total": percent(worked.total),
    }
    return Question("b", facts, {"scene": "working", "focus": name, **shows})


def zero(visit: Visit) -> Question:
    worked, shows = _countries(visit, examples.MOSTLY_CHINA)
    name = list(worked.prior)[2]
    word = next(word for word, factor in worked.factors[name].items() if factor == 0)
    facts = {"name": name, "query": shows["query"], "word": word, "product": worked.joint[name]}
    return Question("c", facts, {"scene": "zeros", "focus": name, **shows})


def confidence(visit: Visit) -> Question:
    (worked, shows), times = _countries(visit, examples.SEA_AND_CITY), 25
    (name,) = repetition.eventual_winners(worked)
    claimed = repetition.posteriors(worked, times)[-1, list(worked.prior).index(name)]
    facts = {
        "name": name,
        "query": shows["query"],
        "times": times,
        "claimed": percent(claimed),
        "once": percent(worked.posterior[name]),
    }
    return Question("c", facts, {"scene": "naive", "part": None, "repeats": times, **shows})


def baseline(visit: Visit) -> Question:
    counts = scoring.examine_naive_bayes(inbox.built_in(visit.language), seed=0).confusion(1)
    facts = {"spam": counts.missed, "ham": counts.delivered, "accuracy": percent(counts.accuracy)}
    return Question(
        "c",
        facts,
        {"scene": "score", "data": visit.language, "seed": None, "threshold": Fraction(1)},
    )


def overconfident(visit: Visit) -> Question:
    messages, seed = (
        inbox.built_in(visit.language),
        17,
    )  # a split on which the two measures disagree
    naive = work.compute(visit, scoring.examine_naive_bayes, messages, seed)
    rival = work.compute(visit, scoring.examine_logistic, messages, seed)
    facts = {
        "accuracy": percent(naive.confusion().accuracy),
        "rival_accuracy": percent(rival.confusion().accuracy),
        "loss": fixed(naive.cross_entropy),
        "rival_loss": fixed(rival.cross_entropy),
    }
    return Question("c", facts, {"scene": "rivals", "data": visit.language, "seed": seed})


def _countries(visit: Visit, query: Mapping[str, str]) -> tuple[Working, dict[str, object]]:
    """The example table's working, shown without disturbing a table that the visitor edited."""
    edited = visit["table"] is not None
    language = countries.example_language(visit) if edited else visit.language
    table = corpus.read(examples.COUNTRIES[language])
    model = naive_bayes.fit(table.documents, table.labels, alpha=0)
    shows = {
        "data": "example" if edited else None,
        "example": language,
        "query": query[language],
        "alpha": None,
    }
    return model.explain(table.splitter.query(query[language])), dict(shows)


QUESTIONS: dict[str, Callable[[Visit], Question]] = {
    ask.__name__.rstrip("_"): ask
    for ask in (
        meaning,
        logarithm,
        names,
        separable,
        overfit,
        floor,
        reversed_,
        base_rate,
        product,
        zero,
        confidence,
        baseline,
        overconfident,
    )
}

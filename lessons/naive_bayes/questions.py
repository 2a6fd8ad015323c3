"""Each question, the numbers in it, and the settings that show its answer."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from core import examples, repetition
from core.naive_bayes import Working
from lessons.naive_bayes import cases
from lessons.naive_bayes.settings import Settings
from ui.course import Context, Posed, question
from ui.words.formats import percent


@question("working")
def product(settings: Settings, context: Context) -> Posed[Settings]:
    worked, shows = _example(settings, context, examples.SEA_AND_CITY)
    name = worked.winners[0]
    facts = {
        "name": name,
        "query": shows.query,
        "product": percent(worked.joint[name]),
        "prior": percent(worked.prior[name]),
        "posterior": percent(worked.posterior[name]),
        "total": percent(worked.total),
    }
    return Posed("b", facts, replace(shows, focus=name))


@question("zeros")
def zero(settings: Settings, context: Context) -> Posed[Settings]:
    worked, shows = _example(settings, context, examples.MOSTLY_CHINA)
    name = list(worked.prior)[2]
    word = next(word for word, factor in worked.factors[name].items() if factor == 0)
    facts = {
        "name": name,
        "query": shows.query,
        "word": word,
        "product": worked.joint[name],
        "zeros": list(worked.joint.values()).count(Fraction(0)),
    }
    return Posed("c", facts, replace(shows, focus=name))


@question("naive")
def confidence(settings: Settings, context: Context) -> Posed[Settings]:
    (worked, shows), times = _example(settings, context, examples.SEA_AND_CITY), 25
    (name,) = repetition.eventual_winners(worked)
    claimed = repetition.posteriors(worked, times)[-1, list(worked.prior).index(name)]
    facts = {
        "name": name,
        "query": shows.query,
        "times": times,
        "claimed": percent(claimed),
        "once": percent(worked.posterior[name]),
    }
    return Posed("c", facts, replace(shows, part="repeat", repeats=times))


def _example(
    settings: Settings, context: Context, query: Mapping[str, str]
) -> tuple[Working, Settings]:
    """The example table's working, shown without disturbing a table that the visitor edited."""
    edited = settings.table is not None
    language = cases.example_language(settings, context) if edited else context.say.language
    data = "example" if edited else "table"
    shows = replace(
        settings, data=data, example=language, query=query[language], alpha=Fraction(0), focus=None
    )
    return cases.of_example(language, query[language]).working, shows

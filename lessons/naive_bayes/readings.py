"""The steps and numbers of each scene's reading. Its words are in `reading.<language>.toml`."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from core import examples, naive_bayes, repetition
from core.errors import InputError
from core.naive_bayes import Working
from lessons.naive_bayes import cases
from lessons.naive_bayes.cases import Case
from lessons.naive_bayes.settings import MOST_REPEATS, Settings
from lessons.naive_bayes.zeros import in_focus
from ui.course import Context, readings
from ui.words import formats
from ui.words.formats import percent, tex
from ui.words.markup import formula


def _solved(settings: Settings, context: Context) -> Case:
    case = cases.chosen(settings, context)
    if case.working.winners and case.working.words:
        return case
    if not case.columns:
        raise InputError("no_rows")
    # A reading about columns cannot be filled from the country table. It names the row it uses.
    return cases.chosen(replace(settings, values=None), context)


def _row(context: Context, case: Case) -> dict[str, object]:
    return {"row": context.say.named(list(case.working.words))}


def _counted(case: Case, name: str) -> tuple[str, str]:
    """A class and a word whose probability is a share. For words, the class must be `name`."""
    word, model = next(iter(case.working.words), None) or case.any_word, case.model
    column = case.column(word)
    if column and column.is_blank(name):
        name = next((c for c in model.classes if not column.is_blank(c)), name)
    if not case.tally(word).word_totals[name]:
        raise InputError("no_rows")
    return name, word


def _tall(value: Fraction) -> str:
    written = formats.stacked(value)
    return f"({written})" if "times" in written else written


def _product(worked: Working, name: str) -> str:
    return rf"{_tall(worked.prior[name])} \times {_tall(worked.likelihood[name])}"


def _example(context: Context) -> tuple[Working, dict[str, object]]:
    """The original table, about which "Try this" asks."""
    language = context.say.language
    worked = cases.of_example(language, examples.SEA_AND_CITY[language]).working
    (winner,), (likeliest,) = worked.winners, repetition.eventual_winners(worked)
    facts: dict[str, object] = {}
    for role, name in ("winner", winner), ("likeliest", likeliest):
        parts = {"prior": worked.prior, "likelihood": worked.likelihood, "product": worked.joint}
        facts |= {role: name} | {f"{role}_{part}": value[name] for part, value in parts.items()}
    return worked, facts


def table(settings: Settings, context: Context) -> Mapping[str, object]:
    case = _solved(settings, context)
    worked = case.working
    name, language = worked.winners[0], context.say.language
    rows = list(examples.COUNTRIES[language])
    rows[1] = rows[1][0], examples.SEA_AND_CITY[language]
    changed = cases.of_table(rows, examples.SEA_AND_CITY[language]).working
    filled = rf"{_product(worked, name)} \div {_tall(worked.total)}"
    return _example(context)[1] | {
        **_row(context, case),
        "name": name,
        "theorem": formula(r"P(c \mid D)", r"\frac{P(c)\,P(D \mid c)}{P(D)}"),
        "naive": formula(r"P(D \mid c)", r"P(d_1 \mid c) \times P(d_2 \mid c) \times \cdots"),
        "total": formula("P(D)", r"\sum_c P(c)\,P(D \mid c)", _tall(worked.total)),
        "posterior": formula(
            rf"P(c \mid D) = {filled} \approx {tex(percent(worked.posterior[name]))}"
        ),
        "changed": percent(changed.posterior[rows[1][0]]),
    }


def working(settings: Settings, context: Context) -> Mapping[str, object]:
    case = _solved(settings, context)
    model, worked = case.model, case.working
    name = settings.focus if settings.focus in model.classes else worked.winners[0]
    name, word = _counted(case, name)
    own, every = model.document_counts[name], len(case.data.content.labels)
    count, total = case.tally(word).count(word)[name], case.tally(word).word_totals[name]
    sign = tex(formats.equals(worked.likelihood[name], worked.joint[name]))
    return _example(context)[1] | {
        **_row(context, case),
        "name": name,
        "word": word,
        "own": own,
        "every": every,
        "count": count,
        "total": total,
        "prior": formula("P(c)", rf"\frac{{{own}}}{{{every}}}"),
        "share": formula(r"P(d \mid c)", rf"\frac{{{count}}}{{{total}}}"),
        "product": formula(
            r"P(c)\,P(D \mid c)", _product(worked, name) + sign + _tall(worked.joint[name])
        ),
        "posterior": percent(worked.posterior[name]),
    }


def zeros(settings: Settings, context: Context) -> Mapping[str, object]:
    case, language = cases.chosen(settings, context), context.say.language
    focus, *_ = in_focus(settings, case)
    name, word = _counted(case, focus.value)
    model, column = case.tally(word), case.column(word)
    total, size, alpha = (
        model.word_totals[name],
        len(model.vocabulary),
        tex(formats.typed(model.alpha)),
    )
    read = cases.example(language).content
    hopeless = read.splitter.query(examples.RUINS_AND_NIGHT_VIEW[language])
    smoothed = naive_bayes.fit(read.documents, read.labels, 1).explain(hopeless)
    unseen = rf"\frac{{0 + {alpha}}}{{{total} + {alpha} \times {size}}}"
    return {
        "name": name,
        "total": total,
        "size": size,
        "column": column and column.name,
        "alpha": formats.typed(model.alpha),
        "counted": formula(r"P(d \mid c)", r"\frac{k}{N}"),
        "smoothed": formula(r"P(d \mid c)", r"\frac{k + α}{N + αV}"),
        "unseen": formula(unseen + formats.rounded_to(model.word_probability(0, name))),
        "winners": context.say.listed(smoothed.winners),
        "share": percent(smoothed.posterior[smoothed.winners[0]]),
    }


def naive(settings: Settings, context: Context) -> Mapping[str, object]:
    case = _solved(settings, context)
    worked = case.working
    name, k = repetition.eventual_winners(worked)[0], settings.repeats
    original, facts = _example(context)
    shares = repetition.posteriors(original, MOST_REPEATS)
    ratio = original.likelihood[str(facts["likeliest"])] / original.likelihood[str(facts["winner"])]
    prior, likelihood = _tall(worked.prior[name]), _tall(worked.likelihood[name])
    leader = list(original.prior).index(str(facts["likeliest"]))
    return facts | {
        **_row(context, case),
        "name": name,
        "k": k,
        "honest": formula(
            r"P(d_1 \land d_2 \mid c)", r"P(d_1 \mid c) \times P(d_2 \mid d_1 \land c)"
        ),
        "assumed": formula(r"P(d_2 \mid d_1 \land c)", r"P(d_2 \mid c)"),
        "repeated": formula(
            r"P(c)\,P(D \mid c)^k", rf"{prior} \times \left({likelihood}\right)^{{{k}}}"
        ),
        "ratio": formats.short(ratio),
        "overtakes": int((shares.argmax(axis=1) == leader).argmax()) + 1,
        "misprint": examples.TUTORIAL_SLIP[1],
    }


READINGS = readings(table, working, zeros, naive)

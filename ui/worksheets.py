"""Naive Bayes' working, laid out as tables."""

from collections.abc import Iterable
from fractions import Fraction

from core.corpus import Corpus
from core.naive_bayes import Working
from ui import countries, formats, stage
from ui.countries import Case
from ui.words import Html, Words, join, tag

_MOST_FACTORS = 3
_MOST_UNSORTED = 6  # classes; with more, the winner could be scrolled out of sight
_LONGEST_STEPS = 16
_MOST_DOCUMENTS = 40
_MOST_WORDS = 30


def both_ways(value: Fraction, steps: str = "") -> Html:
    """A fraction, with its decimal underneath."""
    exact = _breakable(value)
    decimal = formats.short(value) if formats.is_short(value) and value.denominator > 1 else "\xa0"
    return join([tag("span", steps, css="steps"), exact, tag("small", decimal)])


def _breakable(value: Fraction) -> Html:
    """A long fraction may wrap at its slash, so that the posterior column stays in view."""
    written = formats.fraction(value)
    return Html(written.replace("/", "/<wbr>") if len(written) > 10 else written)


def bar(share: Fraction | float) -> Html:
    return tag("span", tag("span", style=f"width:{float(share):.2%}"), css="bar")


def product_of(working: Working, label: str) -> str:
    """`1/5 × 2/5`, or nothing where that would be too long to help."""
    if not 1 < sum(working.words.values()) <= _MOST_FACTORS:
        return ""
    factors = working.factors[label]
    return " × ".join(
        formats.fraction(factors[w]) for w, n in working.words.items() for _ in range(n)
    )


def posteriors(say: Words, working: Working) -> Html:
    def row(label: str) -> list[object]:
        steps = product_of(working, label)
        steps = steps if len(steps) <= _LONGEST_STEPS else ""
        share = working.posterior[label]
        posterior = [_breakable(share), tag("small", bar(share), formats.percent(share))]
        return [
            tag("mark", label) if label in working.winners else label,
            both_ways(working.prior[label]),
            both_ways(working.likelihood[label], steps and f"{steps} = "),
            both_ways(working.joint[label]),
            join(posterior) if working.winners else "–",
        ]

    header = [
        countries.heading(say, working.prior),
        say("prior"),
        say.html("likelihood"),
        say("product"),
        say("posterior"),
    ]
    total = [say("total"), "1", "", both_ways(working.total), "1" if working.winners else "–"]
    labels = list(working.prior)
    if len(labels) > _MOST_UNSORTED:
        labels.sort(key=working.joint.__getitem__, reverse=True)
    return stage.table(header, [*map(row, labels), total], css="posteriors")


def documents(say: Words, table: Corpus, lit: Iterable[str] = (), focus: str = "") -> Html:
    """The documents as counted words, with those of `focus` that are in `lit` lit up."""
    lit = set(lit)
    numbers = range(len(table.labels))
    if len(numbers) > _MOST_DOCUMENTS and focus:
        telling = (n for n in numbers if table.labels[n] == focus)
        chosen = sorted(telling, key=lambda n: lit.isdisjoint(table.documents[n]))
    else:
        chosen = list(numbers)

    def row(number: int) -> list[object]:
        label, words = table.labels[number], table.documents[number]
        own = label == focus
        shown = [
            tag("span", w, css="chip lit" if own and w in lit else "chip")
            for w in words[:_MOST_WORDS]
        ]
        cut = ["…"] if len(words) > _MOST_WORDS else []
        return [tag("mark", label) if own else label, join([*shown, *cut], " ")]

    rows = list(map(row, chosen[:_MOST_DOCUMENTS]))
    if len(rows) < len(numbers):
        rows.append(["…", say("more_documents", count=len(numbers) - len(rows))])
    return stage.table(
        [countries.heading(say, table.labels), say("editor_text")], rows, css="documents"
    )


def blackboard(say: Words, case: Case, label: str) -> Html:
    model, working = case.model, case.working
    fraction = formats.fraction

    def factor(word: str, times: int) -> Html:
        count, total = model.count(word)[label], model.word_totals[label]
        counted = f"{count:,}/{total:,}"
        if model.alpha:
            alpha = formats.typed(model.alpha)
            counted = f"({count:,} + {alpha})/({total:,} + {alpha} × {len(model.vocabulary):,})"
        if times > 1:
            counted = f"({counted}){formats.superscript(times)}"
        return tag("span", tag("span", word, css="chip lit"), " ", counted, css="factor")

    factors = [factor(*each) for each in list(working.words.items())[:_MOST_WORDS]]
    if len(working.words) > _MOST_WORDS:
        factors.append(Html("…"))
    likelihood = tag("span", fraction(working.likelihood[label]), css="like")
    prior, joint, total = map(fraction, (working.prior[label], working.joint[label], working.total))
    terms = [fraction(working.joint[c]) for c in countries.leaders(working, 6)]
    terms += ["…"] if len(model.classes) > len(terms) else []
    share = working.posterior[label]
    steps = {
        "step_prior": tag("b", f"{model.document_counts[label]:,}/{len(case.table.labels):,}"),
        "step_likelihood": join([join(factors, " × "), likelihood], " = ")
        if factors
        else likelihood,
        "step_product": join([f"{prior} × ", likelihood, " = ", tag("b", joint)]),
        "step_total": join([" + ".join(terms), " = ", tag("b", total)]),
        "step_posterior": join(
            [f"{joint} ÷ {total} = ", tag("b", fraction(share)), f" ({formats.percent(share)})"]
        )
        if working.winners
        else say.html("undefined"),
    }
    items = (
        tag("li", tag("small", say.html(key, name=label, total=model.word_totals[label])), line)
        for key, line in steps.items()
    )
    return tag("div", tag("ol", *items), css="sheet blackboard", tabindex=0)

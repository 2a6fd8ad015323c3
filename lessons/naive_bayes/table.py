"""An editable table, and each class's prior, likelihood and posterior."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core.corpus import Corpus, Row
from core.errors import InputError
from core.naive_bayes import Working
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets
from lessons.naive_bayes.settings import Settings
from ui.course import Context, scene
from ui.view.controls import EditorRow, NumberField, TableEditor
from ui.view.view import Download, View
from ui.words import formats, markup
from ui.words.catalogue import Words
from ui.words.formats import tex, tint
from ui.words.markup import join, paragraph, tag

_MOST_FACTORS = 3
_MOST_UNSORTED = 6  # classes; with more, the winner could be scrolled out of sight
_LONGEST_STEPS = 16


@scene(textbook.count, textbook.likelihood, textbook.joint, textbook.posterior)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, read = context.say, cases.table(settings, context).content
    header = sheets.heading(say, read.labels), say("editor_text")
    source = _editor(say, read, header) if settings.data == "table" else sheets.documents(say, read)
    left_out = say.html("half_filled", count=len(read.half_filled)) if read.half_filled else None
    unsolved = View(
        settings,
        say,
        controls=[[*cases.controls(settings, context), NumberField("alpha", step=0.5)]],
        lead=tag("p", "\xa0", css="note"),
        panels=[source, tag("div", css="sheet")],
        layout="wide-right",
        downloads=[Download("table", header, lambda: read.rows)],
    )
    try:
        case = cases.chosen(settings, context)
    except InputError as error:
        return replace(unsolved, result=[say.problem(error), left_out])
    return replace(
        unsolved,
        lead=paragraph(sheets.chips(say, case.working)),
        panels=[source, _posteriors(say, case.working)],
        formula=[_formula(say, case.working)] if case.working.winners else [],
        result=[sheets.verdict(say, case.working), left_out],
        downloads=[*unsolved.downloads, sheets.working_download(say, case)],
    )


def _editor(say: Words, read: Corpus, header: Row) -> TableEditor[Settings]:
    counted = dict(zip(read.row_numbers, read.documents, strict=True))
    known = {word for words in read.documents for word in words}

    def row(number: int, cells: Row) -> EditorRow:
        if number in read.half_filled:
            return EditorRow(cells, say("left_out"), incomplete=True)
        words = counted.get(number, [])
        joined = next((w for w in words if " " in w and not known.isdisjoint(w.split())), None)
        note = say("joined", words=joined) if joined else _recount(cells[1], words)
        return EditorRow(cells, note, incomplete=False)

    return TableEditor("table", header, [row(*each) for each in enumerate(read.rows)])


def _recount(typed: str, words: Sequence[str]) -> str:
    """The words that were counted, unless they are plainly what was typed."""
    return "" if typed in (", ".join(words), "、".join(words)) else " · ".join(words)


def _formula(say: Words, worked: Working) -> str:
    label = worked.winners[0]
    prior, likelihood, share, total = (
        tex(formats.fraction(value), tall=True)
        for value in (
            worked.prior[label],
            worked.likelihood[label],
            worked.posterior[label],
            worked.total,
        )
    )
    name = {
        key: rf"\text{{{say(key)}}}" for key in ("posterior", "prior", "likelihood_name", "total")
    }
    general = (
        rf"{name['prior']} \times {tint('like', name['likelihood_name'])} \div {name['total']}"
    )
    divisor = f"({total})" if "times" in total else total
    filled = rf"{prior} \times {tint('like', likelihood)} \div {divisor}"
    return f"{name['posterior']} = {general} = {filled} = {share}"


def _posteriors(say: Words, working: Working) -> Markup:
    def row(label: str) -> list[object]:
        steps = _product_of(working, label)
        steps = steps if len(steps) <= _LONGEST_STEPS else ""
        share = working.posterior[label]
        posterior = [_breakable(share), tag("small", sheets.bar(share), formats.percent(share))]
        return [
            tag("mark", label) if label in working.winners else label,
            _both_ways(working.prior[label]),
            _both_ways(working.likelihood[label], steps and f"{steps} = "),
            _both_ways(working.joint[label]),
            join(posterior) if working.winners else "–",
        ]

    header = [
        sheets.heading(say, working.prior),
        say("prior"),
        say.html("likelihood"),
        say("product"),
        say("posterior"),
    ]
    total = [say("total"), "1", "", _both_ways(working.total), "1" if working.winners else "–"]
    labels = list(working.prior)
    if len(labels) > _MOST_UNSORTED:
        labels.sort(key=working.joint.__getitem__, reverse=True)
    return markup.table(header, [*map(row, labels), total], css="posteriors")


def _both_ways(value: Fraction, steps: str = "") -> Markup:
    """A fraction, with its decimal underneath."""
    exact = _breakable(value)
    decimal = formats.short(value) if formats.is_short(value) and value.denominator > 1 else "\xa0"
    return join([tag("span", steps, css="steps"), exact, tag("small", decimal)])


def _breakable(value: Fraction) -> Markup:
    """A long fraction may wrap at its slash, so that the posterior column stays in view."""
    written = formats.fraction(value)
    return Markup(written.replace("/", "/<wbr>") if len(written) > 10 else written)


def _product_of(working: Working, label: str) -> str:
    """`1/5 × 2/5`, or nothing where that would be too long to help."""
    if not 1 < sum(working.words.values()) <= _MOST_FACTORS:
        return ""
    factors = working.factors[label]
    return " × ".join(
        formats.fraction(factors[w]) for w, n in working.words.items() for _ in range(n)
    )

"""An editable table, and each class's prior, likelihood and posterior."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from core import repetition
from core.categorical import Categories
from core.corpus import Corpus, Row
from core.datasets import Origin
from core.errors import InputError
from core.naive_bayes import Working
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets, typeset, wording
from lessons.naive_bayes.counting import Counting
from lessons.naive_bayes.settings import Settings
from ui.course import Context, scene
from ui.view.controls import EditorRow, NumberField, TableEditor
from ui.view.view import Download, View
from ui.words import formats, markup
from ui.words.catalogue import Words, clipped
from ui.words.formats import tint
from ui.words.markup import join, paragraph, tag

_MOST_FACTORS = 3
_MOST_UNSORTED = 6  # classes; with more, the winner could be scrolled out of sight
_LONGEST_STEPS = 16


@scene(textbook.count, textbook.likelihood, textbook.joint, textbook.posterior)
def view(settings: Settings, context: Context) -> View[Settings]:
    data = cases.table(settings, context)
    say, read = wording.of(context.say, data), data.content
    header = wording.header(say, data)

    def source(counting: Counting | None) -> TableEditor[Settings] | Markup:
        if settings.data == "table" and isinstance(read, Corpus):
            return _editor(say, read, (clipped(header[0]), clipped(header[1])), counting)
        return sheets.documents(say, data, counting, last_first=data.origin is Origin.CLASS)

    unused = sheets.unused(say, read)
    unsolved = View(
        settings,
        say,
        controls=[[*cases.controls(settings, context), NumberField("alpha", step=0.5)]],
        embedded=cases.embedded(settings, context),
        lead=tag("p", "\xa0", css="note"),
        hint="hint_numbers",
        panels=[source(None), tag("div", css="sheet")],
        layout="wide-right",
        downloads=[Download("table", header, lambda: _rows(read))],
    )
    try:
        case = cases.chosen(settings, context)
    except InputError as error:
        return replace(unsolved, result=[say.problem(error), *unused])
    counting = Counting(say, case)
    blanks = (sheets.blank(say, case, label) for label in case.model.classes)
    return replace(
        unsolved,
        lead=paragraph(sheets.chips(say, case.working, counting)),
        panels=[source(counting), _posteriors(say, clipped(header[0]), case.working, counting)],
        formula=[_formula(say, case.working)] if case.working.winners else [],
        notes=[next(filter(None, blanks), None)],
        result=[sheets.verdict(say, case.working), _turned(say, case.working), *unused],
        downloads=[*unsolved.downloads, sheets.working_download(say, case)],
        working=lambda: typeset.working(say, case),
    )


def _rows(read: Corpus | Categories) -> Sequence[Sequence[str]]:
    if isinstance(read, Corpus):
        return read.rows
    return [(label, *cells) for label, cells in zip(read.labels, read.cells, strict=True)]


def _turned(say: Words, working: Working) -> Markup | None:
    likeliest = repetition.eventual_winners(working)
    is_turned = working.winners and set(likeliest).isdisjoint(working.winners)
    return say.html("turned", names=say.named(likeliest)) if is_turned else None


def _editor(
    say: Words, read: Corpus, header: Row, counting: Counting | None
) -> TableEditor[Settings]:
    counted = dict(zip(read.row_numbers, read.documents, strict=True))
    labels = dict(zip(read.row_numbers, read.labels, strict=True))
    known = {word for words in read.documents for word in words}

    def row(number: int, cells: Row) -> EditorRow:
        if number in read.half_filled:
            return EditorRow(cells, say("left_out"), incomplete=True)
        words = counted.get(number, [])
        joined = next((w for w in words if " " in w and not known.isdisjoint(w.split())), None)
        label = labels.get(number, "")
        return EditorRow(
            cells,
            say("joined", words=joined) if joined else "",
            incomplete=False,
            terms=counting.document(label) if counting and label else "",
            words=[(word, counting.word(label, word) if counting else "") for word in words],
            between=next((s for s in (", ", "、") if s.join(words) == cells[1]), None),
        )

    return TableEditor("table", header, [row(*each) for each in enumerate(read.rows)])


def _formula(say: Words, worked: Working) -> str:
    label = worked.winners[0]
    prior, likelihood, share, total = (
        formats.stacked(value)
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


def _posteriors(say: Words, heading: str, working: Working, counting: Counting) -> Markup:
    def row(label: str) -> list[object]:
        def counted(kind: str, value: Fraction) -> Markup:
            return counting.number(kind, _breakable(value), label) + _decimal(value)

        share = working.posterior[label]
        posterior = [_breakable(share), tag("small", sheets.bar(share), formats.percent(share))]
        return [
            tag("mark", label) if label in working.winners else label,
            counted("prior", working.prior[label]),
            _product_of(working, label, counting)
            + counted("likelihood", working.likelihood[label]),
            _both_ways(working.joint[label]),
            join(posterior) if working.winners else "–",
        ]

    header = [heading, say("prior"), say.html("likelihood"), say("product"), say("posterior")]
    total = [say("total"), "1", "", _both_ways(working.total), "1" if working.winners else "–"]
    labels = list(working.prior)
    if len(labels) > _MOST_UNSORTED:
        labels.sort(key=working.joint.__getitem__, reverse=True)
    return markup.table(header, [*map(row, labels), total], css="posteriors")


def _both_ways(value: Fraction) -> Markup:
    return _breakable(value) + _decimal(value)


def _decimal(value: Fraction) -> Markup:
    """To go under a fraction."""
    is_needed = formats.is_short(value) and value.denominator > 1
    return tag("small", formats.short(value) if is_needed else "\xa0")


def _breakable(value: Fraction) -> Markup:
    """A long fraction may wrap at its slash, so that the posterior column stays in view."""
    written = formats.fraction(value)
    return Markup(written.replace("/", "/<wbr>") if len(written) > 10 else written)


def _product_of(working: Working, label: str, counting: Counting) -> Markup:
    """`1/5 × 2/5 =`, or nothing where that would be too long to help."""
    if not 1 < sum(working.words.values()) <= _MOST_FACTORS:
        return Markup()
    words = working.occurrences
    factors = [formats.fraction(working.factors[label][word]) for word in words]
    if len(" × ".join(factors)) > _LONGEST_STEPS:
        return Markup()
    each = (
        counting.number("count", factor, label, word, reachable=False)
        for factor, word in zip(factors, words, strict=True)
    )
    return tag("span", join(each, " × "), " = ", css="steps")

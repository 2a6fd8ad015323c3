"""What several scenes say and tabulate about a case."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate

from markupsafe import Markup

from core.categorical import Categories
from core.corpus import Corpus
from core.naive_bayes import Working
from lessons.naive_bayes import wording
from lessons.naive_bayes.cases import Case, Data
from lessons.naive_bayes.counting import Counting
from ui.view.view import Download
from ui.words import formats, markup
from ui.words.catalogue import Words, clipped
from ui.words.markup import join, tag

_MOST_CHIPS = 12
_ROOM_FOR_CHIPS = 160  # characters

_MOST_DOCUMENTS = 40
MOST_WORDS = 30


def chips(say: Words, working: Working, counting: Counting | None = None) -> Markup:
    """The query as it was counted."""
    say = wording.shared(say)
    fitting = sum(end <= _ROOM_FOR_CHIPS for end in accumulate(map(len, working.words)))
    shown = min(max(fitting, 1), _MOST_CHIPS)
    counted = [
        tag(
            "span",
            word,
            f" ×{times:,}" if times > 1 else "",
            css="chip lit",
            data_term=counting and counting.asked(word),
        )
        for word, times in list(working.words.items())[:shown]
    ]
    if len(working.words) > shown:
        counted.append(Markup("…"))
    parts = [say.html("counted", words=join(counted, " ") or "–")]
    if working.unknown:
        parts.append(say.html("unknown", words=say.named(working.unknown)))
    return join(parts, " ")


def verdict(say: Words, working: Working) -> Markup:
    say = wording.shared(say)
    if not working.winners:
        return say.html("no_winner")
    share = working.posterior[working.winners[0]]
    values = {
        "names": say.named(working.winners),
        "fraction": formats.fraction(share),
        "percent": formats.percent(share),
    }
    sentence = say.html("tie" if len(working.winners) > 1 else "winner", **values)
    if not working.words:
        return join([say.html("no_evidence"), sentence], " ")
    return sentence if working.is_exact else join([sentence, say.html("rounded")], " ")


def left_off(say: Words, working: Working, shown: int) -> Markup | None:
    count = len(working.prior)
    return say.html("leaders_only", shown=shown, count=count) if shown < count else None


def unused(say: Words, table: Corpus | Categories) -> list[Markup | None]:
    """What of the table is not counted."""
    rows, gaps = len(table.half_filled), table.gaps if isinstance(table, Categories) else 0
    return [
        say.html("half_filled", count=rows) if rows else None,
        say.html("gaps", count=gaps) if gaps else None,
    ]


def blank(say: Words, case: Case, label: str) -> Markup | None:
    """Why a factor is no share of anything."""
    columns = (case.column(word) for word in case.working.words)
    found = next((column for column in columns if column and column.is_blank(label)), None)
    return (
        say.html("blank", name=label, column=found.name, size=len(found.terms)) if found else None
    )


def bar(share: Fraction | float) -> Markup:
    return tag("span", tag("span", style=f"width:{float(share):.2%}"), css="bar")


def documents(
    say: Words,
    data: Data,
    counting: Counting | None,
    lit: Iterable[str] = (),
    focus: str = "",
    last_first: bool = False,
) -> Markup:
    """The rows as they were counted, with the words of `focus` that are in `lit` lit up."""
    table, lit = data.content, set(lit)
    numbers = range(len(table.labels))

    def words(number: int) -> Sequence[str]:
        if isinstance(table, Corpus):
            return table.documents[number]
        return counting.terms(table.cells[number]) if counting else table.cells[number]

    if len(numbers) > _MOST_DOCUMENTS and focus:
        telling = (n for n in numbers if table.labels[n] == focus)
        chosen = sorted(telling, key=lambda n: lit.isdisjoint(words(n)))
    else:
        chosen = sorted(numbers, reverse=last_first)

    def chip(label: str, word: str, shown: str) -> Markup:
        css = "chip lit" if label == focus and word in lit else "chip"
        return tag("span", shown, css=css, data_in=counting and counting.word(label, word))

    def row(number: int) -> list[object]:
        label, own = table.labels[number], words(number)
        counted = {"css": "document", "data_in": counting and counting.document(label)}
        name = tag("mark" if label == focus else "span", label, **counted)
        if isinstance(table, Categories):
            cells = zip(own, table.cells[number], strict=True)
            return [name, *(chip(label, w, clipped(value)) if w else "–" for w, value in cells)]
        cut = ["…"] if len(own) > MOST_WORDS else []
        return [name, join([*(chip(label, w, w) for w in own[:MOST_WORDS]), *cut], " ")]

    rows = list(map(row, chosen[:_MOST_DOCUMENTS]))
    if len(rows) < len(numbers):
        rows.append(["…", say("more_documents", count=len(numbers) - len(rows))])
    css = "documents categories" if isinstance(table, Categories) else "documents"
    names = (tag("span", clipped(name), title=name) for name in wording.header(say, data))
    return markup.table(names, rows, css=css)


def working_download(say: Words, case: Case) -> Download:
    worked = case.working
    columns = {
        "prior": worked.prior,
        "likelihood_name": worked.likelihood,
        "product": worked.joint,
        "posterior": worked.posterior,
    }
    header = [
        wording.header(say, case.data)[0],
        *map(say, columns),
        *(
            say("as_fraction" if worked.is_exact else "as_rounded", name=say(key))
            for key in columns
        ),
    ]

    def row(label: str) -> list[object]:
        values = [column[label] for column in columns.values()]
        digits = 4_000 if worked.is_exact else 9
        # A spreadsheet would take 2/5 for a date.
        return [
            label,
            *map(float, values),
            *(formats.fraction(v, digits).replace("/", " ÷ ") for v in values),
        ]

    return Download("working", header, lambda: list(map(row, worked.prior)))

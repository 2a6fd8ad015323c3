"""What several scenes say and tabulate about a case."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from core import examples
from core.corpus import Corpus
from core.naive_bayes import Working
from lessons.naive_bayes.cases import Case
from lessons.naive_bayes.counting import Counting
from ui.view.view import Download
from ui.words import formats, markup
from ui.words.catalogue import Words
from ui.words.markup import join, tag

_MOST_CHIPS = 12

_MOST_DOCUMENTS = 40
MOST_WORDS = 30


def heading(say: Words, labels: Iterable[str]) -> str:
    """ "Country", until a table has none of the example's countries left."""
    example = {label for rows in examples.COUNTRIES.values() for label, _ in rows}
    return say("class" if example.isdisjoint(labels) else "editor_label")


def chips(say: Words, working: Working, counting: Counting | None = None) -> Markup:
    """The query as it was counted."""
    counted = [
        tag(
            "span",
            word,
            f" ×{times:,}" if times > 1 else "",
            css="chip lit",
            data_term=counting and counting.asked(word),
        )
        for word, times in list(working.words.items())[:_MOST_CHIPS]
    ]
    if len(working.words) > _MOST_CHIPS:
        counted.append(Markup("…"))
    parts = [say.html("counted", words=join(counted, " ") or "–")]
    if working.unknown:
        parts.append(say.html("unknown", words=say.named(working.unknown)))
    return join(parts, " ")


def verdict(say: Words, working: Working) -> Markup:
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


def bar(share: Fraction | float) -> Markup:
    return tag("span", tag("span", style=f"width:{float(share):.2%}"), css="bar")


def documents(
    say: Words,
    table: Corpus,
    counting: Counting | None,
    lit: Iterable[str] = (),
    focus: str = "",
    last_first: bool = False,
) -> Markup:
    """The documents as counted words, with those of `focus` that are in `lit` lit up."""
    lit = set(lit)
    numbers = range(len(table.labels))
    if len(numbers) > _MOST_DOCUMENTS and focus:
        telling = (n for n in numbers if table.labels[n] == focus)
        chosen = sorted(telling, key=lambda n: lit.isdisjoint(table.documents[n]))
    else:
        chosen = sorted(numbers, reverse=last_first)

    def row(number: int) -> list[object]:
        label, words = table.labels[number], table.documents[number]
        own = label == focus
        shown = [
            tag(
                "span",
                w,
                css="chip lit" if own and w in lit else "chip",
                data_in=counting and counting.word(label, w),
            )
            for w in words[:MOST_WORDS]
        ]
        cut = ["…"] if len(words) > MOST_WORDS else []
        counted = {"css": "document", "data_in": counting and counting.document(label)}
        return [tag("mark" if own else "span", label, **counted), join([*shown, *cut], " ")]

    rows = list(map(row, chosen[:_MOST_DOCUMENTS]))
    if len(rows) < len(numbers):
        rows.append(["…", say("more_documents", count=len(numbers) - len(rows))])
    return markup.table([heading(say, table.labels), say("editor_text")], rows, css="documents")


def working_download(say: Words, case: Case) -> Download:
    worked = case.working
    columns = {
        "prior": worked.prior,
        "likelihood_name": worked.likelihood,
        "product": worked.joint,
        "posterior": worked.posterior,
    }
    header = [
        say("editor_label"),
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

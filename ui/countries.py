"""The table and the query that every naive Bayes scene works from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core import corpus, examples, naive_bayes
from core.corpus import Corpus, Row
from core.errors import InputError
from core.naive_bayes import Model, Working
from ui import components, controls, formats, work
from ui.parameters import MAX_CELL_CHARACTERS, MAX_TABLE_ROWS, fits_editor
from ui.settings import OWN
from ui.visit import Visit
from ui.words import Html, Words, join, tag

_MOST_NAMED = 6
_MOST_CHIPS = 12
_MOST_EXACT_FACTORS = 40_000  # query words × classes; the time grows with its square


@dataclass(frozen=True)
class Case:
    table: Corpus
    model: Model
    working: Working


def example_language(visit: Visit) -> str:
    """The example follows the page's language until it is edited, and from then on stays."""
    if visit["example"] is None and (visit["table"] is not None or visit["query"] is not None):
        visit.assume("example", visit.language)
    return visit.get("example", visit.language)


def rows(visit: Visit) -> tuple[Row, ...]:
    return visit.get("table", examples.COUNTRIES[example_language(visit)])


def table(visit: Visit) -> Corpus:
    if visit["data"] == OWN:
        uploaded: Corpus = visit.uploads[visit.page]
        return uploaded
    if visit["data"] == "example":
        return work.compute(visit, corpus.read, examples.COUNTRIES[example_language(visit)])
    return work.compute(visit, corpus.read, rows(visit), private=visit["table"] is not None)


def query(visit: Visit) -> str:
    usual = examples.SEA_AND_CITY[example_language(visit)]
    if visit["query"] is None and visit["data"] == OWN:
        return work.compute(visit, starting_query, table(visit), usual, private=True)
    return visit.get("query", usual)


def starting_query(table: Corpus, preferred: str) -> str:
    """A query that means something to a new table: failing all else, its own first words."""
    known = {word for words in table.documents for word in words}
    candidates = (preferred, *examples.SEA_AND_CITY.values())
    fitting = (
        typed for typed in candidates if known.issuperset(table.splitter.query(typed) or [""])
    )
    return next(fitting, ", ".join(table.documents[0][:3])[:MAX_CELL_CHARACTERS])


def query_field(visit: Visit) -> None:
    """The query, and the choice of table once there is more than one."""
    controls.text(visit, "query", query(visit))
    offered = dict.fromkeys(["table", visit["data"], *[OWN] * (visit.page in visit.uploads)])
    if len(offered) > 1:
        controls.select(visit, "data", list(offered), lambda name: visit.say(f"data_{name}"))


def heading(say: Words, labels: Iterable[str]) -> str:
    """ "Country", until a table has none of the example's countries left."""
    example = {label for rows in examples.COUNTRIES.values() for label, _ in rows}
    return say("class" if example.isdisjoint(labels) else "editor_label")


def case(visit: Visit) -> Case:
    """Raises InputError where the table cannot be learnt from."""
    private = visit["data"] == OWN or visit["table"] is not None or visit["query"] is not None
    model = work.compute(visit, _fit, table(visit), visit["alpha"], private=private)
    return work.compute(visit, _case, table(visit), model, query(visit), private=private)


def _fit(table: Corpus, alpha: Fraction) -> Model:
    if not any(table.documents):
        raise InputError("no_rows")
    return naive_bayes.fit(table.documents, table.labels, alpha)


def _case(table: Corpus, model: Model, query: str) -> Case:
    words, most = table.splitter.query(query), _MOST_EXACT_FACTORS // len(model.classes)
    if len(words) > most:
        raise InputError("too_many_words", limit=most, classes=len(model.classes))
    return Case(table, model, model.explain(words))


def editor(visit: Visit) -> None:
    def accept(edited: list[list[str]]) -> None:
        visit.choose(table=tuple(map(tuple, edited)) if fits_editor(edited) else visit["table"])

    say, read = visit.say, table(visit)
    counted = dict(zip(read.row_numbers, read.documents, strict=True))
    described = [
        {
            "cells": cells,
            "incomplete": number in read.half_filled,
            "note": say("left_out")
            if number in read.half_filled
            else _recount(cells[1], counted.get(number, [])),
        }
        for number, cells in enumerate(rows(visit))
    ]
    words = {name: say(f"editor_{name}") for name in ("text", "add", "remove")}
    words["label"] = heading(say, read.labels)
    limits = {"most": MAX_TABLE_ROWS, "longest": MAX_CELL_CHARACTERS}
    components.mount("editor", "editor", {"rows": described, "words": words, **limits}, accept)


def _recount(typed: str, words: Sequence[str]) -> str:
    """The words that were counted, unless they are plainly what was typed."""
    return "" if typed in (", ".join(words), "、".join(words)) else " · ".join(words)


def chips(say: Words, working: Working) -> Html:
    """The query as it was counted."""
    counted = [
        tag("span", word, f" ×{times:,}" if times > 1 else "", css="chip lit")
        for word, times in list(working.words.items())[:_MOST_CHIPS]
    ]
    if len(working.words) > _MOST_CHIPS:
        counted.append(Html("…"))
    parts = [say.html("counted", words=join(counted, " ") or "–")]
    if working.unknown:
        parts.append(say.html("unknown", words=named(say, working.unknown)))
    return join(parts, " ")


def named(say: Words, names: Sequence[str]) -> str:
    return say.listed([*names[:_MOST_NAMED], *["…"][: len(names) > _MOST_NAMED]])


def verdict(say: Words, working: Working) -> Html:
    if not working.winners:
        return say.html("no_winner")
    share = working.posterior[working.winners[0]]
    values = {
        "names": named(say, working.winners),
        "fraction": formats.fraction(share),
        "percent": formats.percent(share),
    }
    sentence = say.html("tie" if len(working.winners) > 1 else "winner", **values)
    return sentence if working.words else join([say.html("no_evidence"), sentence], " ")


def leaders(working: Working, most: int) -> list[str]:
    """The classes in the table's order, or only the most probable if there are too many."""
    kept = set(sorted(working.joint, key=working.joint.__getitem__, reverse=True)[:most])
    return [label for label in working.joint if label in kept]


def left_off(say: Words, working: Working, shown: int) -> Html | None:
    count = len(working.prior)
    return say.html("leaders_only", shown=shown, count=count) if shown < count else None


def focus(visit: Visit, model: Model, otherwise: str) -> str:
    """Draw the list of classes, and return the one to look at closely."""
    chosen: str = visit["focus"] if visit["focus"] in model.classes else otherwise
    controls.select(visit, "focus", model.classes, str, value=chosen)
    return chosen

"""A table of labelled documents, as it was typed, made ready for counting."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from . import text
from .errors import InputError

Row: TypeAlias = tuple[str, str]  # a label and its text

MAX_CLASSES = 200
MAX_QUERY_CHARACTERS = 10_000


@dataclass(frozen=True)
class Splitter:
    """Splits a query as its table was split."""

    prose: bool
    terms: dict[tuple[str, ...], str]  # the items of the table's lists, under their words
    run_together: frozenset[str] = frozenset()  # items that only lack a comma

    def cell(self, typed: str) -> list[str]:
        if not self.prose and text.is_list(typed):
            return [
                word
                for item in text.items(typed)
                for word in (item.split() if item in self.run_together else [item])
            ]
        return self._words(typed)

    def query(self, typed: str) -> list[str]:
        if len(typed) > MAX_QUERY_CHARACTERS:
            raise InputError("query_too_long", limit=MAX_QUERY_CHARACTERS)
        if self.prose or not text.is_list(typed):
            return self._words(typed)
        known = set(self.terms.values())
        return [
            word
            for item in text.items(typed)
            for word in ([item] if item in known else self._words(item) or [item])
        ]

    def _words(self, typed: str) -> list[str]:
        split = text.words(typed)
        return list(text.join_terms(split, self.terms)) if self.terms else split


@dataclass(frozen=True, eq=False)
class Corpus:
    rows: list[Row]  # as they were given
    labels: list[str]
    documents: list[list[str]]
    row_numbers: list[int]  # where each document stands in the table, counting from 0
    half_filled: list[int]  # rows left out for want of a label or of words
    splitter: Splitter


def read(rows: Iterable[Row]) -> Corpus:
    """Labels with the same `text.label_key` are one class, spelt as first seen."""
    rows = list(rows)
    classes = set(map(text.label_key, {label for label, _ in rows})) - {""}
    if len(classes) > MAX_CLASSES:  # before the slow work of splitting
        raise InputError("too_many_classes", count=len(classes), limit=MAX_CLASSES)
    splitter = _splitter([typed for _, typed in rows])
    corpus = Corpus(rows, [], [], [], [], splitter)
    spelling: dict[str, str] = {}
    shared = cache(str)  # one string for each word, however often it occurs
    for number, (label, typed) in enumerate(rows):
        label, words = text.tidy(label), splitter.cell(typed)
        # Among sentences, a wordless ":)" is a document too, and counts towards the prior.
        if label and (words or (splitter.prose and typed.strip())):
            corpus.labels.append(spelling.setdefault(text.label_key(label), label))
            corpus.documents.append(list(map(shared, words)))
            corpus.row_numbers.append(number)
        elif label or typed.strip():
            corpus.half_filled.append(number)
    return corpus


def canonical_order(labels: Sequence[str], contents: Sequence[Sequence[str]]) -> list[int]:
    """The rows' numbers, by label and then by content.

    Whatever is made from rows in this order, be it a random split or the first name in a tie,
    is the same however the file was sorted.
    """
    key = cache(text.label_key)
    return sorted(range(len(labels)), key=lambda number: (key(labels[number]), contents[number]))


def is_prose(cells: Iterable[str]) -> bool:
    """Whether most are sentences. Among those, a short "ok, see you" is one too, and not a list."""
    filled = sorted(filter(str.strip, cells), key=str.lower)  # so that their order plays no part
    sample = filled[:: len(filled) // 500 + 1]
    return 2 * sum(map(text.is_sentence, sample)) > len(sample)


def _splitter(cells: list[str]) -> Splitter:
    if is_prose(cells):
        return Splitter(prose=True, terms={})
    listed = Counter(item for typed in cells if text.is_list(typed) for item in text.items(typed))
    # "city sea" stands only once, and "city" and "sea" are items themselves.
    lone = (item for item, times in listed.items() if times == 1 and " " in item)
    run_together = frozenset(item for item in lone if listed.keys() >= set(item.split()))
    terms = text.spellings(item for item in listed if item not in run_together)
    return Splitter(False, terms, run_together)

"""A table of documents, and the words to classify."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from core.corpus import MAX_QUERY_CHARACTERS, Row
from ui.state import settings
from ui.state.parameters import Choice, Integer, Number, Table, Text, one_of
from ui.state.settings import OWN
from ui.words.catalogue import LANGUAGES

MOST_REPEATS = 50


class Source(NamedTuple):
    """The upload that the editable table began as."""

    outcome: str  # the names of its columns
    text: str
    query: str  # until the visitor types one
    fingerprint: str  # of its rows


@dataclass(frozen=True)
class Sourced:
    """Packed as a table of two rows."""

    def read(self, written: str) -> Source:
        names, rest = Table().read(written)
        return Source(*names, *rest)

    def write(self, value: Source) -> str:
        return Table().write((value[:2], value[2:]))


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[str, one_of("table", "example", OWN)] = "table"
    example: Annotated[str | None, Choice(tuple(LANGUAGES))] = None
    table: Annotated[tuple[Row, ...] | None, Table()] = None
    source: Annotated[Source | None, Sourced()] = None
    query: Annotated[str | None, Text(MAX_QUERY_CHARACTERS)] = None
    # Each column's value by its number, so that the address bar holds no word of an upload.
    values: Annotated[str | None, Text(200, "[0-9]{1,3}(,[0-9]{1,3})*")] = None
    alpha: Annotated[Fraction, Number(0, 100)] = Fraction(0)
    focus: Annotated[str | None, Text(300)] = None
    repeats: Annotated[int, Integer(1, MOST_REPEATS)] = 1
    part: Annotated[str, one_of("repeat", "slip")] = "repeat"
    suspect: Annotated[int | None, Integer(0, 3)] = None

    of_the_data = ("table", "source", "query", "focus")
    of_the_scene = ("focus",)  # each scene has its own class to look at first

    def without_upload(self) -> Self:
        """A table that began as one goes too, and a table that was typed stays."""
        if self.data != OWN and not self.source:
            return self
        table = None if self.source else self.table
        return replace(self, data="table", table=table, source=None, values=None, focus=None)

    def settled(self, language: str) -> Self:
        """The example follows the page's language until it is edited, and from then on stays."""
        edited = self.table is not None or self.query is not None
        return replace(self, example=self.example or language) if edited else self

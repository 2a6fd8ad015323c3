"""A table of documents, and the words to classify."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Self

from core.corpus import MAX_QUERY_CHARACTERS, Row
from ui.state import settings
from ui.state.parameters import Choice, Integer, Number, Table, Text, one_of
from ui.state.settings import OWN
from ui.words.catalogue import LANGUAGES

MOST_REPEATS = 50


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[str, one_of("table", "example", OWN)] = "table"
    example: Annotated[str | None, Choice(tuple(LANGUAGES))] = None
    table: Annotated[tuple[Row, ...] | None, Table()] = None
    query: Annotated[str | None, Text(MAX_QUERY_CHARACTERS)] = None
    alpha: Annotated[Fraction, Number(0, 100)] = Fraction(0)
    focus: Annotated[str | None, Text(300)] = None
    repeats: Annotated[int, Integer(1, MOST_REPEATS)] = 1
    part: Annotated[str, one_of("repeat", "slip")] = "repeat"
    suspect: Annotated[int | None, Integer(0, 3)] = None

    of_the_data = ("table", "query", "focus")
    of_the_scene = ("focus",)  # each scene has its own class to look at first

    def settled(self, language: str) -> Self:
        """The example follows the page's language until it is edited, and from then on stays."""
        edited = self.table is not None or self.query is not None
        return replace(self, example=self.example or language) if edited else self

"""The cells of a text file or a sheet, before anyone knows where the table is."""

from dataclasses import dataclass
from itertools import compress, count
from typing import NamedTuple

from .notes import Note


class Line(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    cells: list[str]
    gap: int  # empty lines just above

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    def filled(self) -> list[int]:
        """The positions of the cells that hold more than spaces."""
        return list(compress(count(), map(str.strip, self.cells)))


@dataclass(frozen=True)
class Grid:
    lines: list[Line]  # none of them empty
    notes: tuple[Note, ...] = ()
    decimal: str | None = None  # the decimal mark that the format suggests
    stored: frozenset[str] = frozenset()  # cells that a workbook holds as numbers, not as text


def letters(position: int) -> str:
    """A spreadsheet's name for a column: 0 is A, and 26 is AA."""
    before, last = divmod(position, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)

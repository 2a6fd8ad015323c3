"""The cells of a text file or a sheet, before anyone knows where the table is."""

from collections.abc import Container, Iterable
from itertools import compress
from typing import NamedTuple

import pandas as pd

from .limits import Limits
from .notes import Note, excerpt

_CELLS_AT_ONCE = 100_000


class Line(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    gap: int  # empty lines just above
    packed: str  # the cells joined by NUL: a string for each would take ten times the memory

    def cells(self) -> list[str]:
        return self.packed.split("\0")

    def width(self) -> int:
        return self.packed.count("\0") + 1

    def cell(self, position: int) -> str:
        cells = self.packed.split("\0", position + 1)
        return cells[position] if position < len(cells) else ""

    def filled(self) -> dict[int, str]:
        """The cells that hold more than spaces, by position."""
        cells = self.cells()
        return dict(compress(enumerate(cells), map(str.strip, cells)))

    def excerpt(self) -> str:
        return excerpt(" ".join(self.cells()))


class Grid(NamedTuple):
    lines: list[Line]
    notes: tuple[Note, ...] = ()
    decimal: str | None = None  # the decimal mark that the format suggests
    stored: Container[str] = frozenset()  # cells that a workbook holds as numbers, not as text
    has_loose_commas: bool = False  # whether a comma inside a cell may have split it


def filled_lines(numbered_rows: Iterable[tuple[int, list[str]]], limits: Limits) -> list[Line]:
    lines: list[Line] = []
    gap = 0
    for number, cells in numbered_rows:
        filled = len(list(filter(str.strip, cells)))
        if filled:
            limits.check_shape(len(lines), filled)  # the first line may be the header
            lines.append(Line(number, gap, "\0".join(cells)))
        gap = 0 if filled else gap + 1
    return lines


def frame(lines: list[Line], positions: list[int], names: list[str]) -> pd.DataFrame:
    """The columns at `positions`, indexed by line number. Short lines are padded."""

    def picked(line: Line) -> list[str]:
        cells = line.cells()
        return [cells[at] if at < len(cells) else "" for at in positions]

    step = _CELLS_AT_ONCE // len(names)
    batches = (list(map(picked, lines[at : at + step])) for at in range(0, len(lines), step))
    table = pd.concat(pd.DataFrame(batch, columns=names, dtype="str") for batch in batches)
    return table.set_axis([line.number for line in lines])


def letters(position: int) -> str:
    """A spreadsheet's name for a column: 0 is A, and 26 is AA."""
    before, last = divmod(position, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)

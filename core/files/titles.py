"""Tell the lines above a table from the table."""

from . import headings, numerals
from .grid import Line
from .kinds import SAMPLE, is_name, numeric_columns

MOST_LINES = 20


def count(lines: list[Line]) -> int:
    """How many lines stand above the table."""
    top = lines[: MOST_LINES + SAMPLE]
    last = min(MOST_LINES, len(top) - 1)
    # A table of one column has nothing but lone cells.
    several_columns = any(len(line.filled()) > 1 for line in top[len(top) // 2 :])
    start = 0
    while several_columns and start < last and _is_caption(top[start], top[start + 1]):
        start += 1
    candidates = range(start + 1, last)
    return next((at for at in candidates if _ends_title(top[start:at], *top[at:])), start)


def _is_caption(line: Line, following: Line) -> bool:
    """Whether a line is one cell, and neither a half-filled row nor a half-filled header."""
    position, *others = line.filled()
    if others:
        return False
    if numerals.is_number(line.cell(position)):
        return not numerals.is_number(following.cell(position))
    return following.gap > 0 or list(following.filled()) != [position - 1, position]


def _ends_title(above: list[Line], line: Line, *below: Line) -> bool:
    """Whether `line` is plainly the header, although lines of several cells come before it."""
    names = line.filled()
    narrower = all(len(other.filled()) < len(names) for other in above)
    if not (narrower or line.gap) or not all(map(is_name, names.values())):
        return False
    numeric = numeric_columns(below)
    if numeric and numeric <= names.keys():
        return not any(
            numerals.is_number(other.cell(at))
            for other in above
            if not other.cell(0).rstrip().endswith((":", "："))  # as in "Year:, 2025"
            if len(other.filled()) >= len(names) or not line.gap
            for at in numeric
        )
    if any(headings.is_familiar(cell) for other in above for cell in other.cells()):
        return False
    # In "Trips, week 3" a space follows the comma, as it does in prose and not in the table.
    prose = above[0].cell(1).startswith(" ") and not line.cell(1).startswith(" ")
    familiar = sum(map(headings.is_familiar, names.values()))
    return (prose or familiar > 0) if line.gap else familiar > 1

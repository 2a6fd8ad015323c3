"""What the columns of some lines hold, and whether another line is one of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from . import headings, numerals
from .grid import Line

SAMPLE = 30  # lines that show what a column holds
_DIGIT = re.compile(r"\d")


def is_name(cell: str) -> bool:
    return not numerals.is_number(cell) and not numerals.is_missing(cell)


def numeric_columns(lines: Iterable[Line]) -> set[int]:
    """The positions at which numbers outnumber words."""
    lead: Counter[int] = Counter()
    for line in lines:
        for at, cell in line.filled().items():
            lead[at] += numerals.is_number(cell) - is_name(cell)
    return set(+lead)


def tests(lines: Sequence[Line]) -> dict[int, Callable[[str], object]]:
    """By position, whether a cell is like the column's. Free text and constants cannot tell."""
    numeric, found = numeric_columns(lines), dict[int, Callable[[str], object]]()
    for at in {at for line in lines for at in line.filled()}:
        levels = Counter(headings.key(line.cell(at)) for line in lines if line.cell(at).strip())
        if at in numeric:
            found[at] = numerals.is_number
        elif len(levels) == 1:
            continue
        elif min(levels.values()) > 1 or 3 * len(levels) <= levels.total():
            found[at] = _among(levels)
        elif all(map(_DIGIT.search, levels)):  # dates, times and codes
            found[at] = _DIGIT.search
    return found


def _among(levels: Counter[str]) -> Callable[[str], bool]:
    return lambda cell: headings.key(cell) in levels


def stands_out(line: Line, below: Sequence[Line]) -> bool:
    """Whether none of its cells is like its column, in enough columns to rule out a slip."""
    known = tests(below)
    telling = {
        at: c for at, c in line.filled().items() if at in known and not numerals.is_missing(c)
    }
    if not telling or any(known[at](cell) for at, cell in telling.items()):
        return False
    return len(telling) > 1 or (telling.keys() == known.keys() == numeric_columns(below))

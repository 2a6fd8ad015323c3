"""Guess which lines name the columns and where the data begin, and say what is doubtful."""

import re
from dataclasses import dataclass
from itertools import takewhile

from . import headings, kinds, margins, numerals, titles
from .grid import Line
from .kinds import SAMPLE, is_name, numeric_columns
from .notes import Note, doubt

MOST_LINES = 100  # above the data
_MOST_UNDER_THE_NAMES = 3
_MOST_CELLS = 5_000  # looked at
_DOCUMENT = re.compile("[,、。]|.{31}")  # too punctuated or too long for a name


@dataclass(frozen=True)
class Heading:
    """Lines are numbered as an editor shows them. Any other line above `start` is skipped."""

    names: tuple[int, ...]  # the lines whose cells are joined into the columns' names
    start: int  # the first line of data


def guess(lines: list[Line], header: bool | None, is_download: bool) -> tuple[Heading, list[Note]]:
    """A download has no title and one line of names, whatever its rows look like."""
    first, *below = lines[0 if is_download else titles.count(lines) :][:500]
    below, doubts = below[: max(SAMPLE, _MOST_CELLS // first.width())], []
    if header is None:
        header, is_plain = _is_header(first, below)
        if not is_plain:
            doubts.append(doubt("first_line", line=first.number, value=first.excerpt()))
    if not header:
        return Heading((), first.number), doubts
    under = below[: _under_count(below)]
    doubts += [doubt("more_heading", line=line.number, value=line.excerpt()) for line in under]
    # In a sorted table of two columns of words, one rare row at the top is no surprise.
    is_slight = len(under) == 1 and first.width() < 3 and not numeric_columns(below[1:SAMPLE])
    if is_download or is_slight or not under:
        return Heading((first.number,), first.number + 1), doubts
    names = (first, under[0]) if _is_continued(first, under[0]) else (first,)
    return Heading(tuple(line.number for line in names), under[-1].number + 1), doubts


def _is_header(first: Line, below: list[Line]) -> tuple[bool, bool]:
    """Whether the first line holds names, and whether it plainly does."""
    names = {at: headings.key(cell) for at, cell in first.filled().items()}
    familiar = list(map(headings.is_familiar, names.values()))
    columns = {at: [headings.key(line.cell(at)) for line in below] for at in names}
    recurs = any(name in columns[at] for at, name in names.items())
    if all(familiar) or any(is_name(first.cell(at)) for at in numeric_columns(below[:SAMPLE])):
        return True, not recurs
    if recurs:
        return False, False
    if numbers := [at for at, name in names.items() if numerals.is_number(name)]:
        return all(_is_far(names[at], columns[at]) for at in numbers), False  # years, perhaps
    if any(familiar) or kinds.stands_out(first, below[_under_count(below) :][:SAMPLE]):
        return True, True
    is_a_document = any(
        _DOCUMENT.search(name) or _shares_words(name, columns[at]) for at, name in names.items()
    )
    return not is_a_document, False


def _is_far(cell: str, column: list[str]) -> bool:
    first, *others = (numerals.exact(c, ".") or numerals.exact(c, ",") for c in (cell, *column))
    values = [value for value in others if value is not None]
    if first is None or len(values) < 3:
        return False
    low, high = min(values), max(values)
    return max(low - first, first - high) > 3 * (high - low)


def _shares_words(name: str, column: list[str]) -> bool:
    words = set(name.split())
    return len(words) > 1 and any(words.intersection(cell.split()) for cell in column[:SAMPLE])


def _under_count(below: list[Line]) -> int:
    """How many lines under the names are descriptions, units or the rest of the names."""
    top = below[:-1][:_MOST_UNDER_THE_NAMES]
    wordy = takewhile(lambda line: not any(map(numerals.is_number, line.cells())), top)
    for count in range(len(list(wordy)), 0, -1):
        data = below[count:][:SAMPLE]
        if all(
            margins.is_units(line, numeric_columns(data)) or kinds.stands_out(line, data)
            for line in below[:count]
        ):
            return count
    return 0


def _is_continued(upper: Line, lower: Line) -> bool:
    """A merged cell leaves its name in the first of its columns, or else in all of them."""
    return any(
        at > 0 and upper.cell(at).strip() in ("", upper.cell(at - 1).strip())
        for at in lower.filled()
    )

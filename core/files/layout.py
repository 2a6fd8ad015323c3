"""Find the table in a grid of cells: below any title, with or without a header."""

import re
from collections import Counter
from collections.abc import Iterable

import pandas as pd

from ..errors import InputError
from . import grid, headings, margins, numerals
from .grid import Line, letters
from .limits import Limits
from .notes import Note, excerpt, note

_MOST_TITLE_LINES = 20
_SAMPLE = 30  # lines that show what a column holds
_DOCUMENT = re.compile("[,、。]|.{31}")  # too punctuated or too long for a name


def find(
    lines: list[Line], header: bool | None, starts_as_download: bool, limits: Limits
) -> tuple[pd.DataFrame, bool, list[Note]]:
    """The table's cells by line number, whether it has a header, and what was skipped."""
    if not lines:
        raise InputError("empty_file")
    # A download has no title, units or totals, so a row that looks like one is still data.
    whole = starts_as_download and len({line.width() for line in lines}) == 1
    start = 0 if whole else _title_lines(lines)
    first, below = lines[start], lines[start + 1 :]
    if header is None:
        header = _is_header(first, below)
    body = below if header else [first, *below]
    if not body:
        raise InputError("header_only")
    body, notes = (margins.keep if whole else margins.trim)(body, _numeric_columns(body[:_SAMPLE]))
    table = [first, *body] if header else body
    positions = _filled_columns(table, width=first.width())
    limits.check_shape(len(body), len(positions))

    if start:
        notes.append(note("title_skipped", count=start, value=lines[0].excerpt()))
    if empty := sum(line.gap for line in table[1:]):
        notes.append(note("empty_rows_skipped", count=empty))
    if empty := first.width() - len(positions):
        notes.append(note("empty_columns_skipped", count=empty))
    if short := [line.number for line in body if line.width() <= positions[-1]]:
        notes.append(note("short_rows", count=len(short), line=short[0]))
    typed = [" ".join(first.cell(at).split()) if header else "" for at in positions]
    names = _unique([name or letters(at) for name, at in zip(typed, positions, strict=True)])
    if header and (new := [name for name, old in zip(names, typed, strict=True) if name != old]):
        notes.append(note("columns_named", count=len(new), names=excerpt(", ".join(new))))
    return grid.frame(body, positions, names), header, notes


def _filled_columns(table: list[Line], width: int) -> list[int]:
    positions: set[int] = set()
    for line in table:
        if len(positions) == width >= line.width():  # the usual line has nothing new to show
            continue
        filled = line.filled()
        if (last := max(filled)) >= width:
            value = excerpt(filled[last])
            raise InputError(
                "row_too_long", line=line.number, found=last + 1, expected=width, value=value
            )
        positions.update(filled)
    return sorted(positions)


def _title_lines(lines: list[Line]) -> int:
    """How many lines stand above the table."""
    top = lines[: _MOST_TITLE_LINES + _SAMPLE]
    last = min(_MOST_TITLE_LINES, len(top) - 1)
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
    if not (narrower or line.gap) or not all(map(_is_name, names.values())):
        return False
    numeric = _numeric_columns(below)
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


def _is_header(first: Line, below: list[Line]) -> bool:
    names = {at: headings.key(cell) for at, cell in first.filled().items()}
    familiar = list(map(headings.is_familiar, names.values()))
    if all(familiar) or any(_is_name(first.cell(at)) for at in _numeric_columns(below[:_SAMPLE])):
        return True
    recurs = (
        names.get(at) == headings.key(cell)
        for line in below[:500]
        for at, cell in line.filled().items()
    )
    if any(map(numerals.is_number, first.cells())) or any(recurs):
        return False
    return any(familiar) or not any(map(_DOCUMENT.search, names.values()))


def _is_name(cell: str) -> bool:
    return not numerals.is_number(cell) and not numerals.is_missing(cell)


def _numeric_columns(lines: Iterable[Line]) -> set[int]:
    """The positions at which numbers outnumber words."""
    lead: Counter[int] = Counter()
    for line in lines:
        for at, cell in line.filled().items():
            lead[at] += numerals.is_number(cell) - _is_name(cell)
    return set(+lead)


def _unique(names: list[str]) -> list[str]:
    taken, seen, result = set(names), set(), []
    for name in names:
        unique, copy = name, 1
        while unique in seen or (copy > 1 and unique in taken):
            copy += 1
            unique = f"{name} ({copy})"
        seen.add(unique)
        result.append(unique)
    return result

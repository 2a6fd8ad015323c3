"""Find the table in a grid of cells: below any title, with or without a header."""

from collections import Counter
from dataclasses import dataclass

from ..errors import InputError
from . import headings, limits, margins, numerals
from .grid import Line, letters
from .notes import Note, excerpt, note

_MOST_TITLE_LINES = 20
_SAMPLE = 30  # lines that show what a column holds
_LONGEST_NAME = 30  # characters; a longer cell is more likely a document


@dataclass(frozen=True)
class Layout:
    names: list[str]
    positions: list[int]  # where each named column is in a line
    body: list[Line]
    header: bool
    notes: list[Note]


def find(lines: list[Line], header: bool | None, starts_as_download: bool) -> Layout:
    if not lines:
        raise InputError("empty_file")
    # A download has no title, units or totals, so a row that looks like one is still data.
    whole = starts_as_download and len({len(line.cells) for line in lines}) == 1
    start = 0 if whole else _title_lines(lines)
    title, lines = lines[:start], lines[start:]
    first = lines[0]
    if header is None:
        header = _is_header(first, lines[1:])
    body = lines[1:] if header else lines
    if not body:
        raise InputError("header_only")
    numeric = _numeric_columns(body[:_SAMPLE])
    body, notes = margins.keep(body, numeric) if whole else margins.trim(body, numeric)
    lines = [first, *body] if header else body
    used: set[int] = set()
    for line in lines:
        filled = line.filled()
        if filled[-1] >= len(first.cells):
            raise InputError(
                "row_too_long",
                line=line.number,
                found=filled[-1] + 1,
                expected=len(first.cells),
                value=excerpt(line.cells[filled[-1]]),
            )
        used.update(filled)
    limits.check_shape(len(body), len(used))

    positions = sorted(used)
    if title:
        words = " ".join(title[0].cells)
        notes.append(note("title_skipped", count=len(title), value=excerpt(words)))
    if empty := sum(line.gap for line in lines[1:]):
        notes.append(note("empty_rows_skipped", count=empty))
    if empty := len(first.cells) - len(used):
        notes.append(note("empty_columns_skipped", count=empty))
    if short := [line.number for line in body if len(line.cells) <= positions[-1]]:
        notes.append(note("short_rows", count=len(short), line=short[0]))
    typed = [" ".join(first.cells[at].split()) if header else "" for at in positions]
    names = _unique([name or letters(at) for name, at in zip(typed, positions, strict=True)])
    if header and (new := [name for name, old in zip(names, typed, strict=True) if name != old]):
        notes.append(note("columns_named", count=len(new), names=excerpt(", ".join(new))))
    return Layout(names, positions, body, header, notes)


def _title_lines(lines: list[Line]) -> int:
    """How many lines stand above the table."""
    top = lines[: _MOST_TITLE_LINES + _SAMPLE]
    last = min(_MOST_TITLE_LINES, len(top) - 1)
    # A table of one column has nothing but lone cells.
    several_columns = any(len(line.filled()) > 1 for line in top[len(top) // 2 :])
    start = 0
    while several_columns and start < last and _is_caption(top[start], top[start + 1]):
        start += 1
    for candidate in range(start + 1, last):
        if _ends_title(top[start:candidate], top[candidate], top[candidate + 1 :]):
            return candidate
    return start


def _is_caption(line: Line, following: Line) -> bool:
    """Whether a line is one cell, and neither a half-filled row nor a half-filled header."""
    position, *others = line.filled()
    if others:
        return False
    if numerals.is_number(line.cells[position]):
        return not numerals.is_number(following.cell(position))
    return following.gap > 0 or following.filled() != [position - 1, position]


def _ends_title(above: list[Line], line: Line, below: list[Line]) -> bool:
    """Whether `line` is plainly the header, although lines of several cells come before it."""
    width = len(line.filled())
    narrower = all(len(other.filled()) < width for other in above)
    if not (narrower or line.gap) or not all(_is_name(line.cells[at]) for at in line.filled()):
        return False
    numeric = _numeric_columns(below)
    if numeric and numeric <= set(line.filled()):
        return not any(
            numerals.is_number(other.cell(at))
            for other in above
            if not other.cells[0].rstrip().endswith((":", "："))  # as in "Year:, 2025"
            for at in numeric
            if len(other.filled()) >= width or not line.gap
        )
    if any(headings.is_familiar(cell) for other in above for cell in other.cells):
        return False
    # In "Trips, week 3" a space follows the comma, as it does in prose and not in the table.
    prose = above[0].cell(1).startswith(" ") and not line.cell(1).startswith(" ")
    familiar = sum(map(headings.is_familiar, line.cells))
    return (prose or familiar > 0) if line.gap else familiar > 1


def _is_header(first: Line, below: list[Line]) -> bool:
    numeric = _numeric_columns(below[:_SAMPLE])
    if any(_is_name(first.cell(at)) for at in numeric):
        return True
    filled = first.filled()
    if all(headings.is_familiar(first.cells[at]) for at in filled):
        return True
    if any(numerals.is_number(first.cells[at]) for at in filled):
        return False
    names = {at: headings.key(first.cells[at]) for at in filled[:_SAMPLE]}
    if any(
        name == headings.key(line.cell(at)) for line in below[:500] for at, name in names.items()
    ):
        return False
    return any(map(headings.is_familiar, names.values())) or not any(
        len(name) > _LONGEST_NAME or any(mark in name for mark in ",、。")
        for name in names.values()
    )


def _is_name(cell: str) -> bool:
    return not numerals.is_number(cell) and not numerals.is_missing(cell)


def _numeric_columns(lines: list[Line]) -> set[int]:
    """The positions at which numbers outnumber words."""
    lead: Counter[int] = Counter()
    for line in lines:
        for at in line.filled():
            lead[at] += numerals.is_number(line.cells[at]) - _is_name(line.cells[at])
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

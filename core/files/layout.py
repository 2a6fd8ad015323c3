"""Cut the table out of a grid of cells, and name its columns."""

from bisect import bisect_left
from dataclasses import dataclass

import pandas as pd

from ..errors import InputError
from . import grid, margins, preamble
from .grid import Grid, Line, letters
from .kinds import SAMPLE, numeric_columns
from .limits import Limits
from .notes import Note, doubt, excerpt, note
from .preamble import Heading

_SHOWN_ROWS = 5


@dataclass(frozen=True)
class Top:
    """How a file begins, and what was made of that."""

    heading: Heading
    lines: dict[int, list[str]]  # by number: all above the data, and the first rows
    doubts: tuple[Note, ...] = ()
    has_unnamed_first: bool = False  # R and pandas put the rows' names there


def find(
    read: Grid, header: bool | None, heading: Heading | None, is_download: bool, limits: Limits
) -> tuple[pd.DataFrame, Top, list[Note]]:
    """The table's cells by line number, how the file begins, and what was skipped."""
    top = glance(read, header, heading, is_download)
    above = [line for line in read.lines[: preamble.MOST_LINES] if line.number < top.heading.start]
    naming = [line for line in above if line.number in top.heading.names]
    if not (body := read.lines[len(above) :]):
        raise InputError("header_only")
    doubts = list(top.doubts)
    if _lacks_first_name(naming, body, read.has_loose_commas):
        naming = [naming[0]._replace(packed="\0" + naming[0].packed)]
        doubts.append(doubt("row_names", value=excerpt(body[0].cell(0))))
    numeric = numeric_columns(body[:SAMPLE])
    whole = _is_whole(read, is_download)
    body, notes = (margins.keep if whole else margins.trim)(body, numeric)
    table = [*naming, *body]
    width = max(line.width() for line in naming or body[:1])
    positions = _filled_columns(table, width)
    limits.check_shape(len(body), len(positions))

    notes += _skipped(above, table[0].number, top.heading, numeric)
    if empty := sum(line.gap for line in table[1:]):
        notes.append(note("empty_rows_skipped", count=empty))
    if empty := width - len(positions):
        notes.append(note("empty_columns_skipped", count=empty))
    if short := [line.number for line in body if line.width() <= positions[-1]]:
        notes.append(note("short_rows", count=len(short), line=short[0]))
    typed = _names(naming, positions)
    names = _unique([name or letters(at) for name, at in zip(typed, positions, strict=True)])
    if naming and (new := [name for name, old in zip(names, typed, strict=True) if name != old]):
        notes.append(note("columns_named", count=len(new), names=excerpt(", ".join(new))))

    # A title may stand beside the table, in a column that the table does not have.
    shown = {line.number: [line.excerpt()] for line in above}
    for line in (
        *(x for x in above if x.number > table[0].number),
        *table[: len(naming) + _SHOWN_ROWS],
    ):
        shown[line.number] = [line.cell(at) for at in positions]
    top = Top(top.heading, shown, tuple(doubts), bool(naming) and not typed[0])
    return grid.frame(body, positions, names), top, notes


def glance(read: Grid, header: bool | None, heading: Heading | None, is_download: bool) -> Top:
    """The first lines as they were split, even if no table can be made of them."""
    if not read.lines:
        raise InputError("empty_file")
    guessed, doubts = preamble.guess(read.lines, header, _is_whole(read, is_download))
    heading = heading or guessed
    start = bisect_left(read.lines, heading.start, key=lambda line: line.number)
    if start > preamble.MOST_LINES:
        raise InputError("heading_too_long", limit=preamble.MOST_LINES)
    lines = {line.number: line.cells() for line in read.lines[: start + _SHOWN_ROWS]}
    return Top(heading, lines, tuple(doubts))


def _is_whole(read: Grid, is_download: bool) -> bool:
    """A download has no title, units or totals, so a row that looks like one is still data."""
    return is_download and len({line.width() for line in read.lines}) == 1


def _lacks_first_name(naming: list[Line], body: list[Line], has_loose_commas: bool) -> bool:
    """R's `write.table` gives each row a name, and their column none."""
    sample = body[:SAMPLE]
    if len(naming) != 1 or any(line.width() != naming[0].width() + 1 for line in sample):
        return False
    firsts = {line.cell(0).strip() for line in sample} - {""}
    if len(firsts) < len(sample) or not any(line.cells()[-1].strip() for line in sample):
        return False
    # A list of words, or a decimal comma, would also give each row a cell too many.
    return not has_loose_commas or min(numeric_columns(sample), default=0) > 0


def _skipped(above: list[Line], first: int, heading: Heading, numeric: set[int]) -> list[Note]:
    title = [line for line in above if line.number < first]
    notes = [note("title_skipped", count=len(title), value=title[0].excerpt())] if title else []
    for line in above[len(title) :]:
        if line.number in heading.names:
            continue
        if margins.is_units(line, numeric):
            notes.append(note("units_skipped", line=line.number, value=line.excerpt()))
        else:
            notes.append(note("heading_skipped", line=line.number, value=line.excerpt()))
    return notes


def _names(naming: list[Line], positions: list[int]) -> list[str]:
    """Read downwards. An empty cell above a name belongs to the merged cell on its left."""
    names: list[str] = []
    left = [""] * len(naming)
    for at in positions:
        parts = [" ".join(line.cell(at).split()) for line in naming]
        for level in range(len(parts) - 1):
            if any(parts[level + 1 :]) and any(left[level + 1 :]):
                parts[level] = parts[level] or left[level]
        names.append(" ".join(dict.fromkeys(filter(None, parts))))
        left = parts
    return names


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

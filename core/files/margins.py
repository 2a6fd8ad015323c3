"""Lines among the numbers that are not observations: units above, totals and footnotes below."""

import math
import re
from statistics import fmean

from . import headings, numerals
from .grid import Line
from .notes import Note, note

_MOST_LINES_BELOW = 20
_COLUMNS_ADDED_UP = 3  # enough to rule out a coincidence
_TOTALS = frozenset(
    {"total", "totals", "grand total", "sum", "mean", "average", "avg"}
    | {"合計", "総計", "計", "平均", "平均値", "平均点"}
)
_SUMMARIES = _TOTALS | frozenset(
    {"median", "min", "minimum", "max", "maximum", "中央値", "最小", "最小値", "最大", "最大値"}
    | {"count", "n", "sd", "stdev", "standard deviation", "variance", "人数", "標準偏差", "分散"}
)
_FOOTNOTE = re.compile(r"※|[*†#] |\(?(notes?|sources?|注|出典|出所|資料|備考) ?\d?[:)]")
_BRACKETED = re.compile(r"[(\[](.*)[)\]]")


def trim(body: list[Line], numeric: set[int]) -> tuple[list[Line], list[Note]]:
    """Without the lines at its end. `numeric` holds the positions of the columns of numbers."""
    if not numeric:
        return body, []
    end = len(body)
    while end > max(len(body) - _MOST_LINES_BELOW, 2) and (
        _label(body[end - 1]) in _SUMMARIES or _is_footnote(body[end - 1], numeric)
    ):
        end -= 1
    # Max is also a name, and "average" a grade, so a label alone does not end the table.
    for at, line in enumerate(body[end:], end):
        if _ends_table(body[:at], line, numeric):
            told = note("end_skipped", count=len(body) - at, line=line.number, value=line.excerpt())
            return body[:at], [told]
    if _is_lone_total(body[:-1], body[-1]):
        return body, [note("total_kept", line=body[-1].number, value=body[-1].excerpt())]
    return body, []


def keep(body: list[Line], numeric: set[int]) -> tuple[list[Line], list[Note]]:
    """Skip nothing, but point to the lines that another file would lose."""
    doubts = [found.details for found in trim(body, numeric)[1]]
    if len(body) > 1 and is_units(body[0], numeric):
        doubts.insert(0, {"line": body[0].number, "value": body[0].excerpt()})
    return body, [note("margin_kept", line=d["line"], value=d["value"]) for d in doubts]


def is_units(line: Line, numeric: set[int]) -> bool:
    def is_unit(at: int) -> bool:
        cell = headings.key(line.cell(at))
        if bracketed := _BRACKETED.fullmatch(cell):
            return not numerals.is_number(bracketed[1])
        return at in numeric and not numerals.is_missing(cell) and not re.search(r"\b\d", cell)

    return not numeric.isdisjoint(line.filled()) and all(map(is_unit, line.filled()))


def _is_footnote(line: Line, numeric: set[int]) -> bool:
    if any(numerals.is_number(line.cell(at)) for at in numeric):
        return False
    set_apart = line.gap > 0 and max(line.filled()) == 0 and not numerals.is_missing(line.cell(0))
    return set_apart or bool(_FOOTNOTE.match(_label(line) + ":"))


def _ends_table(above: list[Line], line: Line, numeric: set[int]) -> bool:
    if _is_footnote(line, numeric) or min(line.filled()) in numeric:
        return True
    columns = [at for at in sorted(numeric) if numerals.is_number(line.cell(at))]
    return bool(columns and _is_lone_total(above, line)) and all(
        _sums_up(line.cell(at), [other.cell(at) for other in above])
        for at in columns[:_COLUMNS_ADDED_UP]
    )


def _sums_up(cell: str, column: list[str]) -> bool:
    """Whether a cell is the sum or the mean of a column, to the digits that it shows."""
    for mark in numerals.MARKS:
        if (shown := numerals.exact(cell, mark)) is None:
            continue
        values = [float(v) for other in column if (v := numerals.exact(other, mark)) is not None]
        results = [math.fsum(values), fmean(values)] if values else []
        if "%" in numerals.plain(cell):
            results += [100 * result for result in results]
        # Capped, or any 0 or 1 would pass for the rounded mean of a column of outcomes.
        rounding = min(0.5 * 10.0 ** int(shown.as_tuple().exponent), abs(float(shown)) / 20)
        if any(math.isclose(shown, result, abs_tol=rounding) for result in results):
            return True
    return False


def _is_lone_total(above: list[Line], line: Line) -> bool:
    label = _label(line)
    return label in _TOTALS and all(_label(other) != label for other in reversed(above))


def _label(line: Line) -> str:
    return headings.key(line.cell(min(line.filled()))).rstrip(":.")

"""Turn columns of numerals into numbers, and tell what was reinterpreted on the way."""

import re

import numpy as np
import pandas as pd

from ..errors import InputError
from ..text import label_key as key
from . import numerals, recoding
from .grid import Grid
from .notes import Note, excerpt, note

_HABITS = ("decimal_comma", "thousands_separator", "read_as_missing")
_NUMBER_LIKE = "[0-9]|^[-+]?(?:[iI][nN][fF]|[iI]nfinity|∞)$"
_MOST_EXCUSES = 5


def convert(
    cells: pd.DataFrame, grid: Grid, decimal: str | None, meanings: recoding.Meanings
) -> tuple[pd.DataFrame, list[Note]]:
    """Columns of numbers as numbers, and the others as text. `cells` is indexed by line."""
    columns = {
        name: _Column(cells[name], grid, decimal, recoding.real(meanings.get(name, {})))
        for name in cells.columns
    }
    # A column that can be read only one way shows how its neighbours were written.
    shown = {column.marks[0] for column in columns.values() if len(column.marks) == 1}
    usual = shown.pop() if len(shown) == 1 else grid.decimal
    read, notes = {}, dict[tuple[str, str], Note]()
    for name in cells.columns:
        column = columns.pop(name)
        read[name] = column.as_numbers(usual) if column.marks else column.as_text()
        for told in column.notes:  # a habit of the whole file is told once
            notes.setdefault((told.code, "" if told.code in _HABITS else name), told)
    return pd.DataFrame(read, copy=False), list(notes.values())


class _Column:
    def __init__(
        self, typed: "pd.Series[str]", grid: Grid, decimal: str | None, real: set[str]
    ) -> None:
        self.typed = typed
        self.notes: list[Note] = []
        cells = typed.str.strip().str.slice(0, numerals.LONGEST + 1)
        if not cells.str.isascii().all():
            cells = cells.map(numerals.plain)
        self.missing = cells.str.lower().isin(numerals.NO_NUMBER - real)
        self.missing |= _excuses(cells.mask(self.missing), real)
        self.stored = typed.map(grid.stored.__contains__) if grid.stored else typed.isna()
        self.digits = _without_shared_unit(cells.mask(self.missing))
        short = cells.str.len() <= numerals.LONGEST
        self.readable = {
            mark: (self.digits.str.fullmatch(numerals.PATTERNS[mark]) & short) | self.stored
            for mark in ([decimal] if decimal else numerals.MARKS)
        }
        # The decimal marks with which the whole column is numbers.
        self.marks = [
            m for m, ok in self.readable.items() if ok.any() and (ok | self.missing).all()
        ]

    def as_text(self) -> "pd.Series[str]":
        numbers = max(self.readable.values(), key=np.count_nonzero)
        stray = ~numbers & ~self.missing
        if 0 < stray.sum() <= numbers.sum():
            self.notes.append(note("kept_as_text", line=_first(stray), **self._example(stray)))
        words = self.typed.str.strip()
        return words.mask(words == "")

    def as_numbers(self, usual_mark: str | None) -> "pd.Series[float] | pd.Series[int]":
        mark = self.marks[0] if len(self.marks) == 1 else usual_mark
        if mark is None and (unclear := self._holding(".,")).any():
            raise InputError("ambiguous_number", line=_first(unclear), **self._example(unclear))
        grouping = numerals.GROUPING[mark or "."]
        digits = self.digits.str.replace(f"[{grouping}]", "", regex=True).str.replace(",", ".")
        values = digits.mask(self.stored, self.digits).astype("float64[pyarrow]").astype(float)
        reinterpreted = {
            "decimal_comma": self._holding(",") & (mark == ","),
            "thousands_separator": self._holding(grouping),
            "unit_ignored": ~self.missing & _has_unit(self.typed[_first(~self.missing)]),
        }
        for code, rows in reinterpreted.items():
            if rows.any():
                number = f"{values[_first(rows)]:.15g}"
                self.notes.append(note(code, number=number, **self._example(rows)))
        if (marked := self.missing & (self.typed.str.strip() != "")).any():
            self.notes.append(note("read_as_missing", **self._example(marked)))
        whole = ((values.abs() < 2**53) & (values == values.round())).all()
        return values.astype("int64") if whole else values

    def _holding(self, characters: str) -> "pd.Series[bool]":
        return self.digits.str.contains(f"[{characters}]") & ~self.stored

    def _example(self, rows: "pd.Series[bool]") -> dict[str, object]:
        return {"column": self.typed.name, "value": excerpt(self.typed[_first(rows)])}


def _excuses(cells: "pd.Series[str]", real: set[str]) -> "pd.Series[bool]":
    """A few words among many numbers, such as "absent", say why there is no number."""
    is_word = cells.notna() & ~cells.str.contains(_NUMBER_LIKE)
    if not 0 < 2 * is_word.sum() < cells.count():
        return is_word & False
    words = set(map(key, cells[is_word].unique()[: 10 * _MOST_EXCUSES]))
    return is_word & (len(words) <= _MOST_EXCUSES and not words & real)


def _without_shared_unit(cells: "pd.Series[str]") -> "pd.Series[str]":
    written = cells.dropna()
    unit = numerals.UNIT.search(written.iloc[0]) if len(written) else None
    if unit is None or not written.str.contains(unit[0], regex=False).all():
        return cells
    edge = re.escape(unit[0])
    return cells.str.replace(f"^([-+]?){edge} ?| ?{edge}$", r"\1", regex=True)


def _has_unit(cell: str) -> bool:
    return numerals.UNIT.search(numerals.plain(cell)) is not None


def _first(rows: "pd.Series[bool]") -> int:
    """The line of the first row that is chosen."""
    return int(rows[rows].index[0])

"""Read columns of numbers as people write them: 1,234.5 and 1.234,5 and １２ and −3."""

import re
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..errors import InputError
from .grid import Grid
from .notes import Note, excerpt, note

MARKS = (".", ",")
NO_ANSWER = frozenset(
    {"", "na", "n/a", "n.a.", "nan", "<na>", "null", "?"}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)
# Among words these may be answers: no treatment, a negative test.
_NO_NUMBER = NO_ANSWER | {"none", "-", "--", "—", "―", "ー", ".", "欠損", "不明"}
# Not NFKC, which would read 10² as 102 and leave the true minus sign alone.
_PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
    | dict(zip("−–‐’￥\u00a0\u2009\u202f\u3000", "---'¥    ", strict=True))
)
_GROUPING = {".": ", '", ",": ". '"}  # what may separate thousands, by decimal mark
_UNIT = re.compile(r"[%$€£¥円]")
_LONGEST = 50  # characters


def _pattern(mark: str) -> str:
    grouped = "|".join(f"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+" for group in _GROUPING[mark])
    digits = f"(?:(?:[0-9]+|{grouped})(?:[{mark}][0-9]*)?|[{mark}][0-9]+)"
    return f"(?:[-+]?{digits}(?:[eE][-+]?0*(?:[12]?[0-9]{{1,2}}))?)"


_PATTERNS = {mark: _pattern(mark) for mark in MARKS}
_ANY_NUMBER = re.compile("|".join(_PATTERNS.values()))


def plain(cell: str) -> str:
    return (cell if cell.isascii() else cell.translate(_PLAIN)).strip()


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST and bool(_ANY_NUMBER.fullmatch(_without_unit(plain(cell))))


def exact(cell: str, mark: str) -> Decimal | None:
    """One cell's number with the digits that it shows, if it has one with this decimal mark."""
    digits = _without_unit(plain(cell))
    if len(cell) > _LONGEST or not re.fullmatch(_PATTERNS[mark], digits):
        return None
    return Decimal(re.sub(f"[{_GROUPING[mark]}]", "", digits).replace(",", "."))


def is_missing(cell: str) -> bool:
    return plain(cell).lower() in _NO_NUMBER


def _without_unit(cell: str) -> str:
    return _UNIT.sub("", cell, count=1).strip()


@dataclass(frozen=True, eq=False)
class _Column:
    """Each distinct cell of a column, and what it could be."""

    name: str
    codes: NDArray[np.intp]  # which of the distinct cells each row holds
    typed: "pd.Series[str]"
    cells: "pd.Series[str]"  # in plain characters, without the unit
    unit: str
    missing: NDArray[np.bool_]
    stored: NDArray[np.bool_]
    readable: dict[str, NDArray[np.bool_]]  # by decimal mark

    def marks(self) -> list[str]:
        """The decimal marks with which the whole column is numbers."""
        if self.missing.all():
            return []
        return [mark for mark, ok in self.readable.items() if (ok | self.missing).all()]

    def holding(self, characters: str) -> NDArray[np.bool_]:
        found = self.cells.str.contains(f"[{characters}]").to_numpy(dtype=bool)
        return found & ~self.missing & ~self.stored

    def example(self, chosen: NDArray[np.bool_]) -> str:
        return excerpt(self.typed.iloc[int(chosen.argmax())])

    def first_row(self, chosen: NDArray[np.bool_]) -> int:
        return int(chosen[self.codes].argmax())

    def rows(self, chosen: NDArray[np.bool_]) -> int:
        return int(chosen[self.codes].sum())


def convert(
    cells: pd.DataFrame, lines: list[int], grid: Grid, decimal: str | None
) -> tuple[pd.DataFrame, list[Note]]:
    """Columns of numbers as numbers, and the others as text. `lines` places each row."""
    columns = [_survey(name, cells[name], grid.stored, decimal) for name in cells.columns]
    # A column that can be read only one way shows how its neighbours were written.
    shown = {marks[0] for column in columns if len(marks := column.marks()) == 1}
    usual = shown.pop() if len(shown) == 1 else grid.decimal
    typed: dict[str, object] = {}
    notes: list[Note] = []
    for column in columns:
        marks = column.marks()
        if not marks:
            words = column.typed.str.strip()
            typed[column.name] = words.mask(words == "").array.take(column.codes)
            notes += _stray_value(column, lines)
            continue
        if len(marks) > 1 and usual is None and (unclear := column.holding(".,")).any():
            line, value = lines[column.first_row(unclear)], column.example(unclear)
            raise InputError("ambiguous_number", column=column.name, line=line, value=value)
        mark = marks[0] if len(marks) == 1 else usual or "."
        values = _values(column, mark)
        notes += _reinterpreted(column, mark, values)
        whole = (np.abs(values) < 2**53).all() and (values == values.round()).all()
        typed[column.name] = (values.astype(np.int64) if whole else values)[column.codes]
    return pd.DataFrame(typed, copy=False), _one_example_each(notes)


def _survey(
    name: str, column: "pd.Series[str]", stored: frozenset[str], mark: str | None
) -> _Column:
    codes, distinct = column.factorize()
    typed = pd.Series(distinct, dtype="str")
    cells = typed.str.strip().str.slice(0, _LONGEST + 1)
    if not cells.str.isascii().all():
        cells = cells.map(plain)
    missing = cells.str.lower().isin(_NO_NUMBER).to_numpy(dtype=bool)
    short = (cells.str.len() <= _LONGEST).to_numpy(dtype=bool)
    found = _UNIT.search(cells.iloc[int(missing.argmin())])
    unit = found[0] if found else ""
    if unit and (cells.str.contains(unit, regex=False) | missing).all():
        edge = re.escape(unit)
        cells = cells.str.replace(f"^([-+]?){edge} ?| ?{edge}$", r"\1", regex=True)
    else:
        unit = ""
    held = np.zeros(len(typed), dtype=bool)
    if stored:
        held = np.array([cell in stored for cell in typed.tolist()])
    readable = {
        candidate: (cells.str.fullmatch(_PATTERNS[candidate]).to_numpy(dtype=bool) & short) | held
        for candidate in ([mark] if mark else MARKS)
    }
    return _Column(name, codes, typed, cells, unit, missing, held, readable)


def _values(column: _Column, mark: str) -> NDArray[np.float64]:
    digits = column.cells.str.replace(f"[{_GROUPING[mark]}]", "", regex=True)
    digits = digits.str.replace(",", ".").mask(column.stored, column.cells)
    return np.asarray(digits.mask(column.missing).astype("float64[pyarrow]"), dtype=np.float64)


def _reinterpreted(column: _Column, mark: str, values: NDArray[np.float64]) -> list[Note]:
    def example(chosen: NDArray[np.bool_]) -> dict[str, object]:
        number = f"{values[chosen.argmax()]:.15g}"
        return {"column": column.name, "value": column.example(chosen), "number": number}

    notes = []
    if mark == "," and (commas := column.holding(",")).any():
        notes.append(note("decimal_comma", **example(commas)))
    if (grouped := column.holding(_GROUPING[mark])).any():
        notes.append(note("thousands_separator", **example(grouped)))
    if column.unit:
        notes.append(note("unit_ignored", **example(~column.missing)))
    if (marked := column.missing & (column.cells != "").to_numpy(dtype=bool)).any():
        notes.append(note("read_as_missing", column=column.name, value=column.example(marked)))
    return notes


def _stray_value(column: _Column, lines: list[int]) -> list[Note]:
    """Why a column that is mostly numbers stays text."""
    numbers = max(column.readable.values(), key=column.rows)
    stray = ~numbers & ~column.missing
    if not 0 < column.rows(stray) <= column.rows(numbers):
        return []
    line = lines[column.first_row(stray)]
    return [note("kept_as_text", column=column.name, line=line, value=column.example(stray))]


def _one_example_each(notes: list[Note]) -> list[Note]:
    """A habit of the whole file is told once, and a change to one column for each."""
    habits = ("decimal_comma", "thousands_separator", "read_as_missing")
    first: dict[tuple[str, object], Note] = {}
    for each in notes:
        first.setdefault((each.code, each.code in habits or each.details["column"]), each)
    return list(first.values())

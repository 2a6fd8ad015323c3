"""Read an uploaded file as a table. `docs/files.md` describes what is accepted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import pandas as pd
import pyarrow as pa

from . import export
from .corpus import MAX_CLASSES
from .errors import InputError
from .files import conversion, decoding, delimited, layout, numerals, recoding, workbook
from .files.decoding import ENCODINGS
from .files.grid import Grid
from .files.layout import Top
from .files.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_INDICATORS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    WIDEST,
    Limits,
)
from .files.notes import Note
from .files.preamble import Heading
from .files.recoding import Meanings

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CELLS",
    "MAX_CLASSES",
    "MAX_COLUMNS",
    "MAX_INDICATORS",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "Heading",
    "Limits",
    "Note",
    "Table",
    "Top",
    "glance",
    "load",
    "read",
    "sheets",
]


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame  # numbers as numbers, text without surrounding spaces
    cells: pd.DataFrame  # the same shape, every cell as it was typed or recoded
    header: bool
    encoding: str | None  # None for a workbook
    sheets: tuple[str, ...]
    sheet: str | None
    notes: tuple[Note, ...]
    top: Top | None = None  # None unless it was cut out of a file
    typed: pd.DataFrame | None = field(default=None, repr=False)  # the cells before recoding
    meanings: Meanings = field(default_factory=dict)
    folded: dict[str, "pd.Series[Any]"] = field(default_factory=dict, repr=False)  # a cache

    def keeping(self, columns: Sequence[str]) -> Self:
        return replace(self, frame=self.frame[list(columns)], cells=self.cells[list(columns)])


def read(
    data: bytes,
    name: str,
    header: bool = True,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
) -> pd.DataFrame:
    """The table in a file, numbers as numbers. `load` also tells how it was read."""
    return load(data, name, header, sheet=sheet, encoding=encoding, decimal=decimal).frame


def load(
    data: bytes,
    name: str,
    header: bool | None = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
    heading: Heading | None = None,
    meanings: Meanings | None = None,
    limits: Limits = WIDEST,
) -> Table:
    """Whatever is left as None is worked out from the file."""
    if decimal is not None and decimal not in numerals.MARKS:
        raise InputError("unknown_decimal_mark", value=decimal)
    grid, encoding, names, sheet = _split(data, name, sheet, encoding, limits)
    typed, top, skipped = layout.find(
        grid, header, heading, export.starts_as_download(data), limits
    )
    cells = recoding.apply(typed, meanings := meanings or {})
    frame, reinterpreted = conversion.convert(cells, grid, decimal, meanings)
    frame.index = cells.index = typed.index = pd.RangeIndex(len(cells))
    pa.default_memory_pool().release_unused()  # or it keeps the working copies' memory
    notes, header = (*grid.notes, *skipped, *reinterpreted), bool(top.heading.names)
    return Table(frame, cells, header, encoding, names, sheet, notes, top, typed, meanings)


def glance(
    data: bytes,
    name: str,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    heading: Heading | None = None,
    limits: Limits = WIDEST,
) -> Top:
    """The first lines, to choose a heading from when `load` finds no table under its own."""
    grid, *_ = _split(data, name, sheet, encoding, limits)
    return layout.glance(grid, None, heading, export.starts_as_download(data))


def sheets(data: bytes, name: str, *, limits: Limits = WIDEST) -> tuple[str, ...]:
    """The sheets to choose from, even when `load` refuses one. A text file has none."""
    limits.check_file(len(data))
    return workbook.sheets(data, limits) if workbook.is_workbook(data, name) else ()


def _split(
    data: bytes, name: str, sheet: str | None, encoding: str | None, limits: Limits
) -> tuple[Grid, str | None, tuple[str, ...], str | None]:
    """The cells, the encoding, every sheet's name, and that of the one which was read."""
    limits.check_file(len(data))
    if workbook.is_workbook(data, name):
        grid, names, sheet = workbook.read(data, sheet, limits)
        return grid, None, names, sheet
    encoding = encoding or decoding.detect(data)
    return delimited.split(decoding.lines(data, encoding, limits), limits), encoding, (), None

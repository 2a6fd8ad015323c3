"""Read an uploaded file as a table. `docs/files.md` describes what is accepted."""

from dataclasses import dataclass

import pandas as pd
import pyarrow as pa

from . import export
from .corpus import MAX_CLASSES
from .errors import InputError
from .files import conversion, decoding, delimited, layout, numerals, workbook
from .files.decoding import ENCODINGS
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

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CELLS",
    "MAX_CLASSES",
    "MAX_COLUMNS",
    "MAX_INDICATORS",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "Limits",
    "Note",
    "Table",
    "load",
    "read",
    "sheets",
]


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame  # numbers as numbers, text without surrounding spaces
    cells: pd.DataFrame  # the same shape, every cell as it was typed
    header: bool
    encoding: str | None  # None for a workbook
    sheets: tuple[str, ...]
    sheet: str | None
    notes: tuple[Note, ...]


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
    limits: Limits = WIDEST,
) -> Table:
    """Whatever is left as None is worked out from the file."""
    limits.check_file(len(data))
    if decimal is not None and decimal not in numerals.MARKS:
        raise InputError("unknown_decimal_mark", value=decimal)
    if workbook.is_workbook(data, name):
        grid, names, sheet = workbook.read(data, sheet, limits)
        encoding = None
    else:
        encoding = encoding or decoding.detect(data)
        grid = delimited.split(decoding.lines(data, encoding, limits), limits)
        names, sheet = (), None
    is_download = export.starts_as_download(data)
    cells, header, skipped = layout.find(grid.lines, header, is_download, limits)
    frame, reinterpreted = conversion.convert(cells, grid, decimal)
    frame.index = cells.index = pd.RangeIndex(len(cells))
    pa.default_memory_pool().release_unused()  # or it keeps the working copies' memory
    notes = (*grid.notes, *skipped, *reinterpreted)
    return Table(frame, cells, header, encoding, names, sheet, notes)


def sheets(data: bytes, name: str, *, limits: Limits = WIDEST) -> tuple[str, ...]:
    """The sheets to choose from, even when `load` refuses one. A text file has none."""
    limits.check_file(len(data))
    return workbook.sheets(data, limits) if workbook.is_workbook(data, name) else ()

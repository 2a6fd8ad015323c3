"""Read one sheet of an XLSX workbook."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..errors import InputError
from . import unpacking
from .grid import Grid, filled_lines
from .limits import Limits

_ZIP, _OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BROKEN_ARCHIVE = (BadZipFile, EOFError, OSError, RuntimeError, zlib.error)
_BROKEN_CONTENT = (CalamineError, LookupError, ParseError, ValueError)


def is_workbook(data: bytes, name: str) -> bool:
    return data.startswith((_ZIP, _OLD_OR_LOCKED)) or name.lower().endswith(".xlsx")


def sheets(data: bytes, limits: Limits) -> tuple[str, ...]:
    with _opened(data, limits) as (_, book):
        return _names(book)


def read(data: bytes, sheet: str | None, limits: Limits) -> tuple[Grid, tuple[str, ...], str]:
    """The cells of `sheet` or of the first with a table, every sheet's name, and its own."""
    with _opened(data, limits) as (archive, book):
        names = _names(book)
        if sheet is not None and sheet not in names:
            raise InputError("unknown_sheet", sheet=sheet)
        cover = None  # the first sheet with only a title or notes
        for name in names if sheet is None else [sheet]:
            unpacking.check_sheet(archive, name, limits)
            grid = _grid(book, name, limits)
            if sum(len(line.filled()) > 1 for line in grid.lines[:100]) > 1:
                return grid, names, name
            if grid.lines and cover is None:
                cover = grid, names, name
    if cover is None:
        raise InputError("empty_file")
    return cover


@contextmanager
def _opened(data: bytes, limits: Limits) -> Iterator[tuple[ZipFile, CalamineWorkbook]]:
    if data.startswith(_OLD_OR_LOCKED):
        raise InputError("not_xlsx")
    try:
        with ZipFile(BytesIO(data)) as archive:
            unpacking.check_archive(archive, limits)
            with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
                yield archive, book
    except InputError:
        raise
    except _BROKEN_ARCHIVE + _BROKEN_CONTENT as error:
        raise InputError("broken_workbook") from error


def _names(book: CalamineWorkbook) -> tuple[str, ...]:
    """The sheets that hold cells, hidden ones last."""
    found = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    found.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    return tuple(sheet.name for sheet in found)


def _grid(book: CalamineWorkbook, name: str, limits: Limits) -> Grid:
    stored = set()

    def as_text(value: object) -> str:
        if isinstance(value, float):
            text = repr(value).removesuffix(".0")
            if "." in text:
                stored.add(text)
            return text
        return str(value).upper() if isinstance(value, bool) else str(value).replace("\0", "")

    sheet = book.get_sheet_by_name(name)
    if sheet.start is None:
        return Grid([])
    margin = [""] * sheet.start[1]  # calamine leaves out the empty columns on the left
    rows = ([*margin, *map(as_text, values)] for values in sheet.iter_rows())
    return Grid(filled_lines(enumerate(rows, start=1), limits), stored=stored)

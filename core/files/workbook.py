"""Read one sheet of an XLSX workbook, once it is known to fit in memory."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..errors import InputError
from . import limits
from .grid import Grid, Line, letters

_ZIP, _OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    BadZipFile,
    CalamineError,
    ElementTree.ParseError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
    zlib.error,
)
_WINDOW = 4 * limits.MEGABYTE
_SPARSE_FROM = 1_000_000  # cells; a smaller sheet may be as empty as it likes
_FILLED_CELL = re.compile(rb"""r\s*=\s*["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>]*+(?<!/)>""")
_CELL = rb"<(?:\w++:)?c[\s/>]"
_UNPLACED_CELL = re.compile(rb"c(?<=[<:]c)(?! r=)(?=[\s/>])(?![^<>]*\sr\s*=)")
_ROW = re.compile(rb"""<(?:\w++:)?row\b(?:[^<>]*?\sr\s*=\s*["']([0-9]{1,10}))?""")
_TEXT_END = re.compile(rb"</(?:\w++:)?si>|<(?:\w++:)?si/>")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w++:)?v>([0-9]{1,10})""")


def is_workbook(data: bytes, name: str) -> bool:
    return data.startswith((_ZIP, _OLD_OR_LOCKED)) or name.lower().endswith(".xlsx")


def sheets(data: bytes) -> tuple[str, ...]:
    with _opened(data) as (_, book):
        return _names(book)


def read(data: bytes, sheet: str | None) -> tuple[Grid, tuple[str, ...], str]:
    """The cells of `sheet` or of the first with a table, every sheet's name, and its own."""
    with _opened(data) as (archive, book):
        names = _names(book)
        if sheet is not None and sheet not in names:
            raise InputError("unknown_sheet", sheet=sheet)
        members = _members(archive)
        cover = None  # the first sheet with only a title or notes
        for name in names if sheet is None else [sheet]:
            _check_size(archive, members[name])
            grid = _grid(book, name)
            if sum(len(line.filled()) > 1 for line in grid.lines[:100]) > 1:
                return grid, names, name
            if grid.lines and cover is None:
                cover = grid, names, name
    if cover is None:
        raise InputError("empty_file")
    return cover


@contextmanager
def _opened(data: bytes) -> Iterator[tuple[ZipFile, CalamineWorkbook]]:
    if data.startswith(_OLD_OR_LOCKED):
        raise InputError("not_xlsx")
    try:
        with ZipFile(BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise InputError("not_xlsx")
            _check_unpacked(sum(member.file_size for member in archive.infolist()))
            # The checksums show whether those sizes were true.
            if archive.testzip() is not None:
                raise InputError("broken_workbook")
            with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
                yield archive, book
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError("broken_workbook") from error


def _names(book: CalamineWorkbook) -> tuple[str, ...]:
    """The sheets that hold cells, hidden ones last."""
    found = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    found.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    return tuple(sheet.name for sheet in found)


def _members(archive: ZipFile) -> dict[str, str]:
    """Where in the archive each sheet is."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    return {
        sheet.attrib["name"]: "xl/" + targets[link].removeprefix("/").removeprefix("xl/")
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id")
    }


def _check_unpacked(size: int) -> None:
    if size > limits.MAX_UNPACKED_BYTES:
        raise InputError("workbook_too_large", limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)


def _check_size(archive: ZipFile, member: str) -> None:
    """calamine allocates the whole rectangle around the cells, and dies if it cannot."""
    xml = archive.read(member)
    height, width, filled = _extent(xml)
    if height * width > max(_SPARSE_FROM, 20 * filled):
        raise InputError("far_away_cell", row=height, column=letters(width - 1))
    if height * width > limits.MAX_CELLS:
        raise InputError("too_many_cells", limit=limits.MAX_CELLS)
    # A text is stored once, but unpacked for every cell that shows it.
    if "xl/sharedStrings.xml" in archive.namelist():
        sizes = list(map(len, _TEXT_END.split(archive.read("xl/sharedStrings.xml"))))
        if max(sizes) * filled > limits.MAX_UNPACKED_BYTES:
            _check_unpacked(sum(sizes[int(cell[1])] for cell in _SHARED_TEXT.finditer(xml)))


def _extent(xml: bytes) -> tuple[int, int, int]:
    """The last row, the last column and the number of cells. A sheet's own claim may be wrong."""
    rows: set[bytes] = set()
    columns: set[bytes] = set()
    start = filled = 0
    while start < len(xml):
        end = xml.find(b">", start + _WINDOW) + 1 or len(xml)
        cells = _FILLED_CELL.findall(xml, start, end)
        columns.update([column for column, _ in cells])
        rows.update([row for _, row in cells])
        limits.check_shape(rows=len(rows) - 1)  # one may be the header
        limits.check_shape(columns=len(columns))
        start, filled = end, filled + len(cells)
    height, width = max(map(int, rows), default=0), max(map(_position, columns), default=0)
    if _UNPLACED_CELL.search(xml):  # some programs let a cell's place follow from its order
        pieces = _ROW.split(xml, limits.MAX_ROWS + 2)
        limits.check_shape(rows=len(pieces) // 2 - 1)
        counts = [len(re.findall(_CELL, row)) for row in pieces[2::2]]
        last = 0
        for number in pieces[1::2]:
            last = int(number) if number else last + 1
            height = max(height, last)
        width, filled = width + max(counts, default=0), sum(counts)
    return height, width, filled


def _position(column: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(column.upper()[::-1]))


def _grid(book: CalamineWorkbook, name: str) -> Grid:
    stored = set()

    def as_text(value: object) -> str:
        if isinstance(value, float):
            text = repr(value).removesuffix(".0")
            if "." in text:
                stored.add(text)
            return text
        return str(value).upper() if isinstance(value, bool) else str(value)

    lines: list[Line] = []
    rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    for number, values in enumerate(rows, start=1):
        cells = list(map(as_text, values))
        values.clear()  # or the sheet would be held twice
        if any(map(str.strip, cells)):
            lines.append(Line(number, cells, number - 1 - (lines[-1].number if lines else 0)))
    return Grid(lines, stored=frozenset(stored))

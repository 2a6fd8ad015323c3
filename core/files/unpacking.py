"""Refuse a workbook that would not fit in memory, before calamine unpacks it."""

import re
from functools import lru_cache
from xml.etree import ElementTree
from zipfile import ZipFile

from ..errors import InputError
from .grid import letters
from .limits import MAX_COLUMNS, Limits

_SPARSE_FROM = 1_000_000  # cells; a smaller sheet may be as empty as it likes
_PLACE = re.compile(r"\$?([A-Z]{1,7})\$?([0-9]+)")
_TEXT_END = re.compile(rb"</(?:\w++:)?si>|<(?:\w++:)?si/>")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w++:)?v>([0-9]{1,10})""")


def check_archive(archive: ZipFile, limits: Limits) -> None:
    if "xl/workbook.xml" not in archive.namelist():
        raise InputError("not_xlsx")
    limits.check_unpacked(sum(member.file_size for member in archive.infolist()))
    if archive.testzip() is not None:  # the checksums show whether those sizes were true
        raise InputError("broken_workbook")


def check_sheet(archive: ZipFile, name: str, limits: Limits) -> None:
    """calamine allocates the whole rectangle around the cells, up to 3 GB of it."""
    xml, extent = archive.read(_member(archive, name)), _Extent()
    ElementTree.fromstring(xml, ElementTree.XMLParser(target=extent))
    if extent.height * extent.width > max(_SPARSE_FROM, 20 * extent.filled):
        raise InputError("far_away_cell", row=extent.height, column=letters(extent.width - 1))
    limits.check_cells(extent.height * extent.width)
    # A text is stored once, but unpacked for every cell that shows it.
    if "xl/sharedStrings.xml" in archive.namelist():
        sizes = list(map(len, _TEXT_END.split(archive.read("xl/sharedStrings.xml"))))
        limits.check_unpacked(sum(sizes[int(cell[1])] for cell in _SHARED_TEXT.finditer(xml)))


class _Extent:
    """Follows a sheet's XML to its last filled row and column. Its own claim may be wrong."""

    row = column = height = width = filled = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition("}")[2]:
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c" if place := _PLACE.match(attributes.get("r", "").upper()):
                self.row, self.column = max(self.row, int(place[2])), _column_number(place[1])
            case "c":  # some programs let a cell's place follow from its order
                self.column += 1
            case "v" | "is":
                self.height, self.width = max(self.height, self.row), max(self.width, self.column)
                self.filled += 1


def _member(archive: ZipFile, name: str) -> str:
    """Where in the archive a sheet is."""
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    attributes = {sheet.get("name"): sheet.attrib for sheet in sheets}[name]
    [link] = (value for key, value in attributes.items() if key.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {each.get("Id"): each.attrib["Target"] for each in links}[link]
    return "xl/" + target.removeprefix("/").removeprefix("xl/")


@lru_cache(MAX_COLUMNS)
def _column_number(name: str) -> int:
    return 26 * _column_number(name[:-1]) + ord(name[-1]) - ord("A") + 1 if name else 0

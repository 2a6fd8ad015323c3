"""Split CSV, TSV and pasted text into cells, without letting a stray quote swallow rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from .. import export
from ..errors import InputError
from . import numerals
from .grid import Grid, filled_lines
from .limits import Limits
from .notes import note

# In a tie the first wins: commas also turn up inside numbers and sentences.
_SEPARATORS = "\t;|,，"
_SAMPLE_CHARACTERS = 100_000  # fewer than csv allows in a cell
_SAMPLE_ROWS = 200
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*[\r\n]+', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\s*```\w*\s*")


def split(lines: list[str], limits: Limits) -> Grid:
    if _CODE_FENCE.fullmatch(next(filter(str.strip, lines), "")):
        lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in lines]
    if declared := _SEPARATOR_LINE.fullmatch(lines[0]):
        lines = ["", *lines[1:]]
    reader = _Reader(lines, declared[1] if declared else _guess_separator(lines, limits), limits)
    found = filled_lines(reader, limits)
    notes = [note("stray_quote", line=number) for number in reader.stray_quotes[:1]]
    if reader.apostrophes:
        notes.append(note("apostrophes_removed", count=reader.apostrophes))
    # Where the comma is the decimal mark, spreadsheets separate cells with something else.
    decimal = "." if reader.separator in ",， " else None
    is_loose = reader.separator in ",，" and not reader.quotes_with_care
    return Grid(found, tuple(notes), decimal, has_loose_commas=is_loose)


class _Reader:
    """A cell is quoted only if its closing quote ends it. Any other quote is just a character."""

    def __init__(self, lines: list[str], separator: str, limits: Limits) -> None:
        self.lines, self.separator, self.limits = lines, separator, limits
        self.stray_quotes: list[int] = []  # line numbers
        self.apostrophes = 0
        self._last_width = 0
        self._first_cells: set[str] = set()
        self._dialect = csv.reader(
            [], delimiter=separator, escapechar="\0", skipinitialspace=separator == " "
        ).dialect
        within = rf"[^{re.escape(separator)}\r\n]"
        self._padding = re.compile(rf'" +(?!{within})')
        self._quotes = re.compile(rf'(?<!{within}) *+("(?:[^"]++|"")*+") *?(?!{within})|"')

    @property
    def quotes_with_care(self) -> bool:
        """As a program does, which quotes even the names."""
        heading = self.lines[0].strip()
        return heading.startswith('"') and heading.endswith('"')

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        for number, row in self._rows():
            if cells := self._cells(row, number):
                self._first_cells.add(row.partition(self.separator)[0])
                self._last_width = len(cells)
            guarded = "'" in row or '"\t' in row
            yield number, list(map(self._unguard, cells)) if guarded else cells

    def _rows(self) -> Iterator[tuple[int, str]]:
        """Each row's line number and text. A quoted line break spreads it over several lines."""
        start = 0
        while start < len(self.lines):
            end, stray = self._row_end(start) if '"' in self.lines[start] else (start + 1, False)
            if stray:
                self.stray_quotes.append(start + 1)
                yield from enumerate(self.lines[start:end], start + 1)
            else:
                yield start + 1, "".join(self.lines[start:end])
            start = end

    def _unguard(self, cell: str) -> str:
        plain = export.unguard(cell)
        self.apostrophes += plain != cell and cell.startswith("'")
        return plain

    def _cells(self, row: str, number: int) -> list[str]:
        if row.count(self.separator) > csv.field_size_limit():  # before they fill the memory
            raise InputError("too_many_columns", limit=self.limits.columns)
        if self.separator == " ":
            row = row.strip() if '"' in row else " ".join(row.split())
        if '"' in row:  # csv would drop the quotes of "Hi" he said, unless they are escaped
            row = self._quotes.sub(lambda quoted: quoted[1] or '\0"', row)
        try:
            return next(csv.reader([row], self._dialect))
        except csv.Error as error:
            raise InputError("cell_too_long", line=number, limit=csv.field_size_limit()) from error

    def _row_end(self, start: int) -> tuple[int, bool]:
        """Where a quote opened on this line stops joining lines, and whether it is a stray."""
        # Lines that cannot close the cell are blanked, so that csv's limit on a cell is not met.
        ahead = (
            self._padding.sub('"', line) if '"' in line.replace('""', "") else ""
            for line in map(self.lines.__getitem__, range(start, len(self.lines)))
        )
        rows = csv.reader(ahead, delimiter=self.separator, skipinitialspace=True, strict=True)
        try:
            next(rows)
        except csv.Error:  # the line that gave the stray away may open a cell of its own
            return start + max(rows.line_num - 1, 1), rows.line_num > 1
        end = start + rows.line_num
        return end, rows.line_num > 1 and self._are_whole_rows(start, end)

    def _are_whole_rows(self, start: int, end: int) -> bool:
        """Whether each line between two quotes is a row, and not part of one cell."""
        if self.quotes_with_care:
            return False
        lines = list(filter(str.strip, self.lines[start:end]))
        width, *other_widths = {line.count(self.separator) + 1 for line in lines}
        if width == 1 or other_widths:
            return False
        if width != self._last_width and width != len(self._cells("".join(lines), start + 1)):
            return False
        # A cell hardly ever holds a tab, but a comma on each of its lines is no surprise.
        opening, *firsts = (line.partition(self.separator)[0] for line in lines)
        return self.separator == "\t" or any(
            cell == opening or cell in self._first_cells or numerals.is_number(cell)
            for cell in firsts
        )


def _guess_separator(lines: list[str], limits: Limits) -> str:
    """The one that splits the most rows, and splits them most evenly."""
    top = "".join(islice(filter(str.strip, lines), 10 * _SAMPLE_ROWS))[:_SAMPLE_CHARACTERS]
    sample = StringIO(top, newline="").readlines()

    def rows(separator: str) -> list[list[str]]:
        read = _Reader(sample, separator, limits)
        filled = (cells for _, cells in read if "".join(cells).strip())
        return list(islice(filled, _SAMPLE_ROWS))

    def merit(separator: str) -> tuple[float, int]:
        table = rows(separator)
        widths = Counter(len(row) for row in table if len(row) > 1)
        share = (widths.total() + max(widths.values(), default=0)) / max(len(table), 1)
        return share, -sum(cell.count('"') for row in table for cell in row)

    best = max(_SEPARATORS, key=merit)
    share, _ = merit(best)
    # Spaces separate columns of numbers, but not the words of a sentence.
    spaced = share < 1 and merit(" ")[0] > 1.5
    if spaced and all(any(map(numerals.is_number, row)) for row in rows(" ")[-3:]):
        return " "
    return best if share else ","

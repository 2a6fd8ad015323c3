"""Split CSV, TSV and pasted text into cells.

The `csv` module lets one stray quote swallow the rows below it, so quotes are read here.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import chardet

from .. import export
from ..errors import InputError
from . import limits, numerals
from .grid import Grid, Line
from .notes import note

ENCODINGS = ("utf-8", "cp932", "cp1252", "utf-16", "euc_jp")
# A short list makes chardet right more often on the tiny files of a classroom.
_DETECTED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252")
# In a tie the first wins: commas also turn up inside numbers and sentences.
_SEPARATORS = "\t;|,，"
_SAMPLE_CHARACTERS = 200_000
_SAMPLE_LINES = 200
_WIDEST_SHEET = 16_384  # Excel may write this many cells to a line, nearly all empty
_LINE_END = re.compile(r"\r\n?|\n")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\s*```\w*(?=[\r\n])")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and which of `ENCODINGS` it was in."""
    if encoding is None:
        found = chardet.detect(
            data, max_bytes=len(data), include_encodings=_DETECTED, compat_names=False
        )["encoding"]
        if found is None:
            raise InputError("not_text")
        encoding = "utf-8" if found in ("ascii", "utf-8-sig") else found
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError) as error:
        raise InputError("wrong_encoding", encoding=encoding) from error
    if 20 * text.count("\0") > len(text):
        raise InputError("not_text")
    return text.replace("\0", ""), encoding  # some databases pad cells with NUL


def split(text: str) -> Grid:
    if fence := _CODE_FENCE.match(text):
        text = "\n" * _line_ends(fence[0]) + text[fence.end() :].rstrip().removesuffix("```")
    if declared := _SEPARATOR_LINE.match(text):
        dialect, text = _Dialect(declared[1]), text[declared.end() :]
    else:
        dialect = _guess_dialect(text[:_SAMPLE_CHARACTERS])
    records = list(islice(dialect.records(text), limits.MAX_ROWS + 2))
    limits.check_shape(rows=len(records) - 1)  # one may be the header

    lines, gap, guarded = [], 0, 0
    for record in records:
        cells = dialect.cells(record.text)
        if "'" in record.text:
            plain = list(map(export.unguard, cells))
            guarded += sum(a != b for a, b in zip(cells, plain, strict=True))
            cells = plain
        line = Line(record.number, cells, gap + record.gap)
        if len(cells) > limits.MAX_COLUMNS:
            limits.check_shape(columns=len(cells if len(cells) > _WIDEST_SHEET else line.filled()))
        if any(map(str.strip, cells)):
            lines.append(line)
            gap = 0
        else:
            gap = line.gap + 1
    notes = [note("stray_quote", line=record.number) for record in records if record.stray][:1]
    if guarded:
        notes.append(note("apostrophes_removed", count=guarded))
    # Where the comma is the decimal mark, spreadsheets separate cells with something else.
    return Grid(lines, tuple(notes), decimal="." if dialect.separator in ",， " else None)


class _Record(NamedTuple):
    """The text of one row, which a quoted line break spreads over several lines."""

    number: int
    text: str
    gap: int
    stray: bool = False


class _Dialect:
    """A cell is quoted only if its closing quote ends it. Any other quote is just a character."""

    def __init__(self, separator: str) -> None:
        self.separator = separator
        mark = re.escape(separator)
        between = " +" if separator == " " else mark
        inside, end = r'[^"]*+(?:""[^"]*+)*+', rf" *?(?![^{mark}\r\n])"
        quoted, bare = rf' *+"{inside}"{end}', rf"[^{mark}\r\n]*+"
        more = f"{{0,{_WIDEST_SHEET}}}"
        self._cell = re.compile(rf'{between}(?: *+"({inside})"{end}|({bare}))')
        self._record = re.compile(rf"(?:{quoted}|{bare})(?:{between}(?:{quoted}|{bare})){more}")
        self._all_quoted = re.compile(rf"{quoted}(?:{between}{quoted}){more}(?![^\r\n])")
        self._empty_lines = re.compile(rf"[\s{mark}]*(?:[\r\n]|\Z)|")

    def cells(self, record: str) -> list[str]:
        if self.separator == " ":
            record = record.strip()
        if '"' not in record:
            return record.split(None if self.separator == " " else self.separator, _WIDEST_SHEET)
        found = self._cell.findall(self.separator + record)
        return [bare or quoted.replace('""', '"') for quoted, bare in found]

    def records(self, text: str) -> Iterator[_Record]:
        # A program that quotes its whole first row leaves no stray quotes.
        trusted = self._all_quoted.match(text) is not None
        start, number, previous = 0, 1, ""
        first_cells: set[str] = set()
        while True:
            empty = _matched(self._empty_lines, text, start)
            start += len(empty)
            if start == len(text):
                return
            skipped = _line_ends(empty)
            number += skipped
            gap = max(skipped - 1, 0)
            record = _matched(_REST_OF_LINE, text, start)
            if '"' in record:
                record = _matched(self._record, text, start)
            start += len(record)
            if text.startswith(self.separator, start):  # the pattern gave up counting cells
                limits.check_shape(columns=_WIDEST_SHEET)
            first_cells.add(record.partition(self.separator)[0])
            breaks = _line_ends(record)
            if breaks and not trusted and self._swallows_rows(record, previous, first_cells):
                for offset, line in enumerate(_LINE_END.split(record)):
                    yield _Record(number + offset, line, 0 if offset else gap, stray=not offset)
            else:
                yield _Record(number, record, gap)
                previous = record
            number += breaks

    def _swallows_rows(self, record: str, previous: str, first_cells: set[str]) -> bool:
        """Whether each line between two quotes is a whole row, and not part of one cell."""
        lines = list(filter(str.strip, _LINE_END.split(record, limits.MAX_ROWS)))
        width = lines[0].count(self.separator) + 1
        if width == 1 or any(line.count(self.separator) + 1 != width for line in lines):
            return False
        if width not in (len(self.cells(previous)), len(self.cells(record))):
            return False
        # A cell hardly ever holds a tab, but a comma on each of its lines is no surprise.
        starts = (line.partition(self.separator)[0] for line in lines[1:])
        return self.separator == "\t" or any(
            start in first_cells or numerals.is_number(start) for start in starts
        )


def _guess_dialect(sample: str) -> _Dialect:
    """The separator that splits the most lines, and splits them most evenly."""

    def rows(dialect: _Dialect) -> list[list[str]]:
        return [dialect.cells(r.text) for r in islice(dialect.records(sample), _SAMPLE_LINES)]

    def merit(dialect: _Dialect) -> tuple[float, int]:
        table = rows(dialect)
        widths = Counter(len(row) for row in table if len(row) > 1)
        share = (widths.total() + max(widths.values(), default=0)) / max(len(table), 1)
        return share, -sum(cell.count('"') for row in table for cell in row)

    merits = {dialect: merit(dialect) for dialect in map(_Dialect, _SEPARATORS)}
    best = max(merits, key=merits.__getitem__)
    if merits[best][0] >= 1:
        return best
    # Spaces separate columns of numbers, but not the words of a sentence.
    spaces = _Dialect(" ")
    last_rows = rows(spaces)[-3:]
    if all(any(map(numerals.is_number, row)) for row in last_rows) and merit(spaces)[0] > 1.5:
        return spaces
    return best if merits[best][0] else _Dialect(",")


def _matched(pattern: re.Pattern[str], text: str, start: int) -> str:
    match = pattern.match(text, start)
    return match[0] if match else ""


def _line_ends(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")

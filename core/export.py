"""Write CSV that Excel opens correctly, and that reads back as the same cells."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from numbers import Integral, Real

import pandas as pd

# Excel would run the first two as formulas, turn 2/5 into a date, and obey sep=;
_UNSAFE = re.compile(r"\s*[-+=@－＋＝＠]|[\t\r]|[0-9]+/[0-9]+\Z|(?i:sep=.)\Z")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_HEADER = re.compile(rb'\xef\xbb\xbf(?:"(?:[^"]|"")++"(?:,|(?=\r)))++\r\n')


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\r\n")
    writer.writerow(map(guard, header))
    writer.writerows(map(_cell, row) for row in rows)
    # Without the byte-order mark, Excel reads the file in the computer's own encoding.
    return buffer.getvalue().encode("utf-8-sig", errors="replace")


def starts_as_download(data: bytes) -> bool:
    """Whether a file starts as `to_csv` writes: a byte-order mark, quoted names, and CRLF."""
    return _HEADER.match(data) is not None


def guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would not leave as text."""
    return "'" + text if _needs_guard(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    # Looking past apostrophes gives '=1 a second one, so that `unguard` is an exact inverse.
    bare = text.lstrip("'")
    return bool(_UNSAFE.match(bare)) and not _NEGATIVE_NUMBER.fullmatch(bare)


def _cell(value: object) -> str | float:
    if value is None or value is pd.NA:
        return ""
    if isinstance(value, bool) or not isinstance(value, Real):
        return guard(str(value))
    if isinstance(value, Integral):
        return int(value)
    number = float(value)
    if math.isnan(number):
        return ""
    return number if math.isfinite(number) else guard(str(number))

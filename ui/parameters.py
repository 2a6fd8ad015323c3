"""The kinds of value that a link can carry. `read` raises ValueError for a damaged one."""

import base64
import json
import re
import zlib
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, Protocol

from core.corpus import Row
from ui import formats

MAX_TABLE_ROWS = 50
MAX_CELL_CHARACTERS = 300
_MAX_UNPACKED_BYTES = 200_000


class Parameter(Protocol):
    @property
    def default(self) -> Any: ...
    def read(self, written: str) -> Any: ...
    def write(self, value: Any) -> str: ...


@dataclass(frozen=True)
class Integer:
    default: int | None
    low: int
    high: int

    def read(self, written: str) -> int:
        if not self.low <= int(written) <= self.high:
            raise ValueError(written)
        return int(written)

    def write(self, value: int) -> str:
        return str(value)


@dataclass(frozen=True)
class Number:
    """Kept as an exact fraction, and written `0.3` or `2/3`."""

    start: float | None
    low: float
    high: float

    @property
    def default(self) -> Fraction | None:
        return None if self.start is None else Fraction(str(self.start))

    def read(self, written: str) -> Fraction:
        # Fraction itself would work out all the digits of 1e999999999.
        if not re.fullmatch(r"-?\d{0,9}(\.\d{0,17})?(e-?\d)?|-?\d{1,9}/[1-9]\d{0,8}", written):
            raise ValueError(written)
        if not self.low <= float(Fraction(written)) <= self.high:
            raise ValueError(written)
        return Fraction(written)

    def write(self, value: Fraction) -> str:
        if value.denominator < 10**9:
            return formats.typed(value)
        return f"{Decimal(value.numerator) / value.denominator:.17f}"  # a float would add digits


@dataclass(frozen=True)
class Choice:
    default: str | None
    options: tuple[str, ...]

    def read(self, written: str) -> str:
        if written not in self.options:
            raise ValueError(written)
        return written

    def write(self, value: str) -> str:
        return value


def one_of(*options: str) -> Choice:
    return Choice(options[0], options)


@dataclass(frozen=True)
class Flag:
    default: bool = False

    def read(self, written: str) -> bool:
        return one_of("0", "1").read(written) == "1"

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Text:
    default: str | None
    longest: int
    pattern: str = ".*"

    def read(self, written: str) -> str:
        if len(written) > self.longest or not re.fullmatch(self.pattern, written, re.DOTALL):
            raise ValueError(written)
        return written

    def write(self, value: str) -> str:
        return value


@dataclass(frozen=True)
class Table:
    """Rows of (label, text), in the versioned format that `docs/links.md` describes."""

    default: None = None

    def read(self, written: str) -> tuple[Row, ...]:
        version, _, packed = written.partition(".")
        inflater = zlib.decompressobj()
        try:
            unpacked = inflater.decompress(
                base64.urlsafe_b64decode(packed + "=="), _MAX_UNPACKED_BYTES
            )
            rows = json.loads(unpacked)
        except (zlib.error, RecursionError) as error:
            raise ValueError(written) from error
        if version != "1" or not inflater.eof or not fits_editor(rows):
            raise ValueError(written)
        return tuple((label, typed) for label, typed in rows)

    def write(self, value: tuple[Row, ...]) -> str:
        unpacked = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
        return "1." + base64.urlsafe_b64encode(zlib.compress(unpacked, 9)).decode().rstrip("=")


def fits_editor(rows: object) -> bool:
    def is_cell(cell: object) -> bool:
        # A lone surrogate is valid JSON, but cannot be sent to a browser.
        return (
            isinstance(cell, str)
            and len(cell) <= MAX_CELL_CHARACTERS
            and not re.search("[\ud800-\udfff]", cell)
        )

    def is_row(row: object) -> bool:
        return isinstance(row, list | tuple) and len(row) == 2 and all(map(is_cell, row))

    return isinstance(rows, list | tuple) and len(rows) <= MAX_TABLE_ROWS and all(map(is_row, rows))

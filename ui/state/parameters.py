"""The kinds of value that a link can carry. `read` raises ValueError for a damaged one."""

import base64
import json
import re
import zlib
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from core import drawing
from core.corpus import Row
from ui.words import formats

MAX_TABLE_ROWS = 50
MAX_CELL_CHARACTERS = 300
MAX_STOPS = 60
LETTERS = "abcde"  # of a question's choices
MAX_QUESTION_CHARACTERS, MAX_CHOICE_CHARACTERS = 200, 80
_MAX_UNPACKED_BYTES = 200_000
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # valid in JSON, but not text


class Parameter(Protocol):
    def read(self, written: str) -> Any: ...
    def write(self, value: Any) -> str: ...


@dataclass(frozen=True)
class Integer:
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

    low: float
    high: float

    def read(self, written: str) -> Fraction:
        # Fraction itself would work out all the digits of 1e999999999.
        if not re.fullmatch(r"-?\d{0,9}(\.\d{0,17})?(e-?\d)?|-?\d{1,9}/[1-9]\d{0,8}", written):
            raise ValueError(written)
        if not Fraction(str(self.low)) <= Fraction(written) <= Fraction(str(self.high)):
            raise ValueError(written)
        return Fraction(written)

    def write(self, value: Fraction) -> str:
        if value.denominator < 10**9:
            return formats.typed(value)
        return f"{Decimal(value.numerator) / value.denominator:.17f}".rstrip("0")


@dataclass(frozen=True)
class Choice:
    options: tuple[str, ...]

    def read(self, written: str) -> str:
        if written not in self.options:
            raise ValueError(written)
        return written

    def write(self, value: str) -> str:
        return value


def one_of(*options: str) -> Choice:
    return Choice(options)


@dataclass(frozen=True)
class Flag:
    def read(self, written: str) -> bool:
        return one_of("0", "1").read(written) == "1"

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Text:
    longest: int
    pattern: str = ".*"

    def read(self, written: str) -> str:
        if not _is_text(written, self.longest) or not re.fullmatch(self.pattern, written, re.S):
            raise ValueError(written)
        return written

    def write(self, value: str) -> str:
        return value


@dataclass(frozen=True)
class Dots:
    """Points with so many features, written `1:0,2:1`."""

    width: int
    most: int

    def read(self, written: str) -> drawing.Placed:
        return drawing.parse(written, self.width, self.most)

    def write(self, value: drawing.Placed) -> str:
        return drawing.write(value)


@dataclass(frozen=True)
class Values:
    """Numbers, written `2,4,4.5`."""

    low: int
    high: int
    most: int

    def read(self, written: str) -> tuple[float, ...]:
        return drawing.parse_values(written, self.low, self.high, self.most)

    def write(self, value: tuple[float, ...]) -> str:
        return drawing.write(tuple(zip(value)))


@dataclass(frozen=True)
class Table:
    """Rows of (label, text), in the versioned format that `docs/links.md` describes."""

    def read(self, written: str) -> tuple[Row, ...]:
        return as_rows(unpack(written))

    def write(self, value: tuple[Row, ...]) -> str:
        return pack(value)


@dataclass(frozen=True)
class Stops:
    """A lecturer's own route, packed as a table is."""

    def read(self, written: str) -> tuple[str, ...]:
        stops = unpack(written)
        if not isinstance(stops, list) or len(stops) > MAX_STOPS:
            raise ValueError(written)
        if not all(_is_text(stop, _MAX_UNPACKED_BYTES) for stop in stops):
            raise ValueError(written)
        return tuple(stops)

    def write(self, value: tuple[str, ...]) -> str:
        return pack(value)


class OwnQuestion(NamedTuple):
    text: str
    choices: tuple[str, ...]
    right: str  # a letter, or nothing for a poll


@dataclass(frozen=True)
class Asked:
    """A lecturer's own question, packed as a table is."""

    def read(self, written: str) -> OwnQuestion:
        match unpack(written):
            case [str(text), list(choices), str(right)] if (
                _is_text(text, MAX_QUESTION_CHARACTERS)
                and 2 <= len(choices) <= len(LETTERS)
                and all(_is_text(choice, MAX_CHOICE_CHARACTERS) for choice in choices)
                and right in ("", *LETTERS[: len(choices)])
            ):
                return OwnQuestion(text, tuple(choices), right)
        raise ValueError(written)

    def write(self, value: OwnQuestion) -> str:
        return pack(value)


def pack(value: object) -> str:
    unpacked = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    return "1." + base64.urlsafe_b64encode(zlib.compress(unpacked, 9)).decode().rstrip("=")


def unpack(written: str) -> object:
    version, _, packed = written.partition(".")
    inflater = zlib.decompressobj()
    try:
        unpacked = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), _MAX_UNPACKED_BYTES)
        value = json.loads(unpacked)
    except (zlib.error, RecursionError) as error:
        raise ValueError(written) from error
    if version != "1" or not inflater.eof:
        raise ValueError(written)
    return value


def as_rows(rows: Any) -> tuple[Row, ...]:
    if not fits_editor(rows):
        raise ValueError("not a table that the editor can hold")
    return tuple((label, typed) for label, typed in rows)


def fits_editor(rows: object) -> bool:
    def is_row(row: object) -> bool:
        return (
            isinstance(row, list | tuple)
            and len(row) == 2
            and all(_is_text(cell, MAX_CELL_CHARACTERS) for cell in row)
        )

    return isinstance(rows, list | tuple) and len(rows) <= MAX_TABLE_ROWS and all(map(is_row, rows))


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and not _LONE_SURROGATE.search(value)

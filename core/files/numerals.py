"""Numbers as people write them: 1,234.5 and 1.234,5 and １２ and −3."""

import re
from decimal import Decimal

MARKS = (".", ",")
NO_ANSWER = frozenset(
    {"", "na", "n/a", "n.a.", "nan", "<na>", "null", "?", "."}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)
# Among words these may be answers: no treatment, a negative test.
NO_NUMBER = NO_ANSWER | {"none", "-", "--", "—", "―", "ー", "欠損", "不明"}
# Not NFKC, which would read 10² as 102 and leave the true minus sign alone.
_PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
    | dict(zip("−–‐’￥\u00a0\u2009\u202f\u3000", "---'¥    ", strict=True))
)
GROUPING = {".": ", '", ",": ". '"}  # what may separate thousands, by decimal mark
UNIT = re.compile(r"[%$€£¥円]")
LONGEST = 50  # characters


def _pattern(mark: str) -> str:
    grouped = "|".join(f"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+" for group in GROUPING[mark])
    digits = f"(?:(?:[0-9]+|{grouped})(?:[{mark}][0-9]*)?|[{mark}][0-9]+)"
    return f"(?:[-+]?{digits}(?:[eE][-+]?0*(?:[12]?[0-9]{{1,2}}))?)"


PATTERNS = {mark: _pattern(mark) for mark in MARKS}
LOOSE = "[-+−]?[0-9０-９][0-9０-９.,．]*"  # enough to tell a column of numbers at a glance


def plain(cell: str) -> str:
    return (cell if cell.isascii() else cell.translate(_PLAIN)).strip()


def exact(cell: str, mark: str) -> Decimal | None:
    """One cell's number with the digits that it shows, if it has one with this decimal mark."""
    digits = UNIT.sub("", plain(cell), count=1).strip()
    if len(cell) > LONGEST or not re.fullmatch(PATTERNS[mark], digits):
        return None
    return Decimal(re.sub(f"[{GROUPING[mark]}]", "", digits).replace(",", "."))


def is_number(cell: str) -> bool:
    return any(exact(cell, mark) is not None for mark in MARKS)


def is_missing(cell: str) -> bool:
    return plain(cell).lower() in NO_NUMBER

"""Turn the bytes of a file into lines of text."""

from io import BytesIO, TextIOWrapper
from itertools import islice

import chardet

from ..errors import InputError
from .limits import MAX_LINES, Limits

ENCODINGS = ("utf-8", "cp932", "cp1252", "utf-16", "euc_jp")
# A short list makes chardet right more often on the tiny files of a classroom.
_DETECTED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252")


def detect(data: bytes) -> str:
    """Which of `ENCODINGS` a file is in."""
    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=_DETECTED, compat_names=False
    )["encoding"]
    if found is None:
        raise InputError("not_text")
    return "utf-8" if found in ("ascii", "utf-8-sig") else found


def lines(data: bytes, encoding: str, limits: Limits) -> list[str]:
    """Each line with its line end, which may belong to a quoted cell."""
    try:
        text = TextIOWrapper(BytesIO(data), encoding, newline="")
        found = [text.readline().removeprefix("\ufeff"), *islice(text, MAX_LINES)]
    except (UnicodeError, LookupError) as error:
        raise InputError("wrong_encoding", encoding=encoding) from error
    if len(found) > MAX_LINES:
        raise InputError("too_many_rows", limit=limits.rows)
    if 20 * sum(line.count("\0") for line in found) > sum(map(len, found)):
        raise InputError("not_text")
    return [line.replace("\0", "") for line in found]  # some databases pad cells with NUL

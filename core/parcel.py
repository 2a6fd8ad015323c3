"""The columns in use and the screen that shows them, packed for a link or a file.

`docs/links.md` describes the format. It holds values as they were read, so that no later change to
the guesses can alter what an old link shows.
"""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd

from .errors import InputError
from .files import labels, numerals
from .files.limits import Limits
from .roles import Roles
from .tables import Table

OPENING = b"Mottomo data "  # a file begins with it, and a link holds the rest
_VERSION = b"1"
_LONGEST_HEAD = 1_000_000  # characters


@dataclass(frozen=True, eq=False)
class Parcel:
    page: str
    settings: Mapping[str, str]  # as a link has them
    roles: Roles
    positive: str
    table: Table


def pack(parcel: Parcel, is_numeric: bool, limits: Limits) -> bytes:
    """`is_numeric` tells whether the features are measured, and not taken as categories."""
    table, roles = parcel.table, parcel.roles
    counted = {roles.count, roles.trials, roles.trials and roles.outcome}
    measured = {name for name in roles.features if is_numeric and labels.is_numeric(table, name)}
    numbers = [name for name in roles.used if name in counted | measured]
    columns = pd.DataFrame({name: _written(table, name, roles, numbers) for name in roles.used})
    if is_numeric:  # it packs smaller, and a row cannot be matched with a class list by its place
        columns = columns.sort_values(roles.used)
    head = {name: getattr(parcel, name) for name in ("page", "settings", "positive")}
    head |= {"roles": asdict(roles), "numbers": numbers}
    cells = ("\0".join(columns[name].tolist()) for name in roles.used)
    unpacked = "\0".join([json.dumps(head, ensure_ascii=False), *cells]).encode()
    packed = (
        OPENING + _VERSION + b"." + base64.urlsafe_b64encode(zlib.compress(unpacked)).rstrip(b"=")
    )
    if len(packed) > limits.file_bytes or len(unpacked) > limits.unpacked_bytes:
        raise InputError("too_large_to_share")
    return packed


def is_parcel(data: bytes) -> bool:
    return data.startswith(OPENING)


def unpack(data: bytes, limits: Limits) -> Parcel:
    version, _, packed = data.removeprefix(OPENING).strip().partition(b".")
    if version != _VERSION and version.isdigit():
        raise InputError("parcel_too_new")
    inflater = zlib.decompressobj()
    try:
        deflated = base64.urlsafe_b64decode(packed + b"==")
        unpacked = inflater.decompress(deflated, limits.unpacked_bytes + 1)
        if len(unpacked) > limits.unpacked_bytes or unpacked.count(0) > limits.cells:
            raise InputError("parcel_too_large")
        head, *cells = unpacked.decode().split("\0")
        if version != _VERSION or not inflater.eof or len(head) > _LONGEST_HEAD:
            raise ValueError(version)
        return _read(json.loads(head), cells, limits)
    except InputError:
        raise
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
        zlib.error,
    ) as error:
        raise InputError("parcel_damaged") from error


def _written(table: Table, name: str, roles: Roles, numbers: list[str]) -> "pd.Series[str]":
    if name in numbers:
        values = pd.to_numeric(table.frame[name], errors="coerce").astype(float)
        return values.map(lambda x: "" if np.isnan(x) else repr(x).removesuffix(".0")).astype("str")
    return table.cells[name] if roles.text else labels.of(table, name).fillna("")


def _read(head: dict[str, Any], cells: list[str], limits: Limits) -> Parcel:
    roles = Roles(**{**head["roles"], "features": tuple(head["roles"]["features"])})
    names, settings = roles.used, dict(head["settings"])
    # Raises unless each of them is text.
    "".join([head["page"], head["positive"], *names, *settings.values()]).encode()
    if not cells or not names or len(set(names)) < len(names) or len(cells) % len(names):
        raise ValueError(names)
    rows = len(cells) // len(names)
    limits.check_shape(rows, len(names))
    each = {name: cells[at * rows : (at + 1) * rows] for at, name in enumerate(names)}
    table = as_table(each, head["numbers"])
    return Parcel(head["page"], settings, roles, head["positive"], table)


def as_table(columns: Mapping[str, Sequence[str]], numbers: Sequence[str] = ()) -> Table:
    """Of cells about which nothing is left to guess."""
    typed = pd.DataFrame(columns, dtype="str")
    frame = typed.mask(typed == "")
    for name in numbers:
        frame[name] = np.array([float(cell or "nan") for cell in columns[name]])
        if np.isinf(frame[name]).any():
            raise ValueError(name)
    real = {value: value for value in numerals.NO_ANSWER}  # whatever was missing is empty by now
    return Table(frame, typed, True, None, (), None, (), meanings=dict.fromkeys(columns, real))

"""The classes in a column, and which of them is outcome 1."""

from collections.abc import Sequence

import pandas as pd

from .. import text
from ..corpus import MAX_CLASSES
from ..errors import InputError
from ..tables import Table
from ..text import label_key as key
from . import numerals

# Each pair is an outcome 1 and its outcome 0.
_PAIRS = (
    *(("yes", "no"), ("y", "n"), ("true", "false"), ("t", "f"), ("ja", "nein"), ("oui", "non")),
    *(("spam", "ham"), ("pass", "fail"), ("passed", "failed"), ("success", "failure")),
    *(("positive", "negative"), ("pos", "neg"), ("+", "-"), ("survived", "died")),
    *(("heads", "tails"), ("win", "lose"), ("present", "absent"), ("malignant", "benign")),
    *(("はい", "いいえ"), ("迷惑", "通常"), ("迷惑メール", "通常メール"), ("スパム", "ハム")),
    *(("合格", "不合格"), ("合", "否"), ("成功", "失敗"), ("陽性", "陰性"), ("生存", "死亡")),
    *(("あり", "なし"), ("有", "無"), ("表", "裏"), ("○", "×"), ("〇", "✕"), ("真", "偽")),
)
_ONES = [one for one, _ in _PAIRS]
_ZEROS = {zero for _, zero in _PAIRS} - {"f"}  # beside M, an F is not false
_NEGATIONS = ("not ", "no ", "non-", "non", "un", "不", "非", "未")


def check_column(table: Table, column: str) -> None:
    if column not in table.frame:
        raise InputError("unknown_column", column=column)


def is_numeric(table: Table, column: str) -> bool:
    return pd.api.types.is_numeric_dtype(table.frame[column])


def of(table: Table, column: str) -> "pd.Series[str]":
    """Each row's class as it was first spelt, or NaN where the cell is empty or says NA."""
    check_column(table, column)
    cells = table.cells[column]
    first = ~cells.duplicated()
    typed = cells[first].tolist()
    keys: list[object]
    if is_numeric(table, column):  # 1 and 1.0 are one class
        keys = [None if pd.isna(value) else value for value in table.frame[column][first].tolist()]
    else:
        keys = [None if folded in numerals.NO_ANSWER else folded for folded in map(key, typed)]
    spelling: dict[object, str | None] = {None: None}
    named = [spelling.setdefault(k, text.tidy(cell)) for k, cell in zip(keys, typed, strict=True)]
    return pd.Series(pd.array(named, dtype="str").take(cells.factorize()[0]))


def count(table: Table, column: str) -> int:
    return (table.frame[column] if is_numeric(table, column) else of(table, column)).nunique()


def classes(table: Table, column: str) -> list[str]:
    """The distinct labels of a column, in the order in which they first appear."""
    found = of(table, column).dropna().drop_duplicates().tolist()
    if len(found) > MAX_CLASSES:
        raise InputError("too_many_classes", count=len(found), limit=MAX_CLASSES)
    return found


def is_yes_or_no(classes: Sequence[str]) -> bool:
    keys = set(map(key, classes))
    return keys == {"0", "1"} or any(keys == set(pair) for pair in _PAIRS)


def guess_positive(classes: Sequence[str]) -> str:
    """The label that most likely means "it happened", whatever the order of the rows."""
    if not classes:
        raise InputError("no_rows")
    spelt = {key(label): label for label in classes}
    for one in _ONES:
        if one in spelt:
            return spelt[one]
    try:
        return max(classes, key=lambda label: float(numerals.plain(label).replace(",", ".")))
    except ValueError:
        zeros = _ZEROS | {negation + label for label in spelt for negation in _NEGATIONS}
        return spelt[max(spelt.keys() - zeros or spelt)]

"""The classes in a column, and which of them is outcome 1."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import pandas as pd

from .. import text
from ..corpus import MAX_CLASSES
from ..errors import InputError
from ..tables import Table
from ..text import label_key as key
from . import numerals, recoding

# Each pair is an outcome 1 and its outcome 0.
_PAIRS = (
    *(("yes", "no"), ("y", "n"), ("true", "false"), ("t", "f"), ("ja", "nein"), ("oui", "non")),
    *(("spam", "ham"), ("pass", "fail"), ("passed", "failed"), ("success", "failure")),
    *(("positive", "negative"), ("pos", "neg"), ("+", "-"), ("survived", "died")),
    *(("heads", "tails"), ("win", "lose"), ("present", "absent"), ("malignant", "benign")),
    *(("はい", "いいえ"), ("迷惑", "通常"), ("迷惑メール", "通常メール"), ("スパム", "ハム")),
    *(("合格", "不合格"), ("合", "否"), ("成功", "失敗"), ("陽性", "陰性"), ("生存", "死亡")),
    *(("あり", "なし"), ("有", "無"), ("表", "裏"), ("○", "×"), ("真", "偽")),
)
_ONES = [one for one, _ in _PAIRS]
_ZEROS = {zero for _, zero in _PAIRS} - {"f"}  # beside M, an F is not false
_NEGATIONS = ("not ", "no ", "non-", "non", "un", "不", "非", "未")


def check_column(table: Table, column: str) -> None:
    if column not in table.frame:
        raise InputError("unknown_column", column=column)


def is_numeric(table: Table, column: str) -> bool:
    return pd.api.types.is_numeric_dtype(table.frame[column])


def keys(table: Table, column: str) -> "pd.Series[Any]":
    """The same for the rows of one class, and NaN where the cell is empty or says NA."""
    check_column(table, column)
    if is_numeric(table, column):  # 1 and 1.0 are one class
        return table.frame[column]
    if column not in table.folded:
        folded = table.cells[column].map(cache(key))
        no_answer = numerals.NO_ANSWER - recoding.real(table.meanings.get(column, {}))
        table.folded[column] = folded.mask(folded.isin(no_answer))
    return table.folded[column]


def of(table: Table, column: str) -> "pd.Series[str]":
    """Each row's class as it was first spelt."""
    by_class = keys(table, column)
    first = table.cells[column].groupby(by_class).transform("first")
    return first.map(cache(text.tidy), na_action="ignore").astype("str")


def classes(table: Table, column: str) -> list[str]:
    """The distinct labels of a column, in the order in which they first appear."""
    firsts = keys(table, column).dropna().drop_duplicates().index
    if len(firsts) > MAX_CLASSES:
        raise InputError("too_many_classes", count=len(firsts), limit=MAX_CLASSES)
    return list(map(text.tidy, table.cells[column][firsts]))


def is_yes_or_no(classes: Sequence[str]) -> bool:
    return set(map(key, classes)) in map(set, [("1", "0"), *_PAIRS])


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

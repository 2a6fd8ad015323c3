"""What the user has said of a column's odd values."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

import pandas as pd

from ..text import label_key as key

# By column, what to read in place of a value: another value, or "" for a missing one. A value that
# stands for itself is a real one, however much it looks like a missing one.
Meanings: TypeAlias = Mapping[str, Mapping[str, str]]


def apply(typed: pd.DataFrame, meanings: Meanings) -> pd.DataFrame:
    cells = typed.copy(deep=False)
    for column in meanings.keys() & set(typed.columns):
        cells[column] = _recoded(typed[column], meanings[column])
    return cells


def real(meant: Mapping[str, str]) -> set[str]:
    return set(map(key, meant.values())) - {""}


def _recoded(typed: "pd.Series[str]", meant: Mapping[str, str]) -> "pd.Series[str]":
    instead = {key(value): other for value, other in meant.items() if key(other) != key(value)}

    @cache
    def read(cell: str) -> str:
        """A value that is merged into another follows it, but not round a circle."""
        passed = set()
        while (folded := key(cell)) in instead and folded not in passed:
            passed.add(folded)
            cell = instead[folded]
        return min(passed) if folded in passed else cell

    return typed.map(read).astype("str")

"""The values in a column that its owner should look at."""

import re
from dataclasses import dataclass
from functools import cache

import pandas as pd

from ..corpus import MAX_CLASSES
from ..tables import Table
from ..text import label_key as key
from . import labels, numerals

MOST_LISTED = 20
_LONGEST = 80  # characters; anything longer is a text, and not a value
_EXTREMES = 3  # at each end of a column of numbers
_CODE = re.compile(r"-?(9+|9+[78]|77+|88+)(\.9+)?|-1")


@dataclass(frozen=True)
class Value:
    typed: str
    count: int
    meaning: str  # what is read in its place: itself, another value, or "" if it is missing
    doubt: str | None = None  # "excuse", "code", "stray", "rare", or "settled" by the user


def values(table: Table, column: str, is_literal: bool = False) -> list[Value]:
    """The doubtful ones first. Among numbers, those that are none and the extremes; among
    categories, all, from the rarest. Where cells are taken literally, NA is not missing."""
    typed = (table.cells if table.typed is None else table.typed)[column].str.strip()
    read = labels.keys(table, column)
    if is_literal:
        read = table.cells[column].mask(table.cells[column].str.strip() == "")
    settled = {key(value): meant for value, meant in table.meanings.get(column, {}).items()}
    if pd.api.types.is_numeric_dtype(read):
        listed, doubts = _among_numbers(typed, read)
    else:
        listed, doubts = _among_words(typed, read)
    if settled:
        listed |= typed.map(cache(key)).isin(settled)
    chosen = typed[listed & (typed != "") & (typed.str.len() <= _LONGEST)]
    found = []
    for folded, same in chosen.groupby(chosen.map(cache(key)), sort=False):
        row, value = same.index[0], same.iloc[0]
        meaning = settled.get(str(folded), "" if pd.isna(read[row]) else value)
        doubt = "settled" if folded in settled else doubts.get(row)
        found.append(Value(value, len(same), meaning, doubt))
    return sorted(found, key=lambda each: (not each.doubt, each.count, key(each.typed)))


def _among_numbers(
    typed: "pd.Series[str]", numbers: "pd.Series[float]"
) -> tuple["pd.Series[bool]", dict[int, str]]:
    distinct = numbers.dropna().drop_duplicates().sort_values()
    extremes = {*distinct.head(_EXTREMES), *distinct.tail(_EXTREMES)}
    gaps = typed[numbers.isna()].drop_duplicates()
    doubts = {row: "excuse" for row in gaps.index if not numerals.is_missing(gaps[row])}
    suspects = [value for value in extremes if _CODE.fullmatch(f"{value:.15g}")]
    if len(others := distinct[~distinct.isin(suspects)]) > 1:
        low, high = others.min(), others.max()
        codes = [v for v in suspects if v < 0 < low or max(low - v, v - high) >= high - low]
        doubts |= dict.fromkeys(typed[numbers.isin(codes)].drop_duplicates().index, "code")
    return numbers.isna() | numbers.isin(extremes), doubts


def _among_words(
    typed: "pd.Series[str]", read: "pd.Series[str]"
) -> tuple["pd.Series[bool]", dict[int, str]]:
    is_number = typed.str.fullmatch(numerals.LOOSE)
    strays = ~is_number & read.notna()
    if 0 < strays.sum() <= is_number.sum() and typed[strays].nunique() <= MAX_CLASSES:
        return ~is_number, dict.fromkeys(typed[strays].drop_duplicates().index, "stray")
    if read.nunique() > MAX_CLASSES:
        return read.isna(), {}
    folded = read.map(cache(key), na_action="ignore")
    counts = folded.value_counts()
    few = max(1, counts.sum() // 50)
    rare = (
        counts[(counts <= few) & (2 * counts <= counts.iloc[1])]
        if 3 <= len(counts) <= 6
        else counts[:0]
    )
    return typed.notna(), dict.fromkeys(
        folded[folded.isin(rare.index)].drop_duplicates().index, "rare"
    )

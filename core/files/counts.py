"""Tables whose rows stand for many: a column of counts, or successes out of trials."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd

from ..errors import InputError
from ..tables import Table
from . import headings, labels
from .limits import Limits
from .notes import excerpt, note


def guess_trials(table: Table) -> tuple[str, str] | None:
    """The columns of successes and of trials, if the table seems to have them.

    A column with two values could be the outcome itself, so then only their names will do.
    """
    whole, frame = _whole_columns(table), table.frame
    paired = [c for c in frame.columns if labels.keys(table, c).nunique() == 2]
    for trials in reversed(whole):
        if headings.key(trials) not in headings.TRIALS and (paired or frame[trials].nunique() > 1):
            continue
        within = [c for c in whole if c != trials and not (frame[c] > frame[trials]).any()]
        named = [c for c in within if headings.key(c) in headings.SUCCESSES and frame[c].max() > 1]
        if len(frame.columns) > 2 and (found := named or ([] if paired else within)):
            return found[-1], trials
    return None


def guess_count(table: Table) -> tuple[str, bool] | None:
    """A column that may count like rows, and whether the rest looks like a table of counts."""
    whole = _whole_columns(table) if table.frame.shape[1] > 2 else []
    named = [column for column in whole if headings.key(column) in headings.COUNT]
    for column in (named or whole)[-1:]:
        others = pd.DataFrame(
            {c: labels.keys(table, c) for c in table.frame.columns if c != column}
        )
        others = others.iloc[:, int(bool(table.top and table.top.has_unnamed_first)) :]
        levels = others.nunique()
        is_tabulated = bool(levels.max() < len(others)) and not others.duplicated().any()
        is_crossed = math.prod(levels.tolist()) == len(others) and table.frame[column].max() > 2
        if named or (is_tabulated and is_crossed):
            return column, is_tabulated
    return None


def failures(table: Table, successes: str, trials: str) -> list[str]:
    """Columns that only restate the outcome: the failures, or the share of successes."""
    frame = table.frame
    share = frame[successes] / frame[trials]
    restated = frame[trials] - frame[successes], share, 100 * share
    return [
        column
        for column in frame.columns
        if labels.is_numeric(table, column)
        and any(np.allclose(frame[column], each, rtol=0.02, equal_nan=True) for each in restated)
    ]


def by_count(table: Table, count: str, limits: Limits) -> Table:
    """Each row as many times as it counts."""
    return _repeated(table, _counts(table, count), count, limits)


def by_trials(table: Table, successes: str, trials: str, limits: Limits) -> Table:
    """A row for each trial, whose outcome is 1 for a success."""
    hits, tries = _counts(table, successes), _counts(table, trials)
    if len(over := hits[hits > tries]):
        details = {"value": f"{over.iloc[0]:.15g}", "limit": f"{tries[over.index[0]]:.15g}"}
        raise InputError("more_than_trials", column=successes, trials=trials, **details)
    spread = _repeated(table, tries.mask(hits.isna()), trials, limits)
    times = np.column_stack([hits, tries - hits])[(hits.notna() & tries.notna()).to_numpy()]
    outcomes = np.repeat(["1", "0"] * len(times), times.astype(int).ravel())
    spread.cells[successes], spread.frame[successes] = outcomes, outcomes.astype(int)
    return spread


def _whole_columns(table: Table) -> list[str]:
    return [
        column
        for column in table.frame.columns
        if labels.is_numeric(table, column)
        and not headings.is_identifier(column)
        and not _are_no_counts(table.frame[column]).any()
    ]


def _are_no_counts(numbers: "pd.Series[float]") -> "pd.Series[bool]":
    return (numbers < 0) | (numbers % 1 > 0)


def _counts(table: Table, column: str) -> "pd.Series[float]":
    labels.check_column(table, column)
    numbers = pd.to_numeric(table.frame[column], errors="coerce").astype(float)
    wrong = _are_no_counts(numbers) | (numbers.isna() & labels.keys(table, column).notna())
    if wrong.any():
        raise InputError(
            "not_counts", column=column, value=excerpt(table.cells[column][wrong].iloc[0])
        )
    return numbers


def _repeated(table: Table, times: "pd.Series[float]", column: str, limits: Limits) -> Table:
    if (total := times.sum()) > limits.rows:
        raise InputError("too_many_counted", column=column, limit=limits.rows)
    if not total:
        raise InputError("no_complete_rows", column=column)
    limits.check_cells(int(total) * (table.cells.shape[1] - 1))
    lengths = sum(table.cells[name].str.len() for name in table.cells.columns)
    if (times * lengths).sum() > limits.file_bytes:
        raise InputError("too_much_counted", column=column, limit=limits.file_bytes // 2**20)
    rows = np.repeat(np.arange(len(times)), times.fillna(0).astype(int))
    notes = [note("counted", count=int(total), rows=int(times.count()))]
    if gaps := int(times.isna().sum()):
        notes.append(note("rows_left_out", count=gaps, total=len(times), column=column))
    frame, cells = (each.take(rows).reset_index(drop=True) for each in (table.frame, table.cells))
    return replace(table, frame=frame, cells=cells, notes=tuple(notes), typed=None, folded={})

"""A first choice of columns, for the user to change."""

import numpy as np

from ..corpus import MAX_CLASSES
from ..errors import InputError
from ..tables import Table
from . import headings, labels
from .limits import MAX_INDICATORS

_MOST_LEVELS = 20
_NO_LETTER = "[0-9 /:.-]"  # so that a date and a time count for nothing
_SHORTEST_SERIAL = 10  # rows; in a smaller table 1, 2, 3, 4 is likely a measurement


def guess_outcome(table: Table) -> str:
    """A column named like an outcome, else one of yes and no, else the last with fewest classes."""
    return outcomes(table)[0]


def outcomes(table: Table) -> list[str]:
    """The likeliest outcome, and then any other column that could as well be meant."""

    def merit(column: str) -> tuple[bool, bool, bool, bool, int]:
        count = labels.keys(table, column).nunique()
        return (
            2 <= count <= MAX_CLASSES,
            not _mostly_missing(table, column),
            headings.key(column) in headings.OUTCOME and (count == 2 or _repeats(table, count)),
            count == 2 and labels.is_yes_or_no(labels.classes(table, column)),
            -count,
        )

    merits = {column: merit(column) for column in reversed(_two_or_more(table))}
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    *best, _, fewest = merits[ranked[0]]
    if best[2]:  # its name settles it, unless another's is as good
        return [column for column in ranked if list(merits[column][:3]) == best]
    most = 2 if fewest == -2 else _MOST_LEVELS
    rivals = (c for c in ranked[1:] if all(merits[c][:2]) and -merits[c][-1] <= most)
    return [ranked[0], *rivals]


def guess_features(table: Table, outcome: str) -> list[str]:
    """The columns that describe most rows, and do not merely tell one row from another."""
    labels.check_column(table, outcome)
    varied, chosen, indicators = [], [], 0
    for column in table.frame.columns.drop(outcome):
        if (count := labels.keys(table, column).nunique()) < 2:
            continue
        varied.append(column)
        if _mostly_missing(table, column) or _is_identifier(table, column):
            continue
        if not labels.is_numeric(table, column):
            few = count <= _MOST_LEVELS and (count == 2 or _repeats(table, count))
            if not few or indicators + count - 1 > MAX_INDICATORS:
                continue
            indicators += count - 1
        chosen.append(column)
    # Better a doubtful feature than none.
    return chosen or sorted(varied, key=lambda column: not labels.is_numeric(table, column))[:1]


def guess_documents(table: Table) -> tuple[str, str]:
    """The column of labels and the column of text."""
    columns = _two_or_more(table)

    def as_text(column: str) -> tuple[bool, bool, bool, int]:
        # Counting distinct cells only, a long label does not outweigh short texts.
        distinct = table.cells[column].drop_duplicates()
        letters = int((distinct.str.len() - distinct.str.count(_NO_LETTER)).sum())
        named = headings.key(column) in headings.TEXT
        return (
            not labels.is_numeric(table, column),
            named,
            not _is_identifier(table, column),
            letters,
        )

    def as_label(column: str) -> tuple[bool, bool, bool, int]:
        count = labels.keys(table, column).nunique()
        named = headings.key(column) in headings.LABEL
        return named, 2 <= count <= MAX_CLASSES, not _mostly_missing(table, column), -count

    text = max(reversed(columns), key=as_text)
    return max((column for column in columns if column != text), key=as_label), text


def categories(table: Table) -> list[str]:
    """The columns whose few values recur."""
    top = table.cells.head(50 * _MOST_LEVELS)  # enough to pass over a long column of text
    few = [column for column in top.columns if top[column].nunique() <= 5 * _MOST_LEVELS]
    counts = {column: labels.keys(table, column).nunique() for column in few}
    return [
        column
        for column, count in counts.items()
        if 2 <= count <= (5 if labels.is_numeric(table, column) else _MOST_LEVELS)
        and _repeats(table, count)
        and not (_mostly_missing(table, column) or _is_identifier(table, column))
    ]


def _two_or_more(table: Table) -> list[str]:
    if table.frame.shape[1] < 2:
        raise InputError("one_column")
    return list(table.frame.columns)


def _repeats(table: Table, count: int) -> bool:
    return 3 * count <= 2 * len(table.frame)


def _mostly_missing(table: Table, column: str) -> bool:
    """Such a column would cost most of the rows, and is often filled for one outcome only."""
    return bool(labels.keys(table, column).isna().mean() > 0.5)


def _is_identifier(table: Table, column: str) -> bool:
    if headings.is_identifier(column):
        return True
    if table.top and table.top.has_unnamed_first and column == table.frame.columns[0]:
        return table.cells[column].is_unique
    if not labels.is_numeric(table, column) or len(table.frame) < _SHORTEST_SERIAL:
        return False
    return column == table.frame.columns[0] and bool((np.diff(table.frame[column]) == 1).all())

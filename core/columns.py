"""Choose what to learn from: points for the models, or labelled documents for naive Bayes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from . import examples, scaling
from .corpus import Row
from .errors import InputError
from .files import labels
from .files.guesses import guess_documents, guess_features, guess_outcome
from .files.labels import classes, guess_positive
from .files.limits import MAX_INDICATORS
from .files.notes import Note, excerpt, note
from .tables import Table
from .text import label_key as key

__all__ = [
    "MAX_INDICATORS",
    "Numeric",
    "categories",
    "classes",
    "documents",
    "guess_documents",
    "guess_features",
    "guess_outcome",
    "guess_positive",
    "numeric",
]


@dataclass(frozen=True, eq=False)
class Numeric:
    points: examples.Points
    names: tuple[str, ...]  # one for each column of the features
    positive: str
    negative: str | None  # None when several classes are pooled as outcome 0
    notes: tuple[Note, ...]


def numeric(table: Table, outcome: str, features: Sequence[str], positive: str) -> Numeric:
    """The complete rows as numbers, with outcome 1 wherever the label is `positive`."""
    features = list(dict.fromkeys(features))
    if outcome in features:
        raise InputError("outcome_is_feature", column=outcome)
    spelt = {key(label): label for label in classes(table, outcome)}
    if key(positive) not in spelt:
        raise InputError("unknown_label", column=outcome, value=excerpt(positive))
    positive = spelt[key(positive)]

    rows, notes = _complete_rows(table, outcome, features)
    others = [label for label in rows[outcome].unique() if label != positive]
    design, told = _design(rows[features])
    if len(others) > 1:
        told.append(note("classes_pooled", count=len(others), positive=positive))
    ones = (rows[outcome] == positive).to_numpy(dtype=float)
    if not others or not ones.any():
        raise InputError("one_class_only")
    if not design:
        raise InputError("no_features")
    names, values = zip(*design, strict=True)
    points = examples.points(np.column_stack(values), ones)
    for column in points.features.T:  # so that the upload refuses an outlier, and not the lesson
        scaling.middle_and_spread(column)
    return Numeric(points, names, positive, None if others[1:] else others[0], (*notes, *told))


def documents(table: Table, label: str, text: str) -> list[Row]:
    """Each row's label and text as typed. Here NA is a word like any other."""
    labels.check_column(table, label)
    labels.check_column(table, text)
    if label == text:
        raise InputError("label_is_text", column=label)
    names, texts = (table.cells[column].tolist() for column in (label, text))
    shared = cache(str.strip)  # one string for each label, however often it occurs
    return list(zip(map(shared, names), map(str.strip, texts), strict=True))


def categories(table: Table, names: Sequence[str]) -> list[tuple[str, ...]]:
    """Each row's value in these columns, as it was first spelt, and "" where it is missing."""
    shared = cache(str)
    each = (map(shared, labels.of(table, name).fillna("").tolist()) for name in names)
    return list(zip(*each, strict=True))


def _complete_rows(
    table: Table, outcome: str, features: list[str]
) -> tuple[pd.DataFrame, list[Note]]:
    """A row with several gaps is counted under the first, so that the counts add up."""
    chosen: dict[str, pd.Series] = {}
    kept = np.ones(len(table.frame), dtype=bool)
    notes = []
    for column in [outcome, *features]:
        labels.check_column(table, column)
        measured = column != outcome and labels.is_numeric(table, column)
        chosen[column] = table.frame[column] if measured else labels.of(table, column)
        missing = chosen[column].isna().to_numpy()
        if len(marked := table.frame[column][missing].dropna()):
            notes.append(
                note(
                    "label_read_as_missing", column=column, count=len(marked), value=marked.iloc[0]
                )
            )
        if count := int((missing & kept).sum()):
            notes.append(note("rows_left_out", count=count, total=len(kept), column=column))
        kept &= ~missing
        if not kept.any():
            raise InputError("no_complete_rows", column=column)
    return pd.DataFrame(chosen)[kept], notes


def _design(features: pd.DataFrame) -> tuple[list[tuple[str, pd.Series]], list[Note]]:
    """Named columns of numbers. Text becomes one 0/1 indicator for each level but the first."""
    counts = features.select_dtypes(exclude="number").nunique()
    if (needed := int((counts - 1).sum())) > MAX_INDICATORS:
        raise InputError(
            "too_many_indicators", column=counts.idxmax(), count=needed, limit=MAX_INDICATORS
        )
    design, notes = [], []
    for column in features.columns:
        values = features[column]
        if column not in counts:
            design.append((column, values))
            continue
        baseline, *levels = sorted(values.unique(), key=key)
        design += [(f"{column} = {level}", values == level) for level in levels]
        if levels:
            notes.append(note("indicators", column=column, count=len(levels), baseline=baseline))
        else:
            notes.append(note("constant_feature", column=column, value=excerpt(baseline)))
    return design, notes

"""A table as a bag of rows: their order says nothing, and equal ones can be counted."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .checks import Floats
from .examples import Points

_SHUFFLE = 1_000_003  # a seed that no split uses


@dataclass(frozen=True, eq=False)
class Counted(Points):
    """Each point stands for `counts` rows."""

    counts: Floats


def canonical(data: Points) -> Points:
    """The rows in an order that is as good as random, and the same however they came.

    Splits, folds, batches and samples all go by position, so a sorted file would bias them.
    """
    table = np.column_stack([data.features, data.labels]) + 0.0  # no −0
    # Python promises that random() repeats for a seed in every version, so links keep their split.
    draw = random.Random(_SHUFFLE).random
    table = table[_sorting(table)[np.argsort([draw() for _ in range(len(table))])]]
    return Points(table[:, :-1], table[:, -1])


def distinct(table: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """The different rows, sorted, and which of them each row is."""
    order = _sorting(table)  # several times quicker than np.unique along an axis
    ranked = table[order]
    is_new = np.ones(len(table), dtype=bool)
    is_new[1:] = (ranked[1:] != ranked[:-1]).any(axis=1)
    which = np.empty(len(table), dtype=np.intp)
    which[order] = np.cumsum(is_new) - 1
    return ranked[is_new], which


def merged(data: Points) -> Counted:
    table, which = distinct(np.column_stack([data.features, data.labels]))
    return Counted(table[:, :-1], table[:, -1], np.bincount(which).astype(float))


def mostly_repeat(data: Points) -> bool:
    """A quick guess at whether merging would at least halve the rows."""
    mix = np.cos(np.arange(data.features.shape[1])) / data.features.shape[1]
    return 2 * len(np.unique(data.features @ mix)) <= len(data.labels)


def sample(data: Points, size: int) -> Points:
    """The first rows of a canonical order, and among them each outcome, however rare."""
    _, firsts = np.unique(data.labels, return_index=True)
    others = np.delete(np.arange(len(data.labels)), firsts)
    chosen = np.sort(np.append(firsts, others)[:size])
    return Points(data.features[chosen], data.labels[chosen])


def _sorting(table: Floats) -> NDArray[np.intp]:
    return np.lexsort(table.T[::-1])

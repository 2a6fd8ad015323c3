"""Equal points along one feature: piled up while they are few, and as bars when they are many."""

import numpy as np

from core import examples
from core.examples import Points
from core.piles import Piles
from core.rows import merged
from lessons.points import MOST_DRAWN
from ui.charts.handles import awaited
from ui.charts.marks import Layer, dot, haloed, rows, rule
from ui.charts.palette import BY_LABEL, SHAPE_BY_LABEL
from ui.view.view import Columns

TALLEST = 5  # points in a pile. A number stands for any more.
_LONGEST = 0.3  # of the way from one outcome to the other


def tall(data: Points) -> Columns:
    """The piles that are cut short. Counting them in the browser would slow every drag."""
    counted = merged(data)
    cut = counted.counts > TALLEST
    return {"x": counted.features[cut, 0], "label": counted.labels[cut], "n": counted.counts[cut]}


def needs_bars(stacked: Piles) -> bool:
    return bool(stacked.counts.max() > TALLEST or len(stacked.shown) > MOST_DRAWN)


def columns(stacked: Piles, data: Points) -> Columns:
    """A row for each point or, if they need bars, for each place with its count `n`."""
    if not needs_bars(stacked):
        x, label = np.repeat(stacked.places, stacked.counts, axis=0).T
        return {"x": x, "label": label}
    x, label = stacked.places.T
    room = stacked.room(examples.extents(data), among_larger=True)
    return {"x": x, "label": label, "n": stacked.counts, "room": room}


def _inward(distance: str) -> str:
    return f"datum.label ? 1 - ({distance}) : {distance}"


def spacing(size: float) -> dict[str, str]:
    """In a low picture a pile closes up, or two piles' numbers would meet in the middle."""
    most = f"(0.5 - 2.3 * em / height) / {TALLEST - 1}"
    return {"pile_step": f"clamp({most}, 0.02, {0.8 * size} * em / height)"}


def height(nth: str, above: str = "0") -> str:
    """Where a pile's `nth` point is, or a place `above` it."""
    return _inward(f"min({nth} - 1, {TALLEST - 1}) * pile_step + {above}")


def numbers() -> Layer:
    top = height("datum.n", "1.45 * em / height")
    return awaited(
        "tall", haloed("datum.n", "datum.x", top, BY_LABEL, rows("tall"), fontWeight=700)
    )


def bars(size: float) -> list[Layer]:
    heaps = rows("points").transform_joinaggregate(most="max(n)", closest="min(room)")
    length = f"{_LONGEST} * datum.n / datum.most"
    wide = "(0.6 * length(format(datum.most, ',')) + 0.3) * em"
    return [
        rule(
            BY_LABEL,
            heaps,
            x="datum.x",
            y="datum.label",
            y2=_inward(length),
            strokeWidth=f"clamp(0.6 * datum.closest * width, 2, {size} * em)",
            opacity=0.6,
        ),
        dot(
            "datum.x",
            "datum.label",
            BY_LABEL,
            rows("points"),
            shape=SHAPE_BY_LABEL,
            size=f"{size * size} * em * em",
        ),
        haloed(
            "format(datum.n, ',')",
            "datum.x",
            _inward(f"max({length}, 0.7 * em / height) + em / height"),
            BY_LABEL,
            rows(heaps, where=f"datum.n > 1 && datum.room * width > {wide}"),
            fontWeight=700,
        ),
    ]

"""Equal points in a plane: one larger mark, shared out by outcome, with its counts beside it."""

from typing import Any

import altair as alt
import numpy as np
from markupsafe import Markup
from numpy.typing import NDArray

from core import examples
from core.examples import Points
from core.piles import Piles
from ui.charts.marks import Layer, Pixels, dot, haloed, rows
from ui.charts.palette import BY_LABEL, ONE, SHAPE_BY_LABEL, ZERO
from ui.view.view import Columns
from ui.words.catalogue import Words

_WIDEST = "2.8 * em"
_TURN = "2 * PI * datum.share"
# In a circle of radius 1, from the top: clockwise for the 1s, and the other way for the 0s.
_WEDGE = (
    "'M0,0V-1A1,1 0 ' + (datum.share > 0.5 ? 1 : 0) + ' ' + datum.label + ' '"
    f" + format((2 * datum.label - 1) * sin({_TURN}), '.4f') + ',' + format(-cos({_TURN}), '.4f')"
    " + 'Z'"
)


def columns(piles: Piles, data: Points, **more: NDArray[Any]) -> dict[str, Columns]:
    """The `points` that are alone, with `more` columns of theirs, and the `piles`."""
    x, y = np.column_stack([data.features[piles.alone], data.labels[piles.alone]]).T[:2]
    alone = {name: each[piles.alone] for name, each in {"label": data.labels, **more}.items()}
    # The largest come first, so that they hide no smaller one.
    order = np.argsort(-piles.counts, kind="stable")[: (piles.counts > 1).sum()]
    several = {
        **dict(zip("xy", piles.places.T, strict=True)),
        "n": piles.counts,
        "ones": piles.ones,
        "room": piles.room(examples.extents(data)),
    }
    return {
        "points": {"x": x, "y": y, **alone},
        "piles": {name: each[order] for name, each in several.items()},
    }


def remark(say: Words, piles: Piles) -> Markup | None:
    return say.html("points.piled") if piles.counts.max() > 1 else None


def marks(single: float) -> list[Layer]:
    """The data set `piles`, and then its counts. A point on its own is `single` em across."""
    piles = rows("piles").transform_joinaggregate(most="max(n)", closest="min(room)")
    widest = f"clamp(0.9 * datum.closest * width, {2 * single} * em, {_WIDEST})"
    smallest = f"pow({single} * em, 2)"
    growth = f"min((pow({widest}, 2) - {smallest}) / (datum.most - 1), {smallest})"
    piles = rows(piles, area=f"{smallest} + (datum.n - 1) * {growth}")
    parts = rows(
        rows(piles, label="[0, 1]").transform_flatten(["label"]),
        share="(datum.label ? datum.ones : datum.n - datum.ones) / datum.n",
        where="datum.share > 0",
    )
    shape = f"datum.share < 1 ? replace({_WEDGE}, regexp('−', 'g'), '-') : {SHAPE_BY_LABEL}"
    size = "datum.area * (datum.share < 1 || datum.label ? 1 : PI / 4)"
    needed = "sqrt(datum.area) + (1.4 + 0.6 * length(format(datum.n, ','))) * em"
    # At the right edge the counts go on the left, where they may meet their neighbour's.
    leftward = f"scale('x', datum.x) + {needed} - sqrt(datum.area) / 2 > width + 0.5 * em"
    roomy = rows(
        piles,
        side=f"{leftward} ? -1 : 1",
        gap="sqrt(datum.area) / 2 + 3",
        where=f"datum.room * width > (datum.side < 0 ? 2 : 1) * ({needed})",
    )
    return [
        dot("datum.x", "datum.y", BY_LABEL, parts, shape=shape, size=size, strokeWidth=0.75),
        *counts(roomy, "datum.x", "datum.y"),
    ]


def counts(places: alt.Chart, x: str, y: str) -> list[Layer]:
    """Beside rows that have `n` points and so many `ones`, on their `side` and `gap` pixels off."""
    mixed = "datum.ones && datum.ones < datum.n"

    def counted(sign: str, count: str, colour: str, shift: float) -> Layer:
        style: dict[str, Any] = {"dy": f"{mixed} ? {shift} * em : 0", "fontWeight": 700}
        return haloed(
            f"'{sign}' + format({count}, ',')",
            Pixels(f"scale('x', {x}) + datum.side * datum.gap"),
            Pixels(f"scale('y', {y})"),
            colour,
            rows(places, where=f"{count} > 0"),
            "datum.side < 0 ? 'right' : 'left'",
            **style,
        )

    return [
        counted("●", "datum.ones", ONE, -0.55),
        counted("■", "datum.n - datum.ones", ZERO, 0.55),
    ]

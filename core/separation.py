"""Whether a line separates the outcomes, so that logistic regression has no optimum."""

import numpy as np

from .checks import Floats

_ON_THE_LINE = 1e-7  # the solver's own tolerance
_OFF_THE_LINE = 1e-5
_ROWS_ADDED = 200


def is_separated(design: Floats, labels: Floats) -> bool:
    """Whether some line has no row on its wrong side. Rows may lie on it, but not all of them."""
    from scipy.optimize import linprog  # slow to load, and most fits never ask

    rows = design * ((2 * labels - 1) / np.linalg.norm(design, axis=1))[:, np.newaxis]
    total = rows.sum(axis=0)
    # A few rows pin a line down. Those that it gets most wrong join them, until there are none.
    pinned = np.zeros(len(rows), dtype=bool)
    pinned[:: len(rows) // _ROWS_ADDED + 1] = True
    while True:
        line = linprog(-total, -rows[pinned], np.zeros(pinned.sum()), bounds=(-1, 1)).x
        margins = rows @ line
        wrong = np.flatnonzero((margins < -_ON_THE_LINE) & ~pinned)
        if not wrong.size:
            return bool(margins.max() > _OFF_THE_LINE)
        pinned[wrong[np.argsort(margins[wrong])[:_ROWS_ADDED]]] = True

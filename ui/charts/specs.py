"""Turn layers into a finished spec, once for each language and mode."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, TypeAlias

from altair.utils.schemapi import debug_mode

from ui.charts.expressions import expr, fill
from ui.charts.marks import Layer, layered
from ui.charts.palette import FAINT, MUTED
from ui.words.catalogue import Words

Spec: TypeAlias = dict[str, Any]
_EM = "14"
# Mentioning `width` makes Vega work this out again when the window changes.
_PRESENT_EM = (
    "0 * width + (windowSize()[0] < 900 ? 14"
    " : max(18, min(windowSize()[0] / 71.1, windowSize()[1] / 40)))"
)
_building = threading.Lock()


@dataclass(frozen=True)
class Look:
    say: Words
    present: bool

    def text(self, key: str, /, **values: str) -> str:
        """A catalogue text as an expression, with an expression for each placeholder."""
        return fill(self.say.template(key), **values)


def cached(build: Callable[[Look], Spec]) -> Callable[[Look], Spec]:
    """Build a spec once per look, even when a whole class opens the page together."""
    remembered = cache(build)

    @wraps(build)
    def once(look: Look) -> Spec:
        # Validating each object as it is made takes seconds; the browser tests draw every spec.
        with _building, debug_mode(False):
            return remembered(look)

    return once


def spec(
    look: Look,
    description: str,
    *layers: Layer,
    define: Mapping[str, str] | None = None,
    margins: Sequence[float | str] = (4.2, 2.4, 0.8, 3.4),
) -> Spec:
    """Expressions may name the scene's sliders, the chart's constants, and whatever `define`
    works out from those. `margins` are left, top, right and bottom, in `em`."""
    left, top, right, bottom = (f"({margin}) * em" for margin in margins)
    definitions = {
        "em": _PRESENT_EM if look.present else _EM,
        "phone": "0 * width + windowSize()[0] < wide_from",
        "narrow": "width < 22 * em",
        "left_margin": left,
        **(define or {}),
    }
    drawn = layered(*layers).to_dict(validate=False)
    derived = [{"name": name, "expr": formula} for name, formula in definitions.items()]
    return drawn | {
        "params": derived + drawn.get("params", []),
        "description": look.say(description),
        # A fixed margin spares Vega from measuring every label on every frame.
        "autosize": {"type": "none", "contains": "padding"},
        "padding": expr(f"{{left: left_margin, top: {top}, right: {right}, bottom: {bottom}}}"),
        "config": _CONFIG,
    }


_CONFIG = {
    "aria": False,
    "background": "transparent",
    "font": "Source Sans, sans-serif",  # the page's own, by which Vega decides what fits
    "view": {"stroke": None},
    "mark": {"tooltip": None, "invalid": None},
    "line": {"strokeJoin": "round"},
    "text": {"fontSize": expr("em"), "baseline": "middle"},
    "axis": {
        "labelFontSize": expr("em"),
        "labelColor": expr(MUTED),
        "labelPadding": expr("em / 7"),
        "tickSize": expr("em / 2.8"),
        "labelFlush": False,
        "labelOverlap": False,
        "titleFontSize": expr("em"),
        "titleFontWeight": 600,
        "domainColor": expr(MUTED),
        "tickColor": expr(MUTED),
        "gridColor": expr(FAINT),
    },
}

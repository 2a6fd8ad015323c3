"""What the hand does to a picture. `ui/web/gestures.js` carries it out.

A gesture belongs to the marks that `touchable` gave its name, and says what it sets as
expressions. These may use the chart's values as they were when it began, the mark's `datum`, and
`hand`: `x` and `y` along the axes, `dx` since the press, and `px` and `py` in pixels.

To set a data set is to give one row of it, which replaces the row touched or else is added.
`null` removes the row touched.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, Literal, TypeAlias

from ui.state.settings import S
from ui.view.controls import Bound, Change, Details

Sets: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Gesture(Generic[S]):
    """One that sets nothing can still be pointed at, if its marks have a `datum.term`."""

    name: str
    _: KW_ONLY
    drag: Sets = field(default_factory=dict)
    tap: Sets = field(default_factory=dict)
    delete: Sets = field(default_factory=dict)  # on that key
    along: Literal["x", "y", "xy"] = "x"  # a finger that goes another way scrolls the page
    # An expression. With one, a mark can be reached by keyboard; where it is empty, not at all.
    label: str = ""
    keys: str = ""  # what to tell someone who has reached it so
    change: Callable[[S, Mapping[str, Any]], S] | None = None  # unless it sets link parameters
    also: Change[S] | None = None
    plays: bool = False  # Play follows
    opens: Sequence[Details] = ()  # a dialog for each mark

    def apply(self, settings: S, values: Mapping[str, Any]) -> S:
        if self.change:
            return self.change(settings, values)
        for name in self.sets & values.keys():
            settings = Bound[S](name).apply(settings, values[name])
        return self.also(settings) if self.also else settings

    @property
    def sets(self) -> set[str]:
        return {*self.drag, *self.tap, *self.delete}

    def for_the_browser(self) -> dict[str, object]:
        fields = ("name", "drag", "tap", "delete", "along", "label", "keys")
        known = {name: getattr(self, name) for name in fields}
        known["opens"] = [dialog.name for dialog in self.opens]
        return {name: value for name, value in known.items() if value}

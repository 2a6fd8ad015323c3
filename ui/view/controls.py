"""What a visitor can take hold of. Each control says what its edit does to the settings.

An edit may meet newer settings than those its control was drawn from, as when Toss is pressed
twice before the first answer is back. So a change is a function, and never a finished value.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from typing import Any, Generic, TypeAlias

from markupsafe import Markup

from core import text
from core.corpus import Row
from core.errors import InputError
from ui.state.parameters import Integer, Number, as_rows
from ui.state.settings import S, declared
from ui.words import formats
from ui.words.catalogue import Words, clipped

Change: TypeAlias = Callable[[S], S]


@dataclass(frozen=True)
class Bound(Generic[S]):
    """Sets the link parameter of its own name, and is labelled `<name>_label`."""

    name: str
    _: KW_ONLY
    value: Any = None  # if the scene, and not the link, decides it
    also: Change[S] | None = None

    def current(self, settings: S) -> Any:
        return getattr(settings, self.name) if self.value is None else self.value

    def said(self, settings: S, say: Words) -> str:
        written = declared(type(settings))[self.name].write(self.current(settings))
        return f"{say(f'{self.name}_label')} = {written.replace('-', '−')}"

    def apply(self, settings: S, written: Any) -> S:
        parameter = declared(type(settings))[self.name]
        numeric = isinstance(parameter, Integer | Number)
        value = _typed_number(parameter, written) if numeric else parameter.read(written)
        changes: dict[str, Any] = {self.name: value}
        settings = replace(settings, **changes)
        return self.also(settings) if self.also else settings


@dataclass(frozen=True)
class Slider(Bound[S]):
    """Its name is also a parameter of the scene's charts, which follow it while it is dragged."""

    tint: str = "ink"
    step: float = 0.01  # whole numbers always move by 1
    span: int | None = None  # how far from 0 the track goes, if less than the parameter's range
    end: int | None = None  # where the value must end, if sooner than the parameter's range
    snap: Fraction | None = None  # a value between steps, for which the nearest step stands
    player: bool = False  # Play and single-step buttons drive it


@dataclass(frozen=True)
class Segments(Bound[S]):
    """Every option in a row, each labelled `<name>_<option>`."""

    only: Sequence[str] = ()  # if not all of them

    def said(self, settings: S, say: Words) -> str:
        return ""  # it chooses a picture, which speaks for itself


@dataclass(frozen=True)
class Select(Bound[S]):
    """A drop-down list. Its labels are plain text, so they may be a visitor's own."""

    labels: Mapping[Any, str]
    enabled: bool = True

    def said(self, settings: S, say: Words) -> str:
        return clipped(self.labels.get(self.current(settings), ""), 60) if self.enabled else ""


@dataclass(frozen=True)
class Toggle(Bound[S]):
    def said(self, settings: S, say: Words) -> str:
        return say(f"{self.name}_label") if self.current(settings) else ""


@dataclass(frozen=True)
class NumberField(Bound[S]):
    step: float = 1


@dataclass(frozen=True)
class TextField(Bound[S]):
    """The scene follows it letter by letter."""

    def said(self, settings: S, say: Words) -> str:
        return say("quoted", text=clipped(self.current(settings) or "", 120))


@dataclass(frozen=True)
class ParsedField(Generic[S]):
    """Text that means something only once it is whole. `apply` may raise InputError."""

    name: str
    shown: str
    placeholder: str
    apply: Callable[[S, str], S]


@dataclass(frozen=True)
class Button(Generic[S]):
    name: str
    change: Change[S]
    label: str = ""  # if the catalogue has none under its name
    enabled: bool = True
    busy: str = ""  # what to say while a slow change is under way

    def apply(self, settings: S, _: object) -> S:
        return self.change(settings)


@dataclass(frozen=True)
class Menu(Generic[S]):
    name: str
    items: Sequence[Button[S]]

    def apply(self, settings: S, chosen: str) -> S:
        return {item.name: item for item in self.items}[chosen].change(settings)


@dataclass(frozen=True)
class Pick(Generic[S]):
    """Many buttons that differ only in their values. The scene draws them."""

    name: str
    apply: Callable[[S, str], S]


@dataclass(frozen=True)
class Drawer(Generic[S]):
    """A button that unfolds more controls: those that do what a gesture does."""

    name: str
    controls: Sequence["Control[S]"]


@dataclass(frozen=True)
class Details:
    """A button that opens a dialog, whose contents are made only then."""

    name: str
    contents: Callable[[], Markup]


@dataclass(frozen=True)
class EditorRow:
    cells: Row
    note: str
    incomplete: bool
    terms: str = ""  # those that count the row
    words: Sequence[tuple[str, str]] = ()  # each as it was counted, with the terms that count it
    between: str | None = None  # if the cell is just those words, what stands between them


@dataclass(frozen=True)
class TableEditor(Generic[S]):
    name: str
    header: Row
    rows: Sequence[EditorRow]

    def apply(self, settings: S, rows: object) -> S:
        changes: dict[str, Any] = {self.name: as_rows(rows)}
        return replace(settings, **changes)


Editable: TypeAlias = Bound[S] | ParsedField[S] | Button[S] | Menu[S] | Pick[S] | TableEditor[S]
Control: TypeAlias = Editable[S] | Drawer[S] | Details | Markup


def _typed_number(parameter: Any, typed: str) -> int | Fraction:
    """A number as people type it: also １２, −3 and 1,000. It is never rounded or clamped."""
    plain = text.fold(typed).replace("−", "-").replace("⁄", "/").strip().removeprefix("+")
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", plain) and parameter.high >= 1000:
        plain = plain.replace(",", "")
    try:
        number: int | Fraction = parameter.read(re.sub(" ?/ ?", "/", plain))
    except ValueError as error:
        low, high = (
            formats.short(end, 7) if end < 1000 else f"{end:,}"
            for end in (parameter.low, parameter.high)
        )
        raise InputError(
            "not_a_whole_number" if isinstance(parameter, Integer) else "not_a_number",
            value=clipped(typed),
            low=low,
            high=high,
        ) from error
    return number

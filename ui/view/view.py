"""All that a scene shows, as one value."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, Protocol, TypeAlias

from markupsafe import Markup

from core import export
from ui.charts.specs import Look, Spec
from ui.state.settings import S
from ui.view.controls import Bound, Control, Drawer, Slider, TableEditor
from ui.view.gestures import Gesture
from ui.words import latex
from ui.words.catalogue import Words

Columns: TypeAlias = Mapping[str, Any]  # equally long lists or arrays, by name
Sentences: TypeAlias = Sequence[Markup | None]


@dataclass(frozen=True)
class Chart:
    """A cached spec, with this visitor's data and constants to fill it."""

    build: Callable[[Look], Spec]
    data: Mapping[str, Columns] = field(default_factory=dict)
    constants: Mapping[str, object] = field(default_factory=dict)
    _: KW_ONLY
    gestures: Sequence[Gesture[Any]] = ()
    eased: Mapping[str, float] = field(default_factory=dict)  # values that glide when they change


class Savable(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def file_name(self) -> str: ...
    def contents(self) -> bytes: ...


@dataclass(frozen=True)
class Download:
    """A table to be saved as CSV. Its rows are only made on request."""

    name: str
    header: Sequence[str]
    rows: Callable[[], Iterable[Sequence[object]]]

    @property
    def file_name(self) -> str:
        return f"mottomo-{self.name}.csv"

    def contents(self) -> bytes:
        return export.to_csv(self.header, self.rows())


@dataclass(frozen=True)
class View(Generic[S]):
    """From the top of the screen down."""

    settings: S
    say: Words
    _: KW_ONLY
    notices: Sentences = ()
    controls: Sequence[Sequence[Control[S]]] = ()  # in rows
    lead: Markup | None = None
    hint: str = ""  # the key of a text that says what the hand can do, until it has
    panels: Sequence[Chart | TableEditor[S] | Markup] = ()  # side by side
    layout: str = "even"  # or wide-left, mostly-left, wide-right; on a phone, tall or tall-first
    formula: Sequence[str] = ()  # LaTeX
    notes: Sentences = ()
    result: Sentences = ()
    downloads: Sequence[Download] = ()
    working: Callable[[], latex.Table] | None = None  # made on request, to be copied as LaTeX
    live: Mapping[str, float] = field(default_factory=dict)  # what gestures move, and no slider
    embedded: Sequence[Control[S]] = ()  # controls whose elements the scene's own markup holds

    @property
    def charts(self) -> list[Chart]:
        return [panel for panel in self.panels if isinstance(panel, Chart)]

    @property
    def values(self) -> dict[str, float]:
        """Where all that moves stands, for the charts' first frame."""
        sliders = (each for each in self._parts() if isinstance(each, Slider))
        return {each.name: float(each.current(self.settings)) for each in sliders} | dict(self.live)

    @property
    def player(self) -> Slider[S] | None:
        """The slider that Play moves."""
        sliders = (each for each in self._parts() if isinstance(each, Slider))
        return next((slider for slider in sliders if slider.player), None)

    @property
    def gestures(self) -> list[Gesture[S]]:
        return [gesture for chart in self.charts for gesture in chart.gestures]

    @property
    def caption(self) -> str:
        """What the controls say, for a picture that is saved without them."""
        shown = (control for row in self.controls for control in row)
        said = (c.said(self.settings, self.say) for c in shown if isinstance(c, Bound))
        return "  ·  ".join(filter(None, said))

    def control(self, edit: str) -> Control[S] | Gesture[S] | None:
        named = (each for each in self._parts() if getattr(each, "name", None) == edit)
        touched = (each for each in self.gestures if f"touch-{each.name}" == edit)
        return next(named, None) or next(touched, None)

    def _parts(self) -> Iterator[Control[S]]:
        for control in (control for row in self.controls for control in row):
            yield from control.controls if isinstance(control, Drawer) else [control]
        yield from self.embedded
        yield from (dialog for gesture in self.gestures for dialog in gesture.opens)
        yield from (panel for panel in self.panels if isinstance(panel, TableEditor))


def columns(names: str, rows: Iterable[Sequence[object]]) -> dict[str, list[object]]:
    """Rows as a chart's data set. Unless `names` has a `place`, it is the row's number."""
    rows = list(rows)
    named = {name: [row[index] for row in rows] for index, name in enumerate(names.split())}
    return {"place": list(range(len(rows))), **named}

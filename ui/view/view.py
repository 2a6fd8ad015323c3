"""All that a scene shows, as one value."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeAlias

from markupsafe import Markup

from core import export
from ui.charts.specs import Look, Spec
from ui.state.settings import S
from ui.view.controls import Control, Slider, TableEditor
from ui.words.catalogue import Words

Columns: TypeAlias = Mapping[str, Any]  # equally long lists or arrays, by name
Sentences: TypeAlias = Sequence[Markup | None]


@dataclass(frozen=True)
class Chart:
    """A cached spec, with this visitor's data and constants to fill it."""

    build: Callable[[Look], Spec]
    data: Mapping[str, Columns] = field(default_factory=dict)
    constants: Mapping[str, object] = field(default_factory=dict)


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
    panels: Sequence[Chart | TableEditor[S] | Markup] = ()  # side by side
    layout: str = "even"  # or wide-left, mostly-left, wide-right, tall
    formula: Sequence[str] = ()  # LaTeX
    notes: Sentences = ()
    result: Sentences = ()
    downloads: Sequence[Download] = ()

    @property
    def charts(self) -> list[Chart]:
        return [panel for panel in self.panels if isinstance(panel, Chart)]

    @property
    def values(self) -> dict[str, float]:
        """Where the sliders stand, for the charts' first frame."""
        sliders = (each for each in self._parts() if isinstance(each, Slider))
        return {slider.name: float(slider.current(self.settings)) for slider in sliders}

    @property
    def player(self) -> Slider[S] | None:
        """The slider that Play moves."""
        sliders = (each for each in self._parts() if isinstance(each, Slider))
        return next((slider for slider in sliders if slider.player), None)

    def control(self, name: str) -> Control[S] | None:
        named = (each for each in self._parts() if getattr(each, "name", None) == name)
        return next(named, None)

    def _parts(self) -> Iterator[Control[S]]:
        yield from (control for row in self.controls for control in row)
        yield from (panel for panel in self.panels if isinstance(panel, TableEditor))


def columns(names: str, rows: Iterable[Sequence[object]]) -> dict[str, list[object]]:
    """Rows as a chart's data set. Unless `names` has a `place`, it is the row's number."""
    rows = list(rows)
    named = {name: [row[index] for row in rows] for index, name in enumerate(names.split())}
    return {"place": list(range(len(rows))), **named}

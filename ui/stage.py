"""What a scene is, and the parts that it is drawn from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import pyarrow as pa
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import export
from core.errors import InputError
from core.tables import Note
from ui.charts.kit import Look, Spec
from ui.visit import Visit
from ui.words import Html, Words, catalogue, join, tag


@dataclass(frozen=True)
class Download:
    """A table that the toolbar offers as CSV. Its rows are only made on request."""

    name: str
    header: Sequence[str]
    rows: Callable[[], Iterable[Sequence[object]]]


Draw: TypeAlias = Callable[[Visit], list[Download] | None]


@dataclass(frozen=True)
class Scene:
    name: str
    draw: Draw
    code: tuple[Callable[..., object], ...]  # the `core` functions behind it


def scene(*code: Callable[..., object]) -> Callable[[Draw], Scene]:
    return lambda draw: Scene(draw.__name__.rstrip("_"), draw, code)


@dataclass(frozen=True)
class Chart:
    """A cached spec, with this visitor's data (columns by name) and constants to fill it."""

    build: Callable[[Look], Spec]
    data: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    constants: Mapping[str, object] = field(default_factory=dict)


def columns(names: str, rows: Iterable[Sequence[object]]) -> dict[str, list[object]]:
    """Rows as a chart's data set. Unless `names` has a `place`, it is the row's number."""
    rows = list(rows)
    named = {name: [row[index] for row in rows] for index, name in enumerate(names.split())}
    return {"place": list(range(len(rows))), **named}


def panels(layout: str = "even") -> DeltaGenerator:
    """The picture: it takes whatever height the controls and the result leave."""
    return st.container(key=f"panels-{layout}", horizontal=True)


def charts(visit: Visit, *row: Chart, layout: str = "even", section: str = "") -> None:
    with panels(layout):
        for each in row:
            chart(visit, each, section)


def chart(visit: Visit, drawn: Chart, section: str = "") -> None:
    """`section` names the catalogue's words for the chart, if they are not the scene's own."""
    say = visit.say.within(section) if section else visit.say
    spec = drawn.build(Look(say, visit["present"]))
    constants = [{"name": name, "value": value} for name, value in drawn.constants.items()]
    datasets = {name: pa.table(dict(columns)) for name, columns in drawn.data.items()}
    st.vega_lite_chart(
        spec=spec | {"params": constants + spec["params"], "datasets": datasets},
        theme=None,
        width="stretch",
        height="stretch",
    )


def table(header: Iterable[object], rows: Iterable[Iterable[object]], css: str = "") -> Html:
    """A table that scrolls within its panel. The first cell of a row names it."""

    def line(cells: Iterable[object]) -> Html:
        name, *values = cells
        marked = "winner" if isinstance(name, Html) and name.startswith("<mark") else ""
        return tag("tr", tag("th", name, scope="row"), *(tag("td", v) for v in values), css=marked)

    head = tag("thead", tag("tr", *(tag("th", name, scope="col") for name in header)))
    whole = tag("table", head, tag("tbody", *map(line, rows)))
    return tag("div", whole, css=f"sheet {css}", tabindex=0)


def formula(*parts: str) -> None:
    centred: dict[str, Any] = {"horizontal_alignment": "center", "vertical_alignment": "center"}
    with st.container(key="formula", horizontal=True, **centred):
        for part in parts:
            st.latex(part, width="content")


def result(*sentences: Html | None) -> None:
    st.html(tag("p", _in_a_row(sentences), css="result", role="status"))


def notes(*sentences: Html | None, css: str = "note") -> None:
    if any(sentences):
        st.html(tag("p", _in_a_row(sentences), css=css))


def _in_a_row(sentences: Iterable[Html | None]) -> Html:
    # Japanese puts no space after a full stop.
    return Html(join(filter(None, sentences), " ").replace("。 ", "。"))


def offer(label: str, download: Download) -> None:
    st.download_button(
        label,
        lambda: export.to_csv(download.header, download.rows()),
        f"mottomo-{download.name}.csv",
        "text/csv",
        key=f"download-{download.name}",
        on_click="ignore",
        icon=":material/download:",
    )


def worded(say: Words, note: Note) -> Html:
    return say.html(f"files.notes.{note.code}", **note.details)


def problem(say: Words, error: InputError) -> Html:
    key = f"errors.{error.code}"
    return say.html(key if key in catalogue(say.language) else f"files.{key}", **error.details)

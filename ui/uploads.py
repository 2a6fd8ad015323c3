"""The one panel through which a visitor's own table reaches any lesson."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st
from starlette.formparsers import MultiPartParser

from core import columns, corpus, examples, tables
from core.errors import InputError
from core.tables import Note, Table
from ui import components, controls, own_data, stage
from ui.visit import Visit
from ui.words import Html, Words, join, tag

T = TypeVar("T")

# The server would spool any upload above 1 MB to a temporary file. It must stay in memory.
MultiPartParser.spool_max_size = 2 * tables.MAX_BYTES

KINDS = {"logistic": "points", "models": "points", "naive_bayes": "documents", "spam": "documents"}
_PREVIEW_ROWS, _PREVIEW_COLUMNS, _PREVIEW_CHARACTERS = 4, 15, 60


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    data: bytes
    encoding: str | None
    serial: int


@dataclass(frozen=True)
class _Panel:
    """Draws the choices about one source. They last until another source replaces it."""

    visit: Visit
    say: Words
    source: Source

    def select(
        self, name: str, options: Sequence[Any], start: object, *scope: object, **more: Any
    ) -> Any:
        index = options.index(start) if start in options else None
        more.setdefault("placeholder", self.say("automatic"))
        return st.selectbox(self.say(name), options, index, **self.kept(name, *scope), **more)

    def kept(self, name: str, *scope: object) -> dict[str, Any]:
        """`scope` is whatever decides the options, so that a choice never outlives them."""
        key = f"upload-{KINDS[self.visit.page]}-{self.source.serial}-{name}-{hash(scope)}"
        return {"key": key, "persist_state": "session"}

    def work(self, function: Callable[..., T], *arguments: Any, **options: Any) -> T:
        key = (arguments, tuple(options.values()))
        with st.spinner(self.say("working")):
            slot = f"upload-{function.__name__}"
            return self.visit.remember(slot, key, lambda: function(*arguments, **options))


def button(visit: Visit) -> None:
    if visit.page in KINDS and st.button(
        visit.say("upload.open"), key="upload", on_click=visit.choose
    ):
        st.dialog(visit.say("upload.open"), width="large")(_show)(visit)


def _show(visit: Visit) -> None:
    kind = KINDS[visit.page]
    say = visit.say.within(f"upload.{kind}")
    source = _source(visit, say, kind)
    if source is None:
        return
    panel = _Panel(visit, say, source)
    try:
        table = _read(panel)
        st.html(_preview(say, source, table))
        (_choose_points if kind == "points" else _choose_documents)(panel, table)
    except InputError as error:
        st.html(
            tag(
                "p",
                join([stage.problem(say, error), say.html("kept")], " "),
                css="notice",
                role="alert",
            )
        )


def _source(visit: Visit, say: Words, kind: str) -> Source | None:
    """The latest file or pasted cells, which stay when the panel is closed and opened again."""
    slot = f"source-{kind}"

    def keep(name: str, data: bytes, encoding: str | None) -> None:
        earlier = st.session_state.get(slot)
        st.session_state[slot] = Source(name, data, encoding, earlier.serial + 1 if earlier else 0)

    def take_file() -> None:
        if file := st.session_state["upload-file"]:
            keep(file.name, file.getvalue(), None)

    def take_paste() -> None:
        if (pasted := st.session_state["upload-paste"]).strip():
            keep("pasted.tsv", pasted.encode(errors="replace"), "utf-8")

    with controls.row("upload-intro"):
        stage.notes(say.html("intro"), say.html("privacy"))
        header, rows = _sample(say, kind)
        stage.offer(say("sample"), stage.Download("sample", header, lambda: rows))
    left, right = st.columns(2)
    megabytes = tables.MAX_BYTES // 2**20
    with left:
        st.file_uploader(
            say("file", limit=megabytes),
            key="upload-file",
            on_change=take_file,
            max_upload_size=megabytes + 2,
        )
        # Streamlit words its own button, and its refusal of a huge file, in English only.
        st.html(
            tag(
                "p",
                say.html("files.errors.file_too_large", limit=megabytes),
                " ",
                say.html("kept"),
                css="notice too-large",
            )
        )
        browse = f'.stFileUploader {{ --browse: "{say("browse")}" }}'
        st.html(f"<style>{components.source('uploads.css')}{browse}</style>")
    with right.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        st.text_area(say("paste"), key="upload-paste", height=68)
        st.button(say("read_paste"), key="upload-read", on_click=take_paste)
    source: Source | None = st.session_state.get(slot)
    return source


def _sample(say: Words, kind: str) -> tuple[list[str], list[Sequence[object]]]:
    if kind == "documents":
        return [say("naive_bayes.editor_label"), say("naive_bayes.editor_text")], list(
            examples.COUNTRIES[say.language]
        )
    hours, names = examples.hours(), [say("studies.hours.zero"), say("studies.hours.one")]
    rows = zip(hours.features[:, 0].tolist(), hours.labels, strict=True)
    return [say("studies.hours.x"), say("sample_outcome")], [(x, names[int(t)]) for x, t in rows]


def _read(panel: _Panel) -> Table:
    """The controls come first, so that they are there to mend a file that is refused."""
    say, source = panel.say, panel.source
    with controls.row("upload-reading"):
        sheets = panel.work(tables.sheets, source.data, source.name)
        sheet = panel.select("sheet", sheets, None) if sheets else None
        encoding = None if sheets else panel.select("encoding", tables.ENCODINGS, source.encoding)
        decimal = panel.select(
            "decimal", [".", ","], None, format_func={".": "1.5", ",": "1,5"}.get
        )
        answers = {True: say("yes"), False: say("no")}
        header = panel.select("header", [True, False], None, say.language, format_func=answers.get)
    return panel.work(
        tables.load,
        source.data,
        source.name,
        header,
        sheet=sheet,
        encoding=encoding,
        decimal=decimal,
    )


def _preview(say: Words, source: Source, table: Table) -> Html:
    def clipped(cell: str) -> str:
        return cell[:_PREVIEW_CHARACTERS] + "…" * (len(cell) > _PREVIEW_CHARACTERS)

    corner = table.cells.iloc[:_PREVIEW_ROWS, :_PREVIEW_COLUMNS]
    rows, width = table.cells.shape
    summary = say.html(
        "summary", name=source.name, rows=rows, columns=width, form=table.sheet or table.encoding
    )
    heading = say.html("with_header" if table.header else "without_header")
    cells = (map(clipped, row) for row in corner.itertuples(index=False))
    return join(
        [
            tag("p", summary, " ", heading),
            stage.table(map(clipped, corner.columns), cells, css="preview"),
        ]
    )


def _choose_points(panel: _Panel, table: Table) -> None:
    names = tuple(table.frame.columns)
    with controls.row("upload-columns"):
        outcome = panel.select("outcome", names, panel.work(columns.guess_outcome, table), names)
        positive = _choose_positive(panel, table, outcome)
        features = st.multiselect(
            panel.say("features"),
            [name for name in names if name != outcome],
            panel.work(columns.guess_features, table, outcome),
            placeholder="",
            **panel.kept("features", names, outcome),
        )
    chosen = panel.work(columns.numeric, table, outcome, tuple(features), positive)
    notes = (*table.notes, *chosen.notes)
    if _confirmed(panel.say, notes):
        own_data.use_points(panel.visit, table, chosen)
        st.rerun()


def _choose_documents(panel: _Panel, table: Table) -> None:
    names = tuple(table.frame.columns)
    label, text = panel.work(columns.guess_documents, table)
    with controls.row("upload-columns"):
        label = panel.select("label", names, label, names)
        text = panel.select("text", names, text, names)
        read = panel.work(_documents, table, label, text)
        positive = _choose_positive(panel, table, label, tuple(dict.fromkeys(read.labels)))
    left_out = Note("half_filled", {"count": len(read.half_filled), "total": len(read.rows)})
    if _confirmed(panel.say, (*table.notes, *[left_out] * bool(read.half_filled))):
        with st.spinner(panel.say("working")):
            own_data.use_documents(panel.visit, table, read, positive)
        st.rerun()


def _documents(table: Table, label: str, text: str) -> corpus.Corpus:
    read = corpus.read(columns.documents(table, label, text))
    if len(set(read.labels)) < 2:
        raise InputError("one_class_only" if read.labels else "no_rows")
    return read


def _choose_positive(panel: _Panel, table: Table, column: str, classes: Sequence[str] = ()) -> str:
    classes = tuple(classes or panel.work(columns.classes, table, column))
    if len(classes) < 2:
        raise InputError("one_class_only" if classes else "no_rows")
    positive: str = panel.select("positive", classes, columns.guess_positive(classes), classes)
    return positive


def _confirmed(say: Words, notes: Sequence[Note]) -> bool:
    with controls.row("upload-confirm"):
        st.html(tag("ul", *(tag("li", stage.worded(say, note)) for note in notes), css="note"))
        return st.button(say("use"), key="upload-use", type="primary")

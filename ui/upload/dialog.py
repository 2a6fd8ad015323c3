"""The dialog in which a file is read, and what each of its edits does to the recipe."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from core import examples, tables
from core.errors import InputError
from core.tables import Table
from ui.course import Shape
from ui.state.memory import Memory
from ui.upload import limits, recipes
from ui.upload.recipes import Recipe
from ui.view import elements
from ui.view.view import Download
from ui.words.catalogue import Words, clipped
from ui.words.markup import join, paragraph, table, tag

_PREVIEW_ROWS, _PREVIEW_COLUMNS, _PREVIEW_CHARACTERS = 4, 15, 60


def revise(recipe: Recipe | None, choice: str, value: Any) -> Recipe | None:
    if choice == "file":
        # Pasted cells are text already, so nothing is left to detect.
        encoding = "utf-8" if value.get("pasted") else None
        return Recipe(str(value["token"]), str(value["name"]), int(value["size"]), None, encoding)
    if recipe is None:
        return None
    match choice:
        case "header":
            return replace(recipe, header={"yes": True, "no": False}.get(value))
        case "features":
            return replace(recipe, features=tuple(map(str, value)))
        case "text":
            return replace(recipe, features=(str(value),))
        case "sheet" | "encoding" | "decimal" | "outcome" | "positive":
            changes: dict[str, Any] = {choice: str(value) or None}
            return replace(recipe, **changes)
    raise ValueError(choice)


def contents(say: Words, memory: Memory, recipe: Recipe | None, shape: Shape) -> Markup:
    parts = [_sources(say)]
    try:
        # Each control comes before what it could mend, so that it is there if that is refused.
        parts.extend(_choices(say, memory, recipe, shape) if recipe else ())
    except InputError as error:
        said = join([say.problem(error), say.html("kept")], " ")
        parts.append(tag("p", said, css="notice", role="alert"))
    return join(parts)


def sample(say: Words, shape: Shape) -> Download:
    header = [say("sample_first"), say("sample_second")]
    if shape == "documents":
        return Download("sample", header, lambda: examples.COUNTRIES[say.language])
    hours, names = examples.hours(), [say("sample_zero"), say("sample_one")]
    rows = [(x, names[int(t)]) for (x,), t in zip(hours.features, hours.labels, strict=True)]
    return Download("sample", header, lambda: rows)


def _sources(say: Words) -> Markup:
    intro = paragraph(say.html("intro"), say.html("privacy"))
    offer = elements.download("shell.download", say("sample"), "sample")
    chooser = tag("span", tag("input", type="file"), say("browse"), css="drop")
    limit = limits.FILE.file_bytes // 2**20
    return tag("div", intro, offer, css="spread") + tag(
        "file-source",
        elements.field(say("file", limit=limit), chooser),
        elements.field(say("paste"), tag("textarea", rows=2)),
        tag("button", say("read_paste"), type="button"),
        css="choices",
    )


def _choices(say: Words, memory: Memory, recipe: Recipe, shape: Shape) -> Iterator[Markup]:
    def select(name: str, options: Mapping[str, str], chosen: object, label: str = "") -> Markup:
        control = elements.select(f"upload.{name}", options, chosen or "", data_aside=True)
        return elements.field(say(label or name), control, css=f"choose-{name}")

    automatic, sheets = {"": say("automatic")}, recipes.sheets(memory, recipe)
    header = None if recipe.header is None else "yes" if recipe.header else "no"
    yield tag(
        "div",
        select("sheet", automatic | _plain(sheets), recipe.sheet)
        if sheets
        else select("encoding", automatic | _plain(tables.ENCODINGS), recipe.encoding),
        select("decimal", automatic | {".": "1.5", ",": "1,5"}, recipe.decimal),
        select("header", automatic | {"yes": say("yes"), "no": say("no")}, header),
        css="choices",
    )
    read = recipes.table(memory, recipe)
    yield _preview(say, recipe.name, read)

    recipe, names = recipes.with_columns(memory, recipe, shape), _plain(read.frame.columns)
    features = recipe.features or ()
    if shape == "documents":
        chosen = [
            select("outcome", names, recipe.outcome, "label"),
            select("text", names, features[0]),
        ]
    else:
        others = (name for name in names if name != recipe.outcome)
        ticked = elements.checkboxes(
            "upload.features", say("features"), others, features, data_aside=True
        )
        chosen = [select("outcome", names, recipe.outcome), ticked]
    try:
        recipe = recipes.complete(memory, recipe, shape)
        chosen.append(
            select("positive", _plain(recipes.classes(memory, recipe, shape)), recipe.positive)
        )
    finally:
        yield tag("div", *chosen, css="choices")

    notes = (*read.notes, *recipes.dataset(memory, recipe, shape).notes)
    yield tag(
        "div",
        tag("ul", *(tag("li", say.note(note)) for note in notes), css="note"),
        elements.button("upload.use", say("use"), css="primary"),
        css="spread confirm",
    )


def _plain(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def _preview(say: Words, name: str, read: Table) -> Markup:
    def short(cells: Iterable[str]) -> list[str]:
        return [clipped(cell, _PREVIEW_CHARACTERS) for cell in cells]

    corner = read.cells.iloc[:_PREVIEW_ROWS, :_PREVIEW_COLUMNS]
    rows, width = read.cells.shape
    form = read.sheet or read.encoding
    summary = say.html("summary", name=name, rows=rows, columns=width, form=form)
    heading = say.html("with_header" if read.header else "without_header")
    cells = map(short, corner.itertuples(index=False))
    return tag("p", summary, " ", heading) + table(short(corner.columns), cells, css="preview")

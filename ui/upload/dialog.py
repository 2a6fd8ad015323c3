"""The dialog in which a file is read."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from markupsafe import Markup

from core import examples, tables
from core.errors import InputError
from core.roles import Roles
from core.tables import Table
from ui.course import Shape
from ui.state.memory import Memory
from ui.state.visit import Visit
from ui.upload import doubts, limits, lists, preview, recipes
from ui.upload.recipes import Recipe
from ui.view import elements
from ui.view.view import Download
from ui.words.catalogue import Words, clipped
from ui.words.markup import join, paragraph, tag

_MOST_DOUBTS = 8
_SHOWN_BY_THE_PREVIEW = ("heading_skipped", "units_skipped")


def contents(visit: Visit, shape: Shape) -> Markup:
    say, draft = visit.say.within(f"upload.{shape}"), visit.drafts.get(shape)
    parts = [_sources(say, has_data=bool(visit.drafts))]
    try:
        # Each control comes before what it could mend, so that it is there if that is refused.
        parts.extend(_choices(say, visit.memory, draft, shape) if draft else ())
    except InputError as error:
        said = join([say.problem(error), say.html("kept")], " ")
        parts.append(tag("p", said, css="notice", role="alert"))
    if draft and (used := visit.uploads.get(shape)) and used.token != draft.token:
        label = say("previous", name=clipped(used.name))
        parts.append(tag("div", elements.button("upload.previous", label, data_aside=True)))
    return join([*parts, tag("div", css="refusals", role="alert")])


def sample(say: Words, shape: Shape) -> Download:
    header = [say("sample_first"), say("sample_second")]
    if shape == "documents":
        return Download("sample", header, lambda: examples.COUNTRIES[say.language])
    hours, names = examples.hours(), [say("sample_zero"), say("sample_one")]
    rows = [(x, names[int(t)]) for (x,), t in zip(hours.features, hours.labels, strict=True)]
    return Download("sample", header, lambda: rows)


def _sources(say: Words, has_data: bool) -> Markup:
    intro = paragraph(say.html("intro"), say.html("privacy"))
    offer = elements.download("shell.download", say("sample"), "sample")
    chooser = tag("span", tag("input", type="file"), say("browse"), css="drop")
    limit = limits.FILE.file_bytes // 2**20
    forget = elements.button("upload.forget", say("forget"), data_aside=True) if has_data else None
    return tag("div", intro, tag("div", offer, forget, css="controls"), css="spread sources") + tag(
        "file-source",
        elements.field(say("file", limit=limit), chooser),
        elements.field(say("paste"), tag("textarea", rows=2)),
        tag("button", say("read_paste"), type="button"),
        css="choices another" if has_data else "choices",
    )


def _choices(say: Words, memory: Memory, recipe: Recipe, shape: Shape) -> Iterator[Markup]:
    is_shared = recipes.shared(memory, recipe) is not None
    form = None if is_shared else _form(say, recipe, recipes.sheets(memory, recipe))
    try:
        read = recipes.table(memory, recipe)
        roles = recipes.chosen(memory, recipe, shape)
        _, unsure = recipes.guessed(memory, recipe, shape)
    except InputError:
        yield tag("div", form, css="choices form")
        with suppress(InputError):
            if top := recipes.top(memory, recipe):
                yield preview.of_lines(say, top)
        raise
    yield tag("div", _summary(say, recipe.name, read, roles), form, css="choices form")
    yield preview.of_table(say, shape, read, roles, recipe.inspected)
    if recipe.inspected and recipe.inspected in read.frame:
        yield doubts.all_values(say, read, recipe.inspected, bool(roles.text))
    asked = [
        *(doubts.of_lines(say, read.top) if read.top else ()),
        *doubts.of_columns(say, shape, roles, unsure),
        *doubts.of_values(say, read, memory.remember(doubts.odd_values, read, roles)),
    ]
    more = paragraph(say.html("more_doubts")) if len(asked) > _MOST_DOUBTS else None
    yield tag("div", *asked[:_MOST_DOUBTS], more, css="doubts")
    yield _confirmation(say, memory, recipes.complete(memory, recipe, shape), shape)


def _form(say: Words, recipe: Recipe, sheets: tuple[str, ...]) -> Markup:
    def field(name: str, options: dict[str, str]) -> Markup:
        control = lists.plain(name, {"": say("automatic")} | options, getattr(recipe, name))
        return elements.field(say(name), control)

    first = (
        field("sheet", _named(sheets)) if sheets else field("encoding", _named(tables.ENCODINGS))
    )
    return first + field("decimal", {".": "1.5", ",": "1,5"})


def _summary(say: Words, name: str, read: Table, roles: Roles) -> Markup:
    rows, width = read.cells.shape
    form = read.sheet or read.encoding or say("shared")
    said = [say.html("summary", name=name, rows=rows, columns=width, form=form)]
    if roles.outcome and (given := [roles.text] if roles.text else roles.features):
        said.append(say.html("plan", outcome=clipped(roles.outcome), given=say.listed(given)))
    return tag("p", join(said, " "))


def _confirmation(say: Words, memory: Memory, recipe: Recipe, shape: Shape) -> Markup:
    assert recipe.roles
    classes = lists.plain(
        "positive", _named(recipes.classes(memory, recipe, shape)), recipe.positive
    )
    has_positive = shape == "points" or recipe.roles.text
    told = (*recipes.table(memory, recipe).notes, *recipes.dataset(memory, recipe, shape).notes)
    notes = [
        note
        for note in told
        if note.code not in _SHOWN_BY_THE_PREVIEW
        and (note.code != "kept_as_text" or note.details["column"] in recipe.roles.used)
    ]
    return tag(
        "div",
        tag("ul", *(tag("li", say.note(note)) for note in notes), css="note"),
        elements.field(say("positive"), classes) if has_positive else None,
        elements.button("upload.use", say("use"), css="primary"),
        css="confirm",
    )


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}

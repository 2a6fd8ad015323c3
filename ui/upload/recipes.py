"""A file and the choices about it, from which its data set can be made again at any time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from core import categorical, columns, corpus, parcel, roles, tables
from core.categorical import Categories
from core.corpus import Corpus
from core.datasets import Dataset, Origin, digest
from core.errors import InputError
from core.parcel import Parcel
from core.roles import Roles
from core.tables import Heading, Note, Table, Top
from ui.course import Shape
from ui.state.memory import File, Memory
from ui.upload import limits


@dataclass(frozen=True)
class Recipe:
    """A choice of None is left to a guess. Browsers keep these: add fields, but change none."""

    token: str  # the browser's name for the file
    name: str
    size: int
    sheet: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    heading: Heading | None = None
    meanings: tuple[tuple[str, str, str], ...] = ()  # a column, a value, and what to read instead
    roles: Roles | None = None
    positive: str | None = None
    inspected: str | None = field(default=None, compare=False, repr=False)  # its values are listed

    @classmethod
    def read(cls, saved: Mapping[str, Any]) -> Self:
        recipe = cls(**{name: _frozen(value) for name, value in saved.items()})
        return replace(
            recipe,
            heading=saved["heading"] and Heading(**_frozen(saved["heading"])),
            roles=saved["roles"] and Roles(**_frozen(saved["roles"])),
        )


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _frozen(each) for name, each in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def file(memory: Memory, recipe: Recipe) -> File:
    limits.FILE.check_file(recipe.size)  # before it has crossed the network
    if (found := memory.file(recipe.token)) is None:
        raise InputError("file_gone")
    return found


def shared(memory: Memory, recipe: Recipe) -> Parcel | None:
    """What Share packed, if that is what the file is."""
    source = file(memory, recipe)
    return memory.remember(_unpack, source) if parcel.is_parcel(source.data) else None


def sheets(memory: Memory, recipe: Recipe) -> tuple[str, ...]:
    return memory.remember(_sheets, file(memory, recipe), recipe.name)


def table(memory: Memory, recipe: Recipe) -> Table:
    if found := shared(memory, recipe):
        return found.table
    unchosen = replace(recipe, roles=None, positive=None)
    return memory.remember(_load, file(memory, recipe), unchosen)


def top(memory: Memory, recipe: Recipe) -> Top | None:
    """The first lines, whether or not they make a table."""
    try:
        return table(memory, recipe).top
    except InputError:
        if shared(memory, recipe):
            raise
        return memory.remember(_glance, file(memory, recipe), recipe)


def guessed(memory: Memory, recipe: Recipe, shape: Shape) -> tuple[Roles, list[Note]]:
    if found := shared(memory, recipe):
        return found.roles, []
    guess = roles.for_points if shape == "points" else roles.for_documents
    first, doubts = memory.remember(guess, table(memory, recipe))
    return replace(first, features=first.features[: limits.MOST_FEATURES]), doubts


def chosen(memory: Memory, recipe: Recipe, shape: Shape) -> Roles:
    """The guess stands in wherever there is no choice, or none that this table allows."""
    if recipe.roles and set(recipe.roles.used) <= set(table(memory, recipe).frame.columns):
        return recipe.roles
    return guessed(memory, recipe, shape)[0]


def classes(memory: Memory, recipe: Recipe, shape: Shape) -> Sequence[str]:
    """The labels that could be outcome 1."""
    parts = chosen(memory, recipe, shape)
    cases = _cases(memory, recipe, parts)
    if shape == "documents":
        found = list(dict.fromkeys(memory.remember(_documents, cases, parts).labels))
    else:
        found = memory.remember(columns.classes, cases, parts.outcome)
    if len(found) < 2:
        raise InputError("one_class_only" if found else "no_rows")
    return found


def complete(memory: Memory, recipe: Recipe, shape: Shape) -> Recipe:
    parts, labels = chosen(memory, recipe, shape), classes(memory, recipe, shape)
    positive = recipe.positive if recipe.positive in labels else columns.guess_positive(labels)
    return replace(recipe, roles=parts, positive=positive)


def dataset(memory: Memory, recipe: Recipe, shape: Shape) -> Dataset[Any]:
    """From a complete recipe. `zero` is empty where outcome 0 has no one name."""
    parts, one = recipe.roles, recipe.positive
    if not (parts and parts.outcome) or one is None:
        raise InputError("no_outcome")
    cases = _cases(memory, recipe, parts)
    identity = digest(file(memory, recipe).digest, shape, replace(recipe, token=""))
    known = recipe.name, Origin.UPLOADED, identity
    if shape == "points":
        found = memory.remember(columns.numeric, cases, parts.outcome, parts.features, one)
        limits.check_features(len(found.names))
        zero, one = found.negative or "", found.positive
        notes = (*cases.notes, *found.notes)
        return Dataset(*known, found.points, found.names, zero, one, notes, parts.outcome)
    read = memory.remember(_documents, cases, parts)
    zero, *more = (label for label in classes(memory, recipe, shape) if label != one)
    left_out = Note("half_filled", {"count": len(read.half_filled), "total": len(read.rows)})
    notes = (*cases.notes, left_out) if read.half_filled else cases.notes
    names = (parts.text,) if parts.text else parts.features
    return Dataset(*known, read, names, "" if more else zero, one, notes, parts.outcome)


def _cases(memory: Memory, recipe: Recipe, parts: Roles) -> Table:
    return memory.remember(roles.cases, table(memory, recipe), parts, limits.FILE)


def _documents(cases: Table, parts: Roles) -> Corpus | Categories:
    assert parts.outcome
    if parts.text:
        rows = columns.documents(cases, parts.outcome, parts.text)
        limits.check_texts([typed for _, typed in rows])
        limits.check_words(split := corpus.read(rows))
        return split
    if not parts.features:
        raise InputError("no_text")
    labels = [label for (label,) in columns.categories(cases, [parts.outcome])]
    return categorical.read(labels, columns.categories(cases, parts.features), parts.features)


def _sheets(source: File, name: str) -> tuple[str, ...]:
    return tables.sheets(source.data, name, limits=limits.FILE)


def _unpack(source: File) -> Parcel:
    return parcel.unpack(source.data, limits.FILE)


def _options(recipe: Recipe) -> dict[str, Any]:
    chosen = {name: getattr(recipe, name) for name in ("sheet", "encoding", "heading")}
    return chosen | {"limits": limits.FILE}


def _glance(source: File, recipe: Recipe) -> Top:
    return tables.glance(source.data, recipe.name, **_options(recipe))


def _load(source: File, recipe: Recipe) -> Table:
    meanings: dict[str, dict[str, str]] = {}
    for column, value, meant in recipe.meanings:
        meanings.setdefault(column, {})[value] = meant
    how = {"decimal": recipe.decimal, "meanings": meanings, **_options(recipe)}
    return tables.load(source.data, recipe.name, **how)

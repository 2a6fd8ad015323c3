"""A file and the choices about it, from which its data set can be made again at any time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from core import columns, corpus, tables
from core.corpus import Corpus
from core.datasets import Dataset, Origin, digest
from core.errors import InputError
from core.tables import Note, Table
from ui.course import Shape
from ui.state.memory import File, Memory
from ui.upload import limits


@dataclass(frozen=True)
class Recipe:
    """A choice of None is left to a guess."""

    token: str  # the browser's name for the file
    name: str
    size: int
    sheet: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    header: bool | None = None
    outcome: str | None = None  # the column of outcomes or labels
    features: tuple[str, ...] | None = None  # for documents, the one column of text
    positive: str | None = None


def file(memory: Memory, recipe: Recipe) -> File:
    limits.FILE.check_file(recipe.size)  # before it has crossed the network
    if (found := memory.file(recipe.token)) is None:
        raise InputError("file_gone")
    return found


def sheets(memory: Memory, recipe: Recipe) -> tuple[str, ...]:
    return memory.remember(_sheets, file(memory, recipe), recipe.name)


def table(memory: Memory, recipe: Recipe) -> Table:
    unchosen = replace(recipe, outcome=None, features=None, positive=None)
    return memory.remember(_load, file(memory, recipe), unchosen)


def with_columns(memory: Memory, recipe: Recipe, shape: Shape) -> Recipe:
    """Guess the columns wherever there is no choice, or none that this table allows."""
    read = table(memory, recipe)
    names, outcome, features = set(read.frame.columns), recipe.outcome, recipe.features
    if features is not None and not names.issuperset(features):
        features = None
    if shape == "documents":
        label, text = memory.remember(columns.guess_documents, read)
        outcome = outcome if outcome in names else label
        return replace(recipe, outcome=outcome, features=features or (text,))
    if outcome is None or outcome not in names:
        outcome = memory.remember(columns.guess_outcome, read)
    if features is None:
        features = tuple(memory.remember(columns.guess_features, read, outcome))
        features = features[: limits.MOST_FEATURES]
    return replace(recipe, outcome=outcome, features=tuple(f for f in features if f != outcome))


def classes(memory: Memory, recipe: Recipe, shape: Shape) -> Sequence[str]:
    """The labels that could be outcome 1, for a recipe with its columns."""
    read = table(memory, recipe)
    if shape == "documents":
        found = list(dict.fromkeys(_corpus(memory, recipe).labels))
    else:
        found = memory.remember(columns.classes, read, recipe.outcome)
    if len(found) < 2:
        raise InputError("one_class_only" if found else "no_rows")
    return found


def complete(memory: Memory, recipe: Recipe, shape: Shape) -> Recipe:
    recipe = with_columns(memory, recipe, shape)
    labels = classes(memory, recipe, shape)
    if recipe.positive in labels:
        return recipe
    return replace(recipe, positive=columns.guess_positive(labels))


def dataset(memory: Memory, recipe: Recipe, shape: Shape) -> Dataset[Any]:
    """From a complete recipe. `zero` is empty where several classes are pooled as outcome 0."""
    assert recipe.outcome is not None
    assert recipe.positive is not None
    identity = digest(file(memory, recipe).digest, shape, replace(recipe, token=""))
    known = recipe.name, Origin.UPLOADED, identity
    if shape == "points":
        choices = recipe.outcome, recipe.features, recipe.positive
        chosen = memory.remember(columns.numeric, table(memory, recipe), *choices)
        limits.check_features(len(chosen.names))
        names = chosen.names, chosen.negative or "", chosen.positive
        return Dataset(*known, chosen.points, *names, chosen.notes, outcome=recipe.outcome)
    read = _corpus(memory, recipe)
    zero, *more = (label for label in classes(memory, recipe, shape) if label != recipe.positive)
    left_out = Note("half_filled", {"count": len(read.half_filled), "total": len(read.rows)})
    notes = (left_out,) if read.half_filled else ()
    return Dataset(*known, read, zero="" if more else zero, one=recipe.positive, notes=notes)


def _corpus(memory: Memory, recipe: Recipe) -> Corpus:
    assert recipe.features
    return memory.remember(_documents, table(memory, recipe), recipe.outcome, recipe.features[0])


def _documents(read: Table, label: str, text: str) -> Corpus:
    rows = columns.documents(read, label, text)
    limits.check_texts([typed for _, typed in rows])
    limits.check_words(split := corpus.read(rows))
    return split


def _sheets(source: File, name: str) -> tuple[str, ...]:
    return tables.sheets(source.data, name, limits=limits.FILE)


def _load(source: File, recipe: Recipe) -> Table:
    options = {"sheet": recipe.sheet, "encoding": recipe.encoding, "decimal": recipe.decimal}
    return tables.load(source.data, recipe.name, recipe.header, limits=limits.FILE, **options)

"""The table and the query that every scene works from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from core import approximation, categorical, corpus, examples, naive_bayes
from core.categorical import Categories, Column
from core.corpus import Corpus, Row
from core.datasets import Dataset, Origin, built_in, digest
from core.errors import InputError
from core.naive_bayes import Model, Working
from lessons.naive_bayes import choices, wording
from lessons.naive_bayes.settings import Settings
from ui.course import Context
from ui.state.parameters import MAX_CELL_CHARACTERS
from ui.state.settings import OWN
from ui.view.controls import Control, Select, TextField
from ui.view.view import View

Data: TypeAlias = Dataset[Corpus] | Dataset[Categories]


@dataclass(frozen=True)
class Case:
    """For columns of categories, each word is a column with its value, as in "sky = rain"."""

    data: Data
    model: Model | categorical.Model
    working: Working

    @property
    def columns(self) -> Sequence[Column]:
        return () if isinstance(self.model, Model) else self.model.columns

    @property
    def any_word(self) -> str:
        words = self.model.vocabulary if isinstance(self.model, Model) else self.model.column_of
        return next(iter(words))

    def column(self, word: str) -> Column | None:
        return None if isinstance(self.model, Model) else self.model.column_of.get(word)

    def tally(self, word: str) -> Model:
        """The counts among which this word has its share: the whole table's, or its column's."""
        return self.model if isinstance(self.model, Model) else self.model.column_of[word].counted

    def is_blank(self, word: str, label: str) -> bool:
        column = self.column(word)
        return bool(column and column.is_blank(label))


def example_language(settings: Settings, context: Context) -> str:
    return settings.example or context.say.language


def example(language: str) -> Dataset[Corpus]:
    return built_in(f"countries-{language}", corpus.read(examples.COUNTRIES[language]))


def editable(settings: Settings, context: Context) -> Dataset[Corpus]:
    if settings.table is None:
        return example(example_language(settings, context))
    read, source = context.memory.remember(corpus.read, settings.table), settings.source
    features, outcome = ((source.text,), source.outcome) if source else ((), "")
    return Dataset("table", Origin.TYPED, digest(settings.table), read, features, outcome=outcome)


def table(settings: Settings, context: Context) -> Data:
    if settings.data == OWN and context.upload:
        return context.upload
    if settings.data == "example":
        return example(example_language(settings, context))
    return editable(settings, context)


def is_upload(settings: Settings, data: Data) -> bool:
    """Whether it is one, or began as one."""
    return data.origin is Origin.UPLOADED or bool(data.origin is Origin.TYPED and settings.source)


def query(settings: Settings, context: Context) -> str:
    if settings.query is not None:
        return settings.query
    usual = examples.SEA_AND_CITY[example_language(settings, context)]
    if settings.source and settings.table is not None and settings.data != "example":
        usual = settings.source.query
    if settings.data != OWN:
        return usual
    return context.memory.compute(starting_query, table(settings, context), usual)


def controls(settings: Settings, context: Context) -> list[Control[Settings]]:
    """The query, and the choice of table once there is more than one."""
    read = table(settings, context).content
    asking: list[Control[Settings]] = (
        choices.lists(context.say, settings, read)
        if isinstance(read, Categories)
        else [TextField("query", value=query(settings, context))]
    )
    labels = {name: context.say(f"data_{name}") for name in ("table", settings.data)}
    labels |= context.upload_option
    # A class of an upload must not follow into another table's link.
    tables = Select[Settings]("data", labels, also=lambda now: replace(now, focus=None))
    return [*asking, tables] if len(labels) > 1 else asking


def embedded(settings: Settings, context: Context) -> list[Control[Settings]]:
    read = table(settings, context).content
    return choices.edits(read) if isinstance(read, Categories) else []


def chosen(settings: Settings, context: Context) -> Case:
    """Raises InputError where the table cannot be learnt from."""
    data, memory = table(settings, context), context.memory
    if isinstance(data.content, Categories):
        by_column = memory.compute(_fit_columns, data, settings.alpha)
        row = choices.row(settings, data.content)
        return Case(data, by_column, memory.remember(approximation.explain_row, by_column, row))
    model = memory.compute(_fit, data, settings.alpha, is_upload(settings, data))
    words = tuple(data.content.splitter.query(query(settings, context)))
    return Case(data, model, memory.remember(approximation.explain, model, words))


def of_example(language: str, typed: str) -> Case:
    """Without smoothing, as the questions and the tutorial have it."""
    return of_table(examples.COUNTRIES[language], typed)


def of_table(rows: Iterable[Row], typed: str) -> Case:
    read = corpus.read(rows)
    model = _fit(read, Fraction(0), reorder=False)
    data = Dataset("table", Origin.TYPED, digest(read.rows), read)
    return Case(data, model, model.explain(read.splitter.query(typed)))


def refused(settings: Settings, context: Context, error: InputError) -> View[Settings]:
    """The reason, under the controls that could mend it."""
    say = wording.of(context.say, table(settings, context))
    rows, edits = [controls(settings, context)], embedded(settings, context)
    return View(settings, say, controls=rows, embedded=edits, result=[say.problem(error)])


def class_list(settings: Settings, case: Case, otherwise: str) -> Select[Settings]:
    """Its value is the class to look at closely."""
    classes = case.model.classes
    focus = settings.focus if settings.focus in classes else otherwise
    return Select("focus", {label: label for label in classes}, value=focus)


def leaders(working: Working, most: int) -> list[str]:
    """The classes in the model's order, or only the most probable if there are too many."""
    kept = set(sorted(working.joint, key=working.joint.__getitem__, reverse=True)[:most])
    return [label for label in working.joint if label in kept]


def starting_query(read: Corpus, preferred: str) -> str:
    """A query that means something to a new table: failing all else, some of its own words."""
    known = {word for words in read.documents for word in words}
    for typed in (preferred, *examples.SEA_AND_CITY.values()):
        if known.issuperset(read.splitter.query(typed) or [""]):
            return typed
    order = [n for n in corpus.canonical_order(read.labels, read.documents) if read.documents[n]]
    own = [read.documents[n] for n in order if read.labels[n] == read.labels[order[0]]]
    # The middle one, because those that sort first begin with figures.
    return ", ".join(own[len(own) // 2][:3])[:MAX_CELL_CHARACTERS] if own else ""


def _fit(read: Corpus, alpha: Fraction, reorder: bool) -> Model:
    """A typed table keeps its order, which its author chose."""
    if not any(read.documents):
        raise InputError("no_rows")
    documents, labels = read.documents, read.labels
    order = corpus.canonical_order(labels, documents) if reorder else range(len(labels))
    return naive_bayes.fit([documents[n] for n in order], [labels[n] for n in order], alpha)


def _fit_columns(read: Categories, alpha: Fraction) -> categorical.Model:
    order = corpus.canonical_order(read.labels, read.cells)
    rows, labels = [read.cells[n] for n in order], [read.labels[n] for n in order]
    return categorical.fit(rows, labels, alpha, read.names)

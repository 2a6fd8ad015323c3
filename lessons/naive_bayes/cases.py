"""The table and the query that every scene works from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from core import approximation, corpus, examples, naive_bayes
from core.corpus import Corpus, Row
from core.datasets import Dataset, Origin, built_in, digest
from core.errors import InputError
from core.naive_bayes import Model, Working
from lessons.naive_bayes.settings import Settings
from ui.course import Context
from ui.state.parameters import MAX_CELL_CHARACTERS, fits_editor
from ui.state.settings import OWN
from ui.view.controls import Control, Select, TextField
from ui.view.view import View


@dataclass(frozen=True)
class Case:
    table: Corpus
    model: Model
    working: Working


def example_language(settings: Settings, context: Context) -> str:
    return settings.example or context.say.language


def example(language: str) -> Dataset[Corpus]:
    return built_in(f"countries-{language}", corpus.read(examples.COUNTRIES[language]))


def table(settings: Settings, context: Context) -> Dataset[Corpus]:
    if settings.data == OWN and context.upload:
        return context.upload
    if settings.data == "example" or settings.table is None:
        return example(example_language(settings, context))
    read = context.memory.remember(corpus.read, settings.table)
    return Dataset("table", Origin.TYPED, digest(settings.table), read)


def query(settings: Settings, context: Context) -> str:
    if settings.query is not None:
        return settings.query
    usual = examples.SEA_AND_CITY[example_language(settings, context)]
    if settings.data != OWN:
        return usual
    return context.memory.compute(_starting_query, table(settings, context), usual)


def controls(settings: Settings, context: Context) -> list[Control[Settings]]:
    """The query, and the choice of table once there is more than one."""
    field = TextField[Settings]("query", value=query(settings, context))
    labels = {name: context.say(f"data_{name}") for name in ("table", settings.data)}
    labels |= context.upload_option
    return [field, Select("data", labels)] if len(labels) > 1 else [field]


def chosen(settings: Settings, context: Context) -> Case:
    """Raises InputError where the table cannot be learnt from."""
    data = table(settings, context)
    model = context.memory.compute(_fit, data, settings.alpha)
    words = tuple(data.content.splitter.query(query(settings, context)))
    return Case(data.content, model, context.memory.remember(approximation.explain, model, words))


def of_example(language: str, typed: str) -> Case:
    """Without smoothing, as the questions and the tutorial have it."""
    return of_table(examples.COUNTRIES[language], typed)


def of_table(rows: Iterable[Row], typed: str) -> Case:
    read = corpus.read(rows)
    model = _fit(read, Fraction(0))
    return Case(read, model, model.explain(read.splitter.query(typed)))


def refused(settings: Settings, context: Context, error: InputError) -> View[Settings]:
    """The reason, under the controls that could mend it."""
    say = context.say
    return View(settings, say, controls=[controls(settings, context)], result=[say.problem(error)])


def class_list(settings: Settings, model: Model, otherwise: str) -> Select[Settings]:
    """Its value is the class to look at closely."""
    focus = settings.focus if settings.focus in model.classes else otherwise
    return Select("focus", {label: label for label in model.classes}, value=focus)


def adopt(settings: Settings, context: Context, here: bool) -> Settings:
    assert context.upload
    read, uploaded = context.upload.content, replace(settings, data=OWN, focus=None)
    if not here:
        return uploaded
    uploaded = replace(uploaded, query=_starting_query(read, query(settings, context)))
    # A small table can be edited, and can travel in a link.
    small = fits_editor(read.rows)
    return replace(uploaded, data="table", table=tuple(read.rows)) if small else uploaded


def leaders(working: Working, most: int) -> list[str]:
    """The classes in the table's order, or only the most probable if there are too many."""
    kept = set(sorted(working.joint, key=working.joint.__getitem__, reverse=True)[:most])
    return [label for label in working.joint if label in kept]


def _starting_query(read: Corpus, preferred: str) -> str:
    """A query that means something to a new table: failing all else, its own first words."""
    known = {word for words in read.documents for word in words}
    candidates = (preferred, *examples.SEA_AND_CITY.values())
    fitting = (
        typed for typed in candidates if known.issuperset(read.splitter.query(typed) or [""])
    )
    return next(fitting, ", ".join(read.documents[0][:3])[:MAX_CELL_CHARACTERS])


def _fit(read: Corpus, alpha: Fraction) -> Model:
    if not any(read.documents):
        raise InputError("no_rows")
    return naive_bayes.fit(read.documents, read.labels, alpha)

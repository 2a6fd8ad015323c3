"""Taking an upload. A small table of words becomes the editable one, and its edits flow back."""

from dataclasses import replace
from typing import Any

from core import columns, corpus, examples, text
from core.corpus import Corpus
from core.datasets import Dataset, digest
from lessons.naive_bayes import cases
from lessons.naive_bayes.settings import Settings, Source
from ui.course import Context
from ui.state.memory import Memory
from ui.state.parameters import MAX_CELL_CHARACTERS, fits_editor
from ui.state.settings import OWN

# Buttons and questions put these in the box, and they mean nothing to another table.
_NOT_TYPED = frozenset(
    query
    for each in (examples.SEA_AND_CITY, examples.RUINS_AND_NIGHT_VIEW, examples.MOSTLY_CHINA)
    for query in each.values()
)


def adopt(settings: Settings, context: Context, here: bool) -> Settings:
    upload = context.upload
    assert upload
    typed = None if settings.query in _NOT_TYPED else settings.query
    settings = replace(settings, query=typed, values=None, focus=None)
    if upload.digest.endswith(_edited_digest(settings)):  # the same table again: its edits stay
        return replace(settings, data="table")
    read = upload.content
    if not (here and isinstance(read, Corpus) and fits_editor(read.rows)):
        return replace(settings, data=OWN)
    # A small table can be edited, and can travel in a link.
    query = cases.starting_query(read, examples.SEA_AND_CITY[context.say.language])
    names = upload.outcome, next(iter(upload.features), "")
    outcome, column = (name[:MAX_CELL_CHARACTERS] for name in names)
    source = Source(outcome, column, query, _fingerprint(read))
    return replace(settings, data="table", table=tuple(read.rows), source=source)


def amend(settings: Settings, upload: Dataset[Any], memory: Memory) -> Dataset[Any]:
    """The editable table in place of the upload that it began as."""
    source, original = settings.source, upload.content
    if settings.table is None or not source or not isinstance(original, Corpus):
        return upload
    if not fits_editor(original.rows) or source.fingerprint != _fingerprint(original):
        return upload
    read = memory.remember(corpus.read, settings.table)
    classes = {text.label_key(label): label for label in read.labels}
    one = classes.get(text.label_key(upload.one), upload.one)
    if classes and one not in classes.values():
        one = columns.guess_positive(list(classes.values()))
    others = [label for label in classes.values() if label != one]
    zero = others[0] if len(others) == 1 else ""
    identity = upload.digest + _edited_digest(settings)
    return replace(upload, digest=identity, content=read, one=one, zero=zero)


def _fingerprint(read: Corpus) -> str:
    return digest(sorted(read.rows))[:8]


def _edited_digest(settings: Settings) -> str:
    return digest("edited", settings.table, settings.source)

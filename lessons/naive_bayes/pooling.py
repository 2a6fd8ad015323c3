"""A live class's rows, which join the table once the lecturer has approved them."""

from dataclasses import replace

from classroom.board import Kind
from classroom.crowd import Crowd
from core import corpus, examples
from core.corpus import Row
from core.datasets import Origin, digest
from lessons.naive_bayes import cases
from lessons.naive_bayes.settings import Settings
from ui.course import Activity, Context, Pooled
from ui.state.parameters import fits_editor
from ui.state.settings import OWN

_MOST_OFFERED = 20


def _tell(settings: Settings, context: Context) -> dict[str, object]:
    """The classes to pick from, and words for a simulated class. An upload is not given away."""
    read = cases.editable(settings, context).content
    words = (word for document in read.documents for word in document)
    offered = {"classes": read.labels, "words": words}
    return {name: list(dict.fromkeys(each))[:_MOST_OFFERED] for name, each in offered.items()}


def _rows(settings: Settings, context: Context, crowd: Crowd) -> Pooled[Settings] | None:
    if not (given := crowd.used()):
        return None
    own = cases.editable(settings, context)
    same = _translations(own.content.rows)
    rows = (*own.content.rows, *((same.get(label, label), words) for label, words in given))
    read = context.memory.remember(corpus.read, rows)
    linked = replace(settings, table=rows) if fits_editor(rows) else None
    pooled = replace(own, name="class", origin=Origin.CLASS, digest=digest(rows), content=read)
    return Pooled(replace(settings, data=OWN), linked, pooled)


def _translations(own: list[Row]) -> dict[str, str]:
    """A change of language must not split a country in two."""
    ours = {label for label, _ in own}
    countries = [
        [label for label, _ in row] for row in zip(*examples.COUNTRIES.values(), strict=True)
    ]
    return {
        name: used for names in countries for used in ours & {*names} for name in {*names} - ours
    }


ACTIVITIES = (
    Activity(Kind.WORDS, ("table",), _rows, ("data",), ("working", "zeros", "naive"), _tell),
)

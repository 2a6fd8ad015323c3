"""The row to classify, for columns of categories: one list for each column.

`values` holds each choice as its place in the column's sorted values, from 1. 0 is "not known".
"""

from dataclasses import replace
from functools import partial

from core.categorical import Categories
from lessons.naive_bayes.settings import Settings
from ui.view import elements
from ui.view.controls import Control, Drawer, Pick
from ui.words.catalogue import Words, clipped

_MOST_IN_SIGHT = 5  # lists; more would leave the picture no room
_LONGEST_NAME = 100  # in the drawer, which has room for a survey's questions


def row(settings: Settings, table: Categories) -> tuple[str, ...]:
    return tuple(
        ("", *own)[n] for own, n in zip(table.values, _places(settings, table), strict=True)
    )


def lists(say: Words, settings: Settings, table: Categories) -> list[Control[Settings]]:
    def one(column: int, place: int) -> Control[Settings]:
        shown = [say("not_known"), *map(clipped, table.values[column])]
        options = {str(number): value for number, value in enumerate(shown)}
        select = elements.select(f"value_{column}", options, str(place))
        return elements.field(clipped(table.names[column], _LONGEST_NAME), select, css="category")

    each = [one(*chosen) for chosen in enumerate(_places(settings, table))]
    fits = len(each) <= _MOST_IN_SIGHT and all(clipped(name) == name for name in table.names)
    return each if fits else [Drawer("choose_values", each)]


def edits(table: Categories) -> list[Control[Settings]]:
    """What using each list does."""
    return [Pick(f"value_{n}", partial(_choose, table, n)) for n in range(len(table.names))]


def _choose(table: Categories, column: int, settings: Settings, chosen: str) -> Settings:
    places = _places(settings, table)
    places[column] = int(chosen)
    if not _fit(places, table):
        raise ValueError(chosen)
    return replace(settings, values=",".join(map(str, places)))


def _places(settings: Settings, table: Categories) -> list[int]:
    """The commonest row's, unless the settings have some that suit this table."""
    places = [int(place) for place in settings.values.split(",")] if settings.values else []
    if _fit(places, table):
        return places
    return [("", *own).index(v) for own, v in zip(table.values, table.commonest, strict=True)]


def _fit(places: list[int], table: Categories) -> bool:
    return len(places) == len(table.values) and all(
        0 <= place <= len(own) for place, own in zip(places, table.values, strict=True)
    )

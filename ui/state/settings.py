"""Frozen settings whose fields are link parameters: `p: Annotated[Fraction, Number(0, 1)]`.

Links stay in slides for years: add fields, but change no name, meaning or default.
A default of None is decided by the scene, from the language or from another setting.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeAlias, TypeVar, get_type_hints

from ui.state.parameters import (
    MAX_STOPS,
    Asked,
    Choice,
    Flag,
    Integer,
    OwnQuestion,
    Parameter,
    Stops,
    Text,
    one_of,
)
from ui.words.catalogue import LANGUAGES

Link: TypeAlias = dict[str, str]

OWN = "own"  # as `data`, the visitor's upload; as `route` or `ask`, the one that they made
SHOWN = "shown"  # an answer that was revealed without a choice, as a clicker does
CHOICES = ("a", "b", "c")
LARGEST_SEED = 999_999


@dataclass(frozen=True)
class Display:
    """What holds on every page."""

    lang: Annotated[str | None, Choice(tuple(LANGUAGES))] = None
    present: Annotated[bool, Flag()] = False
    route: Annotated[str | None, Text(20)] = None  # a ready-made one, or "own"
    stop: Annotated[int, Integer(1, MAX_STOPS)] = 1
    stops: Annotated[tuple[str, ...], Stops()] = ()  # the lecturer's own route
    bare: Annotated[bool, Flag()] = False  # the View alone, for a frame in another page


@dataclass(frozen=True)
class Settings:
    """What every lesson has. Its scenes and questions narrow `scene` and `ask`."""

    scene: Annotated[str | None, Text(50)] = None
    ask: Annotated[str | None, Text(50)] = None
    answer: Annotated[str | None, one_of(*CHOICES, SHOWN)] = None
    question: Annotated[OwnQuestion | None, Asked()] = None
    apart: Annotated[bool, Flag()] = False  # in a live class, the lecturer's data and not theirs

    of_the_data: ClassVar[tuple[str, ...]] = ()  # fields that hold data, or words taken from it
    of_the_scene: ClassVar[tuple[str, ...]] = ()  # fields that another scene starts without
    unlinked: ClassVar[tuple[str, ...]] = ()  # fields that a visit keeps, and no link holds

    def without_upload(self) -> Self:
        if getattr(self, "data", None) != OWN:
            return self
        usual = {name: getattr(type(self), name) for name in ("data", *self.of_the_data)}
        return replace(self, **usual)

    def asking_soundly(self) -> Self:
        """`ask=own` and its question come and go together."""
        if self.ask == OWN and not self.question:
            return replace(self, ask=None, answer=None)
        return replace(self, question=None) if self.question and self.ask != OWN else self

    def stepped(self, direction: int) -> Self | None:
        """What Next or Back does within the page, before it leads anywhere else."""
        return None

    def settled(self, language: str) -> Self:
        """Called after every change, to fix whatever must stop following the page's language."""
        return self


S = TypeVar("S", bound=Settings)
Linked = TypeVar("Linked", bound=Settings | Display)


def declared(kind: type) -> dict[str, Parameter]:
    return _declared(kind)


@cache
def _declared(kind: Any) -> dict[str, Parameter]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name].__metadata__[0] for field in fields(kind)}


def read(
    kind: type[Linked], link: Mapping[str, str], parameters: Mapping[str, Parameter] | None = None
) -> tuple[Linked, list[str]]:
    """The settings in a link, and the names of the damaged ones, which keep their defaults."""
    values: dict[str, Any] = {}
    damaged = []
    for name, parameter in (parameters or declared(kind)).items():
        try:
            if name in link:
                values[name] = parameter.read(link[name])
        except ValueError:
            damaged.append(name)
    return kind(**values), damaged


def write(settings: Settings | Display) -> Link:
    """Whatever differs from its default."""
    return {
        name: parameter.write(value)
        for name, parameter in declared(type(settings)).items()
        if (value := getattr(settings, name)) != getattr(type(settings), name)
    }


def next_seed(seed: int) -> int:
    return (seed + 1) % (LARGEST_SEED + 1)

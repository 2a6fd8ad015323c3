"""What a lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeAlias

from classroom.board import Kind
from classroom.crowd import Crowd
from core.datasets import Dataset, Origin
from ui.state.memory import Memory
from ui.state.parameters import Choice, Parameter
from ui.state.settings import OWN, S, Settings, declared
from ui.view.view import View
from ui.words.catalogue import Words

# The content is `examples.Points`; or `corpus.Corpus` or `categorical.Categories`.
Shape: TypeAlias = Literal["points", "documents"]


@dataclass(frozen=True)
class Context:
    """What a scene may use besides its settings."""

    say: Words
    memory: Memory
    upload: Dataset[Any] | None = None  # or the class's data, which takes its place
    root: str = ""  # the app's address, for what is written out on paper

    @property
    def upload_option(self) -> dict[str, str]:
        """For a list of data sets."""
        if not self.upload:
            return {}
        return {OWN: self.say("data_class" if self.upload.origin is Origin.CLASS else "data_own")}


@dataclass(frozen=True)
class Scene(Generic[S]):
    name: str
    view: Callable[[S, Context], View[S]]
    code: tuple[Callable[..., object], ...]  # the functions of `core.textbook` behind it


def scene(*code: Callable[..., object]) -> Callable[[Callable[[S, Context], View[S]]], Scene[S]]:
    """A scene takes the name of its file."""
    return lambda view: Scene(view.__module__.rpartition(".")[2], view, code)


# The placeholders of a scene's reading. It raises InputError if the settings give it none.
Reading: TypeAlias = Callable[[S, Context], Mapping[str, object]]


def readings(*each: Reading[S]) -> dict[str, Reading[S]]:
    """Each has the name of its scene."""
    return {reading.__name__.rstrip("_"): reading for reading in each}


@dataclass(frozen=True)
class Posed(Generic[S]):
    right: str  # "a", "b" or "c"
    facts: Mapping[str, object]  # the placeholders of its texts
    shows: S  # the settings that give the answer away


@dataclass(frozen=True)
class Question(Generic[S]):
    name: str
    scene: str  # where its answer is shown
    pose: Callable[[S, Context], Posed[S]]


def question(scene: str) -> Callable[[Callable[[S, Context], Posed[S]]], Question[S]]:
    return lambda pose: Question(pose.__name__.rstrip("_"), scene, pose)


@dataclass(frozen=True)
class Intake(Generic[S]):
    """How a lesson takes a visitor's own table. Its settings have a `data` that can be "own"."""

    shape: Shape
    # The settings once an upload has come, and whether it came in this lesson.
    adopt: Callable[[S, Context, bool], S]
    # The upload with the edits made to it in this lesson, which every lesson then gets.
    amend: Callable[[S, Dataset[Any], Memory], Dataset[Any]] = lambda _, upload, __: upload


@dataclass(frozen=True)
class Pooled(Generic[S]):
    """What a class's contributions make of a screen."""

    settings: S
    linked: S | None = None  # the same data in settings that a link can hold, if any can
    data: Dataset[Any] | None = None  # it stands as the upload
    view: View[S] | None = None  # in place of the scene's own
    for_notebook: Mapping[str, object] = field(default_factory=dict)  # the data behind that view


@dataclass(frozen=True)
class Activity(Generic[S]):
    """What a live class does on its phones while one of `scenes` is on the projector."""

    kind: Kind
    scenes: Sequence[str]
    pool: Callable[[S, Context, Crowd], Pooled[S] | None]
    # The fields that it fills. A lecturer who sets one goes on with their own data.
    holds: Sequence[str] = ()
    also_in: Sequence[str] = ()  # scenes that show the data, and ask for none
    tell: Callable[[S, Context], Mapping[str, object]] = lambda *_: {}  # what phones must know


@dataclass(frozen=True, eq=False)
class Lesson(Generic[S]):
    folder: Path  # its name is the route, and it holds the words
    settings: type[S]
    scenes: Sequence[Scene[S]]
    questions: Sequence[Question[S]] = ()
    intake: Intake[S] | None = None
    readings: Mapping[str, Reading[S]] = field(default_factory=dict)
    activities: Sequence[Activity[S]] = ()
    usual: str | None = None  # the scene of a link that names none, if not the first
    # The data and settings that its notebook starts from, by the names that they have there.
    notebook: Callable[[S, Context], Mapping[str, object]] | None = None

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return declared(self.settings) | {
            "scene": Choice(tuple(scene.name for scene in self.scenes)),
            "ask": Choice((*(question.name for question in self.questions), OWN)),
        }

    def words(self, language: str, section: str = "") -> Words:
        return Words(language, self.folder, section)

    def question(self, settings: S) -> Question[S] | None:
        return next((each for each in self.questions if each.name == settings.ask), None)

    def scene(self, settings: S) -> Scene[S]:
        """An open question stands in front of the scene that answers it."""
        asked = self.question(settings) if settings.answer is None else None
        name = asked.scene if asked else settings.scene or self.usual
        return next((each for each in self.scenes if each.name == name), self.scenes[0])


@dataclass(frozen=True)
class Course:
    start: Lesson[Any]
    lessons: Sequence[Lesson[Any]]
    end: Lesson[Any]
    routes: Mapping[str, Sequence[str]]  # the stops of each ready-made one
    beside: Sequence[Lesson[Any]] = ()  # pages that Next does not lead to

    @cached_property
    def path(self) -> dict[str, Lesson[Any]]:
        return {page.name: page for page in (self.start, *self.lessons, self.end)}

    @cached_property
    def pages(self) -> dict[str, Lesson[Any]]:
        return self.path | {page.name: page for page in self.beside}

    @cached_property
    def order(self) -> list[tuple[str, str]]:
        """Every page and scene, from the start to the end."""
        return [(name, scene.name) for name, page in self.path.items() for scene in page.scenes]

    @cached_property
    def scenes(self) -> list[tuple[str, str]]:
        """Those of the lessons alone."""
        return self.order[1:-1]

    def page_of(self, settings: Settings) -> str:
        return next(name for name, page in self.pages.items() if page.settings is type(settings))

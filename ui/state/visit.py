"""Everything that a visitor has done, as one frozen value. The browser keeps it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from classroom.board import Kind
from classroom.crowd import Crowd
from classroom.host import Host
from classroom.room import Room
from core.datasets import Dataset, digest
from core.errors import InputError
from ui.course import Activity, Context, Course, Lesson, Pooled, Posed, Scene, Shape
from ui.state import settings
from ui.state.desk import Desk
from ui.state.memory import Memory
from ui.state.settings import OWN, Display, Link, Settings
from ui.upload import recipes
from ui.upload.recipes import Recipe
from ui.view.view import View
from ui.words.catalogue import Words


@dataclass(frozen=True)
class Quiz:
    """A question that Next has led to, and the settings that the learner had before it."""

    page: str
    question: str
    before: Settings


@dataclass(frozen=True)
class Visit:
    course: Course = field(compare=False, repr=False)
    memory: Memory = field(compare=False, repr=False)
    page: str
    display: Display
    chosen: Mapping[str, Settings] = field(default_factory=dict)  # by page
    uploads: Mapping[Shape, Recipe] = field(default_factory=dict)
    drafts: Mapping[Shape, Recipe] = field(default_factory=dict)  # as the dialog has them
    passed: Mapping[int, Settings] = field(default_factory=dict)  # each stop, as it was left
    quiz: Quiz | None = None
    dialog: str | None = None
    cue: str | None = None  # what the browser is to do once, on showing this; it is not saved
    desk: Desk = field(default_factory=Desk)
    host: Host | None = field(default=None, compare=False, repr=False)  # nor is this
    root: str = field(default="", compare=False)  # nor the app's address

    @property
    def language(self) -> str:
        return self.display.lang or "en"

    @property
    def say(self) -> Words:
        return Words(self.language)

    @property
    def lesson(self) -> Lesson[Any]:
        return self.course.pages[self.page]

    @property
    def scene(self) -> Scene[Any]:
        return self.lesson.scene(self.stored)

    @property
    def stored(self) -> Any:
        return self.chosen.get(self.page) or self.lesson.settings()

    @cached_property
    def own(self) -> Any:
        """This page's settings. Where they ask for an upload that is not here, the example's."""
        if self.lesson.intake and self.stored.data == OWN and not self.upload:
            return replace(self.stored, data=self.lesson.settings().data)
        return self.stored

    @property
    def settings(self) -> Any:
        return self.pooled.settings if self.pooled else self.own

    @property
    def room(self) -> Room | None:
        return self.host.room if self.host else None

    @property
    def activity(self) -> Activity[Any] | None:
        """A question, and the numbers that answer it, are not to be disturbed by one."""
        offered = self.lesson.activities if self.room and not self.stored.ask else ()
        return next((a for a in offered if self.scene.name in (*a.scenes, *a.also_in)), None)

    @cached_property
    def crowd(self) -> Crowd | None:
        """What the class has given to this screen's question or activity."""
        if not (self.host and self.room and (self.activity or self.stored.ask)):
            return None
        kind, own = self.activity.kind if self.activity else Kind.VOTE, self.stored.question
        name = f"own.{digest(own.text, own.choices)[:8]}" if own else self.stored.ask or kind
        topic = name if own else f"{self.page}.{name}"
        return self.desk.crowd(self.room, topic, kind, self.host.now)

    @property
    def follows_the_class(self) -> bool:
        if not self.activity or self.stored.apart:
            return False
        usual = self.lesson.settings
        return all(getattr(self.stored, f) == getattr(usual, f) for f in self.activity.holds)

    @cached_property
    def pooled(self) -> Pooled[Any] | None:
        if not (self.follows_the_class and self.activity and self.crowd):
            return None
        context = Context(self.lesson.words(self.language, self.scene.name), self.memory)
        return self.activity.pool(self.own, context, self.crowd)

    @cached_property
    def upload(self) -> Dataset[Any] | None:
        intake = self.lesson.intake
        if not intake or not (recipe := self.uploads.get(intake.shape)):
            return None
        if not self.memory.file(recipe.token):
            return None
        data = recipes.dataset(self.memory, recipe, intake.shape)
        for page, chosen in self.chosen.items():
            if (other := self.course.pages[page].intake) and other.shape == intake.shape:
                data = other.amend(chosen, data, self.memory)
        return replace(data, zero=data.zero or self.say("upload.others"))

    @property
    def upload_in_use(self) -> Dataset[Any] | None:
        return self.upload if self.lesson.intake and self.stored.data == OWN else None

    def context(self, section: str = "") -> Context:
        data = (self.pooled and self.pooled.data) or self.upload
        return Context(self.lesson.words(self.language, section), self.memory, data, self.root)

    @cached_property
    def view(self) -> View[Any]:
        if self.pooled and self.pooled.view:
            return self.pooled.view
        context = self.context(self.scene.name)
        try:
            return self.scene.view(self.settings, context)
        except InputError as error:
            return View(self.settings, context.say, result=[context.say.problem(error)])

    @cached_property
    def posed(self) -> Posed[Any] | None:
        asked = self.lesson.question(self.settings)
        return asked.pose(self.settings, self.context()) if asked else None

    @property
    def is_asking(self) -> bool:
        return self.stored.ask is not None and self.stored.answer is None

    def at(self, page: str) -> Self:
        return replace(self, page=page)

    def having(self, new: Settings) -> Self:
        """With new settings for this page."""
        new = new.asking_soundly().settled(self.language)
        return replace(self, chosen={**self.chosen, self.page: new})

    def changing(self, **changes: Any) -> Self:
        return self.having(replace(self.stored, **changes))

    def saved(self) -> dict[str, Any]:
        """As JSON holds it. Settings are in the form of their links, but of any length."""
        return {
            "page": self.page,
            "display": settings.write(self.display),
            "chosen": {page: settings.write(each) for page, each in self.chosen.items()},
            "uploads": {shape: asdict(recipe) for shape, recipe in self.uploads.items()},
            "drafts": {shape: asdict(recipe) for shape, recipe in self.drafts.items()},
            "passed": [
                [stop, self.course.page_of(each), settings.write(each)]
                for stop, each in self.passed.items()
            ],
            "quiz": (quiz := self.quiz) and [quiz.page, quiz.question, settings.write(quiz.before)],
            "dialog": self.dialog,
            "desk": asdict(self.desk),
        }


def restored(
    course: Course,
    memory: Memory,
    saved: Mapping[str, Any],
    host: Host | None = None,
    root: str = "",
) -> Visit:
    def read_settings(page: str, link: Link) -> Any:
        lesson = course.pages[page]
        return settings.read(lesson.settings, link, lesson.parameters)[0]

    def read_quiz(page: str, question: str, before: Link) -> Quiz:
        return Quiz(page, question, read_settings(page, before))

    return Visit(
        course,
        memory,
        page=course.pages[saved["page"]].name,
        display=settings.read(Display, saved["display"])[0],
        chosen={page: read_settings(page, link) for page, link in saved["chosen"].items()},
        uploads={shape: Recipe.read(each) for shape, each in saved["uploads"].items()},
        drafts={shape: Recipe.read(each) for shape, each in saved["drafts"].items()},
        passed={stop: read_settings(page, link) for stop, page, link in saved["passed"]},
        quiz=read_quiz(*saved["quiz"]) if saved.get("quiz") else None,
        dialog=saved["dialog"],
        desk=Desk(**saved.get("desk", {})),
        host=host,
        root=root,
    )

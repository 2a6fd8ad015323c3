"""Everything that a visitor has done, as one frozen value. The browser keeps it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from core.datasets import Dataset
from core.errors import InputError
from ui.course import Context, Course, Lesson, Posed, Scene, Shape
from ui.state import settings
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
        return self.lesson.scene(self.settings)

    @property
    def stored(self) -> Any:
        return self.chosen.get(self.page) or self.lesson.settings()

    @cached_property
    def settings(self) -> Any:
        """This page's. Where they ask for an upload that is not here, the example stands in."""
        if self.lesson.intake and self.stored.data == OWN and not self.upload:
            return replace(self.stored, data=self.lesson.settings().data)
        return self.stored

    @cached_property
    def upload(self) -> Dataset[Any] | None:
        intake = self.lesson.intake
        if not intake or not (recipe := self.uploads.get(intake.shape)):
            return None
        if not self.memory.file(recipe.token):
            return None
        data = recipes.dataset(self.memory, recipe, intake.shape)
        return replace(data, zero=data.zero or self.say("upload.others"))

    @property
    def upload_in_use(self) -> Dataset[Any] | None:
        return self.upload if self.lesson.intake and self.stored.data == OWN else None

    def context(self, section: str = "") -> Context:
        return Context(self.lesson.words(self.language, section), self.memory, self.upload)

    @cached_property
    def view(self) -> View[Any]:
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
        return replace(self, chosen={**self.chosen, self.page: new.settled(self.language)})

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
        }


def restored(course: Course, memory: Memory, saved: Mapping[str, Any]) -> Visit:
    def read_settings(page: str, link: Link) -> Any:
        lesson = course.pages[page]
        return settings.read(lesson.settings, link, lesson.parameters)[0]

    def read_recipe(fields: Mapping[str, Any]) -> Recipe:
        recipe = Recipe(**fields)
        return recipe if recipe.features is None else replace(recipe, features=(*recipe.features,))

    def read_quiz(page: str, question: str, before: Link) -> Quiz:
        return Quiz(page, question, read_settings(page, before))

    return Visit(
        course,
        memory,
        page=course.pages[saved["page"]].name,
        display=settings.read(Display, saved["display"])[0],
        chosen={page: read_settings(page, link) for page, link in saved["chosen"].items()},
        uploads={shape: read_recipe(each) for shape, each in saved["uploads"].items()},
        drafts={shape: read_recipe(each) for shape, each in saved["drafts"].items()},
        passed={stop: read_settings(page, link) for stop, page, link in saved["passed"]},
        quiz=read_quiz(*saved["quiz"]) if saved.get("quiz") else None,
        dialog=saved["dialog"],
    )

"""The last page: how the ideas join, a glossary, and what to read next."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lessons.ending import overview
from ui.course import Context, Lesson, Scene, readings
from ui.state import settings
from ui.view.view import View
from ui.words import markup
from ui.words.catalogue import LANGUAGES, Words, catalogue
from ui.words.markup import tag

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Settings(settings.Settings):
    pass


def _view(chosen: Settings, context: Context) -> View[Settings]:
    return View(chosen, context.say, panels=[overview.draw(context.say)])


def summary(_settings: Settings, context: Context) -> Mapping[str, object]:
    """Each term in this page's language first, and then in the others."""
    say = context.say
    languages = sorted(LANGUAGES, key=lambda code: code != say.language)
    entries = [
        key.removesuffix(".term") for key in catalogue("en", _FOLDER) if key.endswith(".term")
    ]
    rows = (
        [
            *(tag("span", Words(code, _FOLDER)(f"{entry}.term"), lang=code) for code in languages),
            say(f"{entry}.meaning"),
        ]
        for entry in entries
    )
    header = [*(say(f"language_{code}") for code in languages), say("meaning")]
    return {"glossary": markup.table(header, rows, css="glossary")}


LESSON = Lesson(_FOLDER, Settings, [Scene("summary", _view, code=())], readings=readings(summary))

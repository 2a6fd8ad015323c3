"""Which exercise, whether its key shows, and what the student has entered."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from core import exercises
from ui.state import settings
from ui.state.parameters import Choice, Flag, Integer, Text
from ui.state.settings import LARGEST_SEED


@dataclass(frozen=True)
class Settings(settings.Settings):
    topic: Annotated[str, Choice(tuple(exercises.TOPICS))] = "coin"
    seed: Annotated[int, Integer(0, LARGEST_SEED)] = 1
    key: Annotated[bool, Flag()] = False
    # The browser keeps those of every exercise, and sends those on screen as `field=text&…`.
    entries: Annotated[str, Text(30_000)] = ""

    unlinked = ("entries",)

    def field(self, blank: str) -> str:
        """It names the exercise too, so that no entry can be taken for another's."""
        return f"{self.topic}-{self.seed}-{blank}"

    def stepped(self, direction: int) -> Self | None:
        """A clicker shows the key, and hides it again."""
        return None if self.key == (direction > 0) else replace(self, key=not self.key)

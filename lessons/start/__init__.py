"""The start page: a curve to drag, above the list of lessons."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from core.coin import MAX_TOSSES
from lessons import coin
from lessons.coin import curve, tosses
from lessons.coin.settings import REMEMBERED_TOSSES
from ui.course import Context, Lesson, Scene
from ui.state import settings
from ui.state.parameters import Integer, Number, Text
from ui.view.view import View


@dataclass(frozen=True)
class Settings(settings.Settings):
    heads: Annotated[int, Integer(0, MAX_TOSSES)] = 7
    tails: Annotated[int, Integer(0, MAX_TOSSES)] = 3
    p: Annotated[Fraction, Number(0, 1)] = Fraction("0.5")
    tosses: Annotated[str, Text(REMEMBERED_TOSSES, "[HT]*")] = "HHTHHHTHTH"

    @property
    def counts(self) -> tuple[int, int]:
        return self.heads, self.tails


def _view(chosen: Settings, context: Context) -> View[Settings]:
    say = coin.LESSON.words(context.say.language, "curve")
    return View(
        chosen,
        say,
        controls=[tosses.sliders(chosen.heads, chosen.tails)],
        hint="hint_flip",
        panels=[curve.chart(say, chosen.tosses)],
    )


LESSON = Lesson(Path(__file__).parent, Settings, [Scene("welcome", _view, code=())])

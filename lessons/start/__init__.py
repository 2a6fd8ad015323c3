"""The start page: a curve to drag, above the list of lessons."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from core.coin import MAX_TOSSES
from lessons import coin
from lessons.coin import curve, tosses
from ui.course import Context, Lesson, Scene
from ui.state import settings
from ui.state.parameters import Integer, Number
from ui.view.view import View


@dataclass(frozen=True)
class Settings(settings.Settings):
    heads: Annotated[int, Integer(0, MAX_TOSSES)] = 7
    tails: Annotated[int, Integer(0, MAX_TOSSES)] = 3
    p: Annotated[Fraction, Number(0, 1)] = Fraction("0.5")


def _view(chosen: Settings, context: Context) -> View[Settings]:
    return View(
        chosen,
        coin.LESSON.words(context.say.language, "curve"),
        controls=[tosses.sliders(chosen.heads, chosen.tails)],
        panels=[curve.chart("HHTHHHTHTH")],
    )


LESSON = Lesson(Path(__file__).parent, Settings, [Scene("welcome", _view, code=())])

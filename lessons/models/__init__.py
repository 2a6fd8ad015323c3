"""The same holds for any model that outputs a probability."""

from pathlib import Path

from lessons.models import compare, questions, titanic
from lessons.models.settings import Settings
from ui.course import Intake, Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(compare.view, titanic.view),
    questions=(questions.overfit, questions.floor),
    intake=Intake("points", compare.adopt),
)

"""The same holds for any model that outputs a probability."""

from pathlib import Path

from lessons.models import betting, compare, entropy, questions, titanic
from lessons.models.notebook_inputs import inputs
from lessons.models.readings import READINGS
from lessons.models.settings import Settings
from ui.course import Intake, Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(compare.view, titanic.view, entropy.view),
    questions=(questions.overfit, questions.floor, questions.perfect),
    intake=Intake("points", compare.adopt),
    readings=READINGS,
    activities=betting.ACTIVITIES,
    notebook=inputs,
)

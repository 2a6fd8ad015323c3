"""Conditional probability and Bayes' theorem."""

from pathlib import Path

from lessons.bayes import conditional, prior, questions, theorem
from lessons.bayes.notebook_inputs import inputs
from lessons.bayes.readings import READINGS
from lessons.bayes.settings import Settings
from ui.course import Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(conditional.view, theorem.view, prior.view),
    questions=(questions.reversed_, questions.base_rate, questions.overruled),
    readings=READINGS,
    notebook=inputs,
)

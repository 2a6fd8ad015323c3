"""Conditional probability and Bayes' theorem."""

from pathlib import Path

from lessons.bayes import conditional, questions, theorem
from lessons.bayes.settings import Settings
from ui.course import Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(conditional.view, theorem.view),
    questions=(questions.reversed_, questions.base_rate),
)

"""A real filter, and how to test it."""

from pathlib import Path

from lessons.spam import filter, inboxes, questions, rivals, score
from lessons.spam.notebook_inputs import inputs
from lessons.spam.readings import READINGS
from lessons.spam.settings import Settings
from ui.course import Intake, Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(filter.view, score.view, rivals.view),
    questions=(questions.baseline, questions.area, questions.overconfident),
    intake=Intake("documents", inboxes.adopt),
    readings=READINGS,
    notebook=inputs,
)

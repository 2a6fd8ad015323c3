"""Classifying documents by counting their words."""

from pathlib import Path

from lessons.naive_bayes import naive, pooling, questions, table, uploads, working, zeros
from lessons.naive_bayes.notebook_inputs import inputs
from lessons.naive_bayes.readings import READINGS
from lessons.naive_bayes.settings import Settings
from ui.course import Intake, Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(table.view, working.view, zeros.view, naive.view),
    questions=(questions.product, questions.zero, questions.confidence),
    intake=Intake("documents", uploads.adopt, uploads.amend),
    readings=READINGS,
    activities=pooling.ACTIVITIES,
    notebook=inputs,
)

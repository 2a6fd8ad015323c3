"""Maximum likelihood, with a coin."""

from pathlib import Path

from lessons.coin import bell, curve, logs, more_data, pooling, questions, slope
from lessons.coin.notebook_inputs import inputs
from lessons.coin.readings import READINGS
from lessons.coin.settings import Settings
from ui.course import Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(curve.view, logs.view, slope.view, more_data.view, bell.view),
    questions=(questions.meaning, questions.logarithm, questions.spread),
    readings=READINGS,
    activities=pooling.ACTIVITIES,
    notebook=inputs,
)

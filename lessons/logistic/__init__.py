"""Maximum likelihood is minimum cross-entropy."""

from pathlib import Path

from lessons.logistic import by_hand, landscape, questions, runs, train
from lessons.logistic.settings import Settings
from ui.course import Intake, Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(train.view, by_hand.view, landscape.view),
    questions=(questions.names, questions.separable),
    intake=Intake("points", runs.adopt),
)

"""Maximum likelihood is minimum cross-entropy."""

from pathlib import Path

from lessons.logistic import by_hand, landscape, pooling, questions, runs, softmax, train
from lessons.logistic.notebook_inputs import inputs
from lessons.logistic.readings import READINGS
from lessons.logistic.settings import Settings
from ui.course import Intake, Lesson

LESSON = Lesson(
    Path(__file__).parent,
    Settings,
    scenes=(by_hand.view, train.view, landscape.view, softmax.view),
    questions=(questions.names, questions.separable, questions.shifted),
    intake=Intake("points", runs.adopt),
    readings=READINGS,
    activities=pooling.ACTIVITIES,
    usual="train",
    notebook=inputs,
)

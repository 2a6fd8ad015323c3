"""An exercise to print, or to work through on screen."""

from pathlib import Path

from lessons.worksheet import sheet
from lessons.worksheet.settings import Settings
from ui.course import Lesson

LESSON = Lesson(Path(__file__).parent, Settings, [sheet.view])

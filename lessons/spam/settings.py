"""An inbox, a message to weigh, and a test."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from core.corpus import MAX_QUERY_CHARACTERS
from ui.state import settings
from ui.state.parameters import Integer, Number, Text, one_of
from ui.state.settings import LARGEST_SEED, OWN
from ui.words.catalogue import LANGUAGES


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[str | None, one_of(*LANGUAGES, "sms", OWN)] = None
    message: Annotated[str | None, Text(MAX_QUERY_CHARACTERS)] = None
    without: Annotated[str, Text(MAX_QUERY_CHARACTERS)] = ""  # words, with spaces between
    seed: Annotated[int, Integer(0, LARGEST_SEED)] = 0
    threshold: Annotated[Fraction, Number(0, 1)] = Fraction("0.5")

"""The comparison's data and split, the Titanic's features, and a weather forecast."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from core import examples, models
from core.drawing import Placed
from ui.state import settings
from ui.state.parameters import Dots, Flag, Integer, Number, one_of
from ui.state.settings import LARGEST_SEED, OWN

KINDS = tuple(models.SETTINGS)
WEATHERS = ("sun", "cloud", "rain", "snow")


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[str, one_of("moons", "iris", OWN)] = "moons"
    complexity: Annotated[int, Integer(1, 8)] = 3
    seed: Annotated[int, Integer(0, LARGEST_SEED)] = 0
    model: Annotated[str, one_of(*KINDS)] = "svm"
    added: Annotated[Placed, Dots(2, most=50)] = ()
    adding: Annotated[str, one_of("1", "0")] = "1"
    use_class: Annotated[bool, Flag()] = False
    use_sex: Annotated[bool, Flag()] = True
    use_age: Annotated[bool, Flag()] = False
    sun: Annotated[Fraction, Number(0, 1)] = Fraction(1, 4)
    cloud: Annotated[Fraction, Number(0, 1)] = Fraction(1, 4)
    rain: Annotated[Fraction, Number(0, 1)] = Fraction(1, 4)
    snow: Annotated[Fraction, Number(0, 1)] = Fraction(1, 4)
    climate: Annotated[str, one_of(*examples.CLIMATES)] = "mixed"
    unit: Annotated[str, one_of("nats", "bits")] = "nats"

    of_the_data = ("added",)

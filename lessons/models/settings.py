"""The comparison's data and split, and the Titanic's features."""

from dataclasses import dataclass
from typing import Annotated

from ui.state import settings
from ui.state.parameters import Flag, Integer, one_of
from ui.state.settings import LARGEST_SEED, OWN


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[str, one_of("moons", "iris", OWN)] = "moons"
    complexity: Annotated[int, Integer(1, 8)] = 3
    seed: Annotated[int, Integer(0, LARGEST_SEED)] = 0
    use_class: Annotated[bool, Flag()] = False
    use_sex: Annotated[bool, Flag()] = True
    use_age: Annotated[bool, Flag()] = False

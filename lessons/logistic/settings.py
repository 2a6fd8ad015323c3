"""A training run, a curve that is set by hand, and one flower."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Self

from core import drawing
from core.drawing import Placed
from core.examples import SPECIES, Points
from core.training import MAX_STEPS
from ui.state import settings
from ui.state.parameters import Dots, Integer, Number, one_of
from ui.state.settings import OWN

DRAWN = "points"  # as `data`, the learner's own
ONE_FEATURE = ("hours", "challenger", "separable", "mistake")
MOST_DRAWN = 200
MOST_W, MOST_B = 1_000, 100_000
LENGTHS = 4.3, 7.9  # of the irises' sepals, in cm
_FAR = 999_999_999


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[
        str, one_of("hours", "challenger", "iris", "separable", "mistake", DRAWN, OWN)
    ] = "hours"
    points: Annotated[Placed, Dots(1, most=MOST_DRAWN)] = ()
    copy_of: Annotated[str | None, one_of(*ONE_FEATURE)] = None
    method: Annotated[str, one_of("gradient", "newton")] = "gradient"
    rate: Annotated[Fraction | None, Number(0.001, 1000)] = None
    step: Annotated[int, Integer(0, MAX_STEPS)] = 0
    w: Annotated[Fraction, Number(-MOST_W, MOST_W)] = Fraction("-0.8")
    b: Annotated[Fraction, Number(-MOST_B, MOST_B)] = Fraction("1.5")
    start_w: Annotated[Fraction, Number(-_FAR, _FAR)] = Fraction(0)
    start_b: Annotated[Fraction, Number(-_FAR, _FAR)] = Fraction(0)
    terrain: Annotated[str, one_of("hill", "bowl")] = "hill"
    length: Annotated[Fraction, Number(*LENGTHS)] = Fraction(6)
    species: Annotated[str, one_of(*SPECIES)] = "versicolor"
    classes: Annotated[str, one_of("3", "2")] = "3"

    @property
    def drawn(self) -> Points:
        return drawing.as_points(self.points)

    @property
    def curve(self) -> tuple[float, float]:
        return float(self.b), float(self.w)

    @property
    def learning_rate(self) -> Fraction:
        """Small steps make a smooth film, but iris's hill is too flat on top for them to arrive."""
        return self.rate or (Fraction(2) if self.data in ("iris", DRAWN, OWN) else Fraction(1, 2))

    def rewound(self) -> Self:
        """For other data, whose map is another."""
        return replace(self, step=0, start_w=Fraction(0), start_b=Fraction(0))

    def training(self, data: str, rate: Fraction | None = None) -> Self:
        """A fresh run of gradient descent."""
        return replace(self.rewound(), data=data, method="gradient", rate=rate)

"""A training run, and a curve that is set by hand."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Self

from core.training import MAX_STEPS
from ui.state import settings
from ui.state.parameters import Integer, Number, one_of
from ui.state.settings import OWN


@dataclass(frozen=True)
class Settings(settings.Settings):
    data: Annotated[str, one_of("hours", "challenger", "iris", "separable", "mistake", OWN)] = (
        "hours"
    )
    method: Annotated[str, one_of("gradient", "newton")] = "gradient"
    rate: Annotated[Fraction | None, Number(0.001, 1000)] = None
    step: Annotated[int, Integer(0, MAX_STEPS)] = 0
    w: Annotated[Fraction, Number(-3, 3)] = Fraction("-0.8")
    b: Annotated[Fraction, Number(-6, 6)] = Fraction("1.5")

    @property
    def learning_rate(self) -> Fraction:
        """Small steps make a smooth film, but iris's hill is too flat on top for them to arrive."""
        return self.rate or (Fraction(2) if self.data in ("iris", OWN) else Fraction(1, 2))

    def training(self, data: str, rate: Fraction | None = None) -> Self:
        """A fresh run of gradient descent."""
        return replace(self, data=data, method="gradient", rate=rate, step=0)

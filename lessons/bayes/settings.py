"""Two overlapping events, and a piece of evidence."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Self

from ui.state import settings
from ui.state.parameters import Number, one_of

MEDICAL_TEST = ("medical", "0.005", "0.99", "0.01")


@dataclass(frozen=True)
class Settings(settings.Settings):
    x: Annotated[Fraction, Number(0, 1)] = Fraction("0.5")
    y: Annotated[Fraction, Number(0, 1)] = Fraction("0.2")
    overlap: Annotated[Fraction, Number(0, 1)] = Fraction("0.8")
    given: Annotated[str, one_of("x", "y", "nothing")] = "x"
    prior: Annotated[Fraction, Number(0, 1)] = Fraction("0.3")
    hit: Annotated[Fraction, Number(0, 1)] = Fraction("0.6")
    false_alarm: Annotated[Fraction, Number(0, 1)] = Fraction("0.1")
    story: Annotated[str, one_of("mail", "medical")] = "mail"

    @property
    def rates(self) -> tuple[Fraction, Fraction, Fraction]:
        return self.prior, self.hit, self.false_alarm

    def telling(self, story: str, *rates: str) -> Self:
        prior, hit, false_alarm = map(Fraction, rates)
        return replace(self, story=story, prior=prior, hit=hit, false_alarm=false_alarm)

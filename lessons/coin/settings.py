"""The coin that is tossed by hand, the hidden one, and some measurements."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from core import coin, examples
from core.coin import MAX_TOSSES
from ui.state import settings
from ui.state.parameters import Flag, Integer, Number, Text, Values
from ui.state.settings import LARGEST_SEED

REMEMBERED_TOSSES = 200
MOST_HIDDEN_TOSSES = 100_000
LARGEST_VALUE = 10


@dataclass(frozen=True)
class Settings(settings.Settings):
    tosses: Annotated[str, Text(REMEMBERED_TOSSES, "[HT]*")] = "HTH"
    heads: Annotated[int | None, Integer(0, MAX_TOSSES)] = None
    tails: Annotated[int | None, Integer(0, MAX_TOSSES)] = None
    p: Annotated[Fraction, Number(0, 1)] = Fraction("0.3")
    n: Annotated[int, Integer(1, MOST_HIDDEN_TOSSES)] = 10
    seed: Annotated[int, Integer(0, LARGEST_SEED)] = 1
    reveal: Annotated[bool, Flag()] = False
    values: Annotated[tuple[float, ...], Values(0, LARGEST_VALUE, most=50)] = examples.MEASUREMENTS
    mean: Annotated[Fraction, Number(0, LARGEST_VALUE)] = Fraction(4)
    sd: Annotated[Fraction, Number(0, LARGEST_VALUE / 2)] = Fraction(1)

    @property
    def counts(self) -> tuple[int, int]:
        """Heads and tails. Either is read off `tosses` until its slider has moved."""
        heads, tails = coin.counts(self.tosses)
        return (
            heads if self.heads is None else self.heads,
            tails if self.tails is None else self.tails,
        )

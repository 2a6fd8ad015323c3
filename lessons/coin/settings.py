"""The coin that is tossed by hand, and the hidden one."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from core import coin
from core.coin import MAX_TOSSES
from ui.state import settings
from ui.state.parameters import Flag, Integer, Number, Text
from ui.state.settings import LARGEST_SEED

REMEMBERED_TOSSES = 200
MOST_HIDDEN_TOSSES = 100_000


@dataclass(frozen=True)
class Settings(settings.Settings):
    tosses: Annotated[str, Text(REMEMBERED_TOSSES, "[HT]*")] = "HTH"
    heads: Annotated[int | None, Integer(0, MAX_TOSSES)] = None
    tails: Annotated[int | None, Integer(0, MAX_TOSSES)] = None
    p: Annotated[Fraction, Number(0, 1)] = Fraction("0.3")
    n: Annotated[int, Integer(1, MOST_HIDDEN_TOSSES)] = 10
    seed: Annotated[int, Integer(0, LARGEST_SEED)] = 1
    reveal: Annotated[bool, Flag()] = False

    @property
    def counts(self) -> tuple[int, int]:
        """Heads and tails. Either is read off `tosses` until its slider has moved."""
        heads, tails = coin.counts(self.tosses)
        return (
            heads if self.heads is None else self.heads,
            tails if self.tails is None else self.tails,
        )

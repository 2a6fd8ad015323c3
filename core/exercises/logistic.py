"""Four points and a curve: from each point's score to the cross-entropy."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from itertools import combinations

from .. import logistic, loss
from . import logs, seeds
from .blanks import Blank, Exercise, Known
from .digits import tabled, unit

_PLACES = list(combinations([Fraction(n, 2) for n in range(-8, 18) if n], 4))
_INSEPARABLE = ("0010", "0100", "0101", "0110", "1001", "1010", "1011", "1101")
_LABELS = [tuple(map(int, each)) for each in _INSEPARABLE]
_WEIGHTS = [Fraction(n, 5) for n in range(-7, 8) if n % 5]
_INTERCEPTS = [Fraction(n, 10) for n in range(-40, 41) if n]
_WHOLE_PLACES = list(combinations(map(Fraction, range(1, 8)), 4))
_ROUND_WEIGHTS = [Fraction(n, 2) for n in (-2, -1, 1, 2)]
_ROUND_INTERCEPTS = [Fraction(n, 2) for n in range(-8, 9) if n]
_LARGEST_SCORE = 4  # beyond it, the table would hold too few digits of σ


@dataclass(frozen=True)
class Curve(Exercise):
    x: tuple[Fraction, ...]
    labels: tuple[int, ...]
    w: Fraction
    b: Fraction

    @cached_property
    def scores(self) -> list[Fraction]:
        return [self.w * x + self.b for x in self.x]

    @cached_property
    def margins(self) -> list[Fraction]:
        """σ of each is the probability of what happened, because 1 − σ(z) = σ(−z)."""
        return [z if t else -z for z, t in zip(self.scores, self.labels, strict=True)]

    @cached_property
    def table(self) -> dict[Fraction, tuple[Fraction, Fraction]]:
        """σ(z) and its logarithm, for each score and its opposite."""
        chances = {z: _sigmoid(z) for z in sorted({*self.scores, *(-z for z in self.scores)})}
        return {z: (tabled(p), tabled(math.log(p))) for z, p in chances.items()}

    def ask(self) -> list[Blank]:
        def log_sum(scores: list[Fraction]) -> Fraction:
            return Fraction(sum(self.table[z][1] for z in scores))

        points = range(len(self.x))
        ones = [z for z, t in zip(self.scores, self.labels, strict=True) if t]
        chances = logistic.predict([float(self.b), float(self.w)], [[float(x)] for x in self.x])
        return [
            *map(self._score, points),
            *map(self._factor, points),
            *logs.steps(
                log_sum(self.margins),
                loss.log_likelihood(self.labels, chances),
                len(points),
                lambda known: Fraction(sum(self._log(known[f"factor-{n}"]) for n in points)),
                {"labels_ignored": log_sum(self.scores), "only_ones": log_sum(ones)},
            ),
        ]

    def _score(self, point: int) -> Blank:
        slope = self.w * self.x[point]
        mistakes = {"no_intercept": slope, "intercept_sign": slope - self.b}
        return Blank("score", self.scores[point], mistakes, about=(point,), is_exact=True)

    def _factor(self, point: int) -> Blank:
        chance, log = self.table[self.margins[point]]
        return Blank(
            "factor",
            chance,
            {"other_outcome": 1 - chance, "logged": log},
            partial(self._factor_from, point),
            about=(point,),
            unrounded=_sigmoid(self.margins[point]),
        )

    def _factor_from(self, point: int, known: Known) -> Fraction:
        z = known[f"score-{point}"]
        return Fraction(_sigmoid(z if self.labels[point] else -z))

    def _log(self, chance: Fraction) -> Fraction:
        """Whoever has rounded a number of the table still reads its logarithm there."""
        listed = (log for p, log in self.table.values() if abs(p - chance) < unit(p))
        return next(listed, None) or Fraction(math.log(chance))

    @property
    def is_sound(self) -> bool:
        sizes = {abs(z) for z in self.scores if 0 < abs(z) <= _LARGEST_SCORE}
        return len(sizes) == len(self.x) and logs.table_suffices(self.blanks) and super().is_sound


_EASY = seeds.Stock(Curve, _WHOLE_PLACES, _LABELS, _ROUND_WEIGHTS, _ROUND_INTERCEPTS)


def draw(seed: int) -> Curve:
    if seed < seeds.EASY_SEEDS:
        return _EASY[seed]
    return seeds.first_sound(seed, Curve, _PLACES, _LABELS, _WEIGHTS, _INTERCEPTS)


@lru_cache(maxsize=256)
def _sigmoid(z: Fraction) -> float:
    return float(logistic.predict([0, 1], [[float(z)]])[0])

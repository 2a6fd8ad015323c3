"""A coin that shows heads with an unknown probability p."""

import math
import random
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import overload

import numpy as np
from numpy.typing import ArrayLike

from . import checks, text
from .checks import Floats, Number
from .errors import InputError
from .textbook import coin as textbook

MAX_TOSSES = 1_000_000
_NEXT_TO_NOTHING = 1e-300  # dividing by less would overflow a float
_HEADS = re.compile("heads?|おもて|オモテ|[h表]")
_TAILS = re.compile("tails?|うら|ウラ|[t裏]")
_BETWEEN_TOSSES = re.compile(r"""[\s,;、。・/|()\[\]"'-]""")


def mle(heads: int, tails: int) -> Fraction:
    """The maximum likelihood estimate: the p that makes these tosses most probable."""
    heads, tails = checks.count(heads), checks.count(tails)
    if heads + tails == 0:
        raise InputError("no_tosses")
    return textbook.mle(heads, tails)


def likelihood(p: Number, heads: int, tails: int) -> float:
    """L(p): the probability of one particular sequence with these counts.

    With enough tosses the product is too small for floating point, and comes out as 0.0.
    """
    p = float(checks.probabilities(p))
    return textbook.likelihood(p, checks.count(heads), checks.count(tails))


@overload
def log_likelihood(p: Number, heads: int, tails: int) -> float: ...
@overload
def log_likelihood(p: ArrayLike, heads: int, tails: int) -> float | Floats: ...
def log_likelihood(p: ArrayLike | Fraction, heads: int, tails: int) -> float | Floats:
    """ℓ(p) = heads · log p + tails · log(1 − p), where 0 · log 0 is 0."""
    p = checks.probabilities(p)
    total = textbook.log_likelihood(p, checks.count(heads), checks.count(tails))
    return np.asarray(total) if p.ndim else float(total)


def cross_entropy(p: Number, heads: int, tails: int) -> float:
    """−ℓ/n: the average surprise per toss."""
    if heads == tails == 0:
        raise InputError("no_tosses")
    p = float(checks.probabilities(p))
    return abs(textbook.cross_entropy(p, checks.count(heads), checks.count(tails)))  # never −0.0


def log_likelihood_ratio(p: Number, heads: int, tails: int) -> float:
    """The logarithm of how many times higher the peak is than L(p)."""
    return log_likelihood(mle(heads, tails), heads, tails) - log_likelihood(p, heads, tails)


def slope(p: Number, heads: int, tails: int) -> float:
    """dℓ/dp = heads/p − tails/(1 − p): heads pull p up, and tails pull it down."""
    p, heads, tails = checks.exact_probability(p), checks.count(heads), checks.count(tails)
    if heads and p <= _NEXT_TO_NOTHING:
        return math.inf
    if tails and 1 - p <= _NEXT_TO_NOTHING:
        return -math.inf
    return float(textbook.slope(p, heads, tails))


def log_area(heads: int, tails: int) -> float:
    """The logarithm of the area under L(p), which is heads! · tails! / (n + 1)!."""
    return textbook.log_area(checks.count(heads), checks.count(tails))


def any_order(p: Number, heads: int, tails: int) -> float:
    """The probability of these counts in whatever order: L(p), times the number of orders."""
    orders = math.lgamma(heads + tails + 1) - math.lgamma(heads + 1) - math.lgamma(tails + 1)
    return math.exp(log_likelihood(p, heads, tails) + orders)


def widest_error(n: int) -> float:
    """The standard error √(p(1 − p)/n) of the estimate, for the p at which it is largest."""
    return 0.5 / math.sqrt(n)


def sequences(n: int) -> list[str]:
    """Every way that n tosses can fall."""
    return ["".join(faces) for faces in product("HT", repeat=checks.count(n))]


def counts(tosses: str) -> tuple[int, int]:
    return tosses.count("H"), tosses.count("T")


def parse(typed: str) -> str:
    """Read `HTH`, `1 0 1` or `表裏表` as "HTH", and `2 heads, 1 tail` as "HHT"."""
    faces = _TAILS.sub("T", _HEADS.sub("H", text.fold(typed)))
    if re.search(r"\d", faces) and re.search("[HT]", faces):
        faces = _spelt_out(faces)
    tosses = _BETWEEN_TOSSES.sub("", faces).replace("1", "H").replace("0", "T")
    if stray := re.search("[^HT]", tosses):
        raise InputError("not_a_toss", character=stray.group())
    if max(counts(tosses)) > MAX_TOSSES:
        raise InputError("too_many_tosses", limit=MAX_TOSSES)
    return tosses


def _spelt_out(counted: str) -> str:
    """`2 H 1 T` or `H2回 T1回`, as "HHT"."""
    counted = re.sub(r"(?<=\d),(?=\d{3}(?!\d))|and|[回枚がと×x:=]", "", counted)
    parts = re.findall(r"\d+|.", _BETWEEN_TOSSES.sub(" ", counted))
    parts = [part for part in parts if part != " "]
    times, faces = (parts[::2], parts[1::2]) if parts[0].isdecimal() else (parts[1::2], parts[::2])
    if len(times) != len(faces) or not (all(map(str.isdecimal, times)) and {*faces} <= {*"HT"}):
        stray = re.search("[^HT01]", "".join(parts))
        raise InputError("not_a_toss", character=stray[0]) if stray else InputError("mixed_tosses")
    if sum(map(float, times)) > 2 * MAX_TOSSES:
        raise InputError("too_many_tosses", limit=MAX_TOSSES)
    return "".join(face * int(n) for face, n in zip(faces, times, strict=True))


def arrange(tosses: str, heads: int, tails: int, limit: int) -> str:
    """The first `limit` tosses of a sequence with these counts, in the order of `tosses`."""
    left = Counter(H=heads, T=tails)
    kept = []
    for face in tosses + "H" * limit + "T" * limit:
        if left[face] > 0:
            left[face] -= 1
            kept.append(face)
    return "".join(kept[:limit])


def flip(tosses: str, place: int) -> str:
    """The same tosses with one turned over, counting from 0."""
    return "".join("HT"[face == "H"] if i == place else face for i, face in enumerate(tosses))


@dataclass(frozen=True)
class HiddenCoin:
    bias: float
    tosses: str


def toss_hidden(seed: int, n: int) -> HiddenCoin:
    """Toss a coin whose bias the seed decides. A larger n continues the same sequence."""
    # Python promises that random() repeats for a seed in every version, so links keep their coin.
    chance = random.Random(seed)
    bias = float(np.round(0.1 + 0.8 * chance.random(), 2))
    return HiddenCoin(bias, textbook.toss(bias, n, chance))

"""Read a number as a student types it."""

import re
from dataclasses import dataclass
from fractions import Fraction

from .. import text
from ..errors import InputError
from .digits import unit

LONGEST = 40
_SIGNS = str.maketrans("−–—‐ー⁄∕÷。", "-----///.")
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_NUMBER = re.compile(
    rf"(?P<above>[+-]?{_DECIMAL})"
    rf"(?:/(?P<below>[+-]?{_DECIMAL})|(?:e|[×x*]10\^)(?P<power>[+-]?\d\d?))?"
    r"(?P<percent>%)?",
    re.ASCII,
)


@dataclass(frozen=True)
class Typed:
    value: Fraction
    last_digit: Fraction  # what 1 is worth there; 0 in a fraction, which claims to be exact


def read(typed: str, thousands: bool = False) -> Typed:
    """`2/6`, `.333`, `33.3%`, `−1.2e-3` or `3分の1`. A comma is refused, unless in `thousands`."""
    if len(typed) > LONGEST:
        raise InputError("too_many_characters", limit=LONGEST)
    plain = _plain(typed)
    if thousands and re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+", plain):
        plain = re.sub("[, ]", "", plain)
    if re.search(r"[,、]\d", plain):
        raise InputError("comma_in_answer")
    if re.search(r"\d [\d.]", plain):
        raise InputError("several_numbers")
    if not (number := _NUMBER.fullmatch(plain.replace(" ", ""))):
        raise InputError("not_an_answer", value=typed.strip())
    scale = Fraction(10) ** int(number["power"] or 0) / (100 if number["percent"] else 1)
    value = Fraction(number["above"]) * scale
    if not number["below"]:
        whole, point, decimals = number["above"].partition(".")
        # The zeros of 314000 may only be holding places.
        power = -len(decimals) if point or not value else len(whole) - len(whole.rstrip("0"))
        return Typed(value, scale * Fraction(10) ** power)
    if not (below := Fraction(number["below"])):
        raise InputError("divided_by_zero")
    # A quotient of decimals is only as exact as they are.
    return Typed(value / below, unit(value / below) if "." in plain else Fraction(0))


def _plain(typed: str) -> str:
    # Folding alone would make 22 of 2², and 11/2 of 1½.
    apart = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", typed))
    plain = text.tidy(apart).lower().translate(_SIGNS).lstrip("=≈≒~ ").rstrip("回語人通個 ")
    return re.sub(r"(\d+) ?分の ?(\d+)", r"\2/\1", plain)

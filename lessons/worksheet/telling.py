"""An exercise put into words. Each topic has a file that does so."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from core.exercises.blanks import Blank
from core.exercises.digits import KEY_PLACES, TABLE_PLACES, rounded
from ui.words import formats
from ui.words.markup import tag


@dataclass(frozen=True)
class Line:
    """One blank."""

    label: str
    working: str  # `= 4 ÷ 6`
    result: str  # `= 2/3 ≈ 0.667`


@dataclass(frozen=True)
class Telling:
    problem: Sequence[Markup]
    facts: Mapping[str, object]  # the placeholders of its steps and its conclusion
    lines: Mapping[str, Line]  # by blank
    conclusion: Markup
    scenes: Mapping[str, Mapping[str, object]]  # the lesson's link parameters, by the link's label


def decimal(value: Fraction) -> str:
    return formats.typed(value).replace("-", "−")


def signed(value: Fraction) -> str:
    """After an operator."""
    return f"({decimal(value)})" if value < 0 else decimal(value)


def tabled(value: Fraction) -> str:
    return formats.fixed(value, TABLE_PLACES)


def exactly(value: Fraction) -> str:
    """As a fraction, and then as the decimal that would do as well."""
    return f"= {value} {'=' if rounded(value) == value else '≈'} {formats.short(value)}"


def log_lines(blanks: Mapping[str, Blank], terms: Iterable[str], n: int) -> dict[str, Line]:
    """ℓ as the sum of these terms, and the cross-entropy."""
    height, mean = blanks["log_likelihood"].answer, blanks["cross_entropy"].answer
    return {
        "log_likelihood": Line(
            "ℓ",
            f"≈ {' + '.join(terms)} = {tabled(height)}",
            f"≈ {formats.fixed(height, KEY_PLACES)}",
        ),
        "cross_entropy": Line(
            "CE", f"≈ {tabled(-height)} ÷ {n}", f"≈ {formats.fixed(mean, KEY_PLACES)}"
        ),
    }


def grid(header: Iterable[object], rows: Iterable[Iterable[object]]) -> Markup:
    """Unlike a scene's table, it never scrolls, because paper cannot."""
    head = tag("tr", *(tag("th", name, scope="col") for name in header))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", head), tag("tbody", *body))

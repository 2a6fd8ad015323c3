"""Judge what a student has entered, and say why it is wrong."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..errors import InputError
from .blanks import Blank, Exercise, Known
from .digits import rounded, unit
from .typed import Typed, read

_NEAR = Fraction(1, 50)


@dataclass(frozen=True)
class Verdict:
    # What is `carried` would be right, if the student's own earlier entries were.
    kind: Literal[
        "right", "carried", "mistake", "too_few_digits", "percent", "near", "wrong", "unreadable"
    ]
    mistake: str = ""  # its name among the blank's
    error: InputError | None = None  # why it is unreadable


def mark(exercise: Exercise, entries: Mapping[str, str]) -> dict[str, Verdict]:
    """A verdict for each blank that has an entry, in the order of the sheet."""
    verdicts = {}
    # Three ways through the sheet: by every entry, by the right ones, and by rounding each step.
    own: dict[str, Fraction] = {}
    sound: dict[str, Fraction] = {}
    rough: dict[str, Fraction] = {}
    for name, blank in exercise.blanks.items():
        own[name], sound[name], rough[name] = (_worked(blank, way) for way in (own, sound, rough))
        if entry := entries.get(name, "").strip():
            try:
                typed = read(entry, thousands=blank.answer >= 1000)
            except InputError as error:
                verdicts[name] = Verdict("unreadable", error=error)
            else:
                verdicts[name] = _judged(typed, blank, own[name], sound[name], rough[name])
                own[name] = typed.value
                if verdicts[name].kind == "right":
                    sound[name] = typed.value
        rough[name] = rounded(rough[name])
    return verdicts


def _worked(blank: Blank, known: Known) -> Fraction:
    try:
        return blank.follows(known) if blank.follows else blank.answer
    except (ArithmeticError, ValueError):  # nothing follows from a logarithm of 0, or the like
        return blank.answer


def _judged(typed: Typed, blank: Blank, own: Fraction, sound: Fraction, rough: Fraction) -> Verdict:
    def gives(*values: Fraction) -> bool:
        return any(typed.value == v or (not blank.is_exact and _rounds(v, typed)) for v in values)

    if gives(*_answers(blank)):
        return Verdict("right")
    if own != sound and gives(own):
        return Verdict("carried")
    if mistake := next((name for name, value in blank.mistakes.items() if gives(value)), None):
        # Rough answers to earlier steps can lead to the same number, and only more digits tell.
        return Verdict("too_few_digits") if gives(sound) else Verdict("mistake", mistake)
    if gives(sound, rough):
        return Verdict("right")
    if blank.is_exact:
        return Verdict("wrong")
    if 0 < blank.answer < 1 and gives(100 * blank.answer):
        return Verdict("percent")
    gap = abs(typed.value - blank.answer)
    if typed.value and 2 * gap <= typed.last_digit:
        return Verdict("too_few_digits")
    return Verdict("near" if gap <= _NEAR * abs(blank.answer) else "wrong")


def _answers(blank: Blank) -> Iterator[Fraction]:
    yield blank.answer
    if blank.unrounded is not None:
        yield Fraction(blank.unrounded)


def _rounds(value: Fraction, typed: Typed) -> bool:
    """Whether it is the value to three digits or more, rounded or cut off; or below 1, to two."""
    if not typed.last_digit:
        return False
    third = unit(value)
    if typed.last_digit > third and abs(value) < 1:
        return 2 * abs(value - typed.value) <= 10 * third
    # Later digits depend on where one has rounded on the way, so they go unchecked.
    last = min(third, max(typed.last_digit, Fraction(1, 100)))
    is_cut_off = typed.value * value > 0 and 0 < abs(value) - abs(typed.value) < last
    return 2 * abs(value - typed.value) <= last or (is_cut_off and typed.last_digit >= last)

"""Pieces of Vega expression for writing live numbers, as `ui/words/formats.py` writes them."""

import json
from typing import Any

from ui.words import formats
from ui.words.catalogue import PLACEHOLDER


def expr(expression: str) -> Any:
    """An expression, where Vega-Lite would otherwise expect a value."""
    return {"expr": expression}


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def fill(template: str, **values: str) -> str:
    """A text whose `@name` placeholders are expressions."""
    parts, start = [], 0
    for match in PLACEHOLDER.finditer(template):
        parts += [quoted(template[start : match.start()]), f"({values[match.group(1)]})"]
        start = match.end()
    return " + ".join([*parts, quoted(template[start:])])


def fixed(value: str, places: int = 3) -> str:
    return f"(isFinite({value}) ? format({value}, ',.{places}f') : {value} > 0 ? '∞' : '−∞')"


def short(value: str) -> str:
    usual, value = f"({value}) * (1 + 1e-12)", f"({value})"
    nearly_one = f"{value} < 0.9999995 ? format({value}, '.6~r') : '{formats.NEARLY_ONE}'"
    return f"(inrange({value}, [0.9995, 1 - 1e-12]) ? {nearly_one} : format({usual}, '.3~r'))"


def equals(from_shown: str, shown: str) -> str:
    """`= shown`, or `≈ shown` where the rounded terms on screen lead to something else."""
    return f"({from_shown} == {shown} ? '= ' : '≈ ') + {shown}"


def percent(value: str) -> str:
    return (
        f"({value} > 0 && {value} < 0.0005 ? '< 0.1%'"
        f" : {value} >= 0.9995 && {value} < 1 ? '> 99.9%' : format({value} * (1 + 1e-12), '.1%'))"
    )


def power_of_ten(exponent: str) -> str:
    digits = f"format({exponent}, 'd')"
    for digit, raised in formats.SUPERSCRIPTS.items():
        digits = f"replace({digits}, regexp('{digit}', 'g'), '{raised}')"
    return f"' × 10' + {digits}"


def from_log(log: str) -> str:
    """e^log, for a `log` of 0 or less."""
    exponent = f"floor({log} / LN10 + {formats.rounding_up(3)})"
    plain = short(f"exp({log})")
    mantissa = f"format(exp({log} - {exponent} * LN10), '.2f')"
    return (
        f"(!isFinite({log}) ? '0' : {exponent} >= -4 ? {plain}"
        f" : {mantissa} + {power_of_ten(exponent)})"
    )


def nearest(value: str, step: float | str) -> str:
    return f"(round(({value}) / {step}) * {step})"

"""A share, as a bar and in a formula."""

from fractions import Fraction

from ui.charts.marks import Layer, Pixels, label, mark
from ui.charts.palette import INK
from ui.words import formats
from ui.words.formats import tex


def share_bar(
    top: float, title: str, part: str, whole: str, filled: str, rest: str, **more: object
) -> list[Layer]:
    """A bar as long as the chart stands for `whole`, and its filled length for `part`."""
    low, high = (
        Pixels(f"{top} * height + 2.7 * em"),
        Pixels(f"{top} * height + 2.7 * em + 0.14 * height"),
    )
    end = f"{whole} > 0 ? {part} / {whole} : 0"
    return [
        mark("rect", x=end, x2=f"{whole} > 0 ? 1 : 0", y=low, y2=high, fill=rest, **more),
        mark("rect", x="0", x2=end, y=low, y2=high, fill=filled),
        label(
            title,
            "0",
            Pixels(f"{top} * height + 1.8 * em"),
            INK,
            None,
            "left",
            fontWeight=700,
            fontSize="(narrow ? 1 : 1.15) * em",
        ),
    ]


def number(value: Fraction) -> str:
    return tex(formats.short(value, 4))

"""Sliders that redraw the page's charts while they are dragged, and tell Python on release."""

from dataclasses import dataclass
from fractions import Fraction

from ui import components
from ui.parameters import Integer, Number
from ui.visit import Visit
from ui.words import Words


@dataclass(frozen=True)
class Slider:
    name: str  # of the link parameter, and of the charts' live parameter
    tint: str = "ink"
    step: float = 0.01  # whole numbers always move by 1
    span: int | None = None  # where the track ends, if sooner than the parameter's range
    end: int | None = None  # where the value must end, if sooner than the parameter's range
    value: int | Fraction | None = None  # if the scene, not the link, decides it


def sliders(visit: Visit, *row: Slider, player: bool = False, say: Words | None = None) -> None:
    """With `player`, Play and single-step buttons drive the first slider."""

    def accept(edits: dict[str, float]) -> None:
        for name, value in edits.items():
            written = f"{value:.9f}".rstrip("0").rstrip(".")
            visit.choose(**{name: visit.parameter(name).read(written)})

    say = say or visit.say
    buttons = {name: say(f"frame.{name}") for name in ("play", "pause", "rewind", "advance")}
    data = {
        "sliders": [_describe(visit, say, s) for s in row],
        "player": buttons if player else None,
    }
    key = "-".join(["sliders", visit.page, *(slider.name for slider in row)])
    components.mount("sliders", key, data, accept)


def _describe(visit: Visit, say: Words, slider: Slider) -> dict[str, object]:
    parameter = visit.parameter(slider.name)
    assert isinstance(parameter, Integer | Number)
    high = parameter.high if slider.end is None else slider.end
    return {
        "name": slider.name,
        "label": say(f"{slider.name}_label"),
        "tint": slider.tint,
        "low": parameter.low,
        "high": high,
        "span": slider.span or high,
        "whole": isinstance(parameter, Integer),
        "step": 1 if isinstance(parameter, Integer) else slider.step,
        "value": float(visit[slider.name] if slider.value is None else slider.value),
    }

"""Points to classify, with the names that a chart gives them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from core import examples
from core.checks import Floats
from core.examples import Points
from core.tables import Note
from ui import controls, stage, work
from ui.settings import OWN
from ui.visit import Visit
from ui.words import Html

MOST_DRAWN = 400
_LONGEST_NAME = 28


@dataclass(frozen=True, eq=False)
class Study:
    points: Points
    features: tuple[str, ...]
    zero: str
    one: str
    own: bool = False
    notes: tuple[Note, ...] = ()


def choose(visit: Visit, **also: Any) -> Study:
    """Draw the list of data sets, and return the chosen one."""
    say = visit.say
    offered = [name for name in visit.options("data") if name != OWN or visit.page in visit.uploads]
    controls.select(
        visit,
        "data",
        offered,
        lambda n: say("data_own" if n == OWN else f"studies.{n}.name"),
        **also,
    )
    if visit["data"] == OWN:
        study: Study = visit.uploads[visit.page]
        return study
    load: Callable[[], Points] = examples.POINTS[visit["data"]]
    points, say = work.compute(visit, load), say.within(f"studies.{visit['data']}")
    features = tuple(say(axis) for axis in "xy"[: points.features.shape[1]])
    return Study(points, features, say("zero"), say("one"))


def drawn(points: Points, most: int = MOST_DRAWN) -> dict[str, Floats]:
    """Chart columns for all the points, or for a fixed sample of them if they are many."""
    count, columns = points.features.shape
    chosen = np.sort(np.random.default_rng(0).permutation(count)[:most])
    x, label = points.features[chosen, 0], points.labels[chosen]
    return {"x": x, "y": points.features[chosen, 1] if columns > 1 else label, "label": label}


def remarks(visit: Visit, study: Study, drawn: bool = True) -> list[Html]:
    """What a visitor must know about their own data: its outcome 1, and what is not shown."""
    if not study.own:
        return []
    say, (count, columns) = visit.say, study.points.features.shape
    said = [say.html("studies.own", count=count, one=clipped(study.one))]
    said += [stage.worded(say, note) for note in study.notes]
    if drawn and count > MOST_DRAWN and columns <= 2:
        said.append(say.html("studies.sampled", shown=MOST_DRAWN, count=count))
    return said


def frame(study: Study) -> dict[str, object]:
    """Chart constants: the extent and the name of each drawn feature, and the outcomes' names."""
    constants: dict[str, object] = {
        "zero_name": clipped(study.zero),
        "one_name": clipped(study.one),
    }
    for axis, name, extent in zip(
        "xy", study.features, examples.extents(study.points), strict=False
    ):
        constants |= {f"{axis}_title": clipped(name), f"{axis}_domain": list(extent)}
    return constants


def clipped(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

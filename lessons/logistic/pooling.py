"""A live class's points: one from each student."""

from dataclasses import replace

from classroom.board import Kind
from classroom.crowd import Crowd
from core import drawing
from core.datasets import Dataset, Origin, digest
from lessons.logistic.settings import DRAWN, MOST_DRAWN, Settings
from ui.course import Activity, Context, Pooled
from ui.state.settings import OWN


def _points(settings: Settings, context: Context, crowd: Crowd) -> Pooled[Settings] | None:
    placed = tuple(sorted((float(x), float(outcome)) for x, outcome in crowd.used()))
    if not placed:
        return None
    say, wording = context.say.within("hall.point"), crowd.room.board.wording
    x = wording.get("x") or say("x")
    zero, one = (
        say(f"{outcome}_reworded", question=wording["outcome"])
        if "outcome" in wording
        else say(outcome)
        for outcome in ("zero", "one")
    )
    data = Dataset(
        "class", Origin.CLASS, digest(placed), drawing.as_points(placed), (x,), zero, one
    )
    linked = replace(settings, data=DRAWN, points=placed, copy_of=None)
    return Pooled(replace(settings, data=OWN), linked if len(placed) <= MOST_DRAWN else None, data)


ACTIVITIES = (
    Activity(Kind.POINT, ("train",), _points, ("data",), also_in=("by_hand", "landscape")),
)

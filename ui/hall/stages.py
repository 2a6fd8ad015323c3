"""The clicker's presses within a task: show the votes, vote again, toss the coin."""

from dataclasses import replace

from classroom.board import LAST_STAGE, Kind
from ui.state.visit import Visit


def step(visit: Visit, direction: int) -> Visit | None:
    """None where the press leads out of the task."""
    if not ((crowd := visit.crowd) and (visit.is_asking or visit.follows_the_class)):
        return None
    stage = crowd.task.stage + direction
    if not 0 <= stage <= LAST_STAGE.get(Kind(crowd.task.kind), 0):
        return None
    return replace(visit, desk=visit.desk.staged(crowd, stage))


def onward(visit: Visit) -> str | None:
    """What the next press does, if it stays within the task."""
    if not (visit.crowd and step(visit, 1)):
        return None
    task = visit.crowd.task
    name = f"vote_{task.stage}" if task.kind == Kind.VOTE else task.kind
    return visit.say(f"hall.onward.{name}")

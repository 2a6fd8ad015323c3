"""The lecturer's part of a live class. It is kept with the visit, so edits can be replayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from classroom.board import LAST_STAGE, Kind, Task
from classroom.crowd import Crowd
from classroom.room import Room


@dataclass(frozen=True)
class Desk:
    code: str | None = None  # of the room that `stages` belong to
    stages: Mapping[str, int] = field(default_factory=dict)  # how far each task has come
    draft: Mapping[str, str] = field(default_factory=dict)  # of the lecturer's own question
    listed: Sequence[str] = ()  # the rows under review, in the order in which they are shown

    def at(self, room: Room) -> Self:
        """A new tab or another machine takes the class up where it stands."""
        if self.code == room.code:
            return self
        stages = {topic: task.stage for topic, task in room.board.tasks.items()}
        return replace(self, code=room.code, stages=stages)

    def crowd(self, room: Room, topic: str, kind: Kind, now: float) -> Crowd:
        """At this desk's stage, of which the room may not have heard yet."""
        stage = min(self.at(room).stages.get(topic, 0), LAST_STAGE.get(kind, 0))
        task = room.board.tasks.get(topic) or Task(kind, since=now)
        return Crowd(room, topic, replace(task, stage=stage), now)

    def staged(self, crowd: Crowd, stage: int) -> Self:
        desk = self.at(crowd.room)
        return replace(desk, stages={**desk.stages, crowd.topic: stage})

"""What the host decides. Every change may be made twice, and is then as if made once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from classroom import limits
from core.errors import InputError


class Kind(StrEnum):
    TOSSES = "tosses"  # of a real coin
    HIDDEN = "hidden"  # tosses of the room's coin
    VOTE = "vote"
    POINT = "point"
    BETS = "bets"
    WORDS = "words"


# A question's stages are: vote, show, vote again, show both, and the answer.
ANSWERED = 4
LAST_STAGE = {Kind.HIDDEN: 1, Kind.VOTE: ANSWERED - 1, Kind.BETS: limits.BETS}


@dataclass(frozen=True)
class Task:
    kind: str
    told: Mapping[str, Any] = field(default_factory=dict)  # all that phones may know of it
    stage: int = 0
    round: int = 1  # rises whenever it is cleared
    since: float = 0  # when the present part began

    @property
    def part(self) -> int:
        """Which vote or bet is under way. A student has one contribution to each."""
        if self.kind == Kind.VOTE:
            return min(self.stage // 2, 1)
        return self.stage if self.kind == Kind.BETS else 0

    def takes(self, part: int) -> bool:
        """What was held up on its way still counts, until the answer is out."""
        if self.kind == Kind.VOTE:
            return 0 <= part <= self.part and self.stage < ANSWERED
        return part == self.part < limits.BETS


@dataclass(frozen=True)
class Board:
    topic: str | None = None  # of the task on the projector
    tasks: Mapping[str, Task] = field(default_factory=dict)  # by topic
    verdicts: Mapping[str, bool] = field(default_factory=dict)  # on rows, and against students
    wording: Mapping[str, str] = field(default_factory=dict)  # of the point's two questions
    locked: bool = False
    simulated: bool = False

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        tasks = {topic: Task(**each) for topic, each in stored["tasks"].items()}
        return cls(**{**stored, "tasks": tasks})

    def showing(self, topic: str, shown: Task, now: float) -> Self:
        before = self.tasks.get(topic)
        if not before and len(self.tasks) >= limits.TASKS:
            raise InputError("too_many_tasks", limit=limits.TASKS)
        task = replace(shown, round=before.round if before else 1, since=now)
        if before and before.part >= task.part:
            task = replace(task, since=before.since)
        return replace(self, topic=topic, tasks={**self.tasks, topic: task})

    def cleared(self, topic: str, round_seen: int, now: float) -> Self:
        task = self.tasks.get(topic)
        if not task or task.round != round_seen:
            return self
        task = replace(task, stage=0, round=round_seen + 1, since=now)
        return replace(self, tasks={**self.tasks, topic: task})

    def judging(self, verdicts: Mapping[str, bool]) -> Self:
        return replace(self, verdicts={**self.verdicts, **verdicts})

    def restoring(self, name: str) -> Self:
        return replace(self, verdicts={n: v for n, v in self.verdicts.items() if n != name})

    def reworded(self, name: str, wording: str) -> Self:
        """Without a wording, the usual one comes back."""
        others = {n: text for n, text in self.wording.items() if n != name}
        return replace(self, wording=others | {name: wording} if wording else others)

    def rehearsing(self, simulated: bool, now: float) -> Self:
        if simulated == self.simulated:
            return self
        tasks = {topic: replace(task, since=now) for topic, task in self.tasks.items()}
        return replace(self, simulated=simulated, tasks=tasks)

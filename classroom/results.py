"""All that a class gave, as rows for a spreadsheet."""

from collections.abc import Iterator
from typing import Any

from classroom import crowd
from classroom.board import Kind
from classroom.crowd import Crowd, Row
from classroom.room import Room

COLUMNS = ("activity", "question", "part", "student", "answer", "detail", "status")
_STATUS = {True: "used", False: "removed", None: "waiting"}


def rows(room: Room, now: float, language: str) -> Iterator[list[object]]:
    """A student is a seat number, or `simulated-1` and so on."""
    for topic, task in room.board.tasks.items():
        given, question = crowd.on(room, topic, now), task.told.get(language, {}).get("question")
        for part in range(task.part + 1):
            for student, items in given.given(part).items():
                first = [topic, question or "", part + 1, room.seats.get(student, student)]
                for *cells, verdict in _answers(given, part, student, items, language):
                    yield [*first, *cells, _STATUS[verdict]]


def _answers(given: Crowd, part: int, student: str, items: list[Any], language: str) -> list[Any]:
    match given.task.kind:
        case Kind.TOSSES:
            return [("".join(items), "", True)]
        case Kind.HIDDEN:
            return [(given.tosses_of(student, len(items)), "", True)]
        case Kind.VOTE:
            return [(items[0].upper(), given.task.told[language]["choices"][items[0]], True)]
        case Kind.BETS:
            return [(float(items[0]), given.tossed[part : part + 1], True)]
    judged: list[Any] = [(*item, given.verdict(Row(student, tuple(item)))) for item in items]
    return (
        judged if given.task.kind == Kind.WORDS else [(float(x), int(t), v) for x, t, v in judged]
    )

"""What each `class.<action>` does. The room takes a change only with its host's key."""

from dataclasses import replace
from typing import Any

from classroom import limits
from classroom.crowd import Row
from classroom.host import Host
from core import text
from core.errors import InputError
from ui.state.parameters import Text
from ui.state.visit import Visit


def apply(visit: Visit, seen: Visit, action: str, value: Any) -> Visit:
    if not (host := visit.host):
        raise InputError("not_the_host")
    match action:
        case "start":
            host.start()
            return _follow(replace(visit, dialog="class"))
        case "follow":
            return _follow(visit)
        case "apart":
            return visit.changing(apart=True)
        case "end":
            host.end()
            return replace(visit, dialog=None)
        case "clear":
            return _clear(visit, seen, host, int(value))
        case "lock":
            host.revise(lambda board: replace(board, locked=value == "1"))
        case "simulate":
            host.revise(lambda board: board.rehearsing(value == "1", host.now))
        case "approve" | "remove":
            host.revise(lambda board: board.judging(_verdicts(seen, value, action == "approve")))
        case "restore":
            host.revise(lambda board: board.restoring(str(value)))
        case "x" | "outcome":
            _reword(host, action, value)
        case _:
            raise ValueError(action)
    return replace(visit)  # without what it had worked out from the room as it was


def _follow(visit: Visit) -> Visit:
    held = visit.activity.holds if visit.activity else ()
    return visit.changing(apart=False, **{f: getattr(visit.lesson.settings, f) for f in held})


def _clear(visit: Visit, seen: Visit, host: Host, round_seen: int) -> Visit:
    if not (crowd := seen.crowd):
        raise ValueError(round_seen)
    host.revise(lambda board: board.cleared(crowd.topic, round_seen, host.now))
    return replace(visit, desk=visit.desk.staged(crowd, 0), dialog=None)


def _verdicts(seen: Visit, names: str, verdict: bool) -> dict[str, bool]:
    """The edit names its rows or its student, so nothing is approved that was not on screen."""
    rows: list[Row] = seen.crowd.rows() if seen.crowd else []
    known = {row.name for row in rows} | {row.student for row in rows if not verdict}
    return dict.fromkeys(known.intersection(names.split()), verdict)


def _reword(host: Host, name: str, typed: str) -> None:
    if len(typed) > limits.CHARACTERS:
        raise InputError("too_many_characters", limit=limits.CHARACTERS)
    wording = text.tidy(Text(limits.CHARACTERS).read(typed))
    host.revise(lambda board: board.reworded(name, wording))

"""The class's rows, for the host to approve or remove."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from classroom.board import Kind
from classroom.crowd import Crowd, Row
from ui.state.visit import Visit
from ui.view import elements
from ui.words.catalogue import Words
from ui.words.markup import join, paragraph, tag

_MOST_LISTED = 100


def listing(visit: Visit) -> Visit:
    """New rows go to the end of an open list, so that a click cannot land on an unread one."""
    is_open = visit.dialog == "class-review"
    rows = _in_order(visit.crowd) if is_open and visit.crowd else []
    names = dict.fromkeys([*visit.desk.listed, *(row.name for row in rows)] if is_open else [])
    listed = tuple(names)[:_MOST_LISTED]
    if listed == tuple(visit.desk.listed):
        return visit
    return replace(visit, desk=replace(visit.desk, listed=listed))


def contents(say: Words, crowd: Crowd, listed: Sequence[str]) -> Markup:
    by_name = {row.name: row for row in crowd.rows()}
    rows = [by_name[name] for name in listed if name in by_name]
    waiting = " ".join(row.name for row in rows if crowd.verdict(row) is None)
    everything = elements.button("class.approve", say("approve_all"), waiting, bool(waiting))
    removed = [student for student in crowd.room.seats if crowd.room.is_removed(student)]
    return join(
        [
            paragraph(say.html(f"review_{crowd.task.kind}", most=_MOST_LISTED)),
            tag("div", css="refusals", role="alert"),
            tag("div", everything) if crowd.task.kind == Kind.WORDS else None,
            tag("ul", *(_row(say, crowd, row) for row in rows), css="review"),
            tag("div", *(_readmit(say, crowd, student) for student in removed), css="controls"),
        ]
    )


def _in_order(crowd: Crowd) -> list[Row]:
    """If not all can be listed, those that most need a look come first."""
    rows = crowd.rows()
    if len(rows) <= _MOST_LISTED:
        return rows
    if crowd.task.kind == Kind.WORDS:
        return sorted(rows, key=lambda row: crowd.verdict(row) is not None)
    middle = sorted(float(row.cells[0]) for row in rows)[len(rows) // 2]
    return sorted(rows, key=lambda row: -abs(float(row.cells[0]) - middle))


def _row(say: Words, crowd: Crowd, row: Row) -> Markup:
    verdict, (first, second) = crowd.verdict(row), row.cells
    if crowd.task.kind == Kind.POINT:
        second = say(f"phone.point.outcome_{second}")

    def judge(action: str, is_so: bool) -> Markup:
        pressed = str(is_so).lower()
        return elements.button(f"class.{action}", say(action), row.name, aria_pressed=pressed)

    return tag(
        "li",
        tag("span", tag("b", first), " ", tag("bdi", second)),
        judge("approve", verdict is True),
        judge("remove", verdict is False),
        elements.button("class.remove", say("remove_student"), row.student, data_once=True),
        id=f"row-{row.name}",
    )


def _readmit(say: Words, crowd: Crowd, student: str) -> Markup:
    label = say("readmit", seat=crowd.room.seats[student])
    return elements.button("class.restore", label, student, data_once=True)

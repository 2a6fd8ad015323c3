"""The little that a class adds to the projector's screen."""

from markupsafe import Markup

from classroom import crowd as crowds
from classroom.board import Kind
from classroom.crowd import Crowd
from ui.state.visit import Visit
from ui.view import elements
from ui.words.markup import join, paragraph, tag


def button(visit: Visit) -> Markup | None:
    say, room = visit.say.within("hall"), visit.room
    if not room:
        is_lesson = visit.lesson in visit.course.lessons
        start = elements.button("class.start", say("start"), id="open-class", data_once=True)
        return start if is_lesson else None
    present = say("present_simulated" if room.board.simulated else "present", n=crowds.size(room))
    label = join([tag("b", room.code, data_room=room.code), present], " · ")
    return elements.opener(label, "class")


def line(visit: Visit) -> Markup | None:
    """How the task stands, above the scene."""
    if visit.host and visit.host.trouble:
        said = visit.say.problem(visit.host.trouble)
        return paragraph(said, css="notice class-trouble", role="status")
    crowd, say = visit.crowd, visit.say.within("hall")
    if not crowd or not (visit.activity or visit.is_asking):
        return None
    which = ("apart", "own_data") if visit.follows_the_class else ("follow", "class_data")
    return tag(
        "div",
        tag("b", say("simulated"), css="simulated") if crowd.room.board.simulated else None,
        tag("span", _answered(visit, crowd), css="answers"),
        _review(visit, crowd),
        elements.button(f"class.{which[0]}", say(which[1]), id="whose") if visit.activity else None,
        css="class-line",
    )


def _answered(visit: Visit, crowd: Crowd) -> str:
    say, task = visit.say.within("hall"), crowd.task
    if not task.takes(task.part):
        return say("all_tossed")
    key = f"answered_{task.stage}" if task.kind == Kind.VOTE else "answered"
    return say(key, n=len(crowd.given(task.part)), total=crowds.size(crowd.room))


def _review(visit: Visit, crowd: Crowd) -> Markup | None:
    say, rows = visit.say.within("hall"), crowd.rows()
    if waiting := sum(crowd.verdict(row) is None for row in rows):
        return elements.opener(say("waiting_rows", n=waiting), "class-review", css="primary")
    return elements.opener(say("review"), "class-review") if rows else None

"""Tell the room what is on the projector. Nothing is told that a phone may not know."""

from dataclasses import replace

from classroom.board import ANSWERED, Board, Kind, Task
from core.errors import InputError
from ui.course import Context
from ui.shell import ballots
from ui.state.visit import Visit
from ui.words.catalogue import LANGUAGES


def announce(visit: Visit) -> Visit:
    if not (visit.host and visit.room):
        return visit
    crowd, now, task = visit.crowd, visit.host.now, _task(visit)

    def show(board: Board) -> Board:
        if crowd and task:
            return board.showing(crowd.topic, task, now)
        return replace(board, topic=None)

    desk = visit.desk.at(visit.room)
    try:
        visit.host.revise(show)
    except InputError as error:
        visit.host.trouble = error
    return replace(visit, desk=desk)


def _task(visit: Visit) -> Task | None:
    if not (crowd := visit.crowd):
        return None
    if not (activity := visit.activity):
        return Task(Kind.VOTE, _question(visit), crowd.task.stage if visit.is_asking else ANSWERED)
    if visit.scene.name not in activity.scenes:
        return None
    context = Context(visit.lesson.words(visit.language), visit.memory, visit.upload)
    return Task(activity.kind, activity.tell(visit.own, context), crowd.task.stage)


def _question(visit: Visit) -> dict[str, object]:
    """In every language, because each phone has its own."""
    told: dict[str, object] = {}
    for language in LANGUAGES:
        ballot = ballots.of(replace(visit, display=replace(visit.display, lang=language)))
        words = {"question": ballot.question.striptags(), "choices": ballot.choices}
        if not visit.is_asking and (why := ballot.why.get(ballot.right)):
            words["why"] = why.striptags()
        told[language] = words
    return told | {
        "letters": list(ballot.choices),
        "right": "" if visit.is_asking else ballot.right,
    }

"""The class's dialogs: how to join it, and what only its host may do."""

from urllib.parse import urlsplit

from markupsafe import Markup

from classroom import crowd as crowds
from classroom import limits, results
from classroom.host import Host
from classroom.room import Room
from ui.hall import review
from ui.shell import share
from ui.state import links
from ui.state.visit import Visit
from ui.view import elements
from ui.view.addresses import is_local
from ui.view.view import Download
from ui.words.markup import join, paragraph, tag


def contents(visit: Visit) -> tuple[str, Markup] | None:
    """The title, and what is under it."""
    if not (visit.host and visit.room):
        return None
    say, root = visit.say.within("hall"), _reachable(visit.root, visit.host)
    match visit.dialog, visit.crowd:
        case "class", _:
            return say("title"), _joining(visit, visit.room, root)
        case "class-review", crowd if crowd:
            return say("review"), review.contents(say, crowd, visit.desk.listed)
        case "class-move", _:
            link = f"{root}{links.address(visit)}#host={visit.host.key}"
            copy = elements.copyable(tag("code", link), say("share.copy"), say("share.copied"))
            return say("move"), tag("div", paragraph(say.html("move_note")), copy, css="secret")
        case "class-clear", crowd if crowd:
            return say("clear"), _confirm(visit, "clear", crowd.task.round)
        case "class-end", _:
            return say("end"), _confirm(visit, "end")
    return None


def downloads(visit: Visit) -> list[Download]:
    if not ((host := visit.host) and (room := visit.room)):
        return []
    header = [visit.say(f"hall.columns.{name}") for name in results.COLUMNS]
    return [Download("class", header, lambda: results.rows(room, host.now, visit.language))]


def _reachable(root: str, host: Host) -> str:
    """The lecturer's own browser may be on localhost, where no phone can follow."""
    if not (host.lan and is_local(root)):
        return root
    parts = urlsplit(root)
    return parts._replace(netloc=f"{host.lan}:{parts.port}" if parts.port else host.lan).geturl()


def _joining(visit: Visit, room: Room, root: str) -> Markup:
    say, board = visit.say.within("hall"), room.board
    door = f"{root}join"
    link, size = f"{door}?room={room.code}", crowds.size(room)
    words = tag(
        "div",
        paragraph(say.html("how", address=door.partition("://")[2]), css="lead"),
        tag("p", room.code, css="room-code", data_room=room.code),
        tag("p", say("present_simulated" if board.simulated else "present", n=size), css="lead"),
        paragraph(say.html("local"), css="notice") if is_local(link) else None,
        elements.copyable(tag("code", link), say("share.copy"), say("share.copied")),
        _refusals(visit),
        elements.toggle("class.lock", say("lock"), board.locked),
        elements.toggle("class.simulate", say("simulate"), board.simulated),
        tag("details", tag("summary", say("more")), _more(visit, room), id="class-more"),
    )
    return tag("div", share.qr(link, say), words, css="share joining")


def _more(visit: Visit, room: Room) -> Markup:
    say = visit.say.within("hall")

    def wording(name: str) -> Markup:
        usual, own = say(f"phone.point.{name}"), room.board.wording.get(name, "")
        box = elements.text_box(
            f"class.{name}", own, placeholder=usual, maxlength=limits.CHARACTERS
        )
        return elements.field(say(f"wording_{name}"), box)

    buttons = tag(
        "div",
        elements.opener(say("questions.write"), "question"),
        _download(visit),
        elements.opener(say("move"), "class-move"),
        elements.opener(say("clear"), "class-clear") if visit.crowd else None,
        elements.opener(say("end"), "class-end"),
        css="controls",
    )
    return tag("div", buttons, wording("x"), wording("outcome"), css="fields")


def _confirm(visit: Visit, action: str, value: object = None) -> Markup:
    say = visit.say.within("hall")
    buttons = tag(
        "div",
        _download(visit),
        elements.opener(say("cancel"), "class"),
        elements.button(f"class.{action}", say(f"{action}_now"), value, css="primary"),
        css="controls",
    )
    return join([paragraph(say.html(f"{action}_note"), css="lead"), _refusals(visit), buttons])


def _download(visit: Visit) -> Markup:
    return elements.download("shell.download", visit.say("hall.download"), "class")


def _refusals(visit: Visit) -> Markup:
    trouble = visit.host and visit.host.trouble
    said = paragraph(visit.say.problem(trouble), css="notice") if trouble else None
    return join([said, tag("div", css="refusals", role="alert")])

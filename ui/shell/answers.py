"""Apply a request's edits in order, and answer with the screen that they lead to."""

import base64
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from classroom import stores
from classroom.host import Host
from core.errors import InputError
from ui.course import Course
from ui.hall import announcing, review
from ui.hall import dialogs as hall
from ui.shell import actions, frame, routes, share
from ui.state import links
from ui.state.edits import Edit, Request
from ui.state.memory import Memory, NeedsFile
from ui.state.settings import Display
from ui.state.visit import Visit, restored
from ui.takeaway.notebook import Notebook
from ui.upload import dialog
from ui.view.attachments import Attachments
from ui.view.view import Savable
from ui.words.catalogue import LANGUAGES

_log = logging.getLogger(__name__)


def opening(
    course: Course, memory: Memory, address: str, locale: str, root: str = ""
) -> dict[str, Any]:
    """The answer to a link."""
    language = locale[:2] if locale[:2] in LANGUAGES else "en"
    visit = Visit(course, memory, course.start.name, Display(language), root=share.public(root))
    visit, notices = links.follow(visit, address)
    if visit.lesson is course.start and visit.display.route:
        visit = routes.start(visit, visit.display.route, visit.display.stop)
    return _Replay(visit, visit, notices=[_notice(0, said) for said in notices]).answer(None)


def answer(course: Course, memory: Memory, sent: Mapping[str, Any]) -> dict[str, Any]:
    request = Request.read(sent)
    if request.file:
        data = request.file["data"]
        memory.receive(request.file["token"], None if data is None else base64.b64decode(data))
    host = _host(memory, request)
    is_a_poll = bool(request.stamp) and not request.edits
    if is_a_poll and host and host.stamp == request.stamp:
        return {"done": request.done, "quiet": True}
    root, states = share.public(request.root), (request.state, request.seen)
    now, seen = (restored(course, memory, state, host, root) for state in states)
    replay = _Replay(now, seen)
    try:
        for edit in request.edits:
            replay.apply(edit)
        if not is_a_poll:  # or two of the host's screens would pull the phones to and fro
            replay.visit = announcing.announce(replay.visit)
        replay.visit = review.listing(replay.visit)
        answered = replay.answer(request)
    except NeedsFile as needed:
        return {"done": request.done, "needs": needed.token}
    recipes = (*replay.visit.uploads.values(), *replay.visit.drafts.values())
    memory.keep_only({recipe.token for recipe in recipes})
    return answered


def _host(memory: Memory, request: Request) -> Host | None:
    key = request.host
    return Host(stores.configured(), key, memory.connection, request.lan) if key else None


@dataclass
class _Replay:
    visit: Visit
    seen: Visit
    entries: dict[str, Visit] = field(default_factory=dict)  # where each step of history ended
    notices: list[dict[str, object]] = field(default_factory=list)
    files: list[dict[str, object]] = field(default_factory=list)

    def apply(self, edit: Edit) -> None:
        """An edit that cannot be used is answered with the reason, and the rest go on."""
        say, self.visit = self.visit.say, replace(self.visit, cue=None)
        try:
            if edit.name == "shell.return":
                self.visit = replace(self._returned(edit), dialog=None, cue=None)
            elif edit.name in ("shell.download", "shell.save"):
                self._save(edit)
            else:
                self.visit = actions.apply(self.visit, self.seen, edit.name, edit.value)
        except NeedsFile:
            raise
        except InputError as error:
            self.notices.append(_notice(edit.number, say.problem(error), edit.name))
        except ValueError:
            self.notices.append(_notice(edit.number, say.html("errors.not_accepted"), edit.name))
        except Exception:
            _log.exception("The edit %s failed", edit.name)
            self.notices.append(_notice(edit.number, say.html("failed")))
        self.entries[edit.entry] = self.visit

    def answer(self, request: Request | None) -> dict[str, Any]:
        visit, done = self.visit, 0
        if request:
            done = request.edits[-1].number if request.edits else request.done
        if visit.own != visit.stored:
            self.notices.append(_notice(done, links.told(visit, "absent", ["data"])))
            visit = visit.having(visit.own)
        attachments = Attachments(request.held if request else ())
        try:
            html = frame.page(visit, attachments)
        except NeedsFile:
            raise
        except Exception:
            _log.exception("The page %s could not be drawn", visit.page)
            html = frame.failure(visit)
        return {
            "done": done if request else None,
            "state": visit.saved(),
            "entries": {entry: each.saved() for entry, each in self.entries.items()},
            "notices": self.notices,
            "files": self.files,
            "cue": visit.cue,
            "address": links.address(visit),
            "title": frame.title(visit),
            "place": f"{visit.page} {visit.scene.name} {visit.is_asking and visit.stored.ask}",
            "html": html,
            "attachments": attachments.by_digest,
            "edited": bool(request and request.edits),
            "hosting": host.is_hosting if (host := visit.host) else None,
            "stamp": host and host.stamp,
        }

    def _returned(self, edit: Edit) -> Visit:
        """Back or Forward. The browser sends the step's state if it has it, or else its link."""
        if edit.entry in self.entries:
            return self.entries[edit.entry]
        if isinstance(edit.value, dict):
            now = self.visit
            return restored(now.course, now.memory, edit.value, now.host, now.root)
        visit, notices = links.follow(self.visit, edit.value)
        self.notices += [_notice(edit.number, said) for said in notices]
        return visit

    def _save(self, edit: Edit) -> None:
        """A file is made at its place among the edits, so it holds all that came before it."""
        there = self.visit.at(self.seen.page).changing(scene=self.seen.scene.name)
        offered: list[Savable] = list(
            share.downloads(there) if edit.name == "shell.save" else there.view.downloads
        )
        offered += [*hall.downloads(there), Notebook(there)]
        if there.upload_in_use:
            offered.append(share.screen_file(there))
        if intake := there.lesson.intake:
            offered.append(dialog.sample(there.say.within(f"upload.{intake.shape}"), intake.shape))
        download = next((each for each in offered if each.name == edit.value), None)
        if download is None:
            raise InputError("nothing_to_download")
        data = base64.b64encode(download.contents()).decode()
        self.files.append({"number": edit.number, "name": download.file_name, "data": data})


def _notice(number: int, said: Markup, control: str | None = None) -> dict[str, object]:
    return {"number": number, "html": said, "control": control}

"""Answer a student's phone. `ui/web/phone.js` is the other end."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from markupsafe import Markup

from classroom import crowd as crowds
from classroom import stores
from classroom.connection import Connection
from classroom.crowd import Crowd
from classroom.student import PASSING, Exchange, Receipt, exchange
from core.errors import InputError
from ui.hall import phone_tasks
from ui.view import elements
from ui.words.catalogue import LANGUAGES, Words
from ui.words.markup import join, paragraph, tag

_MAY_OPEN = ("room_locked", "room_full", "removed")
# Seconds. A phone in a room is told of changes, and asks again only in case one went astray.
WATCH_SECONDS, _WAIT_IN_TROUBLE, _WAIT_AT_THE_DOOR = 60, 3, 10


@dataclass
class Reply:
    say: Words
    done: Exchange
    connection: Connection
    token: object = field(repr=False)
    at: object  # names the request

    @cached_property
    def crowd(self) -> Crowd | None:
        room = self.done.room
        topic = room and room.board.topic
        return crowds.on(room, topic, stores.configured().clock()) if room and topic else None

    @cached_property
    def html(self) -> Markup:
        if self.crowd:
            return _page(
                self.say, self.done, phone_tasks.draw(self.say, self.crowd, self.done.student)
            )
        idle = tag("h1", self.say("idle"))
        return _page(
            self.say, self.done, idle if self.done.room else _door(self.say, self.done.typed)
        )

    @property
    def can_be_watched(self) -> bool:
        return self.done.room is not None and self.done.trouble is None

    def updated(self) -> "Reply | None":
        """The reply anew, if the host has since done something that changes this phone's page."""
        assert self.done.room
        with suppress(InputError):
            room = stores.configured().room(self.done.room.code)
            if room.board == self.done.room.board:
                return None
        done = exchange(stores.configured(), self.connection, self.done.typed, self.token, {})
        news, drawn = replace(self, done=replace(done, receipts=self.done.receipts)), self.html
        if news.html != drawn:
            return news
        self.done = news.done
        return None

    def answer(self) -> dict[str, Any]:
        room, receipts, slot = self.done.room, dict(self.done.receipts), None
        if room and self.crowd:
            current = self.crowd.slot(self.crowd.task.part)
            slot = current.written(room.code)
            receipts.setdefault(slot, Receipt(room.entry(current, self.done.student)))
        return {
            "at": self.at,
            "lang": self.say.language,
            "code": room and room.code,
            "slot": slot,
            "html": self.html,
            "receipts": {written: self._written(each) for written, each in receipts.items()},
            "troubled": self.done.trouble is not None,
            "wait": self._wait(),
        }

    def _written(self, receipt: Receipt) -> dict[str, object]:
        refusal = receipt.problem and self.say.problem(receipt.problem)
        return asdict(receipt.entry) | {"refusal": refusal}

    def _wait(self) -> float | None:
        """Until the phone asks again, if there is any point."""
        if self.can_be_watched:
            return 0.75 * WATCH_SECONDS  # the phone stretches it by up to a quarter
        code = self.done.trouble and self.done.trouble.code
        if code in PASSING:
            return _WAIT_IN_TROUBLE
        return _WAIT_AT_THE_DOOR if code in _MAY_OPEN else None


def reply(connection: Connection, request: Mapping[str, Any]) -> Reply:
    language = request["lang"] if request["lang"] in LANGUAGES else "en"
    done, token = Exchange(request["room"][:40]), request["token"]
    if done.typed.strip():
        done = exchange(stores.configured(), connection, done.typed, token, request["sent"])
    return Reply(Words(language, section="phone"), done, connection, token, request["at"])


def _page(say: Words, done: Exchange, task: Markup) -> Markup:
    room, trouble = done.room, done.trouble
    header = tag(
        "header",
        tag("b", "Mottomo"),
        tag("span", room.code, data_room=room.code) if room else None,
        elements.segments("lang", say("lang_label"), LANGUAGES, say.language),
    )
    states = {f"data_{state}": say(state) for state in ("sending", "offline", "received")}
    main = tag(
        "main",
        paragraph(say.html("simulated"), css="notice") if room and room.board.simulated else None,
        task,
        tag("p", css="receipt", role="status", **states),
        tag("p", css="refusal notice", role="alert"),
        tag("p", trouble and say.problem(trouble), css="trouble notice", role="alert"),
    )
    return tag("div", header, main, css="phone")


def _door(say: Words, typed: str) -> Markup:
    plain = {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
    box = tag("input", type="text", name="room", value=typed, required=True, **plain)
    form = tag("form", elements.field(say("code"), box), phone_tasks.submit(say("join")), id="door")
    return join([tag("h1", say("welcome")), form])

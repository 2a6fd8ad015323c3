"""Answer a student's phone. `ui/web/phone.js` is the other end."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from markupsafe import Markup

from classroom import crowd, stores
from classroom.connection import Connection
from classroom.student import PASSING, Exchange, Receipt, exchange
from core.datasets import digest
from ui.hall import phone_tasks
from ui.view import elements
from ui.words.catalogue import LANGUAGES, Words
from ui.words.markup import join, paragraph, tag

_MAY_OPEN = ("room_locked", "room_full", "removed")
_POLLS_A_SECOND = 100  # that a room's phones make between them, as far as the waits allow
_SHORTEST_WAIT, _LONGEST_WAIT, _WAIT_AT_THE_DOOR = 1, 3, 10


def answer(connection: Connection, request: Mapping[str, Any]) -> dict[str, Any]:
    language = request["lang"] if request["lang"] in LANGUAGES else "en"
    say, typed, store = Words(language, section="phone"), request["room"][:40], stores.configured()
    done = Exchange()
    if typed.strip():
        done = exchange(store, connection, typed, request["token"], request["sent"])
    room, receipts = done.room, dict(done.receipts)
    task = None if room else _door(say, typed)
    slot = None
    if room and room.board.topic:
        given = crowd.on(room, room.board.topic, store.clock())
        task, slot = phone_tasks.draw(say, given, done.student), given.slot(given.task.part)
        receipts.setdefault(slot.written(room.code), Receipt(room.entry(slot, done.student)))
    html = _page(say, done, task or tag("h1", say("idle")))
    drawn = digest(html)
    return {
        "at": request["at"],
        "lang": language,
        "code": room and room.code,
        "slot": room and slot and slot.written(room.code),
        "html": None if drawn == request["drawn"] else html,
        "drawn": drawn,
        "receipts": {
            written: asdict(each.entry) | {"refusal": each.problem and say.problem(each.problem)}
            for written, each in receipts.items()
        },
        "troubled": done.trouble is not None,
        "wait": _wait(done),
    }


def _wait(done: Exchange) -> float | None:
    """Seconds until the phone asks again, if there is any point."""
    if done.room:
        return min(max(len(done.room.seats) / _POLLS_A_SECOND, _SHORTEST_WAIT), _LONGEST_WAIT)
    code = done.trouble and done.trouble.code
    return _LONGEST_WAIT if code in PASSING else _WAIT_AT_THE_DOOR if code in _MAY_OPEN else None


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

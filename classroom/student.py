"""One exchange with a student's phone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from classroom import codes
from classroom.connection import Connection
from classroom.room import Entry, Room, Slot
from core.errors import InputError

if TYPE_CHECKING:
    from classroom.store import Store

PASSING = ("database_away", "too_fast")  # troubles after which the phone sends again
_MOST_AT_ONCE = 10


@dataclass(frozen=True)
class Receipt:
    """The contribution of this number was heard, and these are the items that now stand."""

    entry: Entry
    problem: InputError | None = None


@dataclass
class Exchange:
    typed: str  # the code
    room: Room | None = None
    student: str = ""
    receipts: dict[str, Receipt] = field(default_factory=dict)  # by slot, as the phone wrote it
    trouble: InputError | None = None


def exchange(
    store: "Store", connection: Connection, typed: str, token: object, sent: Mapping[str, Any]
) -> Exchange:
    """Let the student in, if they are not yet, and take what they have sent to this room."""
    done, code = Exchange(typed), None
    try:
        code = codes.read(typed)
        connection.room = room = _enter(store, connection, code, token)
        ours = [written for written in sent if written.startswith(f"{code}/")]
        for written in ours[:_MOST_AT_ONCE]:
            connection.sends.count()
            slot, entry = Slot.read(written), Entry.read(sent[written])
            room, problem = store.contribute(code, token, slot, entry)
            stored, connection.room = room.entry(slot, room.student(token)), room
            heard = Entry(max(entry.number, stored.number), stored.items)
            done.receipts[written] = Receipt(heard, problem)
    except InputError as error:
        done.trouble = error
        if error.code not in PASSING:
            return done
    if connection.room and connection.room.code == code:
        done.room, done.student = connection.room, connection.room.student(token)
    return done


def _enter(store: "Store", connection: Connection, code: str, token: object) -> Room:
    student = codes.hashed(token, code)
    if not (connection.room and connection.room.code == code):
        connection.tries.check()
    try:
        room = store.room(code)
    except InputError as error:
        if error.code == "wrong_code":
            connection.tries.count()
        raise
    if room.is_removed(student):
        raise InputError("removed")
    if student in room.seats:
        return room
    connection.tries.count()
    return store.join(code, token)

"""One cached `Room` for each code, so that a hall of phones costs a few queries a second."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable

import sqlalchemy as sa

from classroom.board import Board
from classroom.database import Database
from classroom.room import Entry, Room, Slot
from classroom.schema import entries, rooms, students
from core.errors import InputError

_MOST_KEPT = 100
_LONGEST_READ_SECONDS = 1


class Snapshots:
    def __init__(
        self, database: Database, clock: Callable[[], float], fresh_seconds: float
    ) -> None:
        self._database, self._clock, self._fresh_seconds = database, clock, fresh_seconds
        self._lock = threading.Lock()
        self._kept: dict[str, tuple[float, Room]] = {}  # with the time of reading, the oldest first

    def room(self, code: str, revision: int = 0) -> Room:
        """No older than a moment, nor than `revision`."""
        if room := self._fresh(code, revision):
            return room
        # While another thread reads, a hall of them would queue up behind it for the same news.
        if self._lock.locked() and (room := self._fresh(code, revision, _LONGEST_READ_SECONDS)):
            return room
        with self._lock:
            if room := self._fresh(code, revision):
                return room
            with self._database.transaction() as connection:
                room = _read(connection, code, self.last(code), self._clock())
            self._kept.pop(code, None)
            self._kept[code] = time.monotonic(), room
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            return room

    def last(self, code: str) -> Room | None:
        return self._kept.get(code, (0, None))[1]

    def forget(self, code: str) -> None:
        with self._lock:
            self._kept.pop(code, None)

    def _fresh(self, code: str, revision: int, grace: float = 0) -> Room | None:
        read_at, room = self._kept.get(code, (0, None))
        is_recent = time.monotonic() - read_at < self._fresh_seconds + grace
        return room if room and is_recent and room.revision >= revision else None


def _read(connection: sa.Connection, code: str, known: Room | None, now: float) -> Room:
    row = connection.execute(sa.select(rooms).where(rooms.c.code == code)).first()
    if row is None:
        raise InputError("wrong_code")
    if row.expires <= now or row.host is None:
        raise InputError("room_expired" if row.expires <= now else "room_ended")
    if known and (known.secret != row.secret or known.revision > row.revision):
        known = None  # the database was replaced
    if known and known.revision == row.revision:
        return known

    def news(table: sa.Table) -> list[sa.Row[*tuple[object, ...]]]:
        is_new = table.c.revision.between(known.revision + 1 if known else 0, row.revision)
        query = sa.select(table).where(table.c.room == code, is_new).order_by(table.c.revision)
        return list(connection.execute(query))

    board, seats = Board.read(row.board), dict(known.seats if known else {})
    for each in news(students):
        seats[each.student] = len(seats) + 1
    changed: dict[Slot, dict[str, Entry]] = defaultdict(dict)
    for each in news(entries):
        changed[Slot(each.topic, each.round, each.part)][each.student] = Entry(
            each.number, each.value
        )
    before = known.entries if known else {}
    given = {**before, **{slot: {**before.get(slot, {}), **new} for slot, new in changed.items()}}
    kept = {slot: by for slot, by in given.items() if slot.round == board.tasks[slot.topic].round}
    return Room(code, row.secret, row.expires, row.revision, board, seats, kept)

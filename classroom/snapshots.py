"""One cached `Room` for each code, so that a hall of phones costs few queries."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any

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
        self._reading, self._keeping = threading.Lock(), threading.Lock()
        self._kept: dict[str, tuple[float, Room]] = {}  # with the time of reading

    def room(self, code: str, revision: int = 0) -> Room:
        """No older than a moment, nor than `revision`."""
        # While another thread reads, a hall of them would queue up behind it for the same news.
        if room := self._fresh(code, revision, _LONGEST_READ_SECONDS * self._reading.locked()):
            return room
        with self._reading:
            if room := self._fresh(code, revision):
                return room
            with self._database.transaction() as connection:
                row = connection.execute(sa.select(rooms).where(rooms.c.code == code)).first()
                if row is None:
                    raise InputError("wrong_code")
                if (is_late := row.expires <= self._clock()) or row.host is None:
                    self.forget(code)
                    raise InputError("room_expired" if is_late else "room_ended")
                room = self.caught_up(connection, row, row.revision)
            return self.keep(room)

    def caught_up(self, connection: sa.Connection, row: Any, revision: int) -> Room:
        """The room of this row, with all that was written up to `revision`."""
        _, known = self._kept.get(row.code, (0, None))
        if not known or known.secret != row.secret or known.revision > revision:
            known = Room(row.code, row.host, row.secret, row.expires, -1, Board(), {}, {})
        if known.revision == revision:
            return known

        def news(table: sa.Table) -> sa.Result[Any]:
            is_new = table.c.revision.between(known.revision + 1, revision)
            query = sa.select(table).where(table.c.room == row.code, is_new)
            return connection.execute(query.order_by(table.c.revision))

        given: dict[Slot, dict[str, Entry]] = defaultdict(dict)
        for each in news(entries):
            slot = Slot(each.topic, each.round, each.part)
            given[slot][each.student] = Entry(each.number, each.value)
        room = known.seating(each.student for each in news(students)).receiving(given)
        return replace(room.under(Board.read(row.board)), revision=revision)

    def keep(self, room: Room) -> Room:
        with self._keeping:
            read_at, known = self._kept.get(room.code, (0, None))
            # A slower thread must not undo a faster one's news. A restored database may.
            is_recent = time.monotonic() - read_at < _LONGEST_READ_SECONDS
            if not (known and is_recent and known.revision > room.revision):
                self._kept[room.code] = time.monotonic(), room
            if len(self._kept) > _MOST_KEPT:
                del self._kept[min(self._kept, key=lambda code: self._kept[code][0])]
        return room

    def forget(self, code: str) -> None:
        with self._keeping:
            self._kept.pop(code, None)

    def _fresh(self, code: str, revision: int, grace: float = 0) -> Room | None:
        read_at, room = self._kept.get(code, (0, None))
        is_recent = time.monotonic() - read_at < self._fresh_seconds + grace
        return room if room and is_recent and room.revision >= revision else None

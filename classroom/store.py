"""Every change to a room. Each takes the room's row first, so changes happen one at a time."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from classroom import codes, contributions, limits
from classroom.board import Board
from classroom.database import Database
from classroom.room import Entry, Room, Slot
from classroom.schema import entries, rooms, students
from classroom.snapshots import Snapshots
from core.errors import InputError

_SWEEP_SECONDS = 600
_CODES_TRIED = 5
_OPEN_ROOMS = sa.select(sa.func.count(rooms.c.host))


class Store:
    def __init__(
        self, database: Database, clock: Callable[[], float] = time.time, fresh_seconds: float = 0.1
    ) -> None:
        self.clock, self._database = clock, database
        self._snapshots = Snapshots(database, clock, fresh_seconds)
        self._next_sweep = 0.0

    def room(self, code: str) -> Room:
        self._sweep()
        return self._snapshots.room(code)

    def hosted(self, key: object, likely: str | None = None) -> Room | None:
        """`likely` is the code that the key had a moment ago, which saves a query."""
        self._sweep()
        with suppress(InputError):
            if likely and (room := self._snapshots.room(likely)).host == codes.hashed(key):
                return room
        query = sa.select(rooms.c.code, rooms.c.revision).where(self._is_hosted_by(key))
        with self._database.transaction() as connection:
            found = connection.execute(query).first()
        return self._snapshots.room(*found) if found else None

    def open(self, key: object) -> Room:
        """The key's room, which is new unless it has one."""
        self._sweep(at_once=True)
        for _ in range(_CODES_TRIED):
            if room := self.hosted(key):
                return room
            # The code may be taken, or the same request may just have been answered elsewhere.
            with suppress(IntegrityError), self._database.transaction() as connection:
                if connection.execute(_OPEN_ROOMS).scalar_one() >= limits.ROOMS:
                    raise InputError("too_many_rooms", limit=limits.ROOMS)
                fields = {"code": codes.fresh(), "host": codes.hashed(key), "revision": 0}
                fields |= {"secret": secrets.token_hex(16), "board": asdict(Board())}
                expires = self.clock() + limits.LIFE_SECONDS
                connection.execute(rooms.insert().values(expires=expires, **fields))
        raise InputError("too_many_rooms", limit=limits.ROOMS)

    def revise(self, key: object, change: Callable[[Board], Board]) -> Room:
        with self._database.transaction() as connection:
            if not (room := self._take(connection, self._is_hosted_by(key))):
                raise InputError("not_the_host")
            board, here = change(room.board), rooms.c.code == room.code
            connection.execute(rooms.update().where(here).values(board=asdict(board)))
            for topic, task in room.board.tasks.items():
                if board.tasks[topic].round != task.round:
                    connection.execute(entries.delete().filter_by(room=room.code, topic=topic))
        return self._snapshots.keep(room.under(board))

    def end(self, key: object) -> None:
        with self._database.transaction() as connection:
            ended = _empty(connection, self._is_hosted_by(key))
        for code in ended:
            self._snapshots.forget(code)

    def join(self, code: str, token: object) -> Room:
        student = codes.hashed(token, code)
        with self._database.transaction() as connection:
            room = self._take_open(connection, code)
            if student not in room.seats:
                if room.board.locked:
                    raise InputError("room_locked")
                if len(room.seats) >= limits.STUDENTS:
                    raise InputError("room_full", limit=limits.STUDENTS)
                seat = {"room": code, "student": student, "revision": room.revision}
                connection.execute(students.insert(), seat)
                room = room.seating([student])
        return self._snapshots.keep(room)

    def contribute(
        self, code: str, token: object, slot: Slot, sent: Entry
    ) -> tuple[Room, InputError | None]:
        """The room afterwards, and why any of the contribution was refused."""
        student = codes.hashed(token, code)
        key = {"room": code, "student": student, **slot._asdict()}
        with self._database.transaction() as connection:
            room = self._take_open(connection, code)
            if student not in room.seats:
                raise InputError("not_joined")
            before = room.entry(slot, student).number
            is_news = sent.number > before
            items, problem = _sifted(room, student, slot, sent) if is_news else ([], None)
            # A mistake does not wipe out what the student gave before.
            if is_news and (items or not problem):
                fields = {"number": sent.number, "value": items, "revision": room.revision}
                if before:
                    connection.execute(entries.update().filter_by(**key), fields)
                else:
                    connection.execute(entries.insert(), key | fields)
                room = room.receiving({slot: {student: Entry(sent.number, items)}})
        return self._snapshots.keep(room), problem

    def _is_hosted_by(self, key: object) -> sa.ColumnElement[bool]:
        return (rooms.c.host == codes.hashed(key)) & (rooms.c.expires > self.clock())

    def _take_open(self, connection: sa.Connection, code: str) -> Room:
        is_open = rooms.c.host.is_not(None) & (rooms.c.expires > self.clock())
        if not (room := self._take(connection, (rooms.c.code == code) & is_open)):
            raise InputError("room_ended")
        return room

    def _take(self, connection: sa.Connection, which: sa.ColumnElement[bool]) -> Room | None:
        """Lock a room, and return all of it under the revision that is now to be written."""
        raised = rooms.update().where(which).values(revision=rooms.c.revision + 1)
        if not (row := connection.execute(raised.returning(rooms)).first()):
            return None
        room = self._snapshots.caught_up(connection, row, row.revision - 1)
        return replace(room, revision=row.revision)

    def _sweep(self, at_once: bool = False) -> None:
        now = self.clock()
        if now < self._next_sweep and not at_once:
            return
        self._next_sweep = now + _SWEEP_SECONDS
        with self._database.transaction() as connection:
            expired = _empty(connection, rooms.c.host.is_not(None) & (rooms.c.expires <= now))
            long_gone = rooms.c.expires < now - limits.REMEMBERED_SECONDS
            connection.execute(rooms.delete().where(long_gone))
        for code in expired:
            self._snapshots.forget(code)


def _sifted(
    room: Room, student: str, slot: Slot, sent: Entry
) -> tuple[list[Any], InputError | None]:
    task = room.board.tasks.get(slot.topic)
    if room.is_removed(student):
        return [], InputError("removed")
    if not task or task.round != slot.round or not task.takes(slot.part):
        return [], InputError("too_late")
    return contributions.sift(room.board, task, sent.items)


def _empty(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[str]:
    """Delete all of these rooms but their codes."""
    emptied = rooms.update().where(which).values(host=None, secret="", board=asdict(Board()))
    found = list(connection.scalars(emptied.returning(rooms.c.code)))
    for table in (entries, students) if found else ():
        connection.execute(table.delete().where(table.c.room.in_(found)))
    return found

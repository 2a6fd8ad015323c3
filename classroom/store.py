"""Every change to a room. Each takes the room's row first, so changes happen one at a time."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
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

    def hosted(self, key: object) -> Room | None:
        self._sweep()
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
                if _count(connection, rooms, rooms.c.host.is_not(None)) >= limits.ROOMS:
                    raise InputError("too_many_rooms", limit=limits.ROOMS)
                fields = {"code": codes.fresh(), "host": codes.hashed(key), "revision": 0}
                fields |= {"secret": secrets.token_hex(16), "board": asdict(Board())}
                expires = self.clock() + limits.LIFE_SECONDS
                connection.execute(rooms.insert().values(expires=expires, **fields))
        raise InputError("too_many_rooms", limit=limits.ROOMS)

    def revise(self, key: object, change: Callable[[Board], Board]) -> Room:
        with self._database.transaction() as connection:
            if not (row := _take(connection, self._is_hosted_by(key))):
                raise InputError("not_the_host")
            before = Board.read(row.board)
            board = change(before)
            connection.execute(
                rooms.update().where(rooms.c.code == row.code).values(board=asdict(board))
            )
            for topic, task in before.tasks.items():
                if board.tasks[topic].round != task.round:
                    cleared = entries.c.room == row.code, entries.c.topic == topic
                    connection.execute(entries.delete().where(*cleared))
        return self._snapshots.room(row.code, row.revision)

    def end(self, key: object) -> None:
        with self._database.transaction() as connection:
            ended = _empty(connection, self._is_hosted_by(key))
        for code in ended:
            self._snapshots.forget(code)

    def join(self, code: str, token: object) -> Room:
        student = codes.hashed(token, code)
        with self._database.transaction() as connection:
            row = self._take_open(connection, code)
            if not _is_seated(connection, code, student):
                if row.board["locked"]:
                    raise InputError("room_locked")
                if _count(connection, students, students.c.room == code) >= limits.STUDENTS:
                    raise InputError("room_full", limit=limits.STUDENTS)
                seat = {"room": code, "student": student, "revision": row.revision}
                connection.execute(students.insert(), seat)
        return self._snapshots.room(code, row.revision)

    def contribute(
        self, code: str, token: object, slot: Slot, sent: Entry
    ) -> tuple[Room, InputError | None]:
        """The room afterwards, and why any of the contribution was refused."""
        student = codes.hashed(token, code)
        key = {"room": code, "student": student, **slot._asdict()}
        with self._database.transaction() as connection:
            row = self._take_open(connection, code)
            number = connection.scalar(sa.select(entries.c.number).filter_by(**key))
            if number is None and not _is_seated(connection, code, student):
                raise InputError("not_joined")
            is_news = sent.number > (number or 0)
            items, problem = _sifted(row.board, student, slot, sent) if is_news else ([], None)
            # A mistake does not wipe out what the student gave before.
            if is_news and (items or not problem):
                fields = {"number": sent.number, "value": items, "revision": row.revision}
                if number is None:
                    connection.execute(entries.insert(), key | fields)
                else:
                    connection.execute(entries.update().filter_by(**key), fields)
        return self._snapshots.room(code, row.revision), problem

    def _is_hosted_by(self, key: object) -> sa.ColumnElement[bool]:
        return (rooms.c.host == codes.hashed(key)) & (rooms.c.expires > self.clock())

    def _take_open(self, connection: sa.Connection, code: str) -> Any:
        is_open = rooms.c.host.is_not(None) & (rooms.c.expires > self.clock())
        if not (row := _take(connection, (rooms.c.code == code) & is_open)):
            raise InputError("room_ended")
        return row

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
    stored: dict[str, Any], student: str, slot: Slot, sent: Entry
) -> tuple[list[Any], InputError | None]:
    board = Board.read(stored)
    task = board.tasks.get(slot.topic)
    if board.verdicts.get(student) is False:
        return [], InputError("removed")
    if not task or task.round != slot.round or not task.takes(slot.part):
        return [], InputError("too_late")
    return contributions.sift(board, task, sent.items)


def _take(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Any:
    raised = rooms.update().where(which).values(revision=rooms.c.revision + 1)
    return connection.execute(
        raised.returning(rooms.c.code, rooms.c.revision, rooms.c.board)
    ).first()


def _is_seated(connection: sa.Connection, code: str, student: str) -> bool:
    seat = sa.select(students.c.revision).filter_by(room=code, student=student)
    return connection.scalar(seat) is not None


def _count(connection: sa.Connection, table: sa.Table, which: sa.ColumnElement[bool]) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(table).where(which)) or 0


def _empty(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[str]:
    """Delete all of these rooms but their codes."""
    emptied = rooms.update().where(which).values(host=None, secret="", board=asdict(Board()))
    found = list(connection.scalars(emptied.returning(rooms.c.code)))
    for table in (entries, students) if found else ():
        connection.execute(table.delete().where(table.c.room.in_(found)))
    return found

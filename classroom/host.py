"""The holder of a host key, for the length of one request."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from classroom import simulation
from classroom.board import Board
from classroom.connection import Connection
from classroom.room import Room
from core.errors import InputError

if TYPE_CHECKING:
    from classroom.store import Store


class Host:
    def __init__(self, store: "Store", key: str, connection: Connection, lan: str | None) -> None:
        self.key, self.now = key, store.clock()
        self.lan = lan  # this machine's address on its network, if the server listens there
        self.trouble: InputError | None = None  # why `room` may be out of date
        self._store, self._connection = store, connection
        try:
            connection.room = store.hosted(key, connection.room.code if connection.room else None)
        except InputError as error:
            self.trouble = error

    @property
    def room(self) -> Room | None:
        return self._connection.room

    @property
    def is_hosting(self) -> bool:
        """Whether the key is worth keeping."""
        return self.trouble.code != "not_a_key" if self.trouble else self.room is not None

    @property
    def stamp(self) -> str | None:
        """The same for as long as there is nothing new to show."""
        if self.trouble or not (room := self.room):
            return None
        task = room.board.tasks.get(room.board.topic or "")
        waited = self.now - task.since if task and room.board.simulated else 0
        return f"{room.code} {room.revision} {min(waited, simulation.SECONDS):.1f}"

    def start(self) -> None:
        self._connection.tries.count()
        self._connection.room = self._store.open(self.key)

    def revise(self, change: Callable[[Board], Board]) -> None:
        if self.trouble or not self.room:
            raise self.trouble or InputError("not_the_host")
        if change(self.room.board) != self.room.board:
            self._connection.room = self._store.revise(self.key, change)

    def end(self) -> None:
        self._store.end(self.key)
        self._connection.room = None

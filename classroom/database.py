"""Reach the rooms' database, or say quickly that it is away."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from sqlalchemy import exc

from classroom import schema
from core.errors import InputError

_log = logging.getLogger(__name__)
_PATIENCE_SECONDS = 2
_POSTGRES = {
    "connect_timeout": _PATIENCE_SECONDS,
    "tcp_user_timeout": 1000 * _PATIENCE_SECONDS,  # for a server that vanishes without a word
}


def usual_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('mottomo') / 'rooms.sqlite'}"


class Database:
    def __init__(self, url: str, rest_seconds: float = 3) -> None:
        self._url, self._rest_seconds = url, rest_seconds
        self._engine: sa.Engine | None = None
        self._starting = threading.Lock()
        self._resting_until = 0.0  # after a failure, so that not every request waits for its own

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._ready().begin() as connection:
                yield connection
        except exc.IntegrityError:
            raise
        except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
            _log.warning("The rooms' database is away: %s", getattr(error, "orig", error))
            self._resting_until = time.monotonic() + self._rest_seconds
            raise InputError("database_away") from error

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    def _ready(self) -> sa.Engine:
        with self._starting:
            if time.monotonic() < self._resting_until:
                raise InputError("database_away")
            if not self._engine:
                engine = _engine(self._url)
                with engine.begin() as connection:
                    schema.prepare(connection)
                self._engine = engine
            return self._engine


def _engine(written: str) -> sa.Engine:
    try:
        url = sa.make_url(written)
    except (exc.ArgumentError, ValueError):
        raise InputError("database_unknown") from None  # the cause would quote the password
    if url.get_backend_name() == "sqlite" and url.database:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
        # One connection: SQLite's own writers would wait for each other by sleeping.
        engine = sa.create_engine(url, pool_size=1, max_overflow=0)
        sa.event.listen(engine, "connect", _tune)
        return engine
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise InputError("database_unknown")
    try:
        url = url.set(drivername="postgresql+psycopg")
        return sa.create_engine(url, pool_pre_ping=True, connect_args=_POSTGRES)
    except ImportError as error:
        raise InputError("database_driver") from error


def _tune(connection: Any, _record: object) -> None:
    """What is deleted is overwritten, so that no student's words linger in the file."""
    connection.execute("PRAGMA secure_delete = ON")

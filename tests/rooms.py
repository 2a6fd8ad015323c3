"""Databases for rooms, and a class without a server or a browser."""

import json
import os
import secrets

import pytest
import sqlalchemy as sa

from classroom.connection import Connection
from classroom.limits import Pace
from tests.screens import missing
from tests.tabs import plain
from ui.hall import phone


def key():
    return secrets.token_hex(16)


@pytest.fixture
def postgres():
    """The URL of a new, empty database on a real server."""
    if not (server := os.environ.get("MOTTOMO_TEST_POSTGRES")):
        missing("MOTTOMO_TEST_POSTGRES does not name a PostgreSQL server")
    url, name = sa.make_url(server), f"mottomo_{key()}"
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT"
    )
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'new folder' / 'rooms.sqlite'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(request.param)


class Phone:
    """Speaks to the app as `ui/web/phone.js` does, and keeps all that it was ever told."""

    def __init__(self, code, language="en"):
        self.request = {"at": 0, "room": code, "token": key(), "lang": language}
        self.connection, self.number, self.heard = Connection(sends=Pace(1, 0)), 0, ""
        self.ask()

    def ask(self, sent=None):
        self.reply = phone.reply(self.connection, self.request | {"sent": sent or {}})
        self.heard += (written := json.dumps(self.reply.answer(), ensure_ascii=False))
        self.answer = json.loads(written)
        return self

    def give(self, *items):
        """Returns the refusal, if there is one."""
        slot, self.number = self.ask().answer["slot"], self.number + 1
        self.ask({slot: {"number": self.number, "items": list(items)}})
        return plain(self.answer["receipts"][slot]["refusal"] or "")

    @property
    def text(self):
        return plain(self.ask().answer["html"])


@pytest.fixture
def lecture(tab):
    """Opens a link, starts a class there and lets phones in."""

    def start(address, phones=3):
        host = tab(address, key=key()).do("class.start", "shell.close")
        return host, *(Phone(host.code) for _ in range(phones))

    return start

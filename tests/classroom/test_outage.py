"""The lessons work without the database, and a class recovers by itself."""

import sys

import pytest
import sqlalchemy as sa

from classroom import stores
from classroom.database import Database
from classroom.store import Store
from tests.relay import Relay
from tests.rooms import key


def test_a_class_waits_for_postgresql_and_loses_nothing(postgres, lecture, tab, monkeypatch):
    with Relay(postgres, round_trip=0) as relay:
        url = sa.make_url(postgres).set(host="127.0.0.1", port=sa.make_url(relay.url).port)
        database = Database(url.render_as_string(hide_password=False), rest_seconds=0)
        store = Store(database, fresh_seconds=0)
        monkeypatch.setattr(stores, "configured", lambda: store)
        host, phone = lecture("coin", phones=1)
        phone.give("H")
        host.do()
        relay.drop()

        waiting = {phone.answer["slot"]: {"number": 2, "items": ["H", "T"]}}
        assert "cannot be reached" in phone.text
        assert "Heads" in phone.text
        assert [each["number"] for each in phone.ask(waiting).answer["receipts"].values()] == [1]
        assert phone.answer["wait"]
        assert "cannot be reached" in host.do(("p", "0.9")).text("notice class-trouble")
        assert (host.value("heads"), host.link["p"], host.answer["hosting"]) == ("1", "0.9", True)
        assert "p = 9/10" in tab("coin").do(("heads", "9")).result

        relay.restore()
        assert not phone.ask(waiting).answer["troubled"]
        assert "p = 1/2" in host.do().result
        assert not host.text("notice class-trouble")
        database.close()


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("mysql://user:hunter2@127.0.0.1/rooms", "must begin with"),
        ("hunter2", "must begin with"),
        (f"sqlite:///{__file__}/rooms.sqlite", "cannot be reached"),
        ("postgresql://user:hunter2@127.0.0.1/rooms", "driver is missing"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(tab, monkeypatch, caplog, url, said):
    monkeypatch.setenv("MOTTOMO_DATABASE_URL", url)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    host = tab("coin", key=key()).do("class.start", ("heads", "9"))
    assert said in host.notices
    assert "p = 9/10" in host.result
    assert "hunter2" not in host.html + caplog.text

"""This process's store. SQLAlchemy is loaded only when a class needs it."""

import threading
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from classroom.store import Store

_lock = threading.Lock()


def configured() -> "Store":
    with _lock:
        from classroom.database import configured_url

        return _at(configured_url())


@cache
def _at(url: str) -> "Store":
    from classroom.database import Database
    from classroom.store import Store

    return Store(Database(url))

"""The server's end of the edit channel. `ui/web/channel.js` is the other.

A request holds the last state that was acknowledged and every edit made since, in order. The new
state follows from the request alone, so one can be sent twice, or to a server that has restarted.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

MOST_EDITS = 100  # in one request; the browser sends the rest after the answer


@dataclass(frozen=True)
class Edit:
    number: int
    entry: str  # the step of the browser's history that it belongs to
    name: str  # a control of the scene, `shell.<action>` or `upload.<choice>`
    value: Any


@dataclass(frozen=True)
class Request:
    done: int  # the number of the last edit that `state` includes
    state: Mapping[str, Any]
    seen: Mapping[str, Any]  # the state on screen, whose controls the edits name
    edits: list[Edit]
    held: list[str]  # the attachments that the browser has
    root: str  # the app's address
    file: Mapping[str, Any] | None  # its token, and its bytes in Base64 unless they are gone
    host: str | None = None  # the key to a live class
    stamp: str | None = None  # of the room as this screen shows it
    lan: str | None = None  # added by the server: where phones on its network can reach it
    at: int = 0  # Streamlit would not pass on a request that equals the one before

    @classmethod
    def read(cls, sent: Mapping[str, Any]) -> Self:
        edits = [Edit(**edit) for edit in sent["edits"][:MOST_EDITS]]
        return cls(**{**sent, "edits": edits})

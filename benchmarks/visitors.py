"""A visitor without a browser: it speaks Streamlit's own protocol over a WebSocket."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect


@dataclass(frozen=True)
class Answer:
    received: bytes
    errors: list[str]


@dataclass(frozen=True)
class Visitor:
    socket: ClientConnection

    async def open(self, address: str) -> Answer:
        """Ask for `page?query`, and wait until its script has finished."""
        request = BackMsg()
        page, _, query = address.partition("?")
        request.rerun_script.page_name, request.rerun_script.query_string = page, query
        await self.socket.send(request.SerializeToString())
        received, errors = [], []
        while True:
            received.append(await self.socket.recv(decode=False))
            message = ForwardMsg.FromString(received[-1])
            if message.delta.new_element.HasField("exception"):
                errors.append(message.delta.new_element.exception.message)
            if message.HasField("page_not_found"):
                errors.append("page not found")
            if message.HasField("script_finished"):
                return Answer(b"".join(received), errors + _faults(message, b"".join(received)))


def _faults(finished: ForwardMsg, received: bytes) -> list[str]:
    """A page counts only if its script ran to the end and drew a chart or a result."""
    faults = {
        "the script did not finish": finished.script_finished != ForwardMsg.FINISHED_SUCCESSFULLY,
        "the page could not be drawn": b"notice failure" in received,
        "the page is empty": not re.search(rb'vega-(chart|lite)|class=\\"result', received),
    }
    return [fault for fault, found in faults.items() if found]


@asynccontextmanager
async def arrive(url: str) -> AsyncIterator[Visitor]:
    address = url.replace("http", "ws", 1) + "/_stcore/stream"
    async with connect(address, max_size=None, open_timeout=120, proxy=None) as socket:
        yield Visitor(socket)

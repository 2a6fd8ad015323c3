"""A student's phone without a browser. It asks and listens as `ui/web/phone.js` does."""

import json
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection

from benchmarks.visitors import FailedPage


@dataclass
class Phone:
    socket: ClientConnection
    room: str
    token: str
    _inlet: str = ""

    async def answers(self) -> AsyncIterator[dict[str, Any]]:
        """Open the page and join, and then yield whatever the server says."""
        await self._rerun(BackMsg())
        while True:
            element = ForwardMsg.FromString(await self.socket.recv(decode=False)).delta.new_element
            component = element.bidi_component
            if element.HasField("exception"):
                raise FailedPage(element.exception.message)
            if component.component_name == "inlet" and not self._inlet:
                self._inlet = component.id
                await self.ask({})
            if component.component_name == "outlet" and (
                said := json.loads(component.json)["answer"]
            ):
                yield said

    async def ask(self, sent: dict[str, object]) -> None:
        request = {"at": time.monotonic(), "room": self.room, "token": self.token, "lang": "en"}
        message, written = BackMsg(), json.dumps({"request": request | {"sent": sent}})
        message.rerun_script.widget_states.widgets.add(id=self._inlet, json_value=written)
        await self._rerun(message)

    async def _rerun(self, message: BackMsg) -> None:
        message.rerun_script.page_name = "join"
        await self.socket.send(message.SerializeToString())

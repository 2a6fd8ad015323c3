"""What the `mottomo` command adds to Streamlit's server, for a hall full of phones."""

import gc
import gzip
import re
import threading
import time
import webbrowser
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lessons.course import COURSE
from ui.shell import answers
from ui.state.memory import Memory

_BUNDLE = re.compile(r"/static/(js/[\w.-]+\.js|css/[\w.-]+\.css)$")
_BUNDLES = Path(st.__file__).parent / "static" / "static"
_ICON_FONT = "/static/media/MaterialSymbols"
_QUIET_SECONDS = 2
_MANY_MESSAGES = 20  # in that time; more than a lecturer's screen sends alone
_HEADERS = {
    "Content-Encoding": "gzip",
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",  # a bundle's name holds its hash
}


def slimming(app: ASGIApp) -> ASGIApp:
    """Pack each of Streamlit's bundles once, and withhold its icon font, which no page uses."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        named = scope["type"] == "http" and _BUNDLE.search(scope["path"])
        wanted = named and "gzip" in Headers(scope=scope).get("Accept-Encoding", "")
        answer = app
        if named and wanted and (file := _BUNDLES / named[1]).is_file():
            kind = "text/css" if file.suffix == ".css" else "text/javascript"
            answer = Response(_packed(file), headers=_HEADERS, media_type=kind)
        elif _ICON_FONT in scope.get("path", ""):
            # Another Streamlit app may later be served from this address, and need it.
            answer = Response(status_code=204, headers={"Cache-Control": "no-store"})
        await answer(scope, receive, send)

    return serve


@cache
def _packed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class _Rehearsal:
    """Opens every scene once, so that no class waits for a model to be trained.

    It would slow a page that is loading or a class that is answering, so it waits for quiet.
    """

    def __init__(self) -> None:
        self._last_request = time.monotonic()
        self._messages: deque[float] = deque(maxlen=_MANY_MESSAGES)

    def listening(self, app: ASGIApp) -> ASGIApp:
        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            async def hear() -> Message:
                message = await receive()
                self._messages.append(now := time.monotonic())
                if (
                    len(self._messages) == _MANY_MESSAGES
                    and now - self._messages[0] < _QUIET_SECONDS
                ):
                    self._last_request = now
                return message

            if not scope.get("path", "").endswith("/health"):
                self._last_request = time.monotonic()
            await app(scope, hear, send)

        return serve

    def run(self) -> None:
        for page, scene in COURSE.order:
            while (wait := self._last_request + _QUIET_SECONDS - time.monotonic()) > 0:
                time.sleep(wait)
            answers.opening(COURSE, Memory(), f"{page}?scene={scene}", "en")


_rehearsal = _Rehearsal()


@asynccontextmanager
async def _lifespan(_app: st.App) -> AsyncIterator[None]:
    # A full collection stalls a hall of phones. So it passes over the libraries, and comes seldom.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    threading.Thread(target=_rehearsal.run, daemon=True).start()
    # Streamlit opens a browser for a plain script, but not for an App.
    if not st.get_option("server.headless"):
        scheme = "https" if st.get_option("server.sslCertFile") else "http"
        host = st.get_option("server.address").replace("0.0.0.0", "localhost")
        port, base = st.get_option("server.port"), st.get_option("server.baseUrlPath").strip("/")
        threading.Thread(target=webbrowser.open, args=[f"{scheme}://{host}:{port}/{base}"]).start()
    yield


_middleware = [Middleware(_rehearsal.listening), Middleware(slimming)]
app = st.App("app.py", middleware=_middleware, lifespan=_lifespan)

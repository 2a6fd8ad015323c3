"""A slow, breakable link between a browser and a server, both on loopback."""

import asyncio
import contextlib
import threading
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url, round_trip):
        self._target, self._delay = urlsplit(url), round_trip / 2
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._connections = set()
        self._is_up = True

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.drop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def drop(self):
        """Lose whatever is under way, and refuse connections until `restore`."""

        async def cut():
            self._is_up = False
            for connection in self._connections:
                connection.cancel()
            await asyncio.gather(*self._connections, return_exceptions=True)

        self._run(cut())

    def restore(self):
        self._is_up = True

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _connect(self, from_browser, to_browser):
        self._connections.add(asyncio.current_task())
        with contextlib.closing(to_browser), contextlib.suppress(OSError, asyncio.CancelledError):
            if self._is_up:
                target = self._target
                from_server, to_server = await asyncio.open_connection(target.hostname, target.port)
                with contextlib.closing(to_server):
                    await asyncio.gather(
                        self._carry(from_browser, to_server), self._carry(from_server, to_browser)
                    )
        self._connections.discard(asyncio.current_task())

    async def _carry(self, source, sink):
        while data := await source.read(2**20):
            self._loop.call_later(self._delay, lambda d=data: sink.is_closing() or sink.write(d))
        await asyncio.sleep(2 * self._delay)
        sink.close()

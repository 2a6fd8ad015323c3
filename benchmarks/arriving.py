"""A first visit: how much it transfers, and how long a cold server takes over it."""

import statistics
import time
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.harness import BROWSER, MOTTOMO, SETTLED, serve
from benchmarks.report import Line, below

_CHART = ".stVegaLiteChart .role-mark > *"
_MOST_MB = 1.5
_SECONDS_TO_SIT_DOWN = 15


def first_visit() -> Iterator[Line]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**BROWSER)
        with serve(command=MOTTOMO) as server:
            ours = _megabytes(browser, f"{server.url}/coin")
        with serve() as server:
            plain = _megabytes(browser, f"{server.url}/coin")
    name = "A first visit to `/coin` through `mottomo`, against `streamlit run`"
    line = below(name, ours, _MOST_MB, "MB", places=2)
    yield Line(name, line.ours, f"{plain:.2f} MB", ours / plain, line.target, line.met)


def cold_start() -> Iterator[Line]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**BROWSER)
        for page, pause in ("coin", 0), ("models", 0), ("models", _SECONDS_TO_SIT_DOWN):
            took = statistics.median(_first_chart(browser, page, pause) for _ in range(3))
            when = f"opened {pause} s after the start" if pause else "from starting the server"
            yield Line(f"The first chart of `/{page}`, {when}", f"{took:.1f} s")


def _megabytes(browser: Browser, url: str) -> float:
    page, sizes = browser.new_page(), []

    def count_frame(event: dict[str, Any]) -> None:
        sizes.append(len(event["response"]["payloadData"]) * 3 / 4)  # reported in Base64

    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", count_frame)
    network.send("Network.enable")
    page.goto(url)
    page.wait_for_function(SETTLED)
    page.wait_for_load_state("networkidle")
    page.close()
    return sum(sizes) / 1e6


def _first_chart(browser: Browser, address: str, pause: float) -> float:
    page, began = browser.new_page(), time.perf_counter()
    with serve(command=MOTTOMO) as server:
        if pause:
            time.sleep(pause)
            began = time.perf_counter()
        page.goto(f"{server.url}/{address}")
        page.wait_for_function("chart => document.querySelector(chart)", arg=_CHART)
        took = time.perf_counter() - began
        page.close()
    return took

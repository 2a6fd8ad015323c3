"""A lecture hall arriving at once, and what it costs in memory."""

import asyncio
import re
import statistics
import time
from collections.abc import Iterator
from itertools import cycle
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.harness import BROWSER, ROOT, Server, serve
from benchmarks.report import Line, at_most
from benchmarks.visitors import arrive
from lessons.course import COURSE
from ui.state.parameters import Table

_SCENES = [f"{lesson}?scene={scene}" for lesson, scene in COURSE.order[1:]]
_SMALLEST_CLOUD_MB = 690
_DEADLINE_SECONDS = 300


def opening() -> Iterator[Line]:
    with serve(ROOT / "benchmarks" / "stock") as server:
        stock = _p95(server, "")
    for page in ("coin", "logistic", "naive_bayes"):
        with serve() as server:
            yield at_most(f"p95 for 60 visitors opening `/{page}`", _p95(server, page), stock, 0.33)


def memory() -> Iterator[Line]:
    with serve() as server:
        errors, leaks = asyncio.run(asyncio.wait_for(_hall(server), _DEADLINE_SECONDS))
        peak = server.megabytes("VmHWM")
    everything = "100 visitors, each through all 18 scenes"
    yield Line(f"{everything}: errors", str(errors), target="0", met=not errors)
    yield Line(f"{everything}: pages with another's words", str(leaks), target="0", met=not leaks)
    yield Line(
        f"{everything}: peak memory",
        f"{peak:.0f} MB",
        target=f"< {_SMALLEST_CLOUD_MB} MB",
        met=peak < _SMALLEST_CLOUD_MB,
    )
    with serve() as server:
        early, late = asyncio.run(asyncio.wait_for(_reruns(server), _DEADLINE_SECONDS))
    yield Line(
        "Memory after 2,000 more reruns, against after the first 500",
        f"{late:.0f} MB",
        f"{early:.0f} MB",
        late / early,
        "≤ 1.05",
        late <= 1.05 * early,
    )


def cold_start() -> Iterator[Line]:
    with sync_playwright() as playwright:
        browser, times = playwright.chromium.launch(**BROWSER), []
        for _ in range(3):
            page, began = browser.new_page(), time.perf_counter()
            with serve() as server:
                page.goto(f"{server.url}/coin")
                page.locator(".stVegaLiteChart .mark-line path").first.wait_for()
                times.append(time.perf_counter() - began)
            page.close()
    yield Line("From starting the server to the first chart", f"{statistics.median(times):.1f} s")


def _p95(server: Server, page: str) -> float:
    """The lecturer has opened the page once; then the median of three waves of 60."""

    async def one() -> float:
        began = time.perf_counter()
        async with arrive(server.url) as visitor:
            if errors := (await visitor.open(page)).errors:
                raise RuntimeError(errors)
            return time.perf_counter() - began

    async def wave(size: int) -> float:
        times = await asyncio.wait_for(
            asyncio.gather(*(one() for _ in range(size))), _DEADLINE_SECONDS
        )
        return sorted(times)[round(0.95 * size) - 1]

    asyncio.run(wave(1))
    return statistics.median(asyncio.run(wave(60)) for _ in range(3))


def _personal(address: str, number: int) -> str:
    """A scene with inputs of its own, and a marker word wherever it takes text."""
    marker = f"marker{number}x"
    inputs = {
        "lang": ("en", "ja")[number % 2],
        "heads": number,
        "prior": f"0.{number:04}",
        "rate": 1 + number / 1000,
        "table": Table().write((("A", f"sea, {marker}"), ("B", "海、都市"))),
        "query": f"sea, {marker}",
        "message": f"free {marker}",
        "seed": number % 3,
    }
    return f"{address}&{urlencode(inputs)}"


async def _hall(server: Server) -> tuple[int, int]:
    async def tour(number: int) -> tuple[int, int]:
        errors = leaks = 0
        async with arrive(server.url) as visitor:
            for place in range(len(_SCENES)):
                answer = await visitor.open(
                    _personal(_SCENES[(number + place) % len(_SCENES)], number)
                )
                errors += len(answer.errors)
                leaks += bool(
                    {int(n) for n in re.findall(rb"marker(\d+)x", answer.received)} - {number}
                )
            await everyone_finished.wait()
        return errors, leaks

    everyone_finished = asyncio.Barrier(100)
    errors, leaks = zip(*await asyncio.gather(*map(tour, range(100))), strict=True)
    return sum(errors), sum(leaks)


async def _reruns(server: Server) -> tuple[float, float]:
    async with arrive(server.url) as visitor:
        for number, scene in zip(range(2_500), cycle(_SCENES)):
            if errors := (await visitor.open(_personal(scene, number))).errors:
                raise RuntimeError(errors)
            if number == 499:
                early = server.megabytes()
        return early, server.megabytes()

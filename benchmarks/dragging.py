"""Redraws a second during a mouse drag, against a bare HTML slider that moves one dot."""

import asyncio
import statistics
import time
from collections.abc import Iterator

from playwright.async_api import Locator, Page, async_playwright

from benchmarks.harness import BROWSER, SETTLED, serve
from benchmarks.report import Line
from lessons.course import COURSE

_PAGES = [
    "",
    *(f"{lesson}?scene={scene}" for lesson, scene in COURSE.order[1:]),
    "logistic?scene=train&data=iris",
]
_MOVES_A_SECOND, _SECONDS, _ROUNDS = 90, 1.5, 3
_BARE = """<input type=range style="width: 400px" oninput="dot.setAttribute('cx', value)">
<svg><circle id=dot cy=50 r=9></circle></svg>"""
# Counts the animation frames in which anything inside a chart changed.
_COUNT = """(charts) => {
  if (window.redraws !== undefined) return;
  window.redraws = 0;
  let changed = false;
  const observer = new MutationObserver(() => { changed = true; });
  document.querySelectorAll(charts).forEach((chart) =>
    observer.observe(chart, { attributes: true, childList: true, subtree: true }));
  const frame = () => { redraws += changed; changed = false; requestAnimationFrame(frame); };
  frame();
}"""


def measure() -> Iterator[Line]:
    yield from asyncio.run(_every_slider())


async def _every_slider() -> list[Line]:
    lines = []
    with serve() as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(**BROWSER)
            page = await browser.new_page(viewport={"width": 1280, "height": 720})
            await page.set_content(_BARE)
            limit = await _rate(page, page.locator("input"), "svg")
            for address in _PAGES:
                await page.goto(f"{server.url}/{address}")
                await page.wait_for_function(SETTLED)
                await page.wait_for_timeout(500)
                for slider in await page.locator("input[type=range]").all():
                    rate = await _rate(page, slider, ".stVegaLiteChart svg")
                    name = f"Drag `{await slider.get_attribute('name')}` on `/{address}`"
                    lines.append(
                        Line(
                            name,
                            f"{rate:.0f}/s",
                            f"{limit:.0f}/s",
                            rate / limit,
                            "≥ 0.9",
                            rate >= 0.9 * limit,
                        )
                    )
                    await page.wait_for_function(SETTLED)
    return lines


async def _rate(page: Page, slider: Locator, charts: str) -> float:
    """Moves are sent on a clock, as a mouse sends them, without waiting for the page."""
    box = await slider.bounding_box()
    assert box
    sweep = [0.1 + step / 40 for step in (*range(32, 0, -1), *range(32))]
    places = [(box["x"] + share * box["width"], box["y"] + box["height"] / 2) for share in sweep]
    await page.evaluate(_COUNT, charts)
    await page.mouse.move(*places[16])
    await page.mouse.down()
    rates: list[float] = []
    for _ in range(_ROUNDS):
        before, began = await page.evaluate("redraws"), time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            for move in range(int(_SECONDS * _MOVES_A_SECOND)):
                moves.create_task(page.mouse.move(*places[move % len(places)]))
                await asyncio.sleep(began + (move + 1) / _MOVES_A_SECOND - time.perf_counter())
            rates.append((await page.evaluate("redraws") - before) / (time.perf_counter() - began))
    await page.mouse.up()
    return statistics.median(rates)

"""Redraws a second during a mouse drag, against a bare HTML slider that moves one dot."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from playwright.async_api import Locator, Page, async_playwright

from benchmarks.harness import BROWSER, SETTLED, serve
from benchmarks.report import Line
from lessons.course import COURSE

_PAGES = [
    "",
    *(f"{lesson}?scene={scene}" for lesson, scene in COURSE.order[1:]),
    "logistic?scene=train&data=iris",
]
# The country table has no slider, so the scene that smooths it stands in.
_HEADLINES = ["coin", "logistic", "naive_bayes?scene=zeros"]
_PROFILE = "{Task:.1f} ms: script {Script:.1f}, style {RecalcStyle:.1f}, layout {Layout:.1f}"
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


@dataclass(frozen=True)
class _Drag:
    name: str
    rate: float
    costs: dict[str, float]  # the main thread's milliseconds for each redraw

    def against(self, bare: Self, target: float) -> Line:
        ratio, rates = self.rate / bare.rate, (f"{self.rate:.0f}/s", f"{bare.rate:.0f}/s")
        return Line(self.name, *rates, ratio, f"≥ {target}", ratio >= target)

    def profile(self, bare: Self) -> Line:
        ours, theirs = (_PROFILE.format(**drag.costs) for drag in (self, bare))
        return Line(f"{self.name}: one frame", ours, theirs)


def measure() -> Iterator[Line]:
    bare, *drags = asyncio.run(_every_slider(_PAGES, slowdown=1))
    for drag in drags:
        yield drag.against(bare, 0.9)
        yield drag.profile(bare)


def slowed() -> Iterator[Line]:
    bare, *drags = asyncio.run(_every_slider(_HEADLINES, slowdown=4))
    for drag in drags:
        yield replace(drag, name=f"{drag.name}, CPU slowed 4 ×").against(bare, 0.6)


async def _every_slider(addresses: list[str], slowdown: int) -> list[_Drag]:
    """The bare slider comes first."""

    async def spent() -> dict[str, float]:
        metrics = (await tools.send("Performance.getMetrics"))["metrics"]
        return {each["name"].removesuffix("Duration"): each["value"] for each in metrics}

    async def drag(name: str, slider: Locator, charts: str) -> _Drag:
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        before, rates, after = await spent(), await _rates(page, slider, charts), await spent()
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        costs = {key: 1000 * (after[key] - before[key]) / sum(rates) / _SECONDS for key in after}
        return _Drag(name, statistics.median(rates), costs)

    with serve() as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(**BROWSER)
            page = await browser.new_page(viewport={"width": 1280, "height": 720})
            tools = await page.context.new_cdp_session(page)
            await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            await page.set_content(_BARE)
            drags = [await drag("bare", page.locator("input"), "svg")]
            for address in addresses:
                await page.goto(f"{server.url}/{address}")
                await page.wait_for_function(SETTLED)
                await page.wait_for_timeout(500)
                for slider in await page.locator("input[type=range]").all():
                    name = f"Drag `{await slider.get_attribute('name')}` on `/{address}`"
                    drags.append(await drag(name, slider, ".stVegaLiteChart svg"))
                    await page.wait_for_function(SETTLED)
    return drags


async def _rates(page: Page, slider: Locator, charts: str) -> list[float]:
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
    return rates

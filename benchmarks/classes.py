"""A hall of phones in one room, while the lecturer drags a slider in a real browser."""

import asyncio
import math
import os
import random
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import pairwise
from tempfile import TemporaryDirectory

from playwright.async_api import Page, async_playwright

from benchmarks.harness import BROWSER, MOTTOMO, SETTLED, serve
from benchmarks.phones import Phone
from benchmarks.report import SMALLEST_CLOUD_MB, Line, below
from benchmarks.visitors import connection

_TAPPING_SECONDS, _JOINING_A_SECOND, _MOVES_A_SECOND, _DEADLINE_SECONDS = 10, 30, 30, 240
# Notes the totals in each frame that changes them, and each frame in which the guess has moved.
_WATCH = """() => {
  const value = (name) => +document.querySelector(`[data-edit=${name}]`).value;
  Object.assign(window, { totals: [[0, 0, 0]], moves: [] });
  let guess = value("p");
  const frame = () => {
    if (!document.querySelector("[data-edit=heads]")) return;
    const [now, heads, tails] = [Date.now() / 1000, value("heads"), value("tails")];
    if (heads + tails !== totals.at(-1)[1] + totals.at(-1)[2]) totals.push([now, heads, tails]);
    if (guess !== (guess = value("p"))) moves.push(now);
    requestAnimationFrame(frame);
  };
  frame();
}"""


@dataclass
class _Hall:
    code: str
    joined: int = 0
    taps: list[tuple[float, str]] = field(default_factory=list)  # in the order of their receipts
    followed: list[float] = field(default_factory=list)
    begin: asyncio.Event = field(default_factory=asyncio.Event)


def measure() -> Iterator[Line]:
    for size, processes in (300, 1), (1_000, 1), (1_000, 2):
        with ExitStack() as stack:
            own = f"sqlite:///{stack.enter_context(TemporaryDirectory())}/rooms.sqlite"
            database = {"MOTTOMO_DATABASE_URL": os.environ.get("MOTTOMO_DATABASE_URL", own)}
            servers = [
                stack.enter_context(serve(command=MOTTOMO, environment=database))
                for _ in range(processes)
            ]
            lecture = _lecture([server.url for server in servers], size)
            lines = asyncio.run(asyncio.wait_for(lecture, _DEADLINE_SECONDS))
            peak = max(server.megabytes("VmHWM") for server in servers)
        for line in (*lines, below("peak memory of a process", peak, SMALLEST_CLOUD_MB, "MB")):
            name = f"{size:,} phones, {processes} process{'es' * (processes > 1)}: {line.measure}"
            yield Line(name, line.ours, target=line.target, met=line.met)


async def _lecture(urls: Sequence[str], size: int) -> list[Line]:
    async with async_playwright() as playwright, asyncio.TaskGroup() as group:
        browser = await playwright.chromium.launch(**BROWSER)
        page = await browser.new_page(viewport={"width": 1280, "height": 720})
        hall, phones = _Hall(await _start(page, urls[0])), []
        for seat in range(size):
            phones.append(group.create_task(_student(urls[seat % len(urls)], hall, seat)))
            await asyncio.sleep(1 / _JOINING_A_SECOND)
        while hall.joined < size:
            await asyncio.sleep(0.1)
        await page.keyboard.press("Escape")
        await page.wait_for_function(SETTLED)
        await page.evaluate(_WATCH)
        miss = await _drag(page, hall, size)
        totals, moves = await page.evaluate("[totals, moves]")
        changed = time.time()
        await page.get_by_role("radio", name="More data").click()
        while len(hall.followed) < size:
            await asyncio.sleep(0.1)
        for phone in phones:
            phone.cancel()

    def shown(count: int) -> float:
        return next((at for at, heads, tails in totals if heads + tails >= count), math.inf)

    waits = sorted(shown(count) - at for count, (at, _) in enumerate(hall.taps, 1))
    faces = [face for _, face in hall.taps]
    wrong = abs(totals[-1][1] - faces.count("H")) + abs(totals[-1][2] - faces.count("T"))
    pause = max(later - earlier for earlier, later in pairwise(moves))
    return [
        below("tap to projector, p95", waits[round(0.95 * size) - 1], 1, "s", 2),
        below("the last phone follows a change", max(hall.followed) - changed, 5, "s", 1),
        below("error in the totals", wrong, 0, ""),
        below("a drag held throughout ends off its mark by", miss, 0.01, "", 2),
        Line("that drag's longest pause", f"{pause:.2f} s"),
    ]


async def _start(page: Page, url: str) -> str:
    await page.goto(f"{url}/coin?present=1&lang=en")
    await page.get_by_role("button", name="Start a class").click()
    return await page.locator("[data-room]").first.inner_text()


async def _drag(page: Page, hall: _Hall, size: int) -> float:
    """To and fro until every tap has come, and then to the middle. Returns how far off it ends."""
    box = await page.locator("[type=range][name=p]").bounding_box()
    assert box

    async def move(share: float) -> None:
        await page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)

    await move(0.3)
    await page.mouse.down()
    hall.begin.set()
    step, until = 0, math.inf
    while time.time() < until:
        step += 1
        await asyncio.gather(
            move(0.1 + 0.02 * abs(step % 80 - 40)), asyncio.sleep(1 / _MOVES_A_SECOND)
        )
        if len(hall.taps) == size:
            until = min(until, time.time() + 3)
    await move(0.5)
    await page.mouse.up()
    await page.wait_for_function(SETTLED)
    return round(abs(float(await page.locator("[data-edit=p]").input_value()) - 0.5), 2)


async def _student(url: str, hall: _Hall, seat: int) -> None:
    chance, slot, tapped_at, has_followed = random.Random(seat), "", None, False
    face = chance.choice("HT")

    async def ask() -> None:
        await phone.ask({slot: {"number": 1, "items": [face]}} if tapped_at else {})

    async def tap() -> None:
        nonlocal tapped_at
        await hall.begin.wait()
        await asyncio.sleep(chance.uniform(0, _TAPPING_SECONDS))
        tapped_at = time.time()
        await ask()

    async def ask_now_and_then(seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds * chance.uniform(0.75, 1.25))
            await ask()

    async with connection(url) as socket, asyncio.TaskGroup() as group:
        phone = Phone(socket, hall.code, secrets.token_hex(16))
        async for answer in phone.answers():
            if answer["troubled"]:  # as a real phone does
                await asyncio.sleep(answer["wait"])
                await ask()
                continue
            if not slot:
                slot, hall.joined = answer["slot"], hall.joined + 1
                group.create_task(tap())
                group.create_task(ask_now_and_then(answer["wait"]))
            if tapped_at and answer["receipts"].get(slot, {}).get("number"):
                hall.taps.append((tapped_at, face))
                tapped_at = None
            if answer["slot"] != slot and not has_followed:
                has_followed = True
                hall.followed.append(time.time())

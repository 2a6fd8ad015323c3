"""How long the heaviest inputs hold the server, and how much memory they take and give back."""

import asyncio
import time
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass, field

from benchmarks import heavy_inputs
from benchmarks.harness import MOTTOMO, Server, serve
from benchmarks.report import SMALLEST_CLOUD_MB, Line, below
from benchmarks.visitors import arrive
from lessons.course import COURSE

_MOST_SECONDS = 5


@dataclass
class _Clock:
    waits: list[tuple[float, str]] = field(default_factory=list)

    async def time(self, name: str, work: Awaitable[object]) -> None:
        began = time.perf_counter()
        await work
        self.waits.append((time.perf_counter() - began, name))

    def longest(self, measure: str) -> Line:
        seconds, name = max(self.waits)
        return below(f"{measure} ({name})", seconds, _MOST_SECONDS, "s", places=1)


def uploads() -> Iterator[Line]:
    clock, peaks, remains = _Clock(), [], []
    for name, contents in (heavy_inputs.DOCUMENTS | heavy_inputs.POINTS).items():
        with serve(command=MOTTOMO) as server:
            asyncio.run(_tour(server))
            before = server.megabytes()
            asyncio.run(_upload(server, name, contents(), clock))
            time.sleep(2)
            peaks.append((server.megabytes("VmHWM"), name))
            remains.append((server.megabytes(), before, name))
    files = f"{len(peaks)} uploads at the limits"
    yield clock.longest(f"{files}: the longest wait")
    peak, name = max(peaks)
    yield below(f"{files}: the highest peak ({name})", peak, SMALLEST_CLOUD_MB, "MB")
    after, before, name = max(remains, key=lambda each: each[0] / each[1])
    left = f"{files}: the most memory once the visitor has left, against before ({name})"
    yield Line(left, f"{after:.0f} MB", f"{before:.0f} MB", after / before)


def links() -> Iterator[Line]:
    async def follow(server: Server) -> None:
        await _tour(server)
        async with arrive(server.url) as visitor:
            for link in heavy_inputs.links():
                await clock.time(f"`/{link.partition('&')[0][:30]}`", visitor.open(link))

    clock = _Clock()
    with serve(command=MOTTOMO) as server:
        asyncio.run(follow(server))
    yield clock.longest(f"{len(clock.waits)} links made to be slow: the longest wait")


async def _tour(server: Server) -> None:
    """So that loading libraries is not counted as an input's cost."""
    async with arrive(server.url) as visitor:
        for lesson, scene in COURSE.scenes:
            await visitor.open(f"{lesson}?scene={scene}&lang=ja")


async def _upload(server: Server, name: str, data: bytes, clock: _Clock) -> None:
    shape = "documents" if name in heavy_inputs.DOCUMENTS else "points"
    lessons = [each for each in COURSE.lessons if each.intake and each.intake.shape == shape]
    async with arrive(server.url) as visitor:
        await visitor.open(lessons[0].name)
        await clock.time(f"reading {name}", visitor.offer(name, data))
        await clock.time(f"using {name}", visitor.do("upload.use"))
        if not visitor.answer["state"]["uploads"]:
            raise RuntimeError(f"{name} was refused")
        for lesson in lessons:
            await clock.time(f"{lesson.name} on {name}", visitor.do("shell.page", lesson.name))
            for scene in lesson.scenes[1:]:
                await clock.time(f"{scene.name} on {name}", visitor.do("shell.scene", scene.name))

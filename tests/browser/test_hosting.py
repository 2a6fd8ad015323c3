"""Where the app is served from: a laptop by `mottomo`, or a frame such as Community Cloud's."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from playwright.sync_api import expect

from benchmarks import harness, visitors

HOST = """<script>heard = {}; onmessage = ({data}) => heard[data.type] = data</script>
<iframe src="/coin?embed=true&heads=5" width=1200 height=700></iframe>"""


@pytest.fixture(scope="module")
def laptop():
    with harness.serve(command=harness.MOTTOMO) as server:
        yield server


def test_more_visitors_stay_than_256_open_files_would_allow():
    async def seat(url):
        async with AsyncExitStack() as hall:
            seated = [await hall.enter_async_context(visitors.arrive(url)) for _ in range(90)]
            for visitor in seated:
                await visitor.open("coin")
            await asyncio.gather(*(v.do("heads", str(n)) for n, v in enumerate(seated, 10)))
            return [visitor.answer["address"] for visitor in seated]

    with harness.serve(command=harness.MOTTOMO) as server:
        addresses = asyncio.run(asyncio.wait_for(seat(server.url), 120))
    assert addresses == [f"coin?lang=en&heads={n}" for n in range(10, 100)]


def test_the_benchmark_counts_a_failed_page(server):
    async def visit():
        async with visitors.arrive(server.url) as visitor:
            await visitor.open("no_such_page")

    with pytest.raises(visitors.FailedPage):
        asyncio.run(visit())


def test_a_first_visit_is_small(laptop, new_screen):
    screen, requests = new_screen(laptop.url), []
    screen.page.on("requestfinished", lambda request: requests.append(request))
    screen.open("coin").shows("best: p = 2/3")
    assert 500_000 < sum(each.sizes()["responseBodySize"] for each in requests) < 1_400_000


def test_a_frames_host_is_told_the_address_and_the_clicker_works_inside(screen):
    page = screen.page
    page.route("**/host", lambda route: route.fulfill(body=HOST, content_type="text/html"))
    page.goto(f"{screen.url}/host")
    app = page.frame_locator("iframe")
    app.get_by_role("button", name="Present").click()
    for _ in range(5):
        expect(app.get_by_role("button", name="Exit")).to_be_visible()
        page.keyboard.press("PageDown")
    page.wait_for_function("heard.SET_CURRENT_PAGE_NAME.currentPageName === 'logistic'")
    assert "present=1" in page.evaluate("heard.SET_QUERY_PARAM.queryParams")
    assert "embed=true" in page.frames[1].url

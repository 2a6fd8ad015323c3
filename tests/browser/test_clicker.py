"""A lecturer who stands away from the laptop."""

import random

import pytest
from playwright.sync_api import expect

from lessons.course import COURSE

# Page, stop, and whether a question is being asked or has been answered.
TWENTY_MINUTES = [
    ("coin", 1, None),
    ("coin", 2, "asked"),
    ("coin", 2, "answered"),
    ("logistic", 3, None),
    ("logistic", 4, None),
    ("logistic", 5, None),
    ("bayes", 6, "asked"),
    ("bayes", 6, "answered"),
    ("naive_bayes", 7, None),
]


def place(screen):
    screen.settle()
    page, link = screen.address
    stop, shown = int(link.get("stop", 1)), screen.page.locator
    expect(shown("#open-route")).to_have_text(f"Route {stop} / 7")
    asked, answered = (shown(css).count() for css in (".question", ".explanation"))
    return page, stop, "asked" if asked else "answered" if answered else None


def test_each_press_goes_one_step_along_the_route_and_back(screen):
    page = screen.open("?route=20&present=1").page
    for expected in TWENTY_MINUTES[1:]:
        page.keyboard.press("PageDown")
        if expected[1] == 5:
            expect(page.locator(".player.playing")).to_be_visible()
            expect(screen.result).to_contain_text("The optimum")
        assert place(screen) == expected
    for expected in TWENTY_MINUTES[-2::-1]:
        page.keyboard.press("PageUp")
        assert place(screen) == expected


@pytest.mark.parametrize("is_far", [False, True], ids=["near", "300 ms away"])
def test_no_quick_press_is_lost(request, is_far):
    screen = request.getfixturevalue("far_away")[0] if is_far else request.getfixturevalue("screen")
    page, pause, here = screen.open("?route=20&present=1").page, random.Random(1).uniform, 0
    # The ends would hide a press counted twice, so some runs stop short of them.
    for presses in (8, -8, 7, -6, 3):
        for _ in range(abs(presses)):
            page.keyboard.press("PageDown" if presses > 0 else "PageUp")
            page.wait_for_timeout(pause(100, 300))
        here += presses
        assert place(screen) == TWENTY_MINUTES[here]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1024, 768)])
def test_every_stop_fits_the_projector(new_screen, width, height, language):
    screen = new_screen(viewport={"width": width, "height": height}, reduced_motion="reduce")
    screen.open(f"?route=90&present=1&lang={language}")
    stops = COURSE.routes["90"]
    for _ in range(len(stops) + sum("ask=" in stop for stop in stops)):
        assert max(screen.overflow) <= 2, screen.address
        for chart in screen.page.locator("vega-chart").all():
            assert chart.bounding_box()["height"] > 230, screen.address
        screen.page.keyboard.press("PageDown")
        screen.settle()
    assert screen.address[1]["stop"] == str(len(stops))


def test_a_route_of_ones_own_is_built_and_opened_from_its_link(screen, new_screen):
    dialog = screen.open("coin?present=1&heads=7").page.get_by_role("dialog")
    for lesson, add in ("Coin", "Add this screen"), ("Logistic", "Add it playing"):
        screen.page.get_by_role("link", name=lesson).click()
        screen.settle()
        screen.press("Route")
        screen.press(add)
        screen.settle()
        link = dialog.locator("code").inner_text()
        screen.page.keyboard.press("Escape")
    hall = new_screen().open(link.removeprefix(f"{screen.url}/"))
    hall.shows("best: p = 7/8")
    hall.page.keyboard.press("PageDown")
    expect(hall.page.locator(".player.playing")).to_be_visible()

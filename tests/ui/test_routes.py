import re

import pytest

from lessons.course import COURSE
from tests.tabs import plain
from ui.state.parameters import MAX_STOPS, pack


def screen(page):
    link = page.link
    return page.visit.page, page.visit.scene.name, link.get("ask"), link.get("answer")


@pytest.mark.parametrize("route", COURSE.routes)
def test_going_back_retraces_every_press(tab, route):
    page, stops = tab(f"?route={route}"), COURSE.routes[route]
    presses = len(stops) - 1 + sum("ask=" in stop for stop in stops)
    there = [screen(page), *(screen(page.do("shell.next")) for _ in range(presses))]
    assert page.link["stop"] == str(len(stops))
    assert screen(page.do("shell.next")) == there[-1]
    assert [screen(page.do("shell.back")) for _ in range(presses + 1)] == [*there[-2::-1], there[0]]


@pytest.mark.parametrize("stop", sorted(set().union(*COURSE.routes.values())))
def test_every_ready_made_stop_is_a_sound_link(tab, stop):
    page = tab(stop.removesuffix("#play"))
    assert not page.notices
    assert not stop.endswith("#play") or page.view.player


def test_a_stop_is_found_as_it_was_left(tab):
    page = tab("?route=20").do(("tosses", "HHHHT"), "shell.next", "shell.next")
    assert page.link["heads"] == "9"
    assert "p = 4/5" in page.do("shell.back", "shell.back").result


def test_play_runs_the_lecturers_data_and_is_shown_finished_on_the_way_back(tab):
    page = tab("?route=20&stop=4").do(("data", "challenger"), "shell.next")
    assert (page.answer["cue"], page.link["data"]) == ("play", "challenger")
    assert page.do("shell.next", "shell.back").answer["cue"] is None
    assert "The optimum" in page.result
    assert "b = 15.043" in page.result


def test_back_returns_to_the_question_even_after_a_control_has_moved(tab):
    page = tab("?route=20&stop=6").do("shell.next").do(("prior", "0.5"))
    assert page.do("shell.back").text("question")
    assert page.link["stop"] == "6"


def test_a_question_off_the_route_does_not_lose_the_place(tab):
    page = tab("?route=20").do(("shell.ask", "meaning"), "shell.next", "shell.back")
    assert screen(page) == ("coin", "curve", "meaning", None)
    assert screen(page.do("shell.next", "shell.next")) == ("coin", "logs", "logarithm", None)


def test_a_route_is_built_from_screens_and_kept_as_a_link(tab):
    page = tab("coin?heads=7&present=1").do("route.add")
    page.do(("shell.page", "logistic")).do(("data", "iris")).do("route.play").do("route.add")
    page.do(("shell.ask", "names"), "shell.next").do("route.add").do("route.add")
    page.do(("route.remove", "4"), ("route.raise", "2")).do(("shell.open", "route"))
    kept = tab(page.shared)
    assert "p = 7/8" in kept.result
    assert "Route 1 / 4" in plain(kept.html)
    assert kept.do("shell.next").link["data"] == "iris"
    assert kept.do("shell.next").answer["cue"] == "play"
    assert screen(kept.do("shell.next")) == ("logistic", "by_hand", "names", None)


def test_two_quick_deletions_take_the_stops_that_were_clicked(tab):
    page = tab(f"?stops={pack(['coin', 'bayes', 'spam'])}")
    page.do(("route.remove", "0"), ("route.remove", "1"))
    assert page.visit.display.stops == ("spam",)


def test_a_route_that_would_outgrow_its_link_keeps_what_it_has(tab):
    page = tab(f"coin?stops={pack(['coin'] * MAX_STOPS)}").do("route.add")
    assert "no longer fit" in page.notices
    assert len(page.visit.display.stops) == MAX_STOPS


def test_students_get_the_screen_without_the_route(tab):
    page = tab("?route=20&stop=3&present=1").do(("shell.open", "share"))
    assert page.shared == "logistic?lang=en&scene=by_hand"


@pytest.mark.parametrize(
    "query", ["route=7", "route=own&stops=1.!!", f"route=own&stops={pack([1])}", "stop=0"]
)
def test_a_damaged_route_is_named_and_the_course_goes_on(tab, query):
    page = tab(f"?{query}")
    assert re.search(r"damaged .* \((route|stops|stop)\)", page.notices)
    assert page.do("shell.next").visit.page == "coin"

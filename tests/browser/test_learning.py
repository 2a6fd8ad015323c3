"""A learner alone: the reading, and finding the place again."""

import pytest
from playwright.sync_api import expect

from lessons.course import COURSE
from tests.screens import PHONE


def test_the_reading_is_below_the_first_screen_and_follows_the_numbers(screen):
    page = screen.open("coin").page
    heading, answer = page.locator("#reading"), page.locator(".reading details p")
    expect(heading).not_to_be_in_viewport()
    screen.type(screen.box("Heads"), "9")
    screen.press("Read on")
    expect(heading).to_be_in_viewport()
    expect(heading).to_be_focused()
    expect(answer).to_be_hidden()
    page.get_by_text("Show the answer").click()
    expect(answer).to_contain_text("now 9/10")
    screen.press("On to: Why take the logarithm?")
    expect(page.locator("h1")).to_have_text("Why take the logarithm?")
    expect(page.locator("h1")).to_be_in_viewport()
    expect(answer).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_formula_of_the_reading_is_set_and_fits_a_phone(new_screen, language):
    screen = new_screen(**PHONE)
    for lesson, scene in COURSE.order[1:]:
        screen.open(f"{lesson}?scene={scene}&lang={language}")
        expect(screen.page.locator("#reading")).to_be_attached()
        assert screen.overflow[0] <= 2, scene


def test_a_new_tab_offers_the_place_where_the_learner_stopped(screen):
    offer = screen.open("").page.locator(".resume")
    expect(offer).to_be_hidden()
    screen.open("bayes?scene=prior&heads=9")
    screen.open("coin?present=1")  # a lecture is not the learner's place
    screen.open("?lang=ja")
    expect(offer).to_have_text("前回の続きから：ベイズ「事前分布」")
    offer.click()
    expect(screen.slider("heads")).to_have_value("9")
    assert screen.address == ("bayes", {"lang": "ja", "scene": "prior", "heads": "9"})

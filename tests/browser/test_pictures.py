"""Save picture: every scene's SVG outside the app, and the PNG."""

import io
import re

import numpy as np
import pytest
from PIL import Image

from lessons.course import COURSE
from tests.pictures import THEMES, Picture, colours
from tests.screens import PHONE
from ui.state.parameters import Table

PLAIN_SVG = set("svg title style defs clipPath g rect path line text tspan image".split())  # noqa: SIM905
SHOWN = """() => [...document.querySelectorAll('vega-chart text, .panels :is(td, li), .result')]
  .filter((node) => node.checkVisibility({opacityProperty: true}))
  .map((node) => node.innerText ?? node.textContent)"""
MEANINGS = ("orangeColor", "blueColor", "violetColor", "greenColor", "redColor")


def svg_of(screen):
    return Picture(screen.take_away("SVG").path().read_bytes())


def unspaced(text):
    return re.sub(r"\s", "", text)


def unlike(one, other):
    """The share of pixels that plainly differ, once the edges of letters are blurred away."""
    size = one.width // 3, one.height // 3
    first, second = (np.asarray(i.convert("RGB").resize(size), int) for i in (one, other))
    return (abs(first - second).max(axis=2) > 40).mean()


@pytest.mark.parametrize(("theme", "language"), [("light", "en"), ("dark", "ja")])
def test_every_scenes_svg_has_the_screens_colours_and_numbers(new_screen, theme, language):
    screen = new_screen(color_scheme=theme, device_scale_factor=2)
    meanings = {THEMES[theme][name] for name in MEANINGS}
    for lesson, scene in COURSE.scenes:
        screen.open(f"{lesson}?scene={scene}&lang={language}")
        picture = svg_of(screen)
        assert picture.tags <= PLAIN_SVG, scene
        assert all(re.fullmatch("#[0-9a-f]{6}", paint) for paint in picture.paints), scene
        assert not re.search(rb"var\(|color-mix|currentColor|NaN[ ,)]|class=", picture.svg), scene
        shown = screen.page.evaluate(SHOWN)
        assert any(re.search(r"\d", each) for each in shown), scene
        assert [t for t in shown if unspaced(t) not in unspaced(picture.text)] == [], scene
        panels = Image.open(io.BytesIO(screen.page.locator(".panels").screenshot()))
        on_screen, drawn = colours(panels) & meanings, picture.drawn(zoom=2).convert("RGB")
        assert on_screen, scene
        assert on_screen <= colours(drawn), scene
        assert f"#{bytes(drawn.getpixel((0, 0))).hex()}" == THEMES[theme]["backgroundColor"]


@pytest.mark.parametrize(
    "address", ["coin?lang=ja", "models", "bayes", "naive_bayes?scene=working&lang=ja"]
)
def test_the_png_is_sharp_and_looks_like_the_screen(screen, address):
    shot = screen.open(address).page.locator(".panels > *").first.screenshot()
    on_screen, saved = Image.open(io.BytesIO(shot)), screen.take_away("PNG")
    assert re.fullmatch(r"mottomo-\w+-\w+\.png", saved.suggested_filename)
    png = Image.open(saved.path())
    assert png.width > 2500
    png, (width, height) = png.reduce(3), on_screen.size
    tries = [unlike(on_screen, png.crop((24, y, 24 + width, y + height))) for y in range(24, 120)]
    assert min(tries) < 0.02 < tries[0]


def test_it_holds_what_was_typed_a_moment_ago(far_away):
    screen, _ = far_away
    screen.type(screen.open("coin").box("Heads"), "9")
    lines = svg_of(screen).lines
    assert "best: p = 9/10" in lines
    assert any(line.startswith("p = 9/10 explains") for line in lines)
    assert "Heads=9" in unspaced(lines[0])


def test_saving_stops_play_at_the_step_that_it_shows(screen):
    screen.open("logistic").press("Play")
    screen.page.wait_for_function("document.querySelector('[name=step]').value > 1")
    caption = svg_of(screen).lines[0]
    assert caption.endswith(f"Step = {screen.address[1]['step']}")


@pytest.mark.parametrize("scene", ["table", "working", "zeros"])
def test_a_visitors_text_stays_text(screen, scene):
    rows = (("<script>a&b", "sea"), ("]]>\x01\"海'", "sea, <b>"))
    picture = svg_of(screen.open(f"naive_bayes?scene={scene}&table={Table().write(rows)}"))
    assert picture.tags <= PLAIN_SVG
    assert "<script>a&b" in picture.text
    assert "海" in picture.text


def test_a_table_is_whole_however_it_is_scrolled(screen):
    rows = tuple((f"land{n}", f"sea, word{n}") for n in range(30))
    editor = screen.open(f"naive_bayes?query=sea&table={Table().write(rows)}").page.locator(
        ".editor"
    )
    editor.evaluate("(node) => node.scrollTo(0, 200)")
    picture = svg_of(screen)
    assert {text for _, text in rows} <= set(picture.lines)
    assert picture.drawn().height > 30 * 40
    assert editor.evaluate("(node) => node.scrollTop") == 200


def test_a_phone_saves_a_picture_wide_enough_for_a_slide(new_screen):
    png = Image.open(new_screen(**PHONE).open("coin?scene=logs").take_away("PNG").path())
    assert png.width == 1920
    assert {THEMES["light"][name] for name in MEANINGS[2:]} <= colours(png)


def test_the_keyboard_reaches_it_in_present_mode(screen):
    page = screen.open("bayes?present=1").page
    page.get_by_role("button", name="Take away").press("Enter")
    page.wait_for_function("document.activeElement.textContent.startsWith('Save picture')")
    with page.expect_download() as download:
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    assert "32.0%" in Picture(download.value.path().read_bytes()).lines

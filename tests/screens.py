import os

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks import harness

expect.set_options(timeout=15_000)


class Screen:
    """A browser tab on the app, with the few things that every test does to it."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.result = page.locator(".result")

    def open(self, address):
        self.page.goto(f"{self.url}/{address}")
        self.settle()
        return self

    def settle(self):
        self.page.wait_for_function(harness.SETTLED)
        assert not self.page.get_by_test_id("stException").count()

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def choose(self, name):
        self.page.get_by_role("radio", name=name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def slider(self, name):
        return self.page.locator(f"input[type=range][name={name}]")

    def hold(self, **values):
        """Move thumbs without releasing them, so that only the browser knows."""
        for name, value in values.items():
            self.slider(name).evaluate(
                "(input, v) => { input.value = v; input.dispatchEvent(new Event('input')) }", value
            )
        self.redraw()  # or a test could read a frame in which only some had moved

    def redraw(self):
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def shows(self, text):
        """Wait until some chart has exactly this text."""
        labels = self.page.locator(".stVegaLiteChart")
        expect(labels.get_by_text(text, exact=True).first).to_be_attached()

    def cell(self, row, name="text"):
        return self.page.locator(f".editor-row textarea[name={name}]").nth(row)


# Playwright holds the thread's event loop, so it must be closed before other modules run.
@pytest.fixture(scope="module")
def browser():
    if not harness.CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**harness.BROWSER)


@pytest.fixture(scope="module")
def server(browser):
    with harness.serve() as running:
        yield running


@pytest.fixture
def new_screen(browser, server):
    """Each call is a new visitor. A script error or a request to another host fails the test."""
    contexts, faults = [], []

    def make(url=server.url, **options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.route(
            lambda address: not address.startswith((url, "blob:", "data:")),
            lambda route: (faults.append(route.request.url), route.abort()),
        )
        return Screen(page, url)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def screen(new_screen):
    return new_screen()

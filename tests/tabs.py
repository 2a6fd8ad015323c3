"""The app without a server or a browser: a tab speaks the edit channel's protocol directly."""

import base64
import json
import logging
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

from lessons.course import COURSE
from ui.shell import answers
from ui.state.edits import MOST_EDITS
from ui.state.memory import Memory
from ui.state.visit import restored
from ui.upload import recipes

ROOT_URL = "https://example.org/"


def plain(html):
    return unescape(re.sub("<[^>]+>", "", str(html)))


class Tab:
    def __init__(self, address, locale="en-US", key=None):
        address, _, packed = address.partition("#data=")
        self.memory, self.files, self.done, self.key = Memory(), {}, 0, key
        self.where = {"root": ROOT_URL}
        self._take(answers.opening(COURSE, self.memory, address, locale, ROOT_URL))
        if packed:  # as `files.js` does
            self.files["link"] = data = b"Mottomo data " + packed.encode()
            self.do(("upload.file", {"token": "link", "name": "link", "size": len(data)}))

    def request(self, *edits):
        """Each edit is a name, or a name and a value. All are made on the present screen."""
        named = [(edit, None) if isinstance(edit, str) else edit for edit in edits]
        numbered = [
            {"number": n, "entry": f"e{n}", "name": name, "value": value}
            for n, (name, value) in enumerate(named, self.done + 1)
        ]
        state = self.answer["state"]
        known = {"held": [], "file": None, "host": self.key, **self.where}
        return {"done": self.done, "state": state, "seen": state, "edits": numbered, **known}

    def do(self, *edits):
        request = json.loads(json.dumps(self.request(*edits)))
        while "needs" in (answer := answers.answer(COURSE, self.memory, request)):
            data = self.files.get(answer["needs"])
            encoded = None if data is None else base64.b64encode(data).decode()
            request["file"] = {"token": answer["needs"], "data": encoded}
        self._take(answer)
        return self

    def offer(self, data, name="data.csv"):
        token = f"file{len(self.files)}"
        self.files[token] = data
        file = {"token": token, "name": name, "size": len(data)}
        return self.do(("shell.open", "upload"), ("upload.file", file))

    def choose(self, kind, *about):
        """In the upload dialog: a line's or a column's role, or a value's meaning."""
        return self.do((f"upload.{kind}", json.dumps(about)))

    def assign(self, outcome, features=(), text=None):
        """These columns, and no others."""
        shape = self.visit.lesson.intake.shape
        before = recipes.chosen(self.memory, self.visit.drafts[shape], shape).used
        roles = dict.fromkeys(features, "feature") | {outcome: "outcome", text: "text"}
        edits = [*((column, "ignored") for column in before), *roles.items()]
        for start in range(0, len(edits), MOST_EDITS):
            some = edits[start : start + MOST_EDITS]
            self.do(*(("upload.role", json.dumps(each)) for each in some if each[0]))
        return self

    @property
    def doubts(self):
        found = re.findall(r'class="doubt"[^>]*><span>(.*?)</span>', self.html)
        return " ".join(map(plain, found))

    def upload(self, data):
        return self.offer(data).do("upload.use")

    def _take(self, answer):
        self.answer = json.loads(json.dumps(answer, allow_nan=False))
        self.done, self.html = answer["done"] or 0, self.answer["html"]
        self.visit = restored(COURSE, self.memory, self.answer["state"])
        said = plain(self.html) + " ".join(re.findall(r'tex="([^"]*)"', self.html))
        assert self.visit.dialog or not re.search(r"\b(nan|inf|None)\b|@[a-z]", said)

    def text(self, css):
        """Of the paragraphs and tables of this class."""
        found = re.findall(rf'<(p|div) class="{css}"[^>]*>(.*?)</\1>', self.html, re.S)
        return " ".join(plain(inner) for _, inner in found)

    def value(self, name):
        """What a control holds on screen."""
        (control,) = re.findall(rf'<input[^>]* data-edit="{name}"[^>]*>', self.html)[-1:]
        return unescape(re.search(' value="([^"]*)"', control)[1])

    @property
    def code(self):
        """Of the live class."""
        return next(iter(re.findall(r'data-room="(\w+)"', self.html)), None)

    @property
    def view(self):
        return self.visit.view

    @property
    def result(self):
        return self.text("result")

    @property
    def formula(self):
        return " ".join(self.view.formula)

    @property
    def notices(self):
        return " ".join(plain(each["html"]) for each in self.answer["notices"]) + self.text(
            "notice"
        )

    @property
    def link(self):
        return dict(parse_qsl(self.answer["address"].partition("?")[2], keep_blank_values=True))

    @property
    def shared(self):
        """The link in the Share dialog, from the app's root."""
        return plain(re.search("<code>.*?</code>", self.html).group()).removeprefix(ROOT_URL)

    @property
    def saved(self):
        (file,) = self.answer["files"]
        return base64.b64decode(file["data"])

    def plotted(self, name):
        """The columns of the first chart's data set of this name."""
        return next(chart.data[name] for chart in self.view.charts if name in chart.data)


@pytest.fixture
def tab(caplog):
    """Opens a link. The app logs a fault and carries on, but a test must fail."""
    yield Tab
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not faults, "\n".join(map(caplog.handler.format, faults))

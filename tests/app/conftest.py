import html
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).parents[2]


class Page:
    """One visitor's view of one page, without a browser."""

    def __init__(self, address, **state):
        page, _, query = address.partition("?")
        self.app = AppTest.from_file(ROOT / "app.py", default_timeout=60)
        self.app.switch_page(f"pages/{page}.py" if page else "app.py")
        self.app.query_params.update(parse_qsl(query, keep_blank_values=True))
        for key, value in state.items():
            self.app.session_state[key] = value
        self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        assert not re.search(r"\b(nan|inf|None)\b|@[a-z]", self.text() + self.formula)

    def press(self, key):
        self.app.button(key).click()
        self.run()

    def text(self, css=""):
        bodies = (element.proto.body for element in self.app.get("html"))
        chosen = (b for b in bodies if not b.startswith("<style") and f'class="{css}' in b)
        return html.unescape(" ".join(re.sub("<[^>]+>", "", body) for body in chosen))

    @property
    def result(self):
        return self.text("result")

    @property
    def formula(self):
        return " ".join(element.value for element in self.app.latex)


@pytest.fixture
def visit():
    return Page

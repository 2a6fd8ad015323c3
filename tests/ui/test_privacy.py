"""A data set's origin decides what a link or the shared cache may hold."""

import gc
import weakref

import pytest

from core.datasets import Dataset, Origin
from ui.state.memory import Memory

SMALL = b"Class,Words\nA,secret plan\nB,other\n"
LARGE = ("Class,Words\n" + "".join(f"{'AB'[n % 2]},word{n}\n" for n in range(60))).encode()


@pytest.mark.parametrize(
    ("origin", "times"), [(Origin.BUILT_IN, 1), (Origin.TYPED, 2), (Origin.UPLOADED, 2)]
)
def test_only_results_from_public_data_are_shared_between_visitors(origin, times):
    calls = []
    for visitor in Memory(), Memory():
        for _ in range(2):
            visitor.compute(calls.append, Dataset("name", origin, "digest", "content"))
    assert calls == ["content"] * times


def test_a_link_holds_nothing_of_an_upload_nor_of_the_one_before(tab):
    page = tab("naive_bayes").upload(SMALL).upload(LARGE).do(("shell.open", "share"))
    assert page.shared == page.answer["address"] == "naive_bayes?lang=en&data=own&example=en"


def test_share_says_when_the_link_holds_a_small_upload(tab):
    page = tab("naive_bayes").upload(SMALL).do(("shell.open", "share"))
    assert "It holds every cell of your table." in page.text("lead")
    assert tab(page.shared).result == page.result


def test_after_a_restart_the_browser_sends_its_file_again(tab):
    page = tab("naive_bayes").upload(LARGE)
    page.memory = Memory()
    assert "B is the most probable" in page.do(("query", "word59")).result


def test_a_file_that_the_browser_has_lost_too_is_announced(tab):
    page = tab("naive_bayes").upload(LARGE)
    page.memory, page.files = Memory(), {}
    assert "built-in example" in page.do(("alpha", "1")).notices


def test_nothing_of_an_upload_stays_once_its_visitor_has_left(tab):
    page = tab("logistic").upload(b"x,t\n1,0\n2,1\n3,0\n4,1\n")
    points, memory = weakref.ref(page.visit.upload_in_use.content), page.memory
    del page
    gc.collect()
    assert points()
    memory.forget()
    assert points() is None

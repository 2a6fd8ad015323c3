"""The server's end of the edit channel."""

import pytest

from lessons.course import COURSE
from ui.shell import answers
from ui.state.memory import Memory


def test_a_request_can_be_sent_twice_or_to_a_server_that_restarted(tab):
    page = tab("coin?scene=more_data")
    request = page.request("toss_1", "toss_10", "toss_1")
    first, again = (answers.answer(COURSE, page.memory, request) for _ in range(2))
    assert first["address"] == "coin?lang=en&scene=more_data&n=22"
    assert first == again == answers.answer(COURSE, Memory(), request)


def test_edits_apply_in_their_order(tab):
    assert tab("coin").do(("heads", "9"), "jump").link["p"] == "0.9"
    assert tab("coin").do("jump", ("heads", "9")).link["p"] == "2/3"


def test_an_edit_lands_on_the_page_where_it_was_made(tab):
    page = tab("logistic").do(("shell.page", "models"), ("data", "iris"))
    assert page.answer["address"] == "models?lang=en"
    assert page.do(("shell.page", "logistic")).link["data"] == "iris"


def test_a_refused_edit_is_explained_and_the_rest_go_on(tab):
    page = tab("coin").do(("heads", "many"), ("no such control", "1"), ("tails", "5"))
    assert "“many” was not used. Type a whole number from 0 to 1,000,000." in page.notices
    assert page.link == {"lang": "en", "tails": "5"}


@pytest.mark.parametrize(
    ("name", "typed", "kept"),
    [
        ("p", "2/3", "2/3"),
        ("p", " 1 / 4 ", "0.25"),
        ("p", "０．９９９９", "0.9999"),
        ("p", ".5", "0.5"),
        ("heads", "1,000", "1000"),
        *(("p", typed, None) for typed in ("1.5", "0,5", "", "1/0", "half")),
        *(("heads", typed, None) for typed in ("2.5", "-1", "2/3", "1,5")),
    ],
)
def test_a_typed_number_is_kept_exactly_or_refused(tab, name, typed, kept):
    page = tab("coin").do((name, typed))
    assert page.link.get(name) == kept
    assert ("was not used" in page.notices) == (kept is None)


def test_a_download_is_made_at_its_place_among_the_edits(tab):
    before, after = ([["A", word], ["B", "b"]] for word in ("before", "after"))
    page = tab("naive_bayes").do(("table", before), ("shell.download", "table"), ("table", after))
    assert b"before" in page.saved


def test_a_revealed_answer_follows_the_language_and_yields_to_a_control(tab):
    page = tab("bayes?ask=base_rate").do("shell.next", ("shell.lang", "ja"))
    assert "答え" in page.text("explanation")
    page.do(("prior", "1/12"))
    assert not page.text("explanation")
    assert "90.0%" in page.result


def test_back_goes_from_an_answer_to_its_question(tab):
    page = tab("coin?ask=meaning").do("shell.next", "shell.back")
    assert "What does that number mean?" in page.text("question")

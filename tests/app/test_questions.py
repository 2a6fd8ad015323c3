import re

import pytest

from ui.parameters import Table
from ui.questions import QUESTIONS
from ui.settings import COURSE, SETTINGS
from ui.words import catalogue

ASKED = [(lesson, ask) for lesson in COURSE for ask in SETTINGS[lesson]["ask"].options]


def test_every_question_belongs_to_one_lesson():
    assert sorted(ask for _, ask in ASKED) == sorted(QUESTIONS)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("lesson", "ask"), ASKED)
def test_the_picture_waits_and_each_choice_has_its_own_explanation(visit, lesson, ask, language):
    explanations = []
    for choice in "abc":
        page = visit(f"{lesson}?ask={ask}&lang={language}&present=1")
        assert page.text("question")
        assert not page.result
        page.press(f"choice-{choice}")
        assert page.result
        explanations.append(page.text("explanation"))
    right = catalogue(language)["questions.right"].strip("*")
    assert sum(text.startswith(right) for text in explanations) == 1
    assert len(set(explanations)) == 3


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_more_accurate_model_really_has_the_worse_loss(visit, language):
    page = visit(f"spam?ask=overconfident&lang={language}")
    ours, rival = map(float, re.findall(r"([\d.]+)%", page.text("question")))
    assert ours > rival
    page.press("choice-c")
    ours, rival = map(float, re.findall(r"\d\.\d{3}", page.text("explanation")))
    assert ours > rival


def test_the_simple_svm_really_trains_worse_and_does_better(visit):
    page = visit("models?ask=overfit")
    plain, intricate = map(float, re.findall(r"\d\.\d{3}", page.text("question")))
    assert plain > intricate
    page.press("choice-b")
    plain, intricate = map(float, re.findall(r"\d\.\d{3}", page.text("explanation")))
    assert plain < intricate


def test_a_question_leaves_an_edited_table_alone(visit):
    edited = Table().write((("A", "sea"), ("B", "city")))
    page = visit(f"naive_bayes?table={edited}&ask=product")
    page.press("choice-b")
    assert "576/1201" in page.result
    assert edited in str(page.app.query_params["table"])

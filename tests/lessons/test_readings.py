"""The second depth: its length, its numbers, and the claims that depend on the data."""

import re
from html import unescape

import numpy as np
import pytest

from core import corpus, examples, inbox, naive_bayes, scoring, titanic
from lessons.course import COURSE
from tests.tabs import plain


def reading(page):
    """With its formulas as LaTeX."""
    html = page.html.partition("<article")[2]
    return plain(re.sub(r'<tex-formula tex="([^"]*)">', lambda m: f" {m[1]} ", html))


@pytest.mark.parametrize(("lesson", "scene"), COURSE.scenes)
def test_each_scene_has_steps_and_a_folded_answer_but_not_in_present_mode(tab, lesson, scene):
    html = tab(f"{lesson}?scene={scene}").html
    text = re.search('<h2 id="reading".*?<div class="try"', html, re.S).group()
    assert 200 <= len(unescape(re.sub("<[^>]+>", " ", text)).split()) <= 400
    assert text.count("<tex-formula") >= 2
    assert re.search("<details id=[^ ]*>", html)
    assert "<article" not in tab(f"{lesson}?scene={scene}&present=1").html


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("coin?heads=7&tails=3", "that gives 0.267"),
        ("coin?scene=logs&p=2/3", "-(-1.910) / 3 = 0.637"),
        ("coin?scene=slope&heads=5&tails=2", r"5\,(1-p) = 2\,p"),
        ("coin?scene=bell", r"\sqrt{32/8} = 2"),
        ("logistic?scene=by_hand&w=0.338548&b=-0.065611", r"1.854 / 3 \approx 0.618"),
        ("logistic?step=5000", "ℓ = −8.030 and CE = 0.401"),
        ("logistic?lang=ja", "31 °F（−0.6 ℃）"),
        ("logistic?scene=softmax", r"p_2 = 0.598, \quad p_3 = 0.366"),
        ("models?scene=titanic", r"\approx  0.476"),
        ("models?scene=entropy", "1.213 nats, or 1.750 bits"),
        ("bayes?scene=theorem&story=medical", "the person is ill"),
        ("bayes?scene=prior&prior_heads=0&prior_tails=0", "between 0.390 and 0.891"),
        ("naive_bayes", "picks France, whose likelihood of 1/9 beats 2/25 for America"),
        ("spam?scene=score", r"\frac{8}{8 + 1} = 88.9"),
    ],
    ids=lambda value: value[:40],
)
def test_it_works_in_the_current_numbers(tab, address, said):
    assert said in reading(tab(address))
    assert "opening example" not in reading(tab(address))


@pytest.mark.parametrize(
    "address",
    [
        "coin?tosses=",
        "coin?scene=slope&tails=0",
        "coin?scene=bell&values=3",
        "logistic?data=points&scene=by_hand",
        "logistic?data=separable&scene=landscape",
        "models?scene=entropy&sun=0&cloud=0&rain=0&snow=0",
        "bayes?x=0",
        "naive_bayes?query=ruins,history",
        "spam?message=",
    ],
)
def test_settings_with_nothing_to_work_out_say_whose_numbers_follow(tab, address):
    assert "those of the opening example" in reading(tab(address))


def test_the_hidden_coins_estimate_waits_for_the_reveal(tab):
    assert "0.207" not in tab("coin?scene=more_data&n=300").html
    assert "0.207" in tab("coin?scene=more_data&n=300&reveal=1").result


def test_what_the_answers_say_of_the_country_table():
    def explain(query, alpha=0, **changed):
        rows = [(c, changed.get(c, words)) for c, words in examples.COUNTRIES["en"]]
        table = corpus.read(rows)
        return naive_bayes.fit(table.documents, table.labels, alpha).explain(query)

    query = ["sea", "city"]
    assert (
        explain(query, France="sea, food, city, sea").likelihood["France"]
        > explain(query).likelihood["France"]
    )
    assert explain(query, Thailand="sea, city").winners == ("Thailand",)
    assert explain(["ruins", "night view"]).total == 0
    assert len(explain(["ruins", "night view"], alpha=1).winners) > 1  # "… each"


def test_what_the_reading_says_of_the_titanic():
    losses = [titanic.predict(frozenset([n])).cross_entropy for n in ("sex", "class", "age")]
    assert losses == sorted(losses)
    assert (titanic.GROUPS[0].who, titanic.GROUPS[0].berth) == ("men", "first")
    assert any((group.died, group.survived) == (0, 1) for group in titanic.GROUPS)


def test_what_the_answer_says_of_the_real_messages(public_data):
    messages = inbox.read(public_data / "SMSSpamCollection")
    examiners = scoring.examine_naive_bayes, scoring.examine_logistic
    exams = [[examine(messages, seed) for examine in examiners] for seed in range(10)]
    assert np.mean([a.confusion().accuracy > b.confusion().accuracy for a, b in exams]) > 0.5
    assert np.mean([a.cross_entropy > b.cross_entropy for a, b in exams]) > 0.5


@pytest.mark.parametrize(
    ("more", "name"), [("", "China"), ("&focus=France", "France"), ("&query=", "America")]
)
def test_smoothing_is_worked_for_the_class_in_the_picture(tab, more, name):
    page = tab(f"naive_bayes?scene=zeros{more}")
    assert page.view.control("focus").value == name
    assert f"The documents about {name} hold" in reading(page)

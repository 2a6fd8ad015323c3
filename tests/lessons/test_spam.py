import re

import pytest


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("spam", "The verdict is spam"),
        ("spam?message=明日の会議は何時からですか", "The verdict is ham"),
        ("spam?message=", "only the prior"),
        ("spam?scene=score&threshold=1", "precision is not defined"),
        ("spam?scene=rivals&seed=17", "Naive Bayes is the more accurate, and yet"),
    ],
    ids=lambda value: value[:50],
)
def test_what_it_says(tab, address, said):
    assert said in tab(address).result


def test_the_waterfall_runs_unbroken_from_the_prior_to_the_total(tab):
    page = tab("spam")
    steps = page.plotted("steps")
    assert steps["before"][1:-1] == steps["after"][:-2]
    assert steps["after"][-2] == pytest.approx(steps["after"][-1])
    assert f"add up to {steps['after'][-1]:.2f}" in page.result


def test_a_higher_threshold_flags_less(tab):
    marks = tab("spam?scene=score").plotted("marks")
    assert marks["caught"][:101] == sorted(marks["caught"][:101], reverse=True)
    assert (marks["missed"][0], marks["caught"][100], marks["false_alarms"][100]) == (0, 0, 0)


def test_a_threshold_between_hundredths_is_kept(tab):
    page = tab("spam?scene=score").do(("threshold", "0.999"))
    assert page.link["threshold"] == "0.999"
    assert page.plotted("marks")["threshold"][-1] == 0.999
    assert page.plotted("marks")["caught"][-1] > 0


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_more_accurate_model_really_has_the_worse_loss(tab, language):
    page = tab(f"spam?ask=overconfident&lang={language}")
    ours, rival = map(float, re.findall(r"([\d.]+)%", page.text("question")))
    assert ours > rival
    page.do(("shell.answer", "c"))
    ours, rival = map(float, re.findall(r"\d\.\d{3}", page.text("explanation")))
    assert ours > rival


def test_a_word_left_out_keeps_its_row_until_it_leaves_the_message(tab):
    page = tab("spam?message=free+prize+free").do(("leave_out", "free"))
    steps = page.plotted("steps")
    assert (steps["name"][1], steps["before"][1]) == ("free", steps["after"][1])
    assert page.result.endswith(tab("spam?message=prize").result)
    assert "without" not in page.do(("message", "prize")).link


def test_calibration_counts_every_message_once(tab):
    for chart in tab("spam?scene=rivals").view.charts[1:]:
        assert len(chart.data["counts"]["count"]) == 5
        assert sum(chart.data["counts"]["count"]) == 120


def test_the_question_says_how_rare_its_split_is(tab):
    assert "4 of 30" in tab("spam?ask=overconfident&answer=c").text("explanation")

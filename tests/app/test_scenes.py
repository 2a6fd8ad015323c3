"""Every scene draws, and its sentence is true, in every corner of its settings."""

from urllib.parse import urlencode

import pytest

from ui.parameters import Choice, Flag, Integer, Number, Table
from ui.settings import COURSE, SETTINGS
from ui.words import catalogue

SCENES = [(lesson, scene) for lesson, scenes in COURSE.items() for scene in scenes]


def table(*rows, **settings):
    return "naive_bayes?" + urlencode({"table": Table().write(rows), **settings})


def extremes(lesson):
    """All numbers at their lowest, all at their highest, and then each choice in turn."""
    settings = {n: p for n, p in SETTINGS[lesson].items() if n not in ("scene", "ask", "answer")}
    numbers = {n: p for n, p in settings.items() if isinstance(p, Integer | Number)}
    yield {name: parameter.low for name, parameter in numbers.items()}
    flags = {name: 1 for name, parameter in settings.items() if isinstance(parameter, Flag)}
    yield {name: parameter.high for name, parameter in numbers.items()} | flags
    for name, parameter in settings.items():
        if isinstance(parameter, Choice):
            yield from ({name: option} for option in parameter.options[1:])


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_start_page(visit, language):
    page = visit(f"?lang={language}")
    assert catalogue(language)["start.title"] in page.text()
    assert all(catalogue(language)[f"{lesson}.summary"] in page.text() for lesson in COURSE)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("lesson", "scene"), SCENES)
def test_each_scene_at_its_default_and_its_extremes(visit, lesson, scene, language):
    for settings in [{}, *extremes(lesson)]:
        page = visit(f"{lesson}?{urlencode({'scene': scene, 'lang': language, **settings})}")
        assert page.result, settings
        assert "damaged" not in page.text("notice")


@pytest.mark.parametrize(("lesson", "scene"), SCENES)
def test_the_code_behind_a_scene_is_read_from_core(visit, lesson, scene):
    page = visit(f"{lesson}?scene={scene}")
    page.press("code")
    assert page.app.code
    assert all(block.value.startswith("# mottomo.core.") for block in page.app.code)


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("coin", "p = 2/3 explains these tosses best. It makes them 2.35 times as probable"),
        ("coin?p=2/3", "You are at the peak"),
        ("coin?p=1", "could not happen"),
        ("coin?tosses=HHTT", "p = 1/2 explains"),
        ("coin?heads=3&tails=0", "calls it impossible"),
        ("coin?heads=0&tails=0", "every p has the same likelihood"),
        ("coin?scene=logs&heads=1000&tails=1000&p=0.5", "really 8.71 × 10⁻⁶⁰³"),
        ("coin?scene=slope&p=2/3", "The tangent is flat"),
        ("coin?scene=slope&p=1", "negative"),
        ("coin?scene=slope&heads=3&tails=0", "never 0"),
        ("logistic?step=5000", "ℓ = −8.0299, CE = 0.4015, with b = −4.0777 and w = 1.5046"),
        ("logistic?data=challenger&step=5000", "b = 15.043 and w = −0.23216"),
        ("logistic?data=challenger&step=5000", "p = 0.9996"),
        (
            "logistic?data=iris&step=5000",
            "b = −45.272 and w = 5.7545 for “Petal length (cm)”, 10.447",
        ),
        ("logistic?data=mistake&step=5000", "dragged w down from 1.5"),
        ("logistic?data=separable", "separable"),
        ("logistic?rate=30", "30 is too high"),
        ("logistic?rate=0.001", "Not there yet"),
        ("logistic?scene=by_hand&w=0&b=0", "p = 0.5"),
        ("logistic?scene=by_hand&w=0.338548&b=-0.065611", "smallest, 0.618"),
        ("logistic?scene=landscape&data=separable", "no top"),
        ("models?complexity=8", "gave probability 0"),
        ("models?scene=titanic", "0.530"),
        ("bayes", "32.0% of spam says “free”, and 80.0%"),
        ("bayes?x=0", "X never happens"),
        ("bayes?x=0.2", "same size"),
        ("bayes?scene=theorem&prior=0.01&hit=0.9&false_alarm=0.09", "show 9 of 98"),
        ("bayes?scene=theorem&hit=0&false_alarm=0", "not defined"),
        ("naive_bayes", "America is the most probable, with a posterior of 576/1201"),
        ("naive_bayes?lang=ja", "アメリカで、事後確率は 576/1201"),
        ("naive_bayes?alpha=1", "209088/408677"),
        ("naive_bayes?query=ruins,night view", "no winner. Raise α"),
        ("naive_bayes?query=ruins,night view&alpha=1", "tie between Thailand, China"),
        ("naive_bayes?query=", "just the prior"),
        ("naive_bayes?query=zzz&scene=zeros", "just the prior"),
        (table(("A", "a"), ("B", "b"), alpha=1, query="a " * 1001 + "b " * 1000), "2/3"),
        (table(("A", "a"), ("B", "b"), ("C", ""), query="a"), "1 half-filled row left out"),
        (table(("A", "a"), ("A", "b")), "needs at least two"),
        (table(), "no complete row"),
        ("naive_bayes?scene=zeros", "China has never had “sea”"),
        ("naive_bayes?scene=naive&repeats=50", "France > 99.9%"),
        ("naive_bayes?scene=naive&query=ruins", "ruled out everyone but Thailand"),
        ("naive_bayes?scene=naive&part=slip&suspect=3", "1/45, not 1/27"),
        ("naive_bayes?scene=naive&part=slip&suspect=0", "That line is right"),
        ("spam", "The verdict is spam"),
        ("spam?message=明日の会議は何時からですか", "The verdict is ham"),
        ("spam?message=", "only the prior"),
        ("spam?scene=score&threshold=1", "precision is not defined"),
        ("spam?scene=rivals&seed=17", "Naive Bayes is the more accurate, and yet"),
    ],
    ids=lambda value: value[:50],
)
def test_the_result_sentence(visit, address, said):
    assert said in visit(address).result


def test_typed_tosses_set_the_counts_and_the_order(visit):
    page = visit("coin")
    page.app.text_input("text-tosses").set_value("裏 表 表 表")
    page.run()
    assert "p = 3/4" in page.result
    assert page.formula.index("(1-p)") < page.formula.index("{p}")
    page.app.text_input("text-tosses").set_value("HTX")
    page.run()
    assert "“x” is not a toss" in page.text("notice")
    assert "p = 3/4" in page.result


def test_with_many_classes_the_winner_comes_first_and_the_chart_says_what_it_omits(visit):
    rows = [(f"C{n}", f"w{n}") for n in range(12)]
    assert "PosteriorC11" in visit(table(*rows, query="w11")).text("sheet posteriors")
    assert "leading 8 of 12" in visit(table(*rows, query="w11", scene="zeros")).text("note")


def test_reset_restores_the_example_and_keeps_the_scene(visit):
    page = visit(table(("A", "a"), ("B", "b"), scene="working", alpha=3))
    page.press("reset")
    assert "576/1201" in page.result
    assert set(page.app.query_params) == {"lang", "scene"}


@pytest.mark.parametrize("scene", COURSE["naive_bayes"])
def test_markup_in_a_table_stays_text(visit, scene):
    label = "**<i>$x$</i>:one[y]"
    page = visit(table((label, "<b>hi</b>, a"), ("B", "b"), query="<b>hi</b>,", scene=scene))
    assert label in page.result
    assert "$x$" not in page.formula

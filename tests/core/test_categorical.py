import csv
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from sklearn.naive_bayes import CategoricalNB

from core import approximation, categorical
from core.errors import InputError

with (Path(__file__).parents[1] / "inputs" / "categories.csv").open(encoding="utf-8") as file:
    (*NAMES, _), *_LINES = csv.reader(file)
ROWS, LABELS = [line[:-1] for line in _LINES], [line[-1] for line in _LINES]


@pytest.mark.parametrize(("alpha", "no"), [(0, Fraction(200, 227)), (1, Fraction(1323, 1823))])
def test_the_cycling_table(alpha, no):
    worked = categorical.fit(ROWS, LABELS, alpha, NAMES).explain(["rain", "late", "weekday"])
    assert (worked.posterior["no"], worked.winners) == (no, ("no",))
    assert worked.factors["no"] == {
        "sky = rain": Fraction(2 + alpha, 3 + 3 * alpha),
        "time = late": Fraction(2 + alpha, 3 + 2 * alpha),
        "day = weekday": Fraction(2 + alpha, 3 + 2 * alpha),
    }


@pytest.mark.parametrize("alpha", [0.1, 1, 7])
@pytest.mark.parametrize("seed", range(3))
def test_against_scikit_learn(seed, alpha):
    draw = np.random.default_rng(seed)
    rows, labels = draw.integers([2, 3, 5, 1], size=(80, 4)), draw.choice(list("abc"), 80)
    expected = CategoricalNB(alpha=alpha).fit(rows, labels).predict_proba(rows)
    model = categorical.fit(rows, labels, alpha)
    found = [[float(model.explain(row).posterior[c]) for c in "abc"] for row in rows]
    assert np.abs(found - expected).max() < 1e-12


@pytest.mark.parametrize(
    ("sky", "unknown"), [("", ()), (None, ()), (np.nan, ()), ("snow", ("x1 = snow",))]
)
def test_a_missing_or_unseen_value_leaves_its_column_out(sky, unknown):
    worked = categorical.fit(ROWS, LABELS).explain([sky, "late", "weekday"])
    without = categorical.fit([row[1:] for row in ROWS], LABELS).explain(["late", "weekday"])
    assert (worked.posterior, worked.unknown) == (without.posterior, unknown)


def test_a_row_with_a_gap_counts_for_the_prior_and_its_other_columns():
    model = categorical.fit([["u", "x"], ["", "y"], ["v", "x"]], "AAB", alpha=0)
    worked = model.explain(["u", "x"])
    assert worked.prior["A"] == Fraction(2, 3)
    assert worked.factors["A"] == {"x1 = u": 1, "x2 = x": Fraction(1, 2)}


@pytest.mark.parametrize("alpha", [0, 1e-9, 1])
def test_a_class_with_no_value_in_a_column_is_not_ruled_out(alpha):
    model = categorical.fit([["u", ""], ["v", ""], ["", ""]], "AAB", alpha)
    assert model.explain(["u", "x"]).likelihood == {"A": Fraction(1, 2), "B": Fraction(1, 2)}


def test_zeros_and_ties():
    model = categorical.fit([["u", "x"], ["v", "y"]], "AB", alpha=0)
    assert model.explain(["u", "y"]).winners == ()
    assert model.explain(["", ""]).winners == ("A", "B")


@pytest.mark.parametrize(
    ("names", "row"), [(["q", "q"], ["yes", "yes"]), (["a", "a = b"], ["b = c", "c"])]
)
def test_columns_that_look_alike_stay_apart(names, row):
    rows = [row, [row[0], "no"], ["no", "no"]]
    named, plain = (categorical.fit(rows, "AAB", 1, n).explain(row) for n in (names, None))
    assert (named.posterior, len(named.words)) == (plain.posterior, 2)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: categorical.fit([], []), "no_rows"),
        (lambda: categorical.fit(["uv", "vu"], "AB"), "wrong_shape"),
        (lambda: categorical.fit([["u"], ["u", "v"]], "AB"), "wrong_shape"),
        (lambda: categorical.fit(ROWS, LABELS).explain(["rain"]), "wrong_shape"),
        (lambda: categorical.fit([["u"], ["v"]], "AA"), "one_class_only"),
        (lambda: categorical.fit([["u"], ["v"]], ["A", None]), "missing_label"),
        (lambda: categorical.fit(ROWS, LABELS, -1), "negative_alpha"),
        (lambda: categorical.read("A", [["u"] * 31], ["q"] * 31), "too_many_category_columns"),
        (lambda: categorical.read("A" * 201, [[f"{n}"] for n in range(201)], "q"), "many_values"),
        (lambda: categorical.read([*map(str, range(201))], [["u"]] * 201, "q"), "many_classes"),
    ],
)
def test_refusals(call, code):
    with pytest.raises(InputError) as refusal:
        call()
    assert refusal.value.code.endswith(code)


def test_reading_merges_spellings_and_lists_the_rows_left_out():
    rows = [["Rain", "10"], ["rain", ""], ["", ""], ["snow", "3"], ["", ""], ["ｃｌｅａｒ", "2"]]
    table = categorical.read(["Yes", "YES", "no", "", "", "no"], rows, ["sky", "n"])
    assert (table.labels, table.half_filled, table.rows) == (["Yes", "Yes", "no"], [2, 3], rows)
    assert table.values == (("clear", "Rain"), ("2", "10"))
    assert (table.gaps, table.commonest) == (1, ("clear", "2"))


def test_fractions_that_would_be_too_long_give_way_to_decimals():
    draw = np.random.default_rng(0)
    rows, labels = draw.integers(3, size=(3_000, 30)), draw.integers(200, size=3_000) ** 2
    alpha = Fraction("0.12345678901234567")
    worked = approximation.explain_row(categorical.fit(rows, labels, alpha), rows[0])
    oracle = CategoricalNB(alpha=float(alpha)).fit(rows, labels)
    assert not worked.is_exact
    found = [float(worked.posterior[label]) for label in oracle.classes_]
    assert found == pytest.approx(oracle.predict_proba(rows[:1])[0])
    assert approximation.explain_row(categorical.fit(ROWS, LABELS), ROWS[0]).is_exact

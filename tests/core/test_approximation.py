from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import approximation, naive_bayes

WORDS = st.lists(st.sampled_from("abcde"), max_size=6)


@given(st.lists(WORDS, min_size=3, max_size=3), WORDS, st.sampled_from([0, 1, Fraction(1, 7)]))
def test_the_rough_working_agrees_with_the_exact_one(documents, query, alpha):
    model = naive_bayes.fit([["a"], *documents], "XXYZ", alpha)
    exact, rough = model.explain(query * 9), approximation.rough(model, query * 9)
    assert (rough.winners, rough.unknown) == (exact.winners, exact.unknown)
    for column in ("likelihood", "joint", "posterior"):
        for label, value in getattr(exact, column).items():
            assert abs(getattr(rough, column)[label] - value) <= value / 10**9


def test_a_product_far_below_floating_point_keeps_its_digits_and_is_never_certain():
    model = naive_bayes.fit([["a"], ["b"]], "XY", 1)
    rough = approximation.rough(model, ["a"] * 3000)
    assert float(rough.likelihood["Y"] * 3**3000) == pytest.approx(1, rel=1e-9)
    assert 0 < rough.posterior["Y"] < rough.posterior["X"] < 1


def test_fractions_stay_exact_while_they_are_affordable():
    documents = [["a"] * n + ["b"] for n in range(50)]
    model = naive_bayes.fit(documents, map(str, range(50)), Fraction("0.12345678901234567"))
    assert approximation.explain(model, ["a", "b"]) == model.explain(["a", "b"])
    assert not approximation.explain(model, ["a", "b"] * 400).is_exact

import math
from decimal import Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import log_loss

from core import loss
from core.errors import InputError

predictions = st.lists(st.tuples(st.integers(0, 1), st.floats(1e-6, 1 - 1e-6)), min_size=1)


def test_three_predictions():
    example = [1, 0, 1], [0.9, 0.2, 0.7]
    assert loss.likelihood(*example) == pytest.approx(0.504)
    assert loss.log_likelihood(*example) == pytest.approx(-0.685179, abs=1e-6)
    assert loss.cross_entropy(*example) == pytest.approx(0.228393, abs=1e-6)


def test_certainty_is_not_clipped():
    assert loss.cross_entropy([1, 0], [1, 0]) == 0
    assert loss.cross_entropy([1, 0], [0, 0]) == math.inf
    assert loss.costs_from_logits([1, 0], [-800, -800]).tolist() == [800, 0]


@given(predictions)
def test_scikit_learn_agrees(pairs):
    labels, p = zip(*pairs, strict=True)
    total = log_loss(labels, p, labels=[0, 1], normalize=False)
    assert loss.log_likelihood(labels, p) == pytest.approx(-total)
    assert loss.cross_entropy(labels, p) == pytest.approx(log_loss(labels, p, labels=[0, 1]))


@given(predictions)
def test_the_product_in_exact_fractions(pairs):
    exact = math.prod(Fraction(p) ** t * (1 - Fraction(p)) ** (1 - t) for t, p in pairs)
    assert loss.likelihood(*zip(*pairs, strict=True)) == pytest.approx(exact, rel=1e-9, abs=1e-300)


@pytest.mark.parametrize("logit", [-800, -40, -1, 0, 0.5, 40])
def test_costs_keep_their_digits_where_p_rounds_to_0_or_1(logit):
    with localcontext(prec=60):
        exact = float((1 + Decimal(-logit).exp()).ln())
    costs = loss.costs_from_logits([1, 0], [logit, -logit])
    assert costs == pytest.approx([exact, exact], rel=1e-14, abs=0)


@pytest.mark.parametrize(
    ("labels", "p", "code"),
    [
        ([], [], "no_rows"),
        ([1, 0], [0.5], "unequal_lengths"),
        ([1], [math.nan], "not_finite"),
        ([1], [-0.1], "probability_out_of_range"),
        ([2], [0.5], "labels_not_0_or_1"),
        (["yes"], [0.5], "not_numbers"),
        ([1, 0], [[0.5], [0.5]], "wrong_shape"),
    ],
)
def test_bad_input(labels, p, code):
    with pytest.raises(InputError) as raised:
        loss.cross_entropy(labels, p)
    assert raised.value.code == code

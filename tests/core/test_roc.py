from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core import roc
from core.errors import InputError

PAIRS = st.lists(st.tuples(st.integers(0, 1), st.integers(0, 5)), max_size=20)


def test_a_tie_counts_half():
    assert roc.area([0, 0, 1, 1, 0, 1], [0.1, 0.4, 0.4, 0.8, 0.6, 0.9]) == Fraction(5, 6)


@given(PAIRS)
def test_it_agrees_with_scikit_learn(pairs):
    labels, scores = zip((0, 2), (1, 3), *pairs, strict=True)
    expected = metrics.roc_curve(labels, scores, drop_intermediate=False)[:2]
    assert np.array(roc.curve(labels, scores)) == pytest.approx(np.array(expected))
    assert roc.area(labels, scores) == pytest.approx(metrics.roc_auc_score(labels, scores))


def test_one_class_has_no_curve():
    with pytest.raises(InputError):
        roc.area([1, 1], [0.2, 0.3])

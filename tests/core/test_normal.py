import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from core import normal
from core.errors import InputError

VALUES = [2, 4, 4, 4, 5, 5, 7, 9]
SAMPLES = st.lists(
    st.integers(-999, 999).map(lambda n: n / 8), min_size=2, max_size=20, unique=True
)


def test_the_best_sd_divides_by_n():
    assert normal.mle(VALUES) == (5, 2)
    assert normal.sample_sd(VALUES) == pytest.approx(2.138, abs=1e-3)
    heights = normal.log_likelihood(VALUES, 5, 2), normal.log_likelihood(VALUES, 4, 1)
    assert heights == pytest.approx((-16.896686, -27.351508))


@given(SAMPLES, st.floats(-50, 50), st.floats(0.01, 50))
def test_it_agrees_with_scipy_and_nothing_beats_the_estimate(values, mean, sd):
    height = normal.log_likelihood(values, mean, sd)
    assert height == pytest.approx(stats.norm.logpdf(values, mean, sd).sum())
    assert normal.mle(values) == pytest.approx(stats.norm.fit(values))
    assert normal.log_likelihood(values, *normal.mle(values)) >= height - 1e-9


@pytest.mark.parametrize("values", [[3], [0.1] * 3, [0, 0]])
def test_equal_values_have_no_best_width(values):
    assert normal.mle(values) == (values[0], 0)
    assert normal.log_likelihood(values, values[0], 0) == math.inf
    assert normal.log_likelihood(values, 7, 0) == -math.inf


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_any_unit_will_do(unit):
    assert np.divide(normal.mle(np.multiply(VALUES, unit)), unit) == pytest.approx((5, 2))


@pytest.mark.parametrize(("values", "sd"), [([], 1), ([math.nan], 1), ([[1]], 1), ([1], -1)])
def test_bad_input_is_refused(values, sd):
    with pytest.raises(InputError):
        normal.log_likelihood(values, 0, sd)

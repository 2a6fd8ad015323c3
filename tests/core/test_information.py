import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from core import information
from core.errors import InputError

WEIGHTS = st.lists(st.integers(0, 9), min_size=4, max_size=4).filter(any)


def test_worked_examples():
    p, coin, model = [1 / 2, 1 / 4, 1 / 8, 1 / 8], [2 / 3, 1 / 3], [0.3, 0.7]
    assert information.entropy(p) / information.NATS_IN["bits"] == pytest.approx(1.75)
    found = [
        information.kl(p, [1 / 4] * 4),
        information.entropy(coin),
        information.kl(coin, model),
        information.cross_entropy(coin, model),
        information.kl(model, coin),
    ]
    assert found == pytest.approx([0.173287, 0.636514, 0.285026, 0.921540, 0.279804], abs=1e-6)


@given(WEIGHTS, WEIGHTS)
def test_cross_entropy_is_scipys_entropy_plus_its_divergence(often, said):
    p, q = information.normalised(often), information.normalised(said)
    floor, excess = stats.entropy(often), stats.entropy(often, said)
    assert (information.entropy(p), information.kl(p, q)) == pytest.approx(
        (floor, excess), abs=1e-12
    )
    assert information.cross_entropy(p, q) == pytest.approx(floor + excess, abs=1e-12)


def test_a_zero_in_q_costs_everything_and_one_in_p_nothing():
    assert information.kl([0.5, 0.5], [1, 0]) == math.inf
    assert str(information.cross_entropy([1, 0], [1, 0])) == "0.0"


@pytest.mark.parametrize("q", [[0.5, 0.6], [1], [1.5, -0.5], [], [[0.5, 0.5]]])
def test_what_is_no_distribution_of_the_same_outcomes_is_refused(q):
    with pytest.raises(InputError):
        information.kl([0.5, 0.5], q)

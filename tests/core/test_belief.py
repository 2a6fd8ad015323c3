from fractions import Fraction

import pytest
from scipy import stats

from core import belief, coin


def test_a_flat_prior():
    after = belief.posterior(4, 1)
    assert (after.peak, after.mean) == (Fraction(4, 5), Fraction(5, 7))
    assert after.interval == pytest.approx((0.358765, 0.956728), abs=1e-6)
    assert belief.posterior(0, 0).peak is None


@pytest.mark.parametrize("counts", [(7, 3, 5, 5), (3, 0, 1, 1), (0, 0, 2, 9), (1000, 0, 0, 1000)])
def test_imagined_tosses_make_scipys_beta(counts):
    heads, tails, a, b = counts
    after, oracle = belief.posterior(*counts), stats.beta(heads + a + 1, tails + b + 1)
    assert (*after.interval, after.mean) == pytest.approx((*oracle.interval(0.95), oracle.mean()))
    assert oracle.pdf(float(after.peak)) > oracle.pdf([after.peak + d for d in (-1e-3, 1e-3)]).max()


def test_one_order_and_any_order():
    both = coin.likelihood(0.7, 7, 3), coin.any_order(0.7, 7, 3)
    assert both == pytest.approx((0.002224, 0.266828), abs=1e-6)

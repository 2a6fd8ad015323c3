from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import bayes
from core.errors import InputError

probability = st.fractions(0, 1, max_denominator=100)


def test_a_rare_cause_stays_unlikely():
    assert bayes.posterior(F(1, 100), F(9, 10), F(9, 100)) == F(10, 109)
    assert bayes.posterior(0.005, 0.99, 0.01) == F(99, 298)


def test_rounding_to_whole_people_gives_9_of_98():
    assert bayes.head_count(0.01, 0.9, 0.09, 1000) == (1, 9, 89, 901)


def test_evidence_that_cannot_occur():
    with pytest.raises(InputError, match="impossible evidence"):
        bayes.posterior(0.3, 0, 0)


def test_a_rate_above_one_is_refused():
    with pytest.raises(InputError, match="probability out of range"):
        bayes.posterior(0.3, 1.5, 0)


@given(probability, probability, probability)
def test_every_setting_of_the_venn_diagram_is_possible(x, y, share):
    both = bayes.overlap(x, y, share)
    assert min(both, x - both, y - both, 1 - x - y + both) >= 0


@given(probability, probability, probability)
def test_the_two_posteriors_sum_to_one(prior, hit, false_alarm):
    if bayes.evidence(prior, hit, false_alarm).total:
        other = bayes.posterior(1 - prior, false_alarm, hit)
        assert bayes.posterior(prior, hit, false_alarm) + other == 1
    assert sum(bayes.head_count(prior, hit, false_alarm, 1000)) == 1000

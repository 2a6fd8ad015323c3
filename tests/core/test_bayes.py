from fractions import Fraction as F
from itertools import combinations, product

import pytest

from core import bayes
from core.errors import InputError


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


@pytest.mark.parametrize(("x", "y"), [(2, 3), (4, 5), (0, 4), (6, 1)])
def test_the_overlap_spans_what_two_sets_can_share(x, y):
    shared = [len(set(range(x)) & set(other)) for other in combinations(range(6), y)]
    least, most = F(min(shared), 6), F(max(shared), 6)
    found = [bayes.overlap(F(x, 6), F(y, 6), share) for share in (0, 0.5, 1)]
    assert found == [least, (least + most) / 2, most]


def test_the_two_directions_of_a_condition():
    assert (bayes.conditional(0.1, 0.5), bayes.conditional(0.1, 0.2)) == (F(1, 5), F(1, 2))
    with pytest.raises(InputError, match="probability out of range"):
        bayes.conditional(0.5, given=0.2)


@pytest.mark.parametrize(("prior", "hit", "alarm"), [(1, 9, 2), (7, 3, 10), (10, 1, 5), (0, 4, 4)])
def test_the_theorem_agrees_with_counting_people(prior, hit, alarm):
    """A hundred people: one digit decides who is ill, and the other who tests positive."""
    people = [
        (a < prior, b < (hit if a < prior else alarm)) for a, b in product(range(10), repeat=2)
    ]
    ill = [is_ill for is_ill, positive in people if positive]
    rates = prior / 10, hit / 10, alarm / 10
    assert bayes.posterior(*rates) == F(sum(ill), len(ill))
    assert bayes.evidence(*rates).total == F(len(ill), 100)
    kinds = (True, False), (True, True), (False, True), (False, False)
    assert bayes.head_count(*rates, 100) == tuple(map(people.count, kinds))

"""Conditional probability and Bayes' theorem, in exact fractions.

>>> rates = Fraction(1, 100), Fraction(90, 100), Fraction(9, 100)
"""

from fractions import Fraction


def overlap(x: Fraction, y: Fraction, share: Fraction) -> Fraction:
    """P(X∧Y), from the least that P(X) and P(Y) allow (share 0) to the most (share 1).

    >>> print(overlap(Fraction(1, 2), Fraction(1, 5), share=Fraction(1, 2)))
    1/10
    """
    least, most = max(x + y - 1, Fraction(0)), min(x, y)
    return least + share * (most - least)


def conditional(both: Fraction, given: Fraction) -> Fraction:
    """P(Y|X) = P(X∧Y) / P(X): the share of X in which Y happens too.

    >>> print(conditional(Fraction(1, 10), given=Fraction(1, 2)))
    1/5
    """
    return both / given


def evidence(prior: Fraction, hit_rate: Fraction, alarm_rate: Fraction) -> list[Fraction]:
    """The two ways in which the evidence turns up: with the hypothesis, and as a false alarm.

    >>> print(*evidence(*rates))
    9/1000 891/10000
    """
    return [prior * hit_rate, (1 - prior) * alarm_rate]


def posterior(prior: Fraction, hit_rate: Fraction, alarm_rate: Fraction) -> Fraction:
    """Bayes' theorem: of all the times the evidence turns up, the share that are hits.

    >>> print(posterior(*rates))
    10/109
    """
    hits, false_alarms = evidence(prior, hit_rate, alarm_rate)
    return conditional(hits, given=hits + false_alarms)

"""What to believe about a coin's p, when the prior is some imagined heads and tails."""

from fractions import Fraction

from scipy.special import betaincinv


def peak(heads: int, tails: int, prior_heads: int, prior_tails: int) -> Fraction:
    """The top of prior × likelihood: the share of heads among real and imagined tosses.

    >>> print(peak(heads=3, tails=0, prior_heads=1, prior_tails=1))
    4/5
    """
    return Fraction(heads + prior_heads, heads + tails + prior_heads + prior_tails)


def interval(heads: int, tails: int) -> list[float]:
    """The middle 95% of the area under p^heads · (1 − p)^tails, a beta distribution.

    >>> print([round(end, 3) for end in interval(heads=7, tails=3)])
    [0.39, 0.891]
    """
    return [float(betaincinv(heads + 1, tails + 1, share)) for share in (0.025, 0.975)]

"""What naive Bayes makes of the same words said again and again."""

import numpy as np

from .approximation import log_of
from .checks import Floats
from .naive_bayes import Working, normalise
from .textbook import naive_bayes as textbook


def posteriors(working: Working, most: int) -> Floats:
    """The posteriors for the query said 1 to `most` times, as repeats × classes.

    The model takes every copy as fresh evidence, so the likelihood is raised to that power.
    """
    log_prior = np.array([log_of(prior) for prior in working.prior.values()])
    log_likelihood = np.array([log_of(value) for value in working.likelihood.values()])
    return normalise(textbook.repeated(log_prior, log_likelihood, np.arange(1, most + 1)))


def eventual_winners(working: Working) -> tuple[str, ...]:
    """Repeated often enough, the words outweigh any prior: the highest likelihood wins."""
    return textbook.winners(working.likelihood)

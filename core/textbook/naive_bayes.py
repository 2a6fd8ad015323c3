"""Multinomial naive Bayes: each class is a many-sided coin that lands on words."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

import numpy as np
from scipy.special import softmax


def count(documents: Iterable[tuple[str, Iterable[str]]]) -> dict[str, Counter[str]]:
    """Training is only counting: how often each word occurs in each class.

    >>> count([("America", ["sea", "city"]), ("America", ["city"])])
    {'America': Counter({'city': 2, 'sea': 1})}
    """
    counts: dict[str, Counter[str]] = {}
    for label, words in documents:
        counts.setdefault(label, Counter()).update(words)
    return counts


def word_probability(count: int, total: int, vocabulary: int, alpha: Fraction) -> Fraction:
    """P(word | class): its share of the class's words, once α is added to every count.

    >>> print(word_probability(0, total=4, vocabulary=8, alpha=Fraction(0)))
    0
    >>> print(word_probability(0, total=4, vocabulary=8, alpha=Fraction(1)))
    1/12
    """
    return (count + alpha) / (total + alpha * vocabulary)


def likelihood(query: Counter[str], probability: dict[str, Fraction]) -> Fraction:
    """P(query | class). The naive part: words are taken to be independent, so they multiply.

    >>> print(likelihood(Counter(sea=1, city=1), {"sea": Fraction(1, 5), "city": Fraction(2, 5)}))
    2/25
    """
    return Fraction(math.prod(probability[word] ** times for word, times in query.items()))


def joint(prior: dict[str, Fraction], likelihood: dict[str, Fraction]) -> dict[str, Fraction]:
    """P(class ∧ query) = prior × likelihood, for each class.

    >>> print(joint({"America": Fraction(2, 5)}, {"America": Fraction(2, 25)})["America"])
    4/125
    """
    return {label: prior[label] * likelihood[label] for label in prior}


def posterior(joint: dict[str, Fraction]) -> dict[str, Fraction]:
    """P(class | query): each product's share of their total.

    >>> print(*posterior({"America": Fraction(4, 125), "France": Fraction(1, 45)}).values())
    36/61 25/61
    """
    total = sum(joint.values())
    return {label: product / total for label, product in joint.items()}


def winners(scores: dict[str, Fraction]) -> tuple[str, ...]:
    """The classes with the highest score: several in a tie, and none if every score is 0.

    >>> winners({"America": Fraction(2, 25), "France": Fraction(1, 9)})
    ('France',)
    """
    best = max(scores.values())
    return tuple(label for label, score in scores.items() if score == best > 0)


def repeated(log_prior: np.ndarray, log_likelihood: np.ndarray, times: np.ndarray) -> np.ndarray:
    """log(prior × likelihood^times): every copy of the query is taken as fresh evidence.

    >>> scores = repeated(np.log([2 / 5, 1 / 5]), np.log([2 / 25, 1 / 9]), np.array([1, 10]))
    >>> normalise(scores).round(2).tolist()
    [[0.59, 0.41], [0.07, 0.93]]
    """
    return np.asarray(log_prior + np.outer(times, log_likelihood))


def normalise(log_scores: np.ndarray) -> np.ndarray:
    """Divide each row of scores, given as logarithms, by its total.

    >>> print(normalise(np.log([[1, 3]])))
    [[0.25 0.75]]
    """
    return softmax(log_scores, axis=1)

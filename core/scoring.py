"""Test a spam filter on messages that it was not trained on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import compress
from typing import cast

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit, ndtri

from . import holdout, loss, naive_bayes, spam
from .checks import Floats, Number
from .inbox import Inbox
from .textbook import scoring as textbook
from .textbook.models import penalised_logistic
from .textbook.spam import probability

HELD_OUT_SHARE = 0.2
FOLDS = round(1 / HELD_OUT_SHARE)
VERY_SURE = 0.99
_AFFORDABLE_WORDS = 600_000  # read by all the folds together


@dataclass(frozen=True)
class Confusion:
    caught: int  # spam, flagged
    missed: int  # spam, let through
    false_alarms: int  # ham, flagged
    delivered: int  # ham, let through

    @property
    def accuracy(self) -> Fraction:
        return textbook.accuracy(self.caught + self.delivered, self.missed + self.false_alarms)

    @property
    def precision(self) -> Fraction | None:
        """Of the flagged messages, the share that are spam. None if nothing is flagged."""
        flagged = self.caught + self.false_alarms
        return textbook.precision(self.caught, self.false_alarms) if flagged else None

    @property
    def recall(self) -> Fraction:
        """Of the spam, the share that is flagged."""
        return textbook.recall(self.caught, self.missed)

    @property
    def false_alarm_rate(self) -> Fraction:
        """Of the ham, the share that is flagged."""
        return textbook.recall(self.false_alarms, self.delivered)


@dataclass(frozen=True, eq=False)
class Exam:
    messages: list[str]
    labels: Floats
    log_odds: Floats

    @property
    def probabilities(self) -> Floats:
        return probability(self.log_odds)

    @property
    def cross_entropy(self) -> float:
        return float(loss.costs_from_logits(self.labels, self.log_odds).mean())

    def flagged(self, threshold: Number) -> NDArray[np.bool_]:
        """P(spam) > threshold, compared as log-odds because P(spam) may round to 0 or 1."""
        return textbook.flag(self.log_odds, float(threshold))

    def confusion(self, threshold: Number = 0.5) -> Confusion:
        return Confusion(*textbook.confusion(self.flagged(threshold), self.labels == 1))

    def mistakes(self, threshold: Number = 0.5) -> list[int]:
        """The numbers of the misjudged messages, the most confident first."""
        return self._by_confidence(self.flagged(threshold) != (self.labels == 1))

    def cell(self, name: str, threshold: Number = 0.5) -> list[int]:
        """Likewise, of the messages that this field of `Confusion` counts."""
        is_spam, is_flagged = name in ("caught", "missed"), name in ("caught", "false_alarms")
        return self._by_confidence(
            (self.labels == is_spam) & (self.flagged(threshold) == is_flagged)
        )

    def _by_confidence(self, chosen: NDArray[np.bool_]) -> list[int]:
        numbers = np.flatnonzero(chosen).tolist()
        return sorted(numbers, key=lambda number: -abs(self.log_odds[number]))

    def missed_without_false_alarms(self) -> int:
        """The spam that passes the lowest threshold to flag no ham."""
        return int((self.log_odds[self.labels == 1] <= self.log_odds[self.labels == 0].max()).sum())

    def very_sure_mistakes(self) -> int:
        return int((np.abs(self.log_odds[self.mistakes()]) > logit(VERY_SURE)).sum())

    def calibration(self, bins: int = 5) -> list[tuple[float, float, int]]:
        """For each band of P(spam): its mean, the share that really are spam, and how many."""
        return textbook.calibration(self.probabilities, self.labels == 1, bins)

    def band_counts(self, bins: int = 5) -> list[int]:
        """How many messages are in each of those bands, the empty ones too."""
        bands = np.minimum((self.probabilities * bins).astype(int), bins - 1)
        return [int(count) for count in np.bincount(bands, minlength=bins)]


def examine_naive_bayes(inbox: Inbox, seed: int, fold: int = 0) -> Exam:
    unseen = holdout.held_out(inbox.labels, HELD_OUT_SHARE, seed, fold)
    trained = spam.train(list(compress(inbox.documents, ~unseen)), inbox.labels[~unseen])
    return _exam(inbox, unseen, trained.log_odds(list(compress(inbox.documents, unseen))))


def examine_logistic(inbox: Inbox, seed: int, fold: int = 0) -> Exam:
    """One feature per word. That many make the data separable, so large weights are penalised."""
    unseen = holdout.held_out(inbox.labels, HELD_OUT_SHARE, seed, fold)
    seen_words = (word for words in compress(inbox.documents, ~unseen) for word in words)
    vocabulary = {word: number for number, word in enumerate(dict.fromkeys(["", *seen_words]))}
    counts = naive_bayes.count_words(inbox.documents, vocabulary)
    model = penalised_logistic(cast(Floats, counts[~unseen]), inbox.labels[~unseen])
    return _exam(inbox, unseen, model.decision_function(counts[unseen]))


def affordable_folds(inbox: Inbox) -> int:
    """Each fold is another fit. A large inbox gets fewer, and has enough messages in those."""
    words = sum(map(len, inbox.documents))
    return min(max(_AFFORDABLE_WORDS // max(words, 1), 1), FOLDS)


def cross_validate(
    inbox: Inbox, seed: int, examine: Callable[[Inbox, int, int], Exam]
) -> list[Exam]:
    """Hold out one fifth after another. The first is the usual test."""
    folds = range(affordable_folds(inbox))
    used = (f for f in folds if holdout.held_out(inbox.labels, HELD_OUT_SHARE, seed, f).any())
    return [examine(inbox, seed, fold) for fold in used]


def upsets(inbox: Inbox, splits: int) -> int:
    """In how many of the first splits naive Bayes is the more accurate, with the worse loss."""
    pairs = ((examine_naive_bayes(inbox, s), examine_logistic(inbox, s)) for s in range(splits))
    return sum(
        naive.confusion().accuracy > rival.confusion().accuracy
        and naive.cross_entropy > rival.cross_entropy
        for naive, rival in pairs
    )


def pool(exams: Sequence[Exam]) -> Exam:
    return Exam(
        [message for exam in exams for message in exam.messages],
        np.concatenate([exam.labels for exam in exams]),
        np.concatenate([exam.log_odds for exam in exams]),
    )


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    """The chances that fit a share seen in so many messages, with 95% confidence."""
    pull = ndtri(0.975) ** 2 / count
    centre, reach = share + pull / 2, np.sqrt(pull * (share * (1 - share) + pull / 4))
    return float((centre - reach) / (1 + pull)), float((centre + reach) / (1 + pull))


def _exam(inbox: Inbox, unseen: NDArray[np.bool_], log_odds: Floats) -> Exam:
    return Exam(list(compress(inbox.messages, unseen)), inbox.labels[unseen], log_odds)

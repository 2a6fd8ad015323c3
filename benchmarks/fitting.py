"""`core` against scikit-learn, and how it grows with its input."""

import time
import tracemalloc
from collections.abc import Callable, Iterator

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB

from benchmarks.report import Line, at_most
from core import columns, corpus, logistic, naive_bayes, sms, tables

_NOT_CACHED = "skipped: load the SMS collection in the app once"


def against_scikit_learn() -> Iterator[Line]:
    name = "Naive Bayes fit and predict, 10 × the SMS collection"
    if sms.is_cached():
        yield at_most(name, *_naive_bayes(), 1.0)
    else:
        yield Line(name, _NOT_CACHED)
    random = np.random.default_rng(0)
    features = random.normal(size=(100_000, 10))
    labels = random.logistic(size=100_000) < features @ random.normal(size=10)
    theirs = LogisticRegression(C=np.inf, solver="newton-cholesky")
    times = _race(lambda: logistic.fit(features, labels), lambda: theirs.fit(features, labels))
    yield at_most("`logistic.fit`, 100,000 × 10", *times, 1.0)


def growth() -> Iterator[Line]:
    name = "Read, split and fit an upload of 10 × the SMS collection, against 1 ×"
    if not sms.is_cached():
        yield Line(name, _NOT_CACHED)
        return
    once = (sms.folder() / sms.MEMBER).read_bytes()
    large, small = _race(lambda: _upload(10 * once), lambda: _upload(once))
    yield at_most(f"{name}: time", large, small, 12)
    large, small = _peak(10 * once), _peak(once)
    yield Line(
        f"{name}: memory",
        f"{large:.0f} MB",
        f"{small:.0f} MB",
        large / small,
        "≤ 12",
        large <= 12 * small,
    )


def _naive_bayes() -> tuple[float, float]:
    table = _read(10 * (sms.folder() / sms.MEMBER).read_bytes())

    def ours() -> object:
        return naive_bayes.fit(table.documents, table.labels).predict_proba(table.documents)

    def theirs() -> object:
        counter = CountVectorizer(analyzer=lambda words: words)
        model = MultinomialNB().fit(counter.fit_transform(table.documents), table.labels)
        return model.predict_proba(counter.transform(table.documents))

    return _race(ours, theirs)


def _read(data: bytes) -> corpus.Corpus:
    table = tables.load(data, "messages.tsv")
    return corpus.read(columns.documents(table, *columns.guess_documents(table)))


def _upload(data: bytes) -> object:
    table = _read(data)
    return naive_bayes.fit(table.documents, table.labels)


def _peak(data: bytes) -> float:
    tracemalloc.start()
    _upload(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _race(ours: Callable[[], object], theirs: Callable[[], object]) -> tuple[float, float]:
    """Median seconds, taking turns so that both meet the same noise."""

    def timed(run: Callable[[], object]) -> float:
        began = time.perf_counter()
        run()
        return time.perf_counter() - began

    first, second = np.median([(timed(ours), timed(theirs)) for _ in range(21)], axis=0)
    return float(first), float(second)

"""Awkward uploads get a picture or a plain message in every scene that takes them."""

import numpy as np
import pytest
from ui.mailboxes import Mailbox
from ui.settings import COURSE
from ui.studies import Study
from ui.visit import Visit

from core import corpus, examples, inbox

X, MIXED = np.arange(12.0), [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]
POINTS = {
    "constant": (np.ones(12), MIXED),
    "no signal": ([0, 0, 1, 1] * 3, [0, 1] * 6),
    "huge units": (X * 1e150, MIXED),
    "far from zero": (X + 1e9, MIXED),
    "separable, falling": (X, X < 6),
    "separable but for a tie": (X // 4, [0] * 6 + [1] * 6),
    "repeated columns": (np.column_stack([X, X]), MIXED),
    "more columns than rows": (np.random.default_rng(0).normal(size=(12, 20)), MIXED),
    "two rows": ([0, 1], [0, 1]),
}
DOCUMENTS = {
    "two rows": [("a", "x"), ("b", "y")],
    "a class without words": [
        *(("a", f"Hello there {n}.") for n in range(9)),
        *(("b", ":" + ")" * n) for n in range(5)),
    ],
    "no words at all": [("ab"[n % 2], "!" * n) for n in range(1, 13)],
}


@pytest.mark.parametrize("name", POINTS)
def test_points(visit, name):
    points = examples.points(*POINTS[name])
    names = tuple(f"x{n}" for n in range(points.features.shape[1]))
    study = Study(points, names, "no", "yes", own=True)
    for address in (
        "logistic?step=5000",
        "logistic?method=newton",
        "logistic?scene=landscape",
        "logistic?scene=landscape&method=newton",
        "models?",
    ):
        page = visit(
            f"{address}&data=own", visit=Visit(uploads={"logistic": study, "models": study})
        )
        assert page.result
        assert not page.text("notice")


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize("lesson", ["naive_bayes", "spam"])
def test_documents(visit, lesson, name):
    rows = DOCUMENTS[name]
    mailbox = Mailbox(inbox.collect((label == "a", text) for label, text in rows), "b", "a")
    uploads = {"naive_bayes": corpus.read(rows), "spam": mailbox}
    for scene in COURSE[lesson]:
        page = visit(f"{lesson}?data=own&scene={scene}", visit=Visit(uploads=uploads))
        assert page.result
        assert not page.text("notice")

"""Awkward uploads get a picture or a plain message in every scene that takes them."""

import numpy as np
import pytest
import statsmodels.api as sm

from core.export import to_csv
from lessons.course import COURSE

X, MIXED = np.arange(12.0), [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]
OPTIMUM = f"ℓ = −{-sm.Logit(MIXED, sm.add_constant(X)).fit(disp=0).llf:.4f}"
POINTS = {
    "constant": (np.ones(12), MIXED, "CE = 0.6931"),
    "no signal": ([0, 0, 1, 1] * 3, [0, 1] * 6, "CE = 0.6931"),
    "plain": (X, MIXED, OPTIMUM),
    "huge units": (X * 1e150, MIXED, OPTIMUM),
    "far from zero": (X + 1e9, MIXED, OPTIMUM),
    "repeated columns": (np.column_stack([X, X]), MIXED, OPTIMUM),
    "separable, falling": (X, X < 6, "separable"),
    "separable but for a tie": (X // 4, [0] * 6 + [1] * 6, "separable"),
    "more columns than rows": (np.random.default_rng(0).normal(size=(12, 20)), MIXED, "separable"),
    "two rows": ([0, 1], [0, 1], "separable"),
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
def test_points(tab, name):
    features, labels, said = POINTS[name]
    rows = np.column_stack([features, labels]).astype(float)
    names = [f"x{n}" for n in range(rows.shape[1] - 1)]
    page = tab("logistic").offer(to_csv([*names, "outcome"], rows.tolist()))
    page.do(("upload.outcome", "outcome"), ("upload.features", names), "upload.use")
    for method in ("gradient", "newton"):
        page.do(("shell.scene", "train")).do(("method", method), ("step", "5000"))
        assert said in page.result
        assert not page.do(("shell.scene", "landscape")).notices
    page.do(("shell.page", "models"))
    assert ("at least 4 rows" if len(labels) < 8 else "6 held-out") in page.result


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize("lesson", ["naive_bayes", "spam"])
def test_documents(tab, lesson, name):
    page = tab("spam").offer(to_csv(["label", "text"], DOCUMENTS[name]))
    page.do(("upload.outcome", "label"), ("upload.text", "text"), "upload.use")
    page.do(("shell.page", lesson))
    for scene in COURSE.pages[lesson].scenes:
        page.do(("shell.scene", scene.name))
        assert page.link["data"] == "own"
        assert page.result.endswith(".")
        assert not page.notices

import math
import warnings

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import log_expit
from sklearn.datasets import make_moons
from sklearn.neural_network import MLPClassifier

from core import examples, holdout, landscape, logistic, models, titanic, training
from core.errors import InputError

pytestmark = pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")


@pytest.fixture(scope="module")
def compared():
    return models.compare(examples.moons(), seed=0)


def height(data, b, w):
    z = b + w * data.features[:, 0]
    return np.where(data.labels == 1, log_expit(z), log_expit(-z)).sum()


@pytest.mark.parametrize(
    ("features", "expected"), [((), 0.629136), (("sex",), 0.530438), (titanic.FEATURES, 0.502058)]
)
def test_titanic(features, expected):
    assert titanic.predict(frozenset(features)).cross_entropy == pytest.approx(expected, abs=1e-6)


def test_the_titanic_floor():
    assert titanic.PEOPLE == 2201
    assert titanic.floor().cross_entropy == pytest.approx(0.476487, abs=1e-6)


@pytest.mark.parametrize("kind", ["tree", "network", "svm"])
def test_complexity_helps_training_and_then_hurts_held_out(compared, kind):
    modest, intricate = compared.at(3)[kind], compared.at(8)[kind]
    assert intricate.training.log_likelihood > modest.training.log_likelihood
    assert intricate.held_out.log_likelihood < modest.held_out.log_likelihood


def test_the_moons_are_those_of_scikit_learn():
    features, labels = make_moons(400, noise=0.3, random_state=10)
    assert np.array_equal(examples.moons().features, features)
    assert np.array_equal(examples.moons().labels, labels)


def test_the_scores_that_links_show(compared):
    """The network is left to the next test: its last digits depend on the processor."""
    scores = {kind: trial.held_out for kind, trial in compared.at(3).items() if kind != "network"}
    heights = {kind: score.log_likelihood for kind, score in scores.items()}
    assert heights == pytest.approx(
        {"logistic": -67.7294, "tree": -59.3551, "svm": -50.0745}, abs=5e-4
    )
    assert compared.at(8)["tree"].held_out.cross_entropy == math.inf


@pytest.mark.parametrize(
    ("rows", "units", "solver"),
    [
        (200, 1, {"solver": "lbfgs"}),
        (200, 8, {"solver": "lbfgs"}),
        (2_100, 2, {"max_iter": 142, "batch_size": 512, "learning_rate_init": 0.02}),
        (80_000, 3, {"max_iter": 3, "batch_size": 512, "learning_rate_init": 0.02}),
    ],
)
def test_the_network_takes_the_steps_of_scikit_learn(rows, units, solver):
    features, labels = make_moons(rows, noise=0.3, random_state=0)
    oracle = MLPClassifier((units,), activation="tanh", alpha=0.01, random_state=0, **solver)
    with warnings.catch_warnings(action="ignore"):
        expected = oracle.fit(features, labels).predict_proba(features[:50])[:, 1]
    logits = models.fit_network(features, labels.astype(float), units)(features[:50])
    assert np.exp(log_expit(logits)) == pytest.approx(expected, abs=1e-6)


def test_one_complexity_alone_gives_the_same_picture(compared):
    alone = models.compare_at(examples.moons(), 0, complexity=3)
    assert [len(trials) for trials in alone.trials.values()] == [1, 1, 1, 1]
    for first, later in zip(alone.at(3).values(), compared.at(3).values(), strict=True):
        assert (first.setting, first.held_out) == (later.setting, later.held_out)
        assert np.array_equal(first.chances, later.chances)


def test_comparing_leaves_the_warning_filters_alone(compared):
    before = list(warnings.filters)
    models.compare_at(examples.hours(), 0, complexity=8)
    assert warnings.filters == before


def test_the_ruler_and_the_ranking():
    def trial(*odds):
        score = models.score(np.array([1, 0]), np.array(odds))
        return models.Trial(0, score, score, None)

    good, even = trial(math.log(9), -math.log(4)), trial(0, 0)
    assert good.held_out.log_likelihood == pytest.approx(math.log(0.9 * 0.8))
    assert even.held_out.cross_entropy == pytest.approx(math.log(2))
    trials = {"wrong": trial(math.inf, math.inf), "even": even, "good": good, "same": even}
    assert models.ranking(trials) == [["good"], ["even", "same"], ["wrong"]]


def test_the_map_shows_the_fitted_model_the_right_way_up(compared):
    fit = logistic.fit(compared.training.features, compared.training.labels)
    (left, _), (_, top) = examples.extents(examples.moons())
    corner = logistic.logits(fit.coefficients, [[left, top]])[0]
    assert math.log(compared.at(1)["logistic"].chances[0, 0]) == pytest.approx(corner, abs=0.15)


def test_a_large_table_is_fitted_whole():
    rng = np.random.default_rng(0)
    features = rng.normal(size=(4_200, 3))
    large = models.compare(
        examples.points(features, rng.logistic(size=4_200) < 3 * features[:, 0]), 0
    )
    assert len(large.training.labels) + len(large.held_out.labels) == 4_200
    assert all(trial.held_out.cross_entropy < 0.5 for trial in large.at(2).values())


def test_a_split_keeps_the_share_of_each_outcome():
    labels = np.repeat([0.0, 1.0], [80, 20])
    marked = holdout.held_out(labels, 0.2, seed=1)
    assert (marked.sum(), labels[marked].sum()) == (20, 4)
    assert (marked != holdout.held_out(labels, 0.2, seed=2)).any()
    with pytest.raises(InputError, match="too few to split"):
        holdout.held_out(np.array([0, 1, 0, 1]), 0.5, 0)


@pytest.mark.parametrize("example", [examples.hours, examples.challenger, examples.separable])
def test_contours_and_skyline_lie_on_the_hill(example):
    data = example()
    ground = landscape.survey(data, training.train(data.features, data.labels))
    for level, contour in zip(ground.levels, ground.contours, strict=True):
        assert [height(data, *point) for point in contour] == pytest.approx(
            [level] * len(contour), rel=1e-6
        )
    for w, highest in ground.skyline[::10]:
        assert highest == pytest.approx(-minimize_scalar(lambda b, w=w: -height(data, b, w)).fun)

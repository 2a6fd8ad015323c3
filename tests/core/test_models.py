import math

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from core import examples, holdout, landscape, logistic, loss, models, titanic, training
from core.errors import InputError


@pytest.fixture(scope="module")
def compared():
    return models.compare(examples.moons(), seed=0)


def height(data, b, w):
    logits = logistic.logits([b, w], data.features)
    return -loss.costs_from_logits(data.labels, logits).sum()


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


def test_both_measures_rank_alike_and_infinity_is_kept(compared):
    trials = compared.at(8)
    order = [kind for tied in models.ranking(trials) for kind in tied]
    assert order == sorted(trials, key=lambda kind: trials[kind].held_out.cross_entropy)
    assert trials["tree"].held_out.cross_entropy == math.inf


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

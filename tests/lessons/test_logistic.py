import numpy as np
import pytest
import statsmodels.api as sm

from core import examples, tables


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("logistic?step=5000", "ℓ = −8.0299, CE = 0.4015, with b = −4.0777 and w = 1.5046"),
        ("logistic?data=challenger&step=5000", "b = 15.043 and w = −0.23216"),
        ("logistic?data=challenger&step=5000", "p = 0.9996"),
        (
            "logistic?data=iris&step=5000",
            "b = −45.272 and w = 5.7545 for “Petal length (cm)”, 10.447",
        ),
        ("logistic?data=mistake&step=5000", "dragged w down from 1.5"),
        ("logistic?data=separable", "separable"),
        ("logistic?rate=30", "30 is too high"),
        ("logistic?rate=0.001", "Not there yet"),
        ("logistic?scene=by_hand&w=0&b=0", "p = 0.5"),
        ("logistic?scene=by_hand&w=0.338548&b=-0.065611", "smallest, 0.618"),
        ("logistic?scene=landscape&data=separable", "no top"),
    ],
    ids=lambda value: value[:50],
)
def test_what_it_says(tab, address, said):
    assert said in tab(address).result


@pytest.mark.parametrize("method", ["gradient", "newton"])
@pytest.mark.parametrize("data", ["hours", "challenger", "iris"])
def test_the_plotted_path_climbs_from_a_fair_coin_to_the_optimum(tab, data, method):
    page = tab(f"logistic?data={data}&method={method}")
    path, points = page.plotted("path"), examples.POINTS[data]()
    best = sm.Logit(points.labels, sm.add_constant(points.features)).fit(disp=0)
    assert path["loss"][0] == pytest.approx(np.log(2))
    assert np.diff(path["log"]).min() > -1e-9
    assert (path["log"][-1], path["w"][-1]) == pytest.approx((best.llf, best.params[1]), rel=1e-3)
    assert page.plotted("points")["x"].tolist() == points.features[:, 0].tolist()


def test_the_skyline_peaks_at_the_best_slope(tab):
    skyline = tab("logistic?scene=landscape").plotted("skyline")
    assert skyline["w"][skyline["log"].argmax()] == pytest.approx(1.5046, abs=0.1)
    assert skyline["log"].max() == pytest.approx(-8.0299, abs=0.01)


def test_other_data_rewinds_the_run(tab):
    assert tab("logistic?step=9").do(("data", "iris")).link == {"lang": "en", "data": "iris"}


def test_the_history_downloads_step_by_step(tab):
    history = tables.read(tab("logistic").do(("shell.download", "training")).saved, "run.csv")
    assert history.iloc[-1, 1:].tolist() == pytest.approx([-8.0299, 0.4015, -4.0777, 1.5046], 1e-3)

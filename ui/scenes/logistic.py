"""Maximum likelihood is minimum cross-entropy."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import streamlit as st

from core import examples, landscape, logistic, loss, training
from core.checks import exact
from core.examples import Points
from core.training import Run
from ui import controls, formats, live, stage, studies, work
from ui.charts import by_hand as by_hand_charts
from ui.charts import logistic as charts
from ui.charts.landscape import bowl, hill
from ui.formats import tex, tint
from ui.live import Slider
from ui.settings import OWN
from ui.stage import Chart, Download, scene
from ui.studies import Study
from ui.visit import Visit
from ui.words import Html, Words

_RATES = tuple(map(exact, (0.01, 0.1, 0.5, 2, 10, 30, 100)))
_TRAIL_POINTS = 70


@scene(logistic.predict, logistic.gradient_descent, logistic.gradient, logistic.newton)
def train(visit: Visit) -> list[Download]:
    say = visit.say
    study, run, step = _training_controls(visit)
    path, columns = _path(run), len(study.features)
    with stage.panels():
        if columns > 2:
            st.html(_coefficient_table(say, study, run, step))
        else:
            picture = charts.fitted_curve if columns == 1 else charts.boundary
            points = studies.drawn(study.points)
            stage.chart(
                visit, Chart(picture, {"path": path, "points": points}, studies.frame(study))
            )
        extremes = {
            "last_step": run.last_step,
            "count": len(study.points.labels),
            "worst_loss": run.cross_entropy.max(),
            "worst_log": run.log_likelihood.min(),
        }
        stage.chart(visit, Chart(charts.mirror, {"path": path}, extremes))
    stage.notes(*studies.remarks(visit, study))
    stage.result(_progress(visit, study, run, step), _remark(visit, study, run, step))
    header = [
        say("step_label"),
        say("log_axis"),
        say("loss_axis"),
        say("intercept"),
        *study.features,
    ]
    history = np.column_stack([run.log_likelihood, run.cross_entropy, run.coefficients])
    return [Download("training", header, lambda: [(n, *r) for n, r in enumerate(history.tolist())])]


@scene(loss.factors, loss.likelihood, loss.log_likelihood, loss.cross_entropy)
def by_hand(visit: Visit) -> None:
    data = examples.three_points()
    best, flat = _three_point_optima()
    with controls.row("controls-live"):
        live.sliders(visit, Slider("w"), Slider("b"))
        controls.button(visit, "flatten", **flat)
        controls.button(visit, "jump", **best)
    xs = data.features[:, 0].tolist()
    points = {
        "x": xs,
        "next": [*xs[1:], None],
        "label": data.labels,
        "index": list("₁₂₃"),
        "place": [1, 2, 3],
    }
    stage.charts(
        visit,
        Chart(by_hand_charts.ledger, {"points": points}),
        Chart(by_hand_charts.costs, {"points": points}),
        layout="mostly-left",
    )
    chances = logistic.predict([visit["b"], visit["w"]], data.features)
    value = formats.fixed(loss.cross_entropy(data.labels, chances))
    one, zero = tint("one", "p_i^{t_i}"), tint("zero", "(1-p_i)^{1-t_i}")
    logs = tint("one", r"t_i \log p_i") + " + " + tint("zero", r"(1-t_i) \log(1-p_i)")
    stage.formula(
        rf"\textstyle {tint('like', 'L')} = \prod_i {one} {zero}",
        rf"\textstyle {tint('loss', 'CE')} = -\frac1n \sum_i [{logs}] = {tint('loss', tex(value))}",
    )
    lowest = formats.fixed(logistic.fit(data.features, data.labels).cross_entropy)
    key = "is_coin" if visit["w"] == 0 else "at_best" if value == lowest else "result"
    stage.result(visit.say.html(key, loss=value, lowest=lowest, p=formats.short(chances[0])))


@scene(logistic.log_likelihood, logistic.gradient_descent, logistic.newton)
def landscape_(visit: Visit) -> None:
    say = visit.say
    study, run, _ = _training_controls(visit, first_feature_only=True)
    if len(set(study.points.features[:, 0])) == 1:
        return stage.result(say.html("constant", name=study.features[0]))
    ground = work.compute(visit, landscape.survey, study.points, run, private=study.own)
    count = len(study.points.labels)
    levels, places, _ = ground.contours.shape
    slopes, heights = ground.skyline.T
    data = {
        "path": _path(run),
        "skyline": {"w": slopes, "log": heights, "loss": loss.per_row(heights, count)},
        "contours": {
            "level": np.repeat(range(levels), places),
            "place": np.tile(range(places), levels),
            "b": ground.contours[..., 0].ravel(),
            "w": ground.contours[..., 1].ravel(),
        },
    }
    constants = {
        "last_step": run.last_step,
        "w_domain": ground.w_range,
        "b_domain": ground.b_range,
        "log_domain": ground.height_range,
        "loss_domain": sorted(loss.per_row(np.array(ground.height_range), count)),
    }
    stage.charts(visit, Chart(hill, data, constants), Chart(bowl, data, constants))
    stage.notes(*studies.remarks(visit, study, drawn=False))
    b, w = (formats.short(value, 4) for value in run.best.coefficients)
    return stage.result(
        say.html("no_summit" if run.best.separated else "summit", w=w, b=b, name=study.features[0]),
        say.html(
            f"walk_{run.ending}", steps=run.last_step, method=say(f"method_{visit['method']}")
        ),
    )


def _training_controls(visit: Visit, first_feature_only: bool = False) -> tuple[Study, Run, int]:
    say = visit.say
    with controls.row():
        study = studies.choose(visit, step=None)
        controls.segments(visit, "method", step=None)
        rate = _rate(visit)
        controls.select(
            visit,
            "rate",
            sorted({*_RATES, rate}),
            lambda rate: say("rate_option", rate=formats.typed(rate)),
            value=rate,
            disabled=visit["method"] == "newton",
            step=None,
        )
        fresh: dict[str, object] = {"method": None, "rate": None, "step": None}
        presets = {
            say("too_fast"): fresh | {"data": "hours", "rate": Fraction(30)},
            say("studies.separable.name"): fresh | {"data": "separable"},
            say("studies.mistake.name"): fresh | {"data": "mistake"},
        }
        controls.menu(visit, "break_it", presets)
    if first_feature_only and len(study.features) > 1:
        points = work.compute(visit, examples.first_feature, study.points, private=study.own)
        study = replace(study, points=points, features=study.features[:1])
    run = work.compute(visit, _run, study.points, visit["method"], rate, private=study.own)
    step = min(visit["step"], run.last_step)
    live.sliders(visit, Slider("step", end=run.last_step, value=step), player=True)
    return study, run, step


def _rate(visit: Visit) -> Fraction:
    """Small steps make a smooth film, but the iris hill is too flat on top for them to arrive."""
    return visit.get("rate", Fraction(2) if visit["data"] in ("iris", OWN) else Fraction(1, 2))


def _run(points: Points, method: str, rate: Fraction) -> Run:
    return training.train(points.features, points.labels, method, float(rate))


def _three_point_optima() -> tuple[dict[str, Fraction], dict[str, Fraction]]:
    """The sliders' values for the best curve, and for the best flat line."""
    data = examples.three_points()
    b, w = logistic.fit(data.features, data.labels).coefficients
    (level,) = logistic.fit(data.features[:, :0], data.labels).coefficients
    best = {"w": exact(round(w, 6)), "b": exact(round(b, 6))}
    return best, {"w": Fraction(0), "b": exact(round(level, 6))}


def _path(run: Run) -> dict[str, object]:
    steps = np.arange(run.last_step + 1)
    trail = np.geomspace(1, run.last_step, _TRAIL_POINTS).round()
    # A bouncing run needs every step; a smooth one only enough to look smooth.
    drawn = np.isin(steps, [0, *trail]) | (run.ending == "unstable") & (steps < 200)
    path = {"step": steps, "drawn": drawn, "log": run.log_likelihood, "loss": run.cross_entropy}
    return path | dict(zip("bwv", run.coefficients.T, strict=False))


def _coefficient_table(say: Words, study: Study, run: Run, step: int) -> Html:
    names = [say("intercept"), *study.features]
    best = ["–" if run.best.separated else formats.short(w, 5) for w in run.best.coefficients]
    rows = zip(names, (formats.short(w, 5) for w in run.coefficients[step]), best, strict=True)
    header = [say("coefficient"), say("at_step", step=step), say("at_optimum")]
    return stage.table(header, rows, css="coefficients")


def _progress(visit: Visit, study: Study, run: Run, step: int) -> Html:
    say = visit.say
    if run.ending != "optimum":
        return say.html(run.ending, rate=formats.typed(_rate(visit)), steps=run.last_step)
    values = {
        "step": step,
        "steps": run.last_step,
        "log": formats.fixed(run.log_likelihood[step], 4),
        "loss": formats.fixed(run.cross_entropy[step], 4),
    }
    if step < run.last_step:
        return say.html("under_way" if step else "at_start", **values)
    if len(study.features) > 2:
        return say.html("arrived", **values)
    b, *slopes = (formats.short(w, 5) for w in run.best.coefficients)
    each = (say("slope", w=w, name=name) for w, name in zip(slopes, study.features, strict=True))
    return say.html("arrived_at", b=b, slopes=say.listed(each), **values)


def _remark(visit: Visit, study: Study, run: Run, step: int) -> Html | None:
    """What is worth noticing about a built-in data set, once its run has got there."""
    if run.ending != "optimum" or step < run.last_step:
        return None
    if visit["data"] == "challenger":
        (chance,) = logistic.predict(run.best.coefficients, [examples.CHALLENGER_LAUNCH_DAY])
        return visit.say.html("launch_day", chance=formats.fixed(chance, 4))
    if visit["data"] == "mistake":
        logits = logistic.logits(run.best.coefficients, study.points.features)
        cost = loss.costs_from_logits(study.points.labels, logits)[-1]
        hours = examples.hours()
        before = logistic.fit(hours.features, hours.labels).coefficients[1]
        return visit.say.html(
            "one_mistake", cost=formats.fixed(cost, 2), before=formats.short(before)
        )
    return None

"""Training, played back. The steps come from `core.training`."""

from fractions import Fraction

import numpy as np
from markupsafe import Markup

from core import examples, logistic, loss
from core.datasets import Dataset
from core.examples import Points
from core.textbook import logistic as textbook
from core.training import Run
from lessons import piles, points
from lessons.logistic import drawn, heaps, runs, train_charts
from lessons.logistic.settings import Settings
from ui.course import Context, scene
from ui.view.controls import Drawer
from ui.view.gestures import Gesture
from ui.view.view import Chart, Download, View
from ui.words import formats, markup
from ui.words.catalogue import Words
from ui.words.formats import fixed, short

_SCRUB = Gesture[Settings]("history", drag={"step": "hand.x"})


@scene(
    textbook.predict,
    textbook.gradient,
    textbook.gradient_step,
    textbook.curvature,
    textbook.newton_jump,
)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, data = context.say, drawn.chosen(settings, context)
    tried, width = runs.attempt(settings, context, data), len(data.features)
    run, hint = tried.run, "hint_points" if drawn.can_be_changed(settings) else "hint_history"
    controls = runs.controls(settings, context, run, drawer(settings, say, data))
    notes = [*points.remarks(say, data), *how_drawn(settings, context, data)]
    if not run:
        panels: list[Chart | Markup] = (
            [curve(settings, context, data, run), markup.tag("div")] if width == 1 else []
        )
        return View(
            settings,
            say,
            controls=controls,
            hint=hint,
            panels=panels,
            notes=notes,
            result=[tried.remark],
        )
    step, path = min(settings.step, run.last_step), runs.path(run)
    fit: Chart | Markup
    if width == 1:
        fit = curve(settings, context, data, run)
    elif width == 2:
        shown = piles.columns(points.stacked(data, context), data.content)
        fit = Chart(train_charts.boundary, {"path": path, **shown}, points.constants(data))
    else:
        fit = _coefficient_table(say, data, run, step)
    extremes = {
        "last_step": run.last_step,
        "count": len(data.content.labels),
        "worst_loss": run.cross_entropy.max(),
        "worst_log": run.log_likelihood.min(),
    }
    arrived = run.ending == "optimum" and step == run.last_step
    return View(
        settings,
        say,
        controls=controls,
        hint=hint,
        panels=[fit, Chart(train_charts.mirror, {"path": path}, extremes, gestures=[_SCRUB])],
        notes=notes,
        result=[
            _progress(say, data, run, step, settings.learning_rate),
            tried.remark or (_remark(say, settings.data, run) if arrived else None),
        ],
        downloads=[_history(say, data, run)],
    )


def curve(settings: Settings, context: Context, data: Dataset[Points], run: Run | None) -> Chart:
    """The points of one feature, and the S-curve at the current step."""
    shown, fitted = {"path": runs.path(run)}, {"is_fitted": run is not None}
    if not drawn.can_be_changed(settings):
        stacked = points.stacked(data, context)
        shown["points"] = heaps.columns(stacked, data.content)
        build = (
            train_charts.fitted_to_bars if heaps.needs_bars(stacked) else train_charts.fitted_curve
        )
        return Chart(build, shown, points.constants(data) | fitted)
    return Chart(
        train_charts.fitted_curve,
        shown | drawn.columns(data.content),
        drawn.constants(data, drawn.example_of(settings)) | fitted,
        gestures=drawn.gestures(context.say, runs.refitting(settings)),
    )


def how_drawn(settings: Settings, context: Context, data: Dataset[Points]) -> list[Markup | None]:
    """What the picture of the points needs to have said."""
    say, width = context.say, len(data.features)
    if drawn.can_be_changed(settings):
        return [drawn.counting(say, data.content)]
    if width > 2:
        return []
    stacked = points.stacked(data, context)
    sampled = points.sampled(say, stacked, len(data.content.labels))
    if width == 2:
        return [sampled, say.html("boundary"), piles.remark(say, stacked)]
    return [sampled, say.html("bars_count") if heaps.needs_bars(stacked) else None]


def drawer(settings: Settings, say: Words, data: Dataset[Points]) -> Drawer[Settings] | None:
    can = drawn.can_be_changed(settings)
    return drawn.drawer(say, data.content, runs.refitting(settings)) if can else None


def _history(say: Words, data: Dataset[Points], run: Run) -> Download:
    header = [*map(say, ("step_label", "log_axis", "loss_axis", "intercept")), *data.features]
    steps = np.column_stack([run.log_likelihood, run.cross_entropy, run.coefficients])
    return Download("training", header, lambda: [(n, *row) for n, row in enumerate(steps.tolist())])


def _coefficient_table(say: Words, data: Dataset[Points], run: Run, step: int) -> Markup:
    names = [say("intercept"), *data.features]
    best = ["–" if run.best.separated else formats.short(w, 5) for w in run.best.coefficients]
    rows = zip(names, (formats.short(w, 5) for w in run.coefficients[step]), best, strict=True)
    header = [say("coefficient"), say("at_step", step=step), say("at_optimum")]
    return markup.table(header, rows, css="coefficients")


def _progress(say: Words, data: Dataset[Points], run: Run, step: int, rate: Fraction) -> Markup:
    top = fixed(run.best.log_likelihood, 4)
    if run.best.separated_in_part:
        return say.html("separated_in_part", top=top)
    if run.ending != "optimum":
        key = run.ending if run.falls_short or run.best.separated else "unsettled"
        facts = {"steps": run.last_step, "setbacks": run.setbacks, "top": top}
        return say.html(key, rate=formats.typed(rate), **facts)
    values = {
        "step": step,
        "steps": run.last_step,
        "log": formats.fixed(run.log_likelihood[step], 4),
        "loss": formats.fixed(run.cross_entropy[step], 4),
    }
    if step < run.last_step:
        return say.html("under_way" if step else "at_start", **values)
    if len(data.features) > 2:
        return say.html("arrived", **values)
    b, *slopes = (formats.short(w, 5) for w in run.best.coefficients)
    each = (say("slope", w=w, name=name) for w, name in zip(slopes, data.features, strict=True))
    return say.html("arrived_at", b=b, slopes=say.listed(each), **values)


def _remark(say: Words, data: str, run: Run) -> Markup | None:
    """What is worth noticing about a built-in data set, once its run has arrived."""
    if data == "challenger":
        (chance,) = logistic.predict(run.best.coefficients, [examples.CHALLENGER_LAUNCH_DAY])
        day = examples.CHALLENGER_LAUNCH_DAY
        return say.html(
            "launch_day", day=day, celsius=fixed(examples.celsius(day), 1), chance=fixed(chance, 4)
        )
    if data == "mistake":
        hours, more = examples.hours(), examples.confident_mistake()
        logits = logistic.logits(run.best.coefficients, more.features)
        cost = loss.costs_from_logits(more.labels, logits)[-1]
        before = logistic.fit(hours.features, hours.labels).coefficients[1]
        return say.html("one_mistake", cost=fixed(cost, 2), before=short(before))
    return None

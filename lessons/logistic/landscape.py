"""The hill and the bowl, as one map to walk on. Its shape comes from `core.landscape`."""

from dataclasses import replace

import numpy as np

from core import drawing, landscape, loss
from core.checks import Floats, exact
from core.datasets import Dataset
from core.examples import Points
from core.landscape import Landscape
from core.textbook import logistic as textbook
from core.training import Run
from lessons import points
from lessons.logistic import drawn, landscape_charts, runs, train, train_charts
from lessons.logistic.settings import Settings
from ui.charts import expressions as ex
from ui.course import Context, scene
from ui.view.controls import Control, Drawer, NumberField, Segments
from ui.view.gestures import Gesture
from ui.view.view import Chart, Columns, View
from ui.words.formats import fixed, short
from ui.words.markup import tag

_OUTER_RINGS = 4
_WALKED = {
    train_charts.fitted_curve: landscape_charts.curve,
    train_charts.fitted_to_bars: landscape_charts.curve_to_bars,
}
_DROP = {
    f"start_{name}": ex.nearest(
        f"clamp(hand.{axis}, {name}_reach[0], {name}_reach[1])", f"{name}_grain"
    )
    for name, axis in ("wx", "by")
} | {"step": "0"}


@scene(textbook.log_likelihood, textbook.gradient_step)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, whole = context.say, drawn.chosen(settings, context)
    data = points.first_feature(whole)
    notes = [
        *points.remarks(say, whole, only_first=True),
        *train.how_drawn(settings, context, data),
    ]
    tried, name = runs.attempt(settings, context, data), data.features[0]
    if not tried.run or drawing.is_constant(data.content):
        return View(
            settings,
            say,
            controls=runs.controls(settings, context, tried.run, train.drawer(settings, say, data)),
            hint="hint_start",
            panels=[tag("div"), train.curve(settings, context, data, tried.run)],
            layout="wide-left",
            notes=notes,
            result=[tried.remark or say.html("constant", name=name)],
        )
    ground, (b, w), run = walk(settings, context, data, tried.run)
    start = {"from_b": b, "from_w": w}
    fields: list[Control[Settings]] = [
        NumberField(key, value=exact(round(value, 12)), step=0.1, also=runs.from_the_start)
        for key, value in (("start_w", w), ("start_b", b))
    ]
    drawer = train.drawer(settings, say, data)
    chooser, player = runs.controls(
        settings,
        context,
        run,
        Drawer("edit_start", [*fields, *(drawer.controls if drawer else ())]),
    )
    curve = train.curve(settings, context, data, run)
    curve = replace(curve, build=_WALKED[curve.build], constants={**curve.constants, **start})
    shapes, extents = _map(ground, run, len(data.content.labels))
    gestures = [
        Gesture[Settings]("ground", drag=_DROP, along="xy", plays=True),
        Gesture[Settings](
            "start",
            drag=_DROP,
            along="xy",
            plays=True,
            label=ex.quoted(say("start_name")),
            keys=say("start_keys"),
        ),
    ]
    best = dict(zip("bw", (short(value, 4) for value in run.best.coefficients), strict=True))
    ending = _ending(settings, run)
    return View(
        settings,
        say,
        controls=[chooser, [*player, Segments("terrain")]],
        hint="hint_start",
        live={"start_w": w, "start_b": b},
        panels=[
            Chart(
                landscape_charts.terrain,
                {**curve.data, **shapes},
                extents | start,
                gestures=gestures,
                eased={"bowl": float(settings.terrain == "bowl")},
            ),
            curve,
        ],
        layout="wide-left",
        notes=notes,
        result=[
            say.html(_summit(run), name=name, top=fixed(run.best.log_likelihood, 4), **best),
            say.html(
                f"walk_{ending}", steps=run.last_step, method=say(f"method_{settings.method}")
            ),
        ],
    )


def _summit(run: Run) -> str:
    if run.best.separated_in_part:
        return "no_summit_in_part"
    return "no_summit" if run.best.separated else "summit"


def walk(
    settings: Settings, context: Context, data: Dataset[Points], usual: Run
) -> tuple[Landscape, tuple[float, float], Run]:
    """The map, the start on it as (b, w), and the run from there."""
    # The map is made for the usual start, so that it keeps still when another is chosen.
    ground = context.memory.compute(landscape.survey, data, usual, _OUTER_RINGS)
    start = ground.nearest(float(settings.start_b), float(settings.start_w))
    return ground, start, runs.chosen(settings, context, data, start) if any(start) else usual


def _ending(settings: Settings, run: Run) -> str:
    if run.falls_short:
        return "stalled" if settings.method == "newton" else run.ending
    return run.ending if run.ending in ("optimum", "separated") else "unsettled"


def _map(ground: Landscape, run: Run, count: int) -> tuple[dict[str, Columns], dict[str, object]]:
    # The lowest ring is drawn first, and the higher ones on it.
    rings, levels = ground.contours[::-1], ground.levels[::-1]
    slopes, heights = ground.skyline.T
    falls = bool(np.corrcoef(rings[_OUTER_RINGS].T)[0, 1] < 0)
    named = levels[:_OUTER_RINGS]
    signs = np.array([_signpost(ground, ring, falls) for ring in rings[:_OUTER_RINGS]])
    shapes: dict[str, Columns] = {
        "skyline": {"w": slopes, "log": heights},
        "contours": {
            "level": np.repeat(range(len(rings)), rings.shape[1]),
            "place": np.tile(range(rings.shape[1]), len(rings)),
            "b": rings[..., 0].ravel(),
            "w": rings[..., 1].ravel(),
        },
        "signs": {
            "b": signs[:, 0],
            "w": signs[:, 1],
            "log": named,
            "loss": loss.per_row(named, count),
        },
    }
    found: dict[str, object] = {
        "log_domain": ground.height_range,
        "summit": None if run.best.separated else run.best.coefficients.tolist(),
        "count": count,
        "falls": falls,
    }
    for name, (low, high) in ("w", ground.w_range), ("b", ground.b_range):
        grain = drawing.grain((low, high))
        reach = low + grain, high - grain
        found |= {f"{name}_domain": (low, high), f"{name}_grain": grain, f"{name}_reach": reach}
    return shapes, found


def _signpost(ground: Landscape, ring: Floats, falls: bool) -> Floats:
    """Where a ring's lower flank meets the diagonal that runs across the ridge."""
    flank = ring[len(ring) // 2 : -1]
    low, high = np.transpose([ground.b_range, ground.w_range])
    up, across = ((flank - low) / (high - low)).T
    return np.asarray(flank[np.abs(up - (across if falls else 1 - across)).argmin()])

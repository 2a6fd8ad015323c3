"""The hill and the bowl. Their shapes come from `core.landscape`."""

from dataclasses import replace

import numpy as np

from core import examples, landscape, loss
from core.datasets import digest
from core.textbook import logistic as textbook
from core.training import Run
from lessons import points
from lessons.logistic import runs
from lessons.logistic.runs import NOW
from lessons.logistic.settings import Settings
from ui.charts import expressions as ex
from ui.charts.expressions import expr
from ui.charts.marks import Layer, Pixels, dot, label, line, mark, readout, rows
from ui.charts.palette import INK, LOG, LOSS, MUTED
from ui.charts.plots import Axis, axes, stacked
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.view import Chart, Columns, View
from ui.words.formats import short


@scene(textbook.log_likelihood, textbook.gradient_step)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, data = context.say, points.chosen(settings.data, context)
    if len(data.features) > 1:
        first = examples.first_feature(data.content)
        data = replace(data, content=first, digest=digest(data.digest, "first feature"))
    run, name = runs.chosen(settings, context, data), data.features[0]
    controls = runs.controls(settings, context, run)
    if np.ptp(data.content.features) == 0:
        return View(settings, say, controls=controls, result=[say.html("constant", name=name)])
    ground = context.memory.compute(landscape.survey, data, run)
    shapes, extents = _map(ground, run, len(data.content.labels))
    b, w = (short(value, 4) for value in run.best.coefficients)
    method = say(f"method_{settings.method}")
    return View(
        settings,
        say,
        controls=controls,
        panels=[Chart(_hill, shapes, extents), Chart(_bowl, shapes, extents)],
        notes=points.remarks(say, data, drawn=False),
        result=[
            say.html("no_summit" if run.best.separated else "summit", w=w, b=b, name=name),
            say.html(f"walk_{run.ending}", steps=run.last_step, method=method),
        ],
    )


def _map(
    ground: landscape.Landscape, run: Run, count: int
) -> tuple[dict[str, Columns], dict[str, object]]:
    levels, places, _ = ground.contours.shape
    slopes, heights = ground.skyline.T
    shapes: dict[str, Columns] = {
        "path": runs.path(run),
        "skyline": {"w": slopes, "log": heights, "loss": loss.per_row(heights, count)},
        "contours": {
            "level": np.repeat(range(levels), places),
            "place": np.tile(range(places), levels),
            "b": ground.contours[..., 0].ravel(),
            "w": ground.contours[..., 1].ravel(),
        },
    }
    return shapes, {
        "w_domain": ground.w_range,
        "b_domain": ground.b_range,
        "log_domain": ground.height_range,
        "loss_domain": sorted(loss.per_row(np.array(ground.height_range), count)),
    }


def _terrain(look: Look, field: str, colour: str, name: str, description: str) -> Spec:
    """The surface from the side, and under it from above, on the same w axis."""
    w = Axis(look.text("w_axis"), "w_domain", 5)
    top_half = {"range": [expr("0.46 * height"), 0]}
    side = Axis(
        name,
        f"{field}_domain",
        3,
        "format(datum.value, abs(datum.value) < 1000 ? '~r' : '~s')",
        colour,
        scale=top_half,
    )
    above = Axis("'b'", "b_domain", 3, scale={"range": [expr("height"), expr("0.54 * height")]})
    trail = rows("path", where="datum.drawn")
    walked = rows(trail, where="datum.step <= now.step")

    def inside(value: str, domain: str) -> str:
        return f"clamp({value}, {domain}[0], {domain}[1])"

    def walk(y: str, domain: str) -> list[Layer]:
        def at(row: str) -> tuple[str, str]:
            return inside(f"{row}.w", "w_domain"), inside(f"{row}.{y}", domain)

        return [
            line(trail, *at("datum"), MUTED, order="datum.step", strokeWidth=1, strokeDash=[2, 3]),
            line(walked, *at("datum"), INK, order="datum.step", strokeWidth="em / 7"),
            dot(*at("now"), INK),
        ]

    height = inside(f"datum.{field}", f"{field}_domain")
    base = f"{field}_domain[{0 if field == 'log' else 1}]"
    ring = inside("datum.w", "w_domain"), inside("datum.b", "b_domain")
    return spec(
        look,
        description,
        stacked(
            [
                axes(w, side),
                mark(
                    "area",
                    rows("skyline"),
                    x="datum.w",
                    y=height,
                    y2=base,
                    fill=colour,
                    opacity=0.18,
                ),
                line(
                    rows("skyline", where=f"inrange(datum.{field}, {field}_domain)"),
                    "datum.w",
                    height,
                    colour,
                ),
                *walk(field, f"{field}_domain"),
                label(
                    look.text("from_side"),
                    Pixels("width"),
                    Pixels("-0.9 * em"),
                    MUTED,
                    None,
                    "right",
                ),
                readout(
                    look.text(f"{field}_short_readout", value=ex.fixed(f"now.{field}")), colour
                ),
            ],
            [
                axes(w, above),
                line(
                    rows("contours"),
                    *ring,
                    colour,
                    detail="datum.level",
                    order="datum.place",
                    fill=colour,
                    fillOpacity=0.09,
                    strokeWidth=0.6,
                ),
                *walk("b", "b_domain"),
                label(
                    look.text("from_above"),
                    Pixels("width"),
                    Pixels("0.52 * height"),
                    MUTED,
                    None,
                    "right",
                ),
            ],
        ),
        define=NOW,
    )


@cached
def _hill(look: Look) -> Spec:
    return _terrain(look, "log", LOG, "'ℓ'", "hill_alt")


@cached
def _bowl(look: Look) -> Spec:
    return _terrain(look, "loss", LOSS, look.text("loss_short"), "bowl_alt")

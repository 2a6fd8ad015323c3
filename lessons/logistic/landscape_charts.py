"""The map of ℓ over (w, b), and the curve that one place on it stands for."""

from lessons.logistic import curves, train_charts
from lessons.logistic.runs import NOW
from ui.charts import expressions as ex
from ui.charts.handles import awaited, knob, surface, touchable
from ui.charts.marks import Layer, Pixels, dot, haloed, label, line, mark, readout, rows
from ui.charts.palette import FAINT, INK, LOG, LOSS, MUTED, PAPER
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec

# Until Python has walked from a new start, there is only the start.
_NOW = {
    "moved": "start_w != from_w || start_b != from_b",
    "now": f"moved ? {{step: 0, w: start_w, b: start_b}} : {NOW}",
}


@cached
def curve(look: Look) -> Spec:
    return train_charts.curve(look, _NOW)


@cached
def curve_to_bars(look: Look) -> Spec:
    return train_charts.curve(look, _NOW, has_bars=True)


def _on_the_map(row: str) -> tuple[str, str]:
    return f"clamp({row}.w, w_domain[0], w_domain[1])", f"clamp({row}.b, b_domain[0], b_domain[1])"


def _tint(percent: str) -> str:
    return f"'color-mix(in srgb, ' + colour + ' ' + ({percent}) + '%, var(--paper))'"


def _from_the_side(look: Look) -> list[Layer]:
    """The ground's outline, in a corner that the ridge leaves free. It turns over into the bowl."""
    left, wide, top, tall = (
        "(falls ? width - 8.5 * em : 0.5 * em)",
        "8 * em",
        "1.9 * em",
        "2.6 * em",
    )
    rise = "clamp((datum.log - log_domain[0]) / span(log_domain), 0, 1)"
    x = Pixels(f"{left} + {wide} * (0.06 + 0.88 * (datum.w - w_domain[0]) / span(w_domain))")
    y = Pixels(f"{top} + {tall} * lerp([1 - {rise}, {rise}], bowl)")
    box = {
        "x": Pixels(left),
        "x2": Pixels(f"{left} + {wide}"),
        "y": Pixels("0.5 * em"),
        "y2": Pixels("5 * em"),
    }
    return [
        mark("rect", **box, fill=PAPER, stroke=FAINT, cornerRadius=6),
        label(look.text("from_side"), Pixels(f"{left} + {wide} / 2"), Pixels("1.3 * em"), MUTED),
        line(rows("skyline"), x, y, "colour", order="datum.w"),
    ]


@cached
def terrain(look: Look) -> Spec:
    trail = rows("path", where="datum.drawn && !moved")
    walked = rows(trail, where="datum.step <= now.step")
    cost = f"datum.times * ({curves.cost('start_b', 'start_w')})"
    at_start = rows("points", times="datum.n || 1", cost=cost).transform_aggregate(
        total="sum(cost)", n="sum(times)"
    )
    # Of a large table the browser has only a sample, so it waits for Python's sum.
    at_start = rows(at_start, log="!moved ? now.log : datum.n == count ? -datum.total : null")
    hill, bowl = (
        look.text(key, value=f"datum.log == null ? '…' : {ex.fixed(value)}")
        for key, value in (("hill_readout", "datum.log"), ("bowl_readout", "(-datum.log / count)"))
    )
    top = rows(where="summit")
    inside = "inrange(scale('x', datum.w), [2 * em, width - 2 * em])"
    inside += " && inrange(scale('y', datum.b), [em, height - em])"
    ground = [
        mark(
            "rect",
            x=Pixels("0"),
            x2=Pixels("width"),
            y=Pixels("0"),
            y2=Pixels("height"),
            fill=_tint("3"),
        ),
        line(
            rows("contours"),
            "datum.w",
            "datum.b",
            _tint("28 + 4 * datum.level"),
            detail="datum.level",
            order="datum.place",
            fill=_tint("5 + 2 * datum.level + 0.3 * datum.level * datum.level"),
            strokeWidth=1,
            clip=True,
        ),
        haloed(
            "bowl > 0.5 ? format(datum.loss, '.2~r') : format(datum.log, ',.3~r')",
            "datum.w",
            "datum.b",
            "colour",
            rows("signs", where=f"datum.index % 2 && {inside}"),
        ),
        *_from_the_side(look),
        dot(
            "summit[1]",
            "summit[0]",
            PAPER,
            top,
            shape="bowl > 0.5 ? 'triangle-down' : 'triangle-up'",
            stroke=INK,
        ),
        line(
            trail, *_on_the_map("datum"), INK, order="datum.step", strokeWidth=1, strokeDash=[2, 3]
        ),
        line(walked, *_on_the_map("datum"), INK, order="datum.step", strokeWidth="em / 7"),
        readout(f"bowl > 0.5 ? {bowl} : {hill}", "colour", source=at_start),
    ]
    return spec(
        look,
        "terrain_alt",
        axes(Axis(look.text("w_label"), "w_domain", 5), Axis(look.text("b_label"), "b_domain", 5)),
        awaited("ground", *ground),
        surface("ground"),
        touchable("start", knob("start_w", "start_b")),
        dot(*_on_the_map("now"), INK, size="0.6 * em * em"),
        define=_NOW | {"colour": f"bowl > 0.5 ? {LOSS} : {LOG}"},
    )

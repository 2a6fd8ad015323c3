"""The hill and the bowl. Their shapes come from `core.landscape`."""

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.expressions import expr
from ui.charts.kit import Look, Spec, cached
from ui.charts.logistic import NOW
from ui.charts.marks import Layer, Pixels, dot, label, line, mark, readout, rows
from ui.charts.palette import INK, LOG, LOSS, MUTED
from ui.charts.plots import Axis, axes, stacked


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
    return kit.spec(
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
        live=["step"],
        define=NOW,
    )


@cached
def hill(look: Look) -> Spec:
    return _terrain(look, "log", LOG, "'ℓ'", "hill_alt")


@cached
def bowl(look: Look) -> Spec:
    return _terrain(look, "loss", LOSS, look.text("loss_short"), "bowl_alt")

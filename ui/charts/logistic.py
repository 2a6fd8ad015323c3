"""Training, played back. The steps come from `core.training`; only σ is worked out here."""

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.kit import (
    BY_LABEL,
    DASHED,
    FAINT,
    INK,
    LOG,
    LOSS,
    MUTED,
    ONE,
    SHAPE_BY_LABEL,
    ZERO,
    Axis,
    Layer,
    Look,
    Pixels,
    Spec,
    axes,
    cached,
    dot,
    expr,
    label,
    line,
    mark,
    readout,
    rows,
    rule,
)

_NOW = {"now": "data('path')[clamp(round(step), 0, length(data('path')) - 1)]"}
_X = Axis("x_title", "x_domain", 5)


def sigmoid(z: str) -> str:
    return f"1 / (1 + exp(-({z})))"


def _equation(*terms: tuple[str, str]) -> str:
    def number(value: str) -> str:
        return f"format({value}, '.4~g')"

    signed = (f"({w} < 0 ? ' − ' : ' + ') + {number(f'abs({w})')} + ' {x}'" for w, x in terms)
    return f"'p = σ(' + {number('now.b')} + {' + '.join(signed)} + ')'"


def _points(y: str) -> Layer:
    return dot(
        "datum.x",
        y,
        BY_LABEL,
        rows("points"),
        shape=SHAPE_BY_LABEL,
        size="0.7 * em * em",
        strokeWidth=1,
    )


@cached
def fitted_curve(look: Look) -> Spec:
    grid = rows(61, x="lerp(x_domain, datum.i / 60)")
    # Identical points pile up towards the middle, so that each can be counted.
    piled = rows("points").transform_window(nth="row_number()", groupby=["x", "label"])
    lift = "min(datum.nth - 1, 4) * 0.7 * em / height"
    chance = Axis(look.text("chance_axis"), "[-0.14, 1.14]", [0, 0.5, 1], grid=True)
    return kit.spec(
        look,
        "curve_alt",
        axes(_X, chance),
        kit.keep("path"),
        dot(
            "datum.x",
            f"datum.label ? 1 - {lift} : {lift}",
            BY_LABEL,
            piled,
            shape=SHAPE_BY_LABEL,
            size="0.75 * em * em",
        ),
        label("'1 = ' + one_name", Pixels("0"), "1.09", ONE, None, "left", fontWeight=700, dx=6),
        label("'0 = ' + zero_name", Pixels("0"), "-0.08", ZERO, None, "left", fontWeight=700, dx=6),
        line(grid, "datum.x", sigmoid("now.b + now.w * datum.x"), INK),
        readout(_equation(("now.w", "x"))),
        live=["step"],
        define=_NOW,
    )


@cached
def boundary(look: Look) -> Spec:
    """Lines of equal p are straight, so each shade is one very thick line beside the boundary."""
    geometry = {
        "across": "now.w * span(x_domain) / width",  # the logit's change per pixel
        "down": "-now.v * span(y_domain) / height",
        "steep": "max(hypot(across, down), 1e-12)",
        "centre": "now.b + now.w * lerp(x_domain, 0.5) + now.v * lerp(y_domain, 0.5)",
        "reach": "hypot(width, height) / 2",
    }

    def parallel(offset: str) -> dict[str, Pixels]:
        x, y = f"width / 2 + {offset} * across / steep", f"height / 2 + {offset} * down / steep"
        along_x, along_y = "reach * down / steep", "reach * across / steep"
        ends = f"{x} - {along_x}", f"{x} + {along_x}", f"{y} + {along_y}", f"{y} - {along_y}"
        return dict(zip(("x", "x2", "y", "y2"), map(Pixels, ends), strict=True))

    # p = 0.5 and p = 0.9, on the side of each outcome.
    shades = rows(4, label="datum.i % 2", side="datum.label ? 1 : -1", z="datum.i < 2 ? 0 : log(9)")
    shades = rows(shades, edge="clamp((datum.side * datum.z - centre) / steep, -reach, reach)")
    return kit.spec(
        look,
        "boundary_alt",
        axes(_X, Axis("y_title", "y_domain")),
        kit.keep("path"),
        rule(
            BY_LABEL,
            shades,
            **parallel("(datum.edge + datum.side * reach)"),
            strokeWidth="2 * reach",
            opacity=0.11,
            clip=True,
        ),
        _points("datum.y"),
        rule(
            INK,
            None,
            **parallel("clamp(-centre / steep, -2 * reach, 2 * reach)"),
            strokeWidth="em / 4.5",
            clip=True,
        ),
        *kit.haloed(
            "'● ' + one_name", Pixels("6"), Pixels("0.9 * em"), ONE, None, "left", fontWeight=700
        ),
        *kit.haloed(
            "'■ ' + zero_name", Pixels("6"), Pixels("2.2 * em"), ZERO, None, "left", fontWeight=700
        ),
        *kit.haloed(
            look.text("boundary"), Pixels("width - 6"), Pixels("height - em"), INK, None, "right"
        ),
        readout(_equation(("now.w", "x₁"), ("now.v", "x₂"))),
        live=["step"],
        define=_NOW | geometry,
    )


@cached
def mirror(look: Look) -> Spec:
    """Cross-entropy above the zero line and ℓ below it, each on its own axis."""
    trail = rows("path", where="datum.drawn")
    steps = Axis(
        look.text("step_axis"),
        "[0, last_step]",
        "slice([0, 1, 10, 100, 1000], 0, 2 + floor(log(last_step) / LN10 + 1e-9))",
        scale={"type": "symlog"},
    )

    def half(field: str, colour: str, y: Axis, text: str, edge: str) -> list[Layer]:
        return [
            axes(steps, y),
            line(trail, "datum.step", f"datum.{field}", FAINT),
            line(
                rows(trail, where="datum.step <= now.step"), "datum.step", f"datum.{field}", colour
            ),
            dot("now.step", f"now.{field}", colour),
            *kit.haloed(
                text, Pixels("0.5 * em"), Pixels(edge), colour, None, "left", fontWeight=700
            ),
        ]

    upper = Axis(
        look.text("loss_short"),
        "[0, worst_loss * 1.08]",
        3,
        colour=LOSS,
        scale={"range": [expr("height / 2"), 0]},
    )
    lower = Axis(
        "'ℓ'",
        "[worst_log * 1.08, 0]",
        3,
        "datum.value ? format(datum.value, '~s') : ''",
        LOG,
        scale={"range": [expr("height"), expr("height / 2")]},
    )
    loss, height = ex.fixed("now.loss"), ex.fixed("now.log")
    identity = ex.fill(
        "CE = −ℓ/n = @sum / @n = @loss", sum=ex.fixed("-now.log"), n="format(count, ',')", loss=loss
    )
    return kit.spec(
        look,
        "mirror_alt",
        kit.stacked(
            [
                rule(MUTED, x=Pixels("0"), x2=Pixels("width"), y=Pixels("height / 2")),
                rule(
                    MUTED,
                    x="min(step, last_step)",
                    y=Pixels("0"),
                    y2=Pixels("height"),
                    strokeDash=DASHED,
                    strokeWidth=1,
                ),
                *half(
                    "loss", LOSS, upper, look.text("loss_readout", value=loss), "height / 2 - em"
                ),
                readout(identity),
            ],
            half("log", LOG, lower, look.text("log_readout", value=height), "height / 2 + em"),
        ),
        live=["step"],
        define=_NOW,
    )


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
        kit.stacked(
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
        define=_NOW,
    )


@cached
def hill(look: Look) -> Spec:
    return _terrain(look, "log", LOG, "'ℓ'", "hill_alt")


@cached
def bowl(look: Look) -> Spec:
    return _terrain(look, "loss", LOSS, look.text("loss_short"), "bowl_alt")

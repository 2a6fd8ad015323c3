"""A live class's tosses: of their own coins, and of the room's hidden one."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from classroom.board import Kind
from classroom.crowd import Crowd
from core import coin
from lessons.coin import tosses
from lessons.coin.more_data import relative_axes, relative_curves, true_bias
from lessons.coin.plots import SMOOTH, WASH
from lessons.coin.settings import REMEMBERED_TOSSES, Settings
from ui.charts.marks import line, mark, readout, rows
from ui.charts.palette import LIKE, MUTED
from ui.charts.plots import Axis, histogram
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Activity, Context, Pooled
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words
from ui.words.formats import short


def _own_coins(settings: Settings, _context: Context, crowd: Crowd) -> Pooled[Settings]:
    order = "".join(map("".join, crowd.given().values()))
    heads, tails = coin.counts(order)
    pooled = replace(settings, tosses=order[:REMEMBERED_TOSSES], heads=heads, tails=tails)
    return Pooled(pooled, linked=pooled)


def _hidden_coin(settings: Settings, context: Context, crowd: Crowd) -> Pooled[Settings]:
    say, given = context.say.within("more_data.together"), crowd.given()
    each = [coin.counts(crowd.tosses_of(student, len(made))) for student, made in given.items()]
    heads, tails = (sum(counts[side] for counts in each) for side in (0, 1))
    curves = [(*counts, students) for counts, students in sorted(Counter(each).items())]
    tenths = Counter(int(10 * coin.mle(*counts) + Fraction(1, 2)) for counts in each)
    bins = [(n / 10 - 0.05, n / 10 + 0.05, tenths[n]) for n in range(11)]
    known = {"bias": crowd.bias if crowd.task.stage else None}
    view = View(
        settings,
        say,
        panels=[
            Chart(
                _curves,
                {
                    "stages": columns(
                        "heads tails students", [*curves, (heads, tails, 0)] if each else []
                    )
                },
                known | {"tossed": heads + tails},
            ),
            Chart(_estimates, {"bins": columns("low high count", bins)}, known),
        ],
        layout="wide-left",
        formula=[f"L(p) = {tosses.powers(heads, tails)}"],
        result=_verdict(say, each, heads, tails, known["bias"]),
    )
    return Pooled(settings, view=view, for_notebook={"students": sorted(each)})


def _verdict(
    say: Words, each: list[tuple[int, int]], heads: int, tails: int, bias: float | None
) -> list[Markup | None]:
    revealed = None if bias is None else say.html("bias", bias=bias)
    if not each:
        return [say.html("nobody"), revealed]
    estimates = [coin.mle(*counts) for counts in each]
    low, high = min(estimates), max(estimates)
    return [
        say.html("result", students=len(each), n=heads + tails, best=short(coin.mle(heads, tails))),
        say.html("spread", low=short(low), high=short(high)) if low < high else None,
        revealed,
    ]


@cached
def _curves(look: Look) -> Spec:
    """Students with the same counts share a curve. The class's own has no `students`."""
    grid = relative_curves()
    theirs, ours = rows(grid, where="datum.students"), rows(grid, where="!datum.students")
    along = {"x": "datum.q", "y": "datum.height", "interpolate": SMOOTH}
    return spec(
        look,
        "curves_alt",
        relative_axes(look),
        mark(
            "line",
            theirs,
            **along,
            stroke=MUTED,
            strokeWidth=1.2,
            opacity=0.6,
            detail="datum.place",
        ),
        mark("area", ours, **along, y2="0", fill=WASH),
        line(ours, "datum.q", "datum.height", LIKE, interpolate=SMOOTH),
        *true_bias(look),
        readout(look.text("readout", n="format(tossed, ',')"), LIKE),
    )


@cached
def _estimates(look: Look) -> Spec:
    x = Axis(look.text("estimate_axis"), "[-0.05, 1.05]", [0, 0.5, 1])
    return spec(
        look,
        "estimates_alt",
        *histogram("bins", x, look.text("hall.students_axis"), MUTED),
        *true_bias(look),
    )


ACTIVITIES = (
    Activity(Kind.TOSSES, ("curve", "logs", "slope"), _own_coins, ("tosses", "heads", "tails")),
    Activity(Kind.HIDDEN, ("more_data",), _hidden_coin),
)

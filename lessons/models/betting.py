"""A live class bets on a hidden coin, and is scored by cross-entropy."""

import math
from collections import Counter

from markupsafe import Markup

from classroom import limits
from classroom.board import Kind
from classroom.crowd import Crowd
from core import information
from lessons.models.settings import Settings
from ui.charts import expressions as ex
from ui.charts.marks import Layer, Pixels, dot, haloed, line, readout, rows, rule
from ui.charts.palette import DASHED, INK, LOSS, MUTED
from ui.charts.plots import Axis, axes, histogram
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Activity, Context, Pooled
from ui.view.view import Chart, View, columns
from ui.words.catalogue import Words
from ui.words.formats import fixed, short, tint

_DEAREST = 5  # above −log 0.01, which is the most that a bet can cost
_BIN = 0.25
_LOG = r"\log"


def _bets(settings: Settings, context: Context, crowd: Crowd) -> Pooled[Settings]:
    say, tossed = context.say.within("entropy.betting"), crowd.tossed
    scores = list(crowd.scores().values())
    last = Counter(float(bet) for (bet,) in crowd.given(len(tossed) - 1).values())
    counted = Counter(int(score / _BIN) for score in scores)
    bins = [(n * _BIN, (n + 1) * _BIN, counted[n]) for n in range(int(_DEAREST / _BIN))]
    faces = " ".join(say(f"phone.{'head' if toss == 'H' else 'tail'}") for toss in tossed)
    view = View(
        settings,
        say,
        panels=[
            Chart(
                _costs,
                {"bets": columns("q count", sorted(last.items()))},
                {"face": tossed[-1:], "faces": faces, "most": max(last.values(), default=1)},
            ),
            Chart(_scores, {"bins": columns("low high count", bins)}),
        ],
        formula=[
            rf"\text{{{say('heads')}: }} {tint('loss', '-' + _LOG + ' q')}",
            rf"\text{{{say('tails')}: }} {tint('loss', '-' + _LOG + '(1-q)')}",
        ],
        result=_verdict(say, crowd, scores),
    )
    bets = ([(int(heads), float(bet)) for heads, bet in made] for made in crowd.bets().values())
    # Sorted, so that their order names nobody.
    return Pooled(settings, view=view, for_notebook={"bets": sorted(bets)})


def _verdict(say: Words, crowd: Crowd, scores: list[float]) -> list[Markup | None]:
    said = say.html("nobody" if crowd.tossed else "opening")
    if scores:
        figures = {"mean": sum(scores) / len(scores), "low": min(scores), "high": max(scores)}
        shown = {name: fixed(value) for name, value in figures.items()}
        said = say.html("result", n=len(crowd.tossed), **shown)
    if len(crowd.tossed) < limits.BETS:
        return [said]
    floor = information.entropy([crowd.bias, 1 - crowd.bias])
    return [said, say.html("bias", bias=short(crowd.bias), floor=fixed(floor))]


@cached
def _costs(look: Look) -> Spec:
    """What each bet on the last toss cost. Before the first, both curves are in the running."""
    grid = rows(99, q="(datum.i + 1) / 100")
    cost = "-log(face == 'H' ? datum.q : 1 - datum.q)"
    inward = "datum.q < 0.05 ? 'left' : datum.q > 0.95 ? 'right' : 'center'"
    reach = "(0.5 + 1.3 * sqrt(datum.count / most)) * em"

    def curve(face: str, height: str) -> Layer:
        faded = f"!face || face == '{face}' ? 1 : 0.15"
        return line(grid, "datum.q", height, LOSS, opacity=faded)

    return spec(
        look,
        "costs_alt",
        axes(
            Axis(look.text("bet_axis"), "[-0.03, 1.03]", [0, 0.5, 1]),
            Axis(look.text("cost_axis"), f"[0, {_DEAREST + 0.6}]", 5, colour=LOSS),
        ),
        curve("H", "-log(datum.q)"),
        curve("T", "-log(1 - datum.q)"),
        dot("datum.q", cost, INK, rows("bets"), size=f"pow({reach}, 2)"),
        haloed(
            "datum.count", "datum.q", cost, INK, rows("bets"), inward, dy=f"-0.7 * em - {reach} / 2"
        ),
        readout(f"faces ? {look.text('tossed', faces='faces')} : ''"),
    )


@cached
def _scores(look: Look) -> Spec:
    x, even = Axis(look.text("score_axis"), f"[0, {_DEAREST}]", 5, colour=LOSS), str(math.log(2))
    return spec(
        look,
        "scores_alt",
        *histogram("bins", x, look.text("hall.students_axis"), LOSS),
        rule(MUTED, x=even, y=Pixels("0"), y2=Pixels("height"), strokeDash=DASHED),
        haloed(
            look.text("even", cost=ex.fixed(even)),
            even,
            Pixels("0.5 * em"),
            INK,
            None,
            "left",
            dx=6,
        ),
    )


ACTIVITIES = (Activity(Kind.BETS, ("entropy",), _bets),)

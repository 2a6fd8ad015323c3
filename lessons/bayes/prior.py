"""The coin again, with a belief about it beforehand."""

from markupsafe import Markup

from core import belief, coin
from core.textbook import belief as textbook
from lessons.bayes.settings import Settings
from ui.charts.handles import knob, touchable
from ui.charts.marks import Layer, Pixels, haloed, label, line, rows, rule
from ui.charts.palette import DASHED, INK, LIKE, MUTED
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import Slider
from ui.view.gestures import Gesture
from ui.view.view import Chart, View
from ui.words.catalogue import Words
from ui.words.formats import fixed, tint

_HALF = 14  # points on each side of a peak
_COUNTS = ("heads", "tails", "prior_heads", "prior_tails")


def _peak_gesture(name: str, heads: str, tails: str) -> Gesture[Settings]:
    """The number of tosses stays, and their share of heads follows the hand."""
    count, share = f"max({heads} + {tails}, 1)", "clamp(hand.x, 0, 1)"
    return Gesture(name, drag={heads: f"{count} * {share}", tails: f"{count} * (1 - {share})"})


_GESTURES = [_peak_gesture("data", *_COUNTS[:2]), _peak_gesture("prior", *_COUNTS[2:])]


@scene(textbook.peak, textbook.interval)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, (heads, tails, a, b) = context.say, settings.tosses
    after = belief.posterior(*settings.tosses)
    known = {"interval": after.interval, "counted": [heads + a, tails + b]}
    before, seen = powers(a, b), tint("like", powers(heads, tails))
    posterior, prior = (rf"\text{{{say(key)}}}" for key in ("posterior", "prior"))
    return View(
        settings,
        say,
        controls=[
            [
                Slider(name, tint, span=50)
                for name, tint in zip(_COUNTS, ("one", "zero", "ink", "ink"), strict=True)
            ]
        ],
        hint="hint_peaks",
        panels=[Chart(_three_curves, constants=known, gestures=_GESTURES)],
        formula=[
            rf"{posterior} \propto {prior} \times {tint('like', 'L')}",
            rf"{before} \times {seen} = {powers(heads + a, tails + b)}",
        ],
        result=_verdict(say, settings, after),
    )


def powers(heads: int, tails: int) -> str:
    return f"p^{{{heads}}}(1-p)^{{{tails}}}"


def _verdict(say: Words, settings: Settings, after: belief.Posterior) -> list[Markup]:
    heads, tails, a, b = settings.tosses
    low, high = (fixed(end) for end in after.interval)
    if after.peak is None:
        said = say.html("flat")
    elif not (heads or tails):
        said = say.html("only_prior", peak=after.peak)
    else:
        best = coin.mle(heads, tails)
        key = "pulled" if after.peak != best else "agrees" if a or b else "only_data"
        said = say.html(key, peak=after.peak, best=best)
    return [said, say.html("interval", low=low, high=high)]


def _curve(
    name: str, heads: str, tails: str, colour: str, **style: object
) -> tuple[dict[str, str], Layer]:
    """Scaled to its own peak, with its points close around that."""
    n, top = f"({heads} + {tails})", f"{name}_peak"
    reach = f"(4 * sqrt({top} * (1 - {top}) / max({n}, 1)) + 6 / max({n}, 1))"
    grid = rows(2 * _HALF + 3, u=f"(datum.i - {_HALF + 1}) / {_HALF}")
    near = f"{top} + datum.u * min({reach}, datum.u < 0 ? {top} : 1 - {top})"
    grid = rows(grid, q=f"datum.u < -1 ? 0 : datum.u > 1 ? 1 : {near}")
    height = (
        f"(({heads}) ? pow(datum.q / {top}, {heads}) : 1)"
        f" * (({tails}) ? pow((1 - datum.q) / (1 - {top}), {tails}) : 1)"
    )
    peak = {top: f"{n} ? ({heads}) / {n} : 0.5"}
    return peak, line(grid, "datum.q", height, colour, interpolate="'monotone'", **style)


@cached
def _three_curves(look: Look) -> Spec:
    before, prior = _curve(
        "prior", "prior_heads", "prior_tails", MUTED, strokeDash=DASHED, strokeWidth=2
    )
    seen, data = _curve("data", "heads", "tails", LIKE, strokeWidth=2)
    after, posterior = _curve(
        "after", "heads + prior_heads", "tails + prior_tails", INK, strokeWidth="em / 3.2"
    )
    # Only Python can find the interval, so it fades while the counts are ahead of it.
    fresh = "heads + prior_heads == counted[0] && tails + prior_tails == counted[1] ? 1 : 0.25"

    def named(key: str, peak: str, row: int, colour: str) -> list[Layer]:
        y, inside = (
            Pixels(f"{-0.4 - 1.25 * row} * em"),
            f"clamp({peak}, 3 * em / width, 1 - 3 * em / width)",
        )
        return [
            rule(colour, x=peak, y="1", y2=y, strokeWidth=1),
            haloed(look.text(key), inside, y, colour, fontWeight=700, dy="-0.3 * em"),
        ]

    lines, names = zip(
        named("likelihood", "data_peak", 0, LIKE),
        named("prior", "prior_peak", 1, MUTED),
        named("posterior", "after_peak", 2, INK),
        strict=True,
    )
    under = Pixels("height + 3.8 * em")
    return spec(
        look,
        "curves_alt",
        axes(
            Axis(look.text("p_axis"), "[0, 1]", "narrow ? [0, 0.5, 1] : sequence(0, 1.01, 0.25)"),
            Axis(look.text("relative_axis"), "[0, 1.1]", [0, 1]),
        ),
        rule(
            INK,
            x="interval[0]",
            x2="interval[1]",
            y=Pixels("height - 0.3 * em"),
            strokeWidth="0.6 * em",
            strokeOpacity=0.3,
            opacity=fresh,
        ),
        *lines,
        prior,
        data,
        posterior,
        *names,
        label(look.text("interval_name"), Pixels("width / 2"), under, MUTED, opacity=fresh),
        touchable("prior", knob("prior_peak", "1", MUTED)),
        touchable("data", knob("data_peak", "1", LIKE, size="0.9 * em * em")),
        define=before | seen | after,
        margins=(3.4, 4, 1, 4.6),
    )

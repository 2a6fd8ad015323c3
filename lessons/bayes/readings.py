"""The steps and numbers of each scene's reading. Its words are in `reading.<language>.toml`."""

from collections.abc import Mapping
from fractions import Fraction

from core import bayes, belief
from core.errors import InputError
from lessons.bayes.prior import powers
from lessons.bayes.settings import MEDICAL_TEST, RARE_SPAM, Settings
from lessons.bayes.shares import number
from ui.course import Context, readings
from ui.words.formats import fixed, percent, rounded_to, short, tex
from ui.words.markup import formula


def conditional(settings: Settings, _context: Context) -> Mapping[str, object]:
    x, y = settings.x, settings.y
    both = bayes.overlap(x, y, settings.overlap)

    def given(asked: str, known: str, whole: Fraction) -> object:
        share = number(bayes.conditional(both, whole))
        filled = rf"\frac{{{number(both)}}}{{{number(whole)}}}"
        return formula(
            rf"P({asked} \mid {known})", rf"\frac{{P(X \land Y)}}{{P({known})}}", filled, share
        )

    return {
        "x": short(x, 4),
        "y": short(y, 4),
        "both": short(both, 4),
        "forward": given("Y", "X", x),
        "backward": given("X", "Y", y),
        "product": formula(r"P(X \land Y)", r"P(Y \mid X)\,P(X)"),
    }


def theorem(settings: Settings, context: Context) -> Mapping[str, object]:
    (prior, hit, false_alarm), say = settings.rates, context.say.within(f"theorem.{settings.story}")
    seen, share = bayes.evidence(*settings.rates), bayes.posterior(*settings.rates)
    rare, test = (settings.telling(*story).rates for story in (RARE_SPAM, MEDICAL_TEST))
    hits, alarms, total = map(number, (seen.hits, seen.false_alarms, seen.total))
    return {
        "cause": say("x_means"),
        "sign": say("y_means"),
        "theorem": formula(r"P(X \mid Y)", r"\frac{P(Y \mid X)\,P(X)}{P(Y)}"),
        "hits": formula(r"P(Y \mid X)\,P(X)", rf"{number(hit)} \times {number(prior)}", hits),
        "alarms": formula(rf"{number(false_alarm)} \times (1 - {number(prior)})", alarms),
        "total": formula("P(Y)", f"{hits} + {alarms}", total),
        "posterior": formula(r"P(X \mid Y)", rf"\frac{{{hits}}}{{{total}}}" + rounded_to(share, 4)),
        "rare_prior": percent(rare[0]),
        "rare_hit": percent(rare[1]),
        "rare": percent(bayes.posterior(*rare)),
        "test": percent(bayes.posterior(*test)),
    }


def prior(settings: Settings, _context: Context) -> Mapping[str, object]:
    heads, tails, a, b = settings.tosses
    after = belief.posterior(*settings.tosses)
    if after.peak is None:
        raise InputError("no_tosses")
    low, high = map(fixed, after.interval)
    share = rf"\frac{{{heads} + {a}}}{{{heads + tails} + {a} + {b}}}"
    return {
        "heads": heads,
        "tails": tails,
        "a": a,
        "b": b,
        "low": low,
        "high": high,
        "before": formula(powers(a, b)),
        "likelihood": formula("L(p)", powers(heads, tails)),
        "product": formula(
            rf"{powers(a, b)} \times {powers(heads, tails)}", powers(heads + a, tails + b)
        ),
        "peak": formula("p", share, tex(str(after.peak), tall=True)),
        "smoothed": belief.posterior(3, 0, 1, 1).peak,
    }


READINGS = readings(conditional, theorem, prior)

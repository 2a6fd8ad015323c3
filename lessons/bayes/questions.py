"""Each question, the numbers in it, and the settings that show its answer."""

from dataclasses import replace
from fractions import Fraction

from core import bayes, belief, coin
from lessons.bayes.settings import MEDICAL_TEST, Settings
from ui.course import Context, Posed, question
from ui.words.formats import percent, short


@question("conditional")
def reversed_(settings: Settings, _context: Context) -> Posed[Settings]:
    x, y, share = Fraction(1, 10), Fraction(9, 20), Fraction(9, 10)
    both = bayes.overlap(x, y, share)
    shares = {
        "x": x,
        "y": y,
        "both": both,
        "forward": bayes.conditional(both, x),
        "backward": bayes.conditional(both, y),
    }
    facts = {name: f"{float(value):.0%}" for name, value in shares.items()}
    return Posed("c", facts, replace(settings, x=x, y=y, overlap=share, given="y"))


@question("theorem")
def base_rate(settings: Settings, _context: Context) -> Posed[Settings]:
    test = settings.telling(*MEDICAL_TEST)
    _, hits, alarms, _ = bayes.head_count(*test.rates, people=1000)
    prior, hit, false_alarm = (f"{short(100 * rate)}%" for rate in test.rates)
    facts = {
        "prior": prior,
        "hit": hit,
        "false_alarm": false_alarm,
        "posterior": percent(bayes.posterior(*test.rates)),
        "hits": hits,
        "alarms": alarms,
    }
    return Posed("b", facts, test)


@question("prior")
def overruled(settings: Settings, _context: Context) -> Posed[Settings]:
    shows = replace(settings, heads=450, tails=50, prior_heads=5, prior_tails=5)
    peak = belief.posterior(*shows.tosses).peak
    assert peak
    facts = {
        "imagined": shows.prior_heads,
        "heads": shows.heads,
        "tails": shows.tails,
        "fair": short(coin.mle(shows.prior_heads, shows.prior_tails)),
        "best": short(coin.mle(shows.heads, shows.tails)),
        "peak": short(peak),
    }
    return Posed("c", facts, shows)

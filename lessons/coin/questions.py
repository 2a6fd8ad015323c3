"""Each question, the numbers in it, and the settings that show its answer."""

from dataclasses import replace

from core import coin
from lessons.coin.settings import Settings
from ui.course import Context, Posed, question
from ui.words.formats import fixed, from_log, short


@question("curve")
def meaning(settings: Settings, _context: Context) -> Posed[Settings]:
    heads, tails = 7, 3
    best = coin.mle(heads, tails)
    facts = {
        "heads": heads,
        "tails": tails,
        "p": short(best),
        "value": short(coin.likelihood(best, heads, tails)),
        "area": from_log(coin.log_area(heads, tails)),
    }
    return Posed("b", facts, replace(settings, heads=heads, tails=tails, p=best))


@question("logs")
def logarithm(settings: Settings, _context: Context) -> Posed[Settings]:
    heads, tails = 9, 1
    best = coin.mle(heads, tails)
    facts = {
        "heads": heads,
        "tails": tails,
        "p": short(best),
        "log": fixed(coin.log_likelihood(best, 1, 0)),
    }
    return Posed("c", facts, replace(settings, heads=heads, tails=tails, p=best))

"""Each question, the numbers in it, and the settings that show its answer."""

from dataclasses import replace

from core import coin, examples, normal
from core.checks import exact
from lessons.coin.settings import Settings
from ui.course import Context, Posed, question
from ui.words.formats import fixed, short


@question("curve")
def meaning(settings: Settings, _context: Context) -> Posed[Settings]:
    heads, tails = 7, 3
    best = coin.mle(heads, tails)
    facts = {
        "heads": heads,
        "tails": tails,
        "p": short(best),
        "value": short(coin.likelihood(best, heads, tails)),
        "any_order": short(coin.any_order(best, heads, tails)),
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


@question("bell")
def spread(settings: Settings, context: Context) -> Posed[Settings]:
    values = examples.MEASUREMENTS
    (mean, sd), other = normal.mle(values), normal.sample_sd(values)
    facts = {
        "values": context.say.listed(map(short, values)),
        "mean": short(mean),
        "squares": short(normal.squares(values, mean)),
        "n": len(values),
        "sd": short(sd),
        "other": short(other),
        "log": fixed(normal.log_likelihood(values, mean, sd)),
        "other_log": fixed(normal.log_likelihood(values, mean, other)),
    }
    return Posed("a", facts, replace(settings, values=values, mean=exact(mean), sd=exact(sd)))

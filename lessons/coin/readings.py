"""The steps and numbers of each scene's reading. Its words are in `reading.<language>.toml`."""

from collections.abc import Mapping

from core import coin, normal
from core.errors import InputError
from lessons.coin.settings import Settings
from lessons.coin.tosses import powers
from ui.course import Context, readings
from ui.words import formats
from ui.words.formats import fixed, from_log, short, tex
from ui.words.markup import formula


def _tosses(settings: Settings) -> dict[str, object]:
    heads, tails = settings.counts
    best, p = coin.mle(heads, tails), formats.typed(settings.p)
    return {"heads": heads, "tails": tails, "n": heads + tails, "best": best, "p": p}


def curve(settings: Settings, _context: Context) -> Mapping[str, object]:
    facts, (heads, tails), p = _tosses(settings), settings.counts, settings.p
    guess, top = (
        tex(from_log(coin.log_likelihood(q, heads, tails))) for q in (p, coin.mle(heads, tails))
    )
    return facts | {
        "product": formula("L(p)", powers(heads, tails)),
        "compared": formula(
            f"L({tex(str(facts['p']))})", rf"{guess}, \quad L({tex(str(facts['best']))})", top
        ),
        "any_order": short(coin.any_order(coin.mle(heads, tails), heads, tails)),
    }


def logs(settings: Settings, _context: Context) -> Mapping[str, object]:
    facts, (heads, tails), p = _tosses(settings), settings.counts, settings.p
    height, loss = (
        tex(fixed(f(p, heads, tails))) for f in (coin.log_likelihood, coin.cross_entropy)
    )
    many = 1000, 1000
    return facts | {
        "rules": formula(r"\log(a \times b)", r"\log a + \log b, \quad \log(a^k)", r"k \log a"),
        "sum": formula(
            "ℓ(p)",
            rf"\log\left({powers(heads, tails)}\right)",
            rf"{heads} \log p + {tails} \log(1-p)",
        ),
        "filled": formula(f"ℓ({tex(str(facts['p']))})", height),
        "average": formula("CE", "-ℓ/n", f"-({height}) / {heads + tails}", loss),
        "tiny": from_log(coin.log_likelihood(coin.mle(*many), *many)),
        "ordinary": fixed(coin.log_likelihood(coin.mle(*many), *many)),
    }


def slope(settings: Settings, _context: Context) -> Mapping[str, object]:
    heads, tails = settings.counts
    if not (heads and tails):
        raise InputError("no_tosses")
    best = tex(str(coin.mle(heads, tails)), tall=True)
    return _tosses(settings) | {
        "height": formula("ℓ(p)", rf"{heads} \log p + {tails} \log(1-p)"),
        "derivative": formula(
            r"\frac{dℓ}{dp}", rf"\frac{{{heads}}}{{p}} - \frac{{{tails}}}{{1-p}}"
        ),
        "steepness": fixed(coin.slope(settings.p, heads, tails), 2),
        "balance": formula(rf"{heads}\,(1-p)", rf"{tails}\,p"),
        "solved": formula("p", rf"\frac{{{heads}}}{{{heads} + {tails}}}", best),
    }


def more_data(settings: Settings, _context: Context) -> Mapping[str, object]:
    heads, tails = coin.counts(coin.toss_hidden(settings.seed, settings.n).tosses)
    return {
        "n": settings.n,
        "heads": heads,
        "tails": tails,
        "product": formula("L(p)", powers(heads, tails)),
        "both_ways": formula("p^2 + p(1-p) + (1-p)p + (1-p)^2", "1"),
        "error": formula(
            r"\sqrt{\frac{p(1-p)}{n}} \le \frac{1}{2\sqrt{n}}",
            tex(short(coin.widest_error(settings.n), 2)),
        ),
        "narrow": short(coin.widest_error(1000), 2),
    }


def bell(settings: Settings, _context: Context) -> Mapping[str, object]:
    values = settings.values
    mean, sd = normal.mle(values)
    if not (sd and settings.sd):
        raise InputError("no_rows")
    least, n = tex(short(normal.squares(values, mean), 4)), len(values)
    return {
        "n": n,
        "m": formats.typed(settings.mean),
        "squares": short(normal.squares(values, settings.mean), 4),
        "mean": short(mean, 4),
        "least": short(normal.squares(values, mean), 4),
        "density": formula("f(x)", r"\frac{1}{s\sqrt{2π}}\, e^{-(x-m)^2/(2s^2)}"),
        "logged": formula(r"\log f(x)", r"-\log(s\sqrt{2π}) - \frac{(x-m)^2}{2s^2}"),
        "summed": formula("ℓ", rf"-{n} \log(s\sqrt{{2π}}) - \frac{{S}}{{2s^2}}"),
        "spread": formula("s", r"\sqrt{S/n}", rf"\sqrt{{{least}/{n}}}" + formats.rounded_to(sd, 4)),
    }


READINGS = readings(curve, logs, slope, more_data, bell)

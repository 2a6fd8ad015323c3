"""Maximum likelihood, with a coin."""

from fractions import Fraction

import streamlit as st

from core import coin
from core.errors import InputError
from ui import controls, formats, live, stage
from ui.charts import coin as charts
from ui.formats import tex, tint
from ui.live import Slider
from ui.settings import REMEMBERED_TOSSES
from ui.stage import Chart, scene
from ui.visit import Visit
from ui.words import Html, Words

_LONGEST_PRODUCT = 6
_EARLIER_COUNTS = (1, 10, 100, 1000, 10_000)


@scene(coin.likelihood, coin.mle)
def curve(visit: Visit) -> None:
    heads, tails, p = _sliders(visit)
    with controls.row():
        _typed_tosses(visit, heads, tails)
        _jump_button(visit, heads, tails)
    stage.charts(visit, Chart(charts.curve, constants=charts.coin_order(visit["tosses"])))
    steps = ["L(p)", _powers(heads, tails)]
    if 2 <= heads + tails <= _LONGEST_PRODUCT:
        tosses = coin.arrange(visit["tosses"], heads, tails, _LONGEST_PRODUCT)
        steps.insert(1, r" \cdot ".join(_powers(*coin.counts(face)) for face in tosses))
    value = tex(formats.from_log(coin.log_likelihood(p, heads, tails)))
    stage.formula(" = ".join(steps), tint("like", f"L({tex(formats.typed(p))}) = {value}"))
    stage.result(*_verdict(visit.say, heads, tails, p))


@scene(coin.likelihood, coin.log_likelihood, coin.cross_entropy)
def logs(visit: Visit) -> None:
    heads, tails, p = _sliders(visit)
    with controls.row():
        controls.button(visit, "three", tosses=None, heads=None, tails=None)
        controls.button(visit, "many", heads=1000, tails=1000)
        _jump_button(visit, heads, tails)
    stage.charts(
        visit, Chart(charts.raw_likelihood), Chart(charts.log_curve), Chart(charts.loss_curve)
    )
    height = coin.log_likelihood(p, heads, tails)
    terms = tint("one", rf"{heads} \log p") + " + " + tint("zero", rf"{tails} \log(1-p)")
    value = tint("log", tex(formats.fixed(height)))
    stage.formula(rf"{tint('log', 'ℓ(p)')} = \log {tint('like', 'L(p)')} = {terms} = {value}")
    if heads == tails == 0:
        return stage.result(visit.say.html("no_tosses"))
    lost = coin.likelihood(p, heads, tails) == 0 and height > float("-inf")
    return stage.result(
        visit.say.html("result", best=coin.mle(heads, tails)),
        visit.say.html("underflow", value=formats.from_log(height)) if lost else None,
    )


@scene(coin.slope, coin.mle)
def slope(visit: Visit) -> None:
    heads, tails, p = _sliders(visit)
    with controls.row():
        controls.button(visit, "all_heads", heads=3, tails=0)
        _jump_button(visit, heads, tails)
    stage.charts(visit, Chart(charts.tangent))
    up, down = tint("one", rf"\frac{{{heads}}}{{p}}"), tint("zero", rf"\frac{{{tails}}}{{1-p}}")
    derivative = rf"\frac{{dℓ}}{{dp}} = {up} - {down}"
    if heads and tails:
        together = rf"\frac{{{heads} - {heads + tails}p}}{{p(1-p)}}"
        best = tex(str(coin.mle(heads, tails)), tall=True)
        stage.formula(rf"{derivative} = {together} = 0 \iff p = {best}")
    else:
        stage.formula(derivative + (" > 0" if heads else " < 0" if tails else " = 0"))
    if heads == tails == 0:
        return stage.result(visit.say.html("no_tosses"))
    steepness = coin.slope(p, heads, tails)
    if heads and tails:
        key = "rising" if steepness > 0 else "falling" if steepness < 0 else "flat"
    else:
        key = "only_heads" if heads else "only_tails"
    return stage.result(visit.say.html(key, p=formats.typed(p), best=coin.mle(heads, tails)))


@scene(coin.toss_hidden, coin.likelihood, coin.log_area)
def more_data(visit: Visit) -> None:
    say, n = visit.say, visit["n"]
    hidden = coin.toss_hidden(visit["seed"], n)
    heads, tails = coin.counts(hidden.tosses)
    with controls.row():
        for more in (1, 10, 100, 1000):
            controls.button(visit, f"toss_{more}", n=n + more)
        controls.toggle(visit, "reveal")
        controls.button(visit, "new_coin", seed=visit.next_seed(), n=1, reveal=None)
    live.sliders(visit, Slider("p"))
    counts = [n, *(count for count in reversed(_EARLIER_COUNTS) if count < n)][:4]
    stages = [(*coin.counts(hidden.tosses[:count]), age) for age, count in enumerate(counts)]
    first = hidden.tosses[:3]
    outcomes = [
        (_faces(say, tosses), *coin.counts(tosses), tosses == first, place)
        for place, tosses in enumerate(coin.sequences(len(first)))
    ]
    stage.charts(
        visit,
        Chart(
            charts.narrowing,
            {"stages": stage.columns("heads tails age", stages)},
            {"bias": hidden.bias if visit["reveal"] else None, "tossed": n},
        ),
        Chart(
            charts.outcomes, {"outcomes": stage.columns("name heads tails seen place", outcomes)}
        ),
        layout="wide-left",
    )
    area = tex(formats.from_log(coin.log_area(heads, tails)))
    stage.formula(f"L(p) = {_powers(heads, tails)}", rf"\text{{{say('area')}}} = {area} \ne 1")
    estimate = formats.short(coin.mle(heads, tails))
    stage.result(
        say.html("result", n=n, heads=heads, best=estimate),
        say.html("revealed", bias=hidden.bias) if visit["reveal"] else say.html("hidden"),
    )


def coin_sliders(visit: Visit, heads: int, tails: int) -> None:
    live.sliders(
        visit,
        Slider("heads", "one", span=50, value=heads),
        Slider("tails", "zero", span=50, value=tails),
        Slider("p"),
    )


def _sliders(visit: Visit) -> tuple[int, int, Fraction]:
    typed_heads, typed_tails = coin.counts(visit["tosses"])
    heads, tails = visit.get("heads", typed_heads), visit.get("tails", typed_tails)
    coin_sliders(visit, heads, tails)
    return heads, tails, visit["p"]


def _jump_button(visit: Visit, heads: int, tails: int) -> None:
    if heads or tails:
        controls.button(visit, "jump", p=coin.mle(heads, tails))


def _typed_tosses(visit: Visit, heads: int, tails: int) -> None:
    def accept() -> None:
        visit.choose()
        try:
            tosses = coin.parse(st.session_state["text-tosses"])
        except InputError as error:
            st.session_state["typed_error"] = error
        else:
            heads, tails = coin.counts(tosses)
            visit.choose(tosses=tosses[:REMEMBERED_TOSSES], heads=heads, tails=tails)

    error = st.session_state.pop("typed_error", None)
    if not error:
        tosses = coin.arrange(visit["tosses"], heads, tails, REMEMBERED_TOSSES)
        controls.show(
            "text-tosses", _faces(visit.say, tosses) if len(tosses) == heads + tails else ""
        )
    st.text_input(
        visit.say("typed"), key="text-tosses", on_change=accept, placeholder="HTH, 1 0 1, 表裏表"
    )
    stage.notes(error and stage.problem(visit.say, error), css="notice")


def _faces(say: Words, tosses: str) -> str:
    return tosses.replace("H", say("head")).replace("T", say("tail"))


def _powers(heads: int, tails: int) -> str:
    def power(meaning: str, base: str, count: int) -> str:
        return tint(meaning, base + (f"^{{{count}}}" if count > 1 else "")) if count else ""

    return power("one", "p", heads) + power("zero", "(1-p)", tails) or "1"


def _verdict(say: Words, heads: int, tails: int, p: Fraction) -> list[Html]:
    if heads == tails == 0:
        return [say.html("no_tosses")]
    best = coin.mle(heads, tails)
    gap = coin.log_likelihood_ratio(p, heads, tails)
    if p == best:
        key = "at_best"
    else:
        key = "impossible" if gap == float("inf") else "close" if gap < 0.01 else "beaten"
    verdict = [say.html(key, best=best, p=formats.typed(p), times=formats.from_log(gap))]
    return verdict if heads and tails else [*verdict, say.html("edge")]

"""The tosses' controls, and how they are written."""

from dataclasses import replace
from typing import Any

from core import coin
from lessons.coin.settings import Settings
from ui.view.controls import Button, Control, Slider
from ui.words.catalogue import Words
from ui.words.formats import tint


def sliders(heads: int, tails: int) -> list[Control[Any]]:
    best = coin.mle(heads, tails) if heads and tails else None
    return [
        Slider("heads", "one", span=50, value=heads),
        Slider("tails", "zero", span=50, value=tails),
        Slider("p", snap=best if best and 0.005 < best < 0.995 else None),
    ]


def jump(settings: Settings) -> Button[Settings]:
    def to_best(now: Settings) -> Settings:
        return replace(now, p=coin.mle(*now.counts)) if any(now.counts) else now

    return Button("jump", to_best, enabled=any(settings.counts))


def faces(say: Words, tosses: str) -> str:
    return tosses.replace("H", say("head")).replace("T", say("tail"))


def powers(heads: int, tails: int) -> str:
    def power(meaning: str, base: str, count: int) -> str:
        return tint(meaning, base + (f"^{{{count}}}" if count > 1 else "")) if count else ""

    return power("one", "p", heads) + power("zero", "(1-p)", tails) or "1"

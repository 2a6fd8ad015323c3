"""The tosses as a row of coins, each of which can be turned over."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from core import coin
from core.errors import InputError
from lessons.coin.settings import REMEMBERED_TOSSES
from ui.charts.expressions import fill, quoted
from ui.charts.handles import IS_POINTED, touchable
from ui.charts.marks import Layer, Pixels, label, mark, rows
from ui.charts.palette import INK, MUTED, ONE, PAPER, ZERO
from ui.charts.specs import Look
from ui.view.gestures import Gesture
from ui.words.catalogue import Words

_MOST_COINS = 30

# `core.coin.arrange`, live. `typed` holds the known order, and `head_places` and `tail_places`
# say where each head and tail stands in it, and then where it ends.
ARRANGED = {
    "kept_heads": "head_places[min(heads, length(head_places) - 1)]",
    "kept_tails": "tail_places[min(tails, length(tail_places) - 1)]",
    "kept": "substring(typed, 0, min(kept_heads, kept_tails))",
    "up_to_heads": "heads + length(replace(kept, regexp('H', 'g'), ''))",
    "row": "width + left_margin",
    "pitch": "phone ? clamp(row / per, 2.4 * em, 3.2 * em) : 2.1 * em",  # room for a finger
    "room": f"min({_MOST_COINS}, n * pitch <= row + 1 ? n : floor((row - 7.5 * em) / pitch))",
    "faces": "substring(pad(pad(kept, min(up_to_heads, room), 'H'), min(n, room), 'T'), 0, room)",
}


def constants(order: str) -> dict[str, object]:
    places = {face: [i for i, t in enumerate(order + face) if t == face] for face in "HT"}
    return {"typed": order, "head_places": places["H"], "tail_places": places["T"]}


def terms(order: str, face: str) -> str:
    return " ".join(f"toss{i}" for i, each in enumerate(order[:_MOST_COINS]) if each == face)


def flip(say: Words) -> Gesture[Any]:
    face = f"datum.face == 'H' ? {quoted(say('heads_name'))} : {quoted(say('tails_name'))}"
    name = fill(say.template("flip"), number="datum.i + 1", face=face)
    return Gesture(
        "coins",
        tap={"toss": "datum.i"},
        label=f"datum.face ? {name} : ''",
        keys=say("flip_keys"),
        change=_flipped,
    )


def _flipped(settings: Any, values: Mapping[str, str]) -> Any:
    """The start page's settings are of another type, with the same fields."""
    heads, tails = settings.counts
    before = coin.arrange(settings.tosses, heads, tails, REMEMBERED_TOSSES)
    after = coin.flip(before, int(values["toss"]))
    gained = after.count("H") - before.count("H")
    if max(heads + gained, tails - gained) > coin.MAX_TOSSES:
        raise InputError("too_many_tosses", limit=coin.MAX_TOSSES)
    return replace(settings, tosses=after, heads=heads + gained, tails=tails - gained)


def layers(look: Look) -> list[Layer]:
    seats = rows(_MOST_COINS, left="(datum.i + 0.5) * pitch - left_margin", term="'toss' + datum.i")
    seats = rows(seats, face="faces[datum.i]")
    x, y = Pixels("datum.left"), Pixels("-3.4 * em")
    colour = f"datum.face == 'H' ? {ONE} : datum.face ? {ZERO} : 'none'"
    face = f"datum.face == 'H' ? {look.text('head')} : datum.face ? {look.text('tail')} : ''"
    more = "n > room ? " + look.text("more", count="format(n - room, ',')") + " : ''"
    lit = {"stroke": f"datum.face && {IS_POINTED} ? {INK} : 'none'", "strokeWidth": 3}
    size = "(phone ? 4.2 : 3) * em * em"
    return [
        touchable(
            "coins", mark("circle", seats, x=x, y=y, fill=colour, size=size, opacity=1, **lit)
        ),
        label(face, x, y, PAPER, seats, fontWeight=700),
        label(more, Pixels("room * pitch - left_margin + 0.5 * em"), y, MUTED, None, "left"),
    ]

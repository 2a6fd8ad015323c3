"""Walk a lecture's route. A stop is a link, `page?query`, with `#play` after it to play it."""

from collections.abc import Sequence
from dataclasses import replace

from ui.shell import questions
from ui.state import links
from ui.state.settings import OWN, SHOWN
from ui.state.visit import Visit

PLAY = "#play"


def stops(visit: Visit) -> Sequence[str]:
    """Those of the route that is being walked, if any."""
    route = visit.display.route
    return visit.display.stops if route == OWN else visit.course.routes.get(route or "", ())


def number(visit: Visit) -> int:
    """The present stop, from 1."""
    return min(visit.display.stop, len(stops(visit)))


def at(visit: Visit, stop: str) -> Visit:
    """The screen that a stop names."""
    return links.screen(visit, stop.removesuffix(PLAY))[0]


def start(visit: Visit, route: str | None, stop: int = 1) -> Visit:
    visit = replace(visit, display=replace(visit.display, route=route, stop=stop), passed={})
    return _arrive(visit, number(visit), 1) if stops(visit) else leave(visit)


def leave(visit: Visit) -> Visit:
    return replace(visit, display=replace(visit.display, route=None, stop=1), passed={})


def jump(visit: Visit, stop: int) -> Visit:
    return _arrive(_noted(visit), stop, 1) if 1 <= stop <= len(stops(visit)) else visit


def step(visit: Visit, direction: int) -> Visit:
    """One press of the clicker. Going back undoes going on, press for press."""
    here = number(visit)
    planned = at(visit, stops(visit)[here - 1])
    asks, own = planned.stored.ask, planned.stored.question
    is_asking_it = visit.is_asking and (visit.stored.ask, visit.stored.question) == (asks, own)
    if direction < 0 and asks and not is_asking_it:
        return _noted(visit).at(planned.page).changing(ask=asks, question=own, answer=None)
    if not 1 <= here + direction <= len(stops(visit)):
        return visit
    return _arrive(_noted(visit), here + direction, direction)


def is_planned(visit: Visit) -> bool:
    """Whether the question on screen, or the lack of one, is what the route has here."""
    planned = at(visit, stops(visit)[number(visit) - 1])
    return visit.stored.ask in (None, planned.stored.ask)


def _noted(visit: Visit) -> Visit:
    """Keep what the lecturer made of this stop, for a return to it."""
    here = number(visit)
    if visit.is_asking or visit.page != at(visit, stops(visit)[here - 1]).page:
        return visit
    return replace(visit, passed={**visit.passed, here: visit.stored})


def _arrive(visit: Visit, place: int, direction: int) -> Visit:
    route = stops(visit)
    stop = route[place - 1]
    visit = at(replace(visit, display=replace(visit.display, stop=place)), stop)
    if visit.is_asking and direction > 0:
        return visit
    plays = stop.endswith(PLAY)
    # Play runs the screen before it as the lecturer left that, perhaps with other data.
    continues = plays and direction > 0 and place > 1 and route[place - 2] + PLAY == stop
    if kept := visit.passed.get(place - continues):
        visit = visit.having(kept)
    elif visit.is_asking:
        visit = questions.reveal(visit, SHOWN)
    if not (plays and (player := visit.view.player)):
        return visit
    if direction > 0:
        return replace(visit, cue="play")
    return visit.having(player.apply(visit.stored, str(player.end)))

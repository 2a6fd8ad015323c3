"""Choose a route, or build one from the screens in front of you."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from core.errors import InputError
from ui.shell import routes
from ui.shell.routes import PLAY
from ui.state import links, settings
from ui.state.parameters import MAX_STOPS
from ui.state.settings import OWN, Display
from ui.state.visit import Visit
from ui.view import elements
from ui.words.markup import join, paragraph, tag


def apply(visit: Visit, seen: Visit, action: str, value: Any) -> Visit:
    stops = list(visit.display.stops)
    match action:
        case "start":
            route = settings.declared(Display)["route"].read(value)
            started = routes.start(replace(visit, dialog=None), route)
            return replace(started, display=replace(started.display, present=True))
        case "go":
            return routes.jump(replace(visit, dialog=None), int(value))
        case "leave":
            return routes.leave(replace(visit, dialog=None))
        case "add" | "play":
            stops.append(_as_stop(seen) + PLAY * (action == "play"))
        case "remove" | "raise":
            # The list may have shifted since it was drawn.
            meant = seen.display.stops[int(value)]
            places = (place for place, stop in enumerate(stops) if stop == meant)
            place = min(places, key=lambda place: abs(place - int(value)))
            del stops[place]
            if action == "raise":
                stops.insert(max(place - 1, 0), meant)
        case _:
            raise ValueError(action)
    if visit.display.route == OWN:
        visit = routes.leave(visit)
    visit = replace(visit, display=replace(visit.display, stops=tuple(stops)))
    if len(stops) > MAX_STOPS or "stops" + links.TOO_LONG in links.link(visit):
        raise InputError("route_too_long")
    return visit


def _as_stop(visit: Visit) -> str:
    """A question is kept unanswered."""
    link, left_out = links.link(visit), {*settings.declared(Display), "answer"}
    return links.address(visit, {name: v for name, v in link.items() if name not in left_out})


def contents(visit: Visit) -> Markup:
    say = visit.say.within("routes")
    ready = tag("div", *_ready_made(visit), css="route")
    own = tag("div", *_own(visit), css="route")
    refusals = tag("div", css="refusals", role="alert")
    return join([paragraph(say.html("intro")), refusals, tag("div", ready, own, css="routes")])


def _ready_made(visit: Visit) -> Iterator[Markup]:
    say, stops = visit.say.within("routes"), routes.stops(visit)
    yield tag("h3", say("ready_made"))
    starts = (elements.button("route.start", say("minutes", n=n), n) for n in visit.course.routes)
    yield tag("div", *starts, css="controls")
    if not stops:
        return

    def row(number: int, stop: str) -> Markup:
        here = "step" if number == routes.number(visit) else None
        return tag("li", elements.button("route.go", _name(visit, stop), number, aria_current=here))

    leave = elements.button("route.leave", say("leave"))
    yield tag("div", tag("h3", say("under_way")), leave, css="spread")
    yield tag("ol", *(row(*each) for each in enumerate(stops, 1)), css="stops")


def _own(visit: Visit) -> Iterator[Markup | None]:
    say, stops = visit.say.within("routes"), visit.display.stops
    can_play = not visit.is_asking and visit.view.player
    yield tag("h3", say("own"))
    yield tag(
        "div",
        elements.button("route.add", say("add"), data_once=True),
        elements.button("route.play", say("add_play"), data_once=True) if can_play else None,
        elements.button("route.start", say("start"), OWN, css="primary") if stops else None,
        css="controls",
    )
    if not stops:
        yield paragraph(say.html("empty"))
        return

    def row(place: int, stop: str) -> Markup:
        def tool(action: str, sign: str, enabled: bool = True) -> Markup:
            named = {"aria_label": say(action, n=place + 1), "data_once": True}
            return elements.button(f"route.{action}", sign, place, enabled, "tool", **named)

        tools = tool("raise", "↑", place > 0), tool("remove", "×")
        return tag("li", tag("div", tag("span", _name(visit, stop)), *tools))

    yield tag("ol", *(row(*each) for each in enumerate(stops)), css="stops")
    link = settings.write(Display(visit.language, present=True, route=OWN, stops=stops))
    address = visit.root + links.address(visit.at(visit.course.start.name), link)
    yield paragraph(say.html("keep"))
    yield elements.copyable(tag("code", address), say("share.copy"), say("share.copied"))


def _name(visit: Visit, stop: str) -> str:
    there, say = routes.at(visit, stop), visit.say.within("routes")
    words = there.lesson.words(visit.language, there.scene.name)
    if own := there.stored.question:
        return say("question", topic=own.text)
    if there.is_asking:
        return say("question", topic=words(f"questions.{there.stored.ask}.topic"))
    return say("plays", title=words("title")) if stop.endswith(PLAY) else words("title")

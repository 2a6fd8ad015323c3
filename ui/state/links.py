"""Open a link, and write the one that restores a screen. `docs/links.md` lists what they hold."""

from dataclasses import replace
from urllib.parse import parse_qsl, quote, urlencode

from markupsafe import Markup

from ui.state import settings
from ui.state.parameters import Choice
from ui.state.settings import OWN, Display, Link
from ui.state.visit import Visit

TOO_LONG = "~"  # stands in a link for a value that would not fit
_READABLE = ":,"  # left as they are, as in `points=1:0,2:1`
_LONGEST_VALUE = 3_500  # characters; proxies commonly refuse 8 kB in all


def follow(visit: Visit, address: str) -> tuple[Visit, list[Markup]]:
    """Go to `page?query`, and say what of it could not be used."""
    page, link = _parts(address)
    known = settings.declared(Display) | {"route": Choice((*visit.course.routes, OWN))}
    display, damaged = settings.read(Display, link, known)
    visit = replace(visit, display=replace(display, lang=display.lang or visit.language))
    visit, also_damaged = screen(visit, address)
    absent = [name for name in visit.lesson.parameters if name + TOO_LONG in link]
    missing = [page] if page and page not in visit.course.pages else []
    problems = {"no_page": missing, "damaged": damaged + also_damaged, "absent": absent}
    return visit, [told(visit, *each) for each in problems.items() if each[1]]


def screen(visit: Visit, address: str) -> tuple[Visit, list[str]]:
    """Take only a link's page and its settings, and name the damaged ones."""
    page, link = _parts(address)
    visit = visit.at(page if page in visit.course.pages else visit.course.start.name)
    link = _without(visit.lesson.settings.unlinked, link)
    chosen, damaged = settings.read(visit.lesson.settings, link, visit.lesson.parameters)
    return _answered(visit.having(chosen), link), damaged


def _answered(visit: Visit, link: Link) -> Visit:
    """A link with an answer but no scene gets the picture that the explanation speaks of."""
    chosen = visit.stored
    asked = visit.lesson.question(chosen) if chosen.answer and not chosen.scene else None
    if not (asked and visit.posed):
        return visit
    given = {name: getattr(chosen, name) for name in link if name in visit.lesson.parameters}
    return visit.having(replace(visit.posed.shows, **given | {"scene": asked.scene}))


def _parts(address: str) -> tuple[str, Link]:
    page, _, query = address.partition("?")
    return page, dict(parse_qsl(query, keep_blank_values=True))


def _without(names: tuple[str, ...], link: Link) -> Link:
    return {name: value for name, value in link.items() if name not in names}


def told(visit: Visit, problem: str, names: list[str]) -> Markup:
    return visit.say.html(problem, names=visit.say.listed(names))


def link(visit: Visit) -> Link:
    written = settings.write(visit.display) | _without(
        visit.own.unlinked, settings.write(visit.own)
    )
    if (data := visit.upload_in_use) and not data.origin.travels:
        written = _without(visit.settings.of_the_data, written)
    return dict(
        (name, value) if len(quote(value, _READABLE)) <= _LONGEST_VALUE else (name + TOO_LONG, "1")
        for name, value in written.items()
    )


def address(visit: Visit, parameters: Link | None = None) -> str:
    """`page?query`, from the app's root."""
    page = "" if visit.lesson is visit.course.start else visit.page
    return f"{page}?{urlencode(link(visit) if parameters is None else parameters, safe=_READABLE)}"

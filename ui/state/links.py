"""Open a link, and write the one that restores a screen. `docs/links.md` lists what they hold."""

from dataclasses import replace
from urllib.parse import parse_qsl, quote, urlencode

from markupsafe import Markup

from ui.state import settings
from ui.state.settings import Display, Link
from ui.state.visit import Visit

TOO_LONG = "~"  # stands in a link for a value that would not fit
_LONGEST_VALUE = 3_500  # characters; proxies commonly refuse 8 kB in all


def follow(visit: Visit, address: str) -> tuple[Visit, list[Markup]]:
    """Go to `page?query`, and say what of it could not be used."""
    page, _, query = address.partition("?")
    link = dict(parse_qsl(query, keep_blank_values=True))
    visit = visit.at(page if page in visit.course.pages else visit.course.start.name)
    lesson = visit.lesson
    display, damaged = settings.read(Display, link)
    chosen, also_damaged = settings.read(lesson.settings, link, lesson.parameters)
    visit = replace(visit, display=replace(display, lang=display.lang or visit.language))
    absent = [name for name in lesson.parameters if name + TOO_LONG in link]
    problems = {"damaged": damaged + also_damaged, "absent": absent}
    return visit.having(chosen), [told(visit, *each) for each in problems.items() if each[1]]


def told(visit: Visit, problem: str, names: list[str]) -> Markup:
    return visit.say.html(problem, names=visit.say.listed(names))


def link(visit: Visit) -> Link:
    written = settings.write(visit.display) | settings.write(visit.settings)
    if (data := visit.upload_in_use) and not data.origin.travels:
        written = {name: v for name, v in written.items() if name not in visit.settings.of_the_data}
    return dict(
        (name, value) if len(quote(value)) <= _LONGEST_VALUE else (name + TOO_LONG, "1")
        for name, value in written.items()
    )


def address(visit: Visit, parameters: Link | None = None) -> str:
    """`page?query`, from the app's root."""
    page = "" if visit.lesson is visit.course.start else visit.page
    return f"{page}?{urlencode(link(visit) if parameters is None else parameters)}"

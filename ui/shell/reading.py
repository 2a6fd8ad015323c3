"""The second depth, below the first screen: the derivation in the current numbers."""

from collections.abc import Mapping

from markupsafe import Markup

from core.errors import InputError
from ui.shell import path, routes
from ui.state.visit import Visit
from ui.view import elements
from ui.words.markup import formulas_in, paragraph, tag


def is_shown(visit: Visit) -> bool:
    return _exists(visit) and not (visit.display.present or visit.is_asking)


def formulas(visit: Visit) -> list[str]:
    """Its LaTeX, if that is in the numbers on screen."""
    facts = _facts(visit) if _exists(visit) else None
    return [] if facts is None else formulas_in(visit.view.say.html("text", **facts))


def _exists(visit: Visit) -> bool:
    return visit.scene.name in visit.lesson.readings and not (visit.pooled and visit.pooled.view)


def _facts(visit: Visit) -> Mapping[str, object] | None:
    """None where the settings give nothing to derive."""
    try:
        return visit.lesson.readings[visit.scene.name](
            visit.settings, visit.context(visit.scene.name)
        )
    except InputError:
        return None


def draw(visit: Visit) -> Markup | None:
    if not is_shown(visit):
        return None
    lesson, name, say, stand_in = visit.lesson, visit.scene.name, visit.view.say, None
    if (facts := _facts(visit)) is None:
        facts = lesson.readings[name](lesson.settings(), visit.context(name))
        stand_in = say.html("reading.stand_in")
    is_lesson = lesson in visit.course.lessons
    # The recap follows the last scene, and again the last question.
    following = path.beside(visit, 1)
    ends = visit.scene is lesson.scenes[-1] or not following or following.page != visit.page
    return tag(
        "article",
        _box(say("reading.needs"), say.html("needs"))
        if is_lesson and visit.scene is lesson.scenes[0]
        else None,
        tag("h2", say("heading"), id="reading", tabindex=-1),
        paragraph(stand_in, css="stand-in"),
        say.html("text", **facts),
        _folded(visit, say.html("answer", **facts)) if is_lesson else None,
        _box(say("reading.recap"), say.html("recap")) if is_lesson and ends else None,
        _onward(visit, following),
        css="reading",
    )


def _box(title: str, text: Markup) -> Markup:
    return tag("section", tag("h2", title), tag("div", text))


def _folded(visit: Visit, answer: Markup) -> Markup:
    """Its id has the browser fold it again in the next scene."""
    summary = tag("summary", visit.say("reading.answer"))
    asked = tag("p", tag("b", visit.say("try")), " ", visit.view.say.html("try"))
    return tag(
        "div",
        asked,
        tag("details", summary, tag("p", answer), id=f"answer-{visit.scene.name}"),
        css="try",
    )


def _onward(visit: Visit, place: path.Place | None) -> Markup | None:
    if not place or routes.stops(visit):
        return None
    say = visit.course.pages[place.page].words(visit.language)
    if place.is_question:
        label = say("reading.to_question", topic=say(f"questions.{place.name}.topic"))
    else:
        label = say("reading.to_scene", title=say.within(place.name)("title"))
    return elements.button("shell.next", label, css="primary")

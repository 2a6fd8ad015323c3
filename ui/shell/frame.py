"""What every View is drawn in: the menu, the scene bar, the prose column and the toolbar."""

import json
from typing import Any

from markupsafe import Markup

from ui.hall import bar, stages
from ui.shell import dialogs, path, questions, reading, routes, takeaway
from ui.state import links, settings
from ui.state.visit import Visit
from ui.view import elements
from ui.view.attachments import Attachments
from ui.view.draw import draw
from ui.words.catalogue import LANGUAGES
from ui.words.markup import paragraph, tag


def page(visit: Visit, attachments: Attachments) -> Markup:
    if visit.is_asking:
        stage = _stage(visit, questions.ask(visit))
    else:
        drawn = draw(visit.view, visit.display.present, attachments)
        stage = _stage(visit, questions.explanation(visit), drawn)
    if visit.display.bare or visit.lesson in visit.course.beside:
        return _framed(visit, stage, dialogs.draw(visit))
    around = _welcome if visit.lesson is visit.course.start else _lesson
    return _framed(visit, *around(visit, stage), dialogs.draw(visit)) + (reading.draw(visit) or "")


def failure(visit: Visit) -> Markup:
    """In place of a page that could not be drawn. It leaves every way out open."""
    said = paragraph(visit.say.html("failed"), css="notice failure", role="alert")
    return _framed(visit, said, elements.button("shell.reset", visit.say("reset")))


def title(visit: Visit) -> str:
    return f"{visit.lesson.words(visit.language)('name')} · Mottomo"


def _framed(visit: Visit, *parts: Markup | None) -> Markup:
    main = tag("main", *parts, css="main")
    if visit.display.bare:
        return tag("div", main, css="page bare")
    return tag("div", _menu(visit), main, css="page")


def _stage(visit: Visit, *parts: Markup | None) -> Markup:
    refusals = tag("div", css="refusals", role="alert")  # the browser fills it
    return tag("div", refusals, bar.line(visit), *parts, css="stage", id=f"stage-{visit.page}")


def _menu(visit: Visit) -> Markup:
    say, present = visit.say, visit.display.present
    lessons = (
        _link(visit, "shell.page", lesson.name, lesson.words(visit.language)("name"))
        for lesson in (*visit.course.lessons, *([] if present else [visit.course.end]))
    )
    presenting = say("leave" if present else "present")
    folded = [  # on a phone
        tag("nav", *lessons, aria_label=say("lessons")),
        _route(visit),
        bar.button(visit),
        elements.button("shell.present", presenting, int(not present), id="present"),
    ]
    return tag(
        "header",
        _link(visit, "shell.page", visit.course.start.name, "Mottomo", css="brand"),
        elements.drawer("places", say("menu"), folded),
        elements.opener(say("share.open"), "share"),
        elements.segments("shell.lang", say("lang_label"), LANGUAGES, visit.language),
        css="menu",
    )


def _route(visit: Visit) -> Markup | None:
    """Only a lecturer needs it. On a route, it says where we are."""
    say, total = visit.say.within("routes"), len(routes.stops(visit))
    if total:
        return elements.opener(say("place", n=routes.number(visit), total=total), "route")
    return (
        elements.opener(say("open"), "route")
        if visit.display.present or visit.display.stops
        else None
    )


def _link(visit: Visit, edit: str, page: str, label: str, css: str = "", **more: str) -> Markup:
    address = links.address(visit.at(page), settings.write(visit.display) | more)
    current = "page" if page == visit.page else None
    where = {"href": f"./{address}", "value": page, "aria_current": current}
    return tag("a", label, css=css, data_edit=edit, **where)


def _welcome(visit: Visit, stage: Markup) -> list[Markup]:
    say = visit.context().say
    heading, name = tag("h1", say("title"), tabindex=-1), paragraph(say.html("meaning"))
    cards = []
    for number, lesson in enumerate(visit.course.lessons, 1):
        words = lesson.words(visit.language)
        topic, first = f"{number} · {words('topic')}", lesson.scenes[0].name
        link = _link(visit, "shell.enter", lesson.name, topic, scene=first)
        cards.append(tag("div", link, paragraph(words.html("summary"))))
    welcome = tag("div", heading, say.html("prose"), name, _resume(visit), css="welcome")
    return [tag("div", welcome, stage, css="hero"), tag("div", *cards, css="cards")]


def _resume(visit: Visit) -> Markup | None:
    """Only the browser knows where the learner stopped, so it picks the label."""
    labels, beside = {}, [(page.name, page.scenes[0].name) for page in visit.course.beside]
    for page, scene in visit.course.scenes + beside:
        say = visit.course.pages[page].words(visit.language, scene)
        labels[f"{page} {scene}"] = say("reading.resume", lesson=say("name"), scene=say("tab"))
    known: dict[str, Any] = {"hidden": True, "data_labels": json.dumps(labels, ensure_ascii=False)}
    return (
        None
        if visit.display.present
        else elements.button("shell.resume", "", css="resume primary", **known)
    )


def _lesson(visit: Visit, stage: Markup) -> list[Markup]:
    say = visit.context(visit.scene.name).say if visit.is_asking else visit.view.say
    scenes, is_end = visit.lesson.scenes, visit.lesson is visit.course.end
    tabs = {s.name: f"{n} · {say(f'{s.name}.tab')}" for n, s in enumerate(scenes, 1)}
    heading = tag(
        "div",
        tag("h1", say("questions.predict" if visit.is_asking else "title"), tabindex=-1),
        None
        if is_end
        else elements.segments("shell.scene", say("scene_label"), tabs, visit.scene.name),
        css="heading",
    )
    prose = None
    if not (visit.display.present or visit.is_asking):
        try_this = tag("p", tag("b", visit.say("try")), " ", say.html("try"), css="try")
        prose = tag("div", say.html("prose"), try_this, css="prose", tabindex=0)
    return [heading, tag("div", prose, stage, css="body"), _toolbar(visit)]


def _toolbar(visit: Visit) -> Markup:
    say, is_lesson = visit.say, visit.lesson in visit.course.lessons
    within = stages.onward(visit) or (visit.is_asking and say("questions.reveal"))
    stops = routes.stops(visit)
    more = routes.number(visit) < len(stops) if stops else path.beside(visit, 1) is not None
    read_on = tag("button", say("reading.open"), type="button", css="read-on")
    return tag(
        "div",
        read_on if reading.is_shown(visit) else None,
        questions.menu(visit) if is_lesson else None,
        elements.opener(say("code"), "code") if is_lesson else None,
        elements.opener(say("upload.open"), "upload") if visit.lesson.intake else None,
        takeaway.menu(visit) if is_lesson else None,
        elements.button("shell.reset", say("reset")) if is_lesson else None,
        tag(
            "div",
            elements.button("shell.back", say("back")),
            elements.button(
                "shell.next", within or say("next"), enabled=bool(within or more), css="primary"
            ),
            tag("span", _progress(visit), css="note"),
            css="onward",
        ),
        css="toolbar",
    )


def _progress(visit: Visit) -> str:
    if stops := routes.stops(visit):
        return f"{routes.number(visit)} / {len(stops)}"
    place, scenes = path.here(visit), visit.course.scenes
    if place.is_question:
        asked = [each.name for each in visit.lesson.questions]
        return visit.say("reading.question", number=asked.index(place.name) + 1, count=len(asked))
    known = (place.page, place.name) in scenes
    return f"{scenes.index((place.page, place.name)) + 1} / {len(scenes)}" if known else ""

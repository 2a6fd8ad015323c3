"""What each edit does to a visit."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ui.hall import edits as hall
from ui.shell import path, question_dialog, questions, route_dialog
from ui.state import links
from ui.state.parameters import Choice
from ui.state.settings import OWN
from ui.state.visit import Visit
from ui.upload import edits as upload
from ui.view.controls import Details, Drawer
from ui.view.gestures import Gesture
from ui.words.catalogue import LANGUAGES


def apply(visit: Visit, seen: Visit, name: str, value: Any) -> Visit:
    """`seen` was on screen when the edit was made, which may be several edits ago."""
    part, _, action = name.rpartition(".")
    if part == "upload":
        return upload.apply(visit, seen, action, value)
    if part == "route":
        return route_dialog.apply(visit, seen, action, value)
    if part == "question":
        return question_dialog.apply(visit, action, value)
    if part == "class":
        return hall.apply(visit, seen, action, value)
    visit = replace(visit, dialog=None)
    if not part:
        return _on_page(visit, seen, lambda there: _use_control(there, seen, name, value))
    match action:
        case "next" | "back":
            return path.step(visit, 1 if action == "next" else -1)
        case "page":
            return visit.at(visit.course.pages[value].name)
        case "resume":
            return _resume(visit, value)
        case "follow":  # a link, whose settings take the place of that page's
            return links.screen(path.after_the_quiz(visit), value)[0]
        case "enter":  # a page, and perhaps a scene
            page, _, scene = value.partition(" ")
            scenes = visit.course.pages[page].parameters["scene"]
            return path.enter(
                visit, page, scenes.read(scene or visit.course.pages[page].scenes[0].name)
            )
        case "scene":
            return path.enter(visit, seen.page, seen.lesson.parameters["scene"].read(value))
        case "ask" if value == OWN:
            return replace(visit, dialog="question")
        case "ask":
            asked = seen.lesson.parameters["ask"].read(value)
            return visit.at(seen.page).changing(ask=asked, answer=None)
        case "answer":
            return questions.reveal(visit.at(seen.page).changing(ask=seen.stored.ask), value)
        case "dismiss":
            return _on_page(visit, seen, lambda there: there.changing(ask=None, answer=None))
        case "reset":
            return _on_page(visit, seen, _reset)
        case "lang":
            return _translate(visit, Choice(tuple(LANGUAGES)).read(value))
        case "present":
            return replace(visit, display=replace(visit.display, present=value == "1"))
        case "open":
            return replace(visit, dialog=str(value))
        case "close":
            return visit
    raise ValueError(name)


def _on_page(visit: Visit, seen: Visit, change: Callable[[Visit], Visit]) -> Visit:
    """An edit lands on the page where it was made, even if the visitor has left it since."""
    return change(visit.at(seen.page)).at(visit.page)


def _use_control(visit: Visit, seen: Visit, name: str, value: Any) -> Visit:
    control = seen.view.control(name)
    if control is None or isinstance(control, Details | Drawer | str):
        raise ValueError(name)
    changed = _own(visit, control.apply(visit.settings if visit.pooled else visit.stored, value))
    if isinstance(control, Gesture) and control.plays:
        visit = replace(visit, cue="play")
    # A revealed answer speaks of settings that no longer hold.
    return visit.having(replace(changed, ask=None, answer=None) if changed.answer else changed)


def _own(visit: Visit, changed: Any) -> Any:
    """The class's data stay the class's, unless the edit was to them."""
    held = visit.activity.holds if visit.activity and visit.pooled else ()
    if any(getattr(changed, name) != getattr(visit.settings, name) for name in held):
        return replace(changed, apart=True)
    return replace(changed, **{name: getattr(visit.stored, name) for name in held})


def _resume(visit: Visit, address: str) -> Visit:
    """What this visit still holds of that page is no older than the address, and is fuller."""
    there, _ = links.screen(visit, address)
    return visit.at(there.page) if there.page in visit.chosen else upload.resumed(there)


def _reset(visit: Visit) -> Visit:
    return replace(visit, quiz=None).having(visit.lesson.settings(scene=visit.stored.scene))


def _translate(visit: Visit, language: str) -> Visit:
    visit = replace(visit, display=replace(visit.display, lang=language))
    answered = visit.stored.ask and visit.stored.answer
    return questions.reveal(visit, visit.stored.answer) if answered else visit

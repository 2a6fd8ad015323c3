"""What each `upload.<action>` does to a visit."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from core.errors import InputError
from core.parcel import Parcel
from ui.course import Shape
from ui.state import settings
from ui.state.settings import OWN
from ui.state.visit import Visit
from ui.upload import choices, recipes
from ui.upload.recipes import Recipe


def apply(visit: Visit, seen: Visit, action: str, value: Any) -> Visit:
    """The dialog works on a draft, so nothing in use is touched until `use`."""
    if action == "kept":  # what the browser has from earlier visits
        return replace(visit, drafts={**_read(value), **visit.drafts})
    if not seen.lesson.intake:
        raise ValueError(action)
    shape = seen.lesson.intake.shape
    draft = visit.drafts.get(shape)
    match action:
        case "file":
            return _receive(visit, shape, choices.offered(draft, value))
        case "resume":
            return resumed(replace(visit, drafts=_read(value)).changing(data=OWN))
        case "forget":
            chosen = {page: each.without_upload() for page, each in visit.chosen.items()}
            return replace(visit, chosen=chosen, uploads={}, drafts={}, passed={}, quiz=None)
        case "previous" if shape in visit.uploads:
            return _drafting(visit, shape, visit.uploads[shape])
        case "use" if draft:
            return _use(visit, seen, shape, recipes.complete(visit.memory, draft, shape))
    if not draft:
        return visit
    return _drafting(visit, shape, choices.revise(visit.memory, draft, shape, action, value))


def resumed(visit: Visit) -> Visit:
    """A link asks for an upload that this visit lacks, and the browser may have kept one."""
    intake = visit.lesson.intake
    if intake and visit.own != visit.stored and (kept := visit.drafts.get(intake.shape)):
        with suppress(InputError):  # the page then says that the data are missing
            recipes.dataset(visit.memory, kept, intake.shape)
            return _holding(visit, intake.shape, kept)
    return visit


def _read(kept: Any) -> dict[Shape, Recipe]:
    return {shape: Recipe.read(each) for shape, each in kept.items()}


def _drafting(visit: Visit, shape: Shape, recipe: Recipe) -> Visit:
    return replace(visit, drafts={**visit.drafts, shape: recipe})


def _holding(visit: Visit, shape: Shape, recipe: Recipe) -> Visit:
    uploads = {**visit.uploads, shape: recipe}
    return replace(_drafting(visit, shape, recipe), uploads=uploads, dialog=None)


def _receive(visit: Visit, shape: Shape, draft: Recipe) -> Visit:
    """A table goes to the dialog, which also says what is wrong. A shared screen just opens."""
    try:
        found = recipes.shared(visit.memory, draft)
    except InputError:
        return replace(_drafting(visit, shape, draft), dialog="upload")
    return _unwrap(visit, draft, found) if found else _drafting(visit, shape, draft)


def _unwrap(visit: Visit, draft: Recipe, parcel: Parcel) -> Visit:
    lesson = visit.course.pages.get(parcel.page)
    if not (lesson and lesson.intake):
        raise InputError("parcel_damaged")
    shape, there = lesson.intake.shape, visit.at(lesson.name)
    draft = replace(draft, roles=parcel.roles, positive=parcel.positive)
    there = _use(there, there, shape, recipes.complete(visit.memory, draft, shape))
    return there.having(settings.read(lesson.settings, parcel.settings, lesson.parameters)[0])


def _use(visit: Visit, seen: Visit, shape: Shape, recipe: Recipe) -> Visit:
    visit = _holding(visit, shape, recipe)
    for lesson in visit.course.lessons:
        if lesson.intake and lesson.intake.shape == shape:
            there = visit.at(lesson.name).changing(ask=None, answer=None)
            adopted = lesson.intake.adopt(there.stored, there.context(), lesson is seen.lesson)
            visit = there.having(adopted).at(visit.page)
    return visit

"""Write a question of your own. It then lives in the link, so a route can hold it."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from core.errors import InputError
from ui.state.parameters import (
    LETTERS,
    MAX_CHOICE_CHARACTERS,
    MAX_QUESTION_CHARACTERS,
    OwnQuestion,
    Text,
)
from ui.state.settings import OWN
from ui.state.visit import Visit
from ui.view import elements
from ui.words.markup import join, paragraph, tag

_LONGEST = {"text": MAX_QUESTION_CHARACTERS, **dict.fromkeys(LETTERS, MAX_CHOICE_CHARACTERS)}


def apply(visit: Visit, action: str, value: Any) -> Visit:
    if action == "ask":
        return replace(visit, dialog=None).changing(ask=OWN, answer=None, question=_whole(visit))
    if action == "new":
        return replace(visit, desk=replace(visit.desk, draft={}))
    if action not in (*_LONGEST, "right"):
        raise ValueError(action)
    if len(value) > (limit := _LONGEST.get(action, 1)):
        raise InputError("too_many_characters", limit=limit)
    draft = {**visit.desk.draft, action: Text(limit).read(value)}
    return replace(visit, desk=replace(visit.desk, draft=draft))


def _whole(visit: Visit) -> OwnQuestion:
    draft = {name: typed.strip() for name, typed in visit.desk.draft.items()}
    filled, right = [letter for letter in LETTERS if draft.get(letter)], draft.get("right")
    if not draft.get("text") or len(filled) < 2:
        raise InputError("question_unfinished")
    if right and right not in filled:
        raise InputError("right_choice_empty")
    choices = tuple(draft[letter] for letter in filled)
    return OwnQuestion(draft["text"], choices, LETTERS[filled.index(right)] if right else "")


def contents(visit: Visit) -> Markup:
    say, draft = visit.say.within("questions"), visit.desk.draft

    def field(name: str) -> Markup:
        box = elements.text_box(f"question.{name}", draft.get(name, ""))
        return elements.field(say("text") if name == "text" else name.upper(), box)

    letters = {"": say("poll")} | {letter: letter.upper() for letter in LETTERS}
    right = elements.select("question.right", letters, draft.get("right", ""))
    buttons = (
        elements.button("question.ask", say("ask"), css="primary"),
        elements.button("question.new", say("new")),
    )
    return join(
        [
            paragraph(say.html("writing")),
            tag(
                "div", *map(field, _LONGEST), elements.field(say("which"), right), css="choices own"
            ),
            tag("div", css="refusals", role="alert"),
            tag("div", *buttons, css="controls"),
        ]
    )

"""Ask a question while the picture is hidden, then explain the answer above it."""

from dataclasses import replace

from markupsafe import Markup

from ui.state.settings import CHOICES, SHOWN
from ui.state.visit import Visit
from ui.view import elements
from ui.words.catalogue import Words
from ui.words.markup import join, tag


def reveal(visit: Visit, answer: str) -> Visit:
    asked = visit.lesson.question(visit.settings)
    if not (asked and visit.posed):
        return visit
    answer = visit.lesson.parameters["answer"].read(answer)
    return visit.having(replace(visit.posed.shows, scene=asked.scene, answer=answer))


def menu(visit: Visit) -> Markup:
    topics = {each.name: _words(visit, each.name)("topic") for each in visit.lesson.questions}
    return elements.menu("shell.ask", visit.say("questions.predict"), topics)


def ask(visit: Visit) -> Markup:
    assert visit.posed
    say, facts = _words(visit, visit.settings.ask), visit.posed.facts
    choices = (
        elements.button("shell.answer", join([tag("b", c.upper()), say(c, **facts)], " "), c)
        for c in CHOICES
    )
    asked = tag("p", say.html("question", **facts), css="question", tabindex=-1)
    return tag("div", asked, *choices, css="asking")


def explanation(visit: Visit) -> Markup | None:
    if not visit.posed:
        return None
    say, answer = _words(visit, visit.settings.ask), visit.settings.answer
    right, facts = visit.posed.right, visit.posed.facts
    verdict = SHOWN if answer == SHOWN else "right" if answer == right else "wrong"
    why = say.html(f"why_{right if answer == SHOWN else answer}", **facts)
    said = say.html(verdict, answer=say(right, **facts))
    return tag(
        "div",
        tag("p", said, " ", why, css="explanation", role="status", tabindex=-1),
        elements.button("shell.dismiss", visit.say("close")),
        css="answered spread",
    )


def _words(visit: Visit, question: str) -> Words:
    return visit.lesson.words(visit.language, f"questions.{question}")

"""Ask a question while the picture is hidden, then explain the answer above it."""

from dataclasses import replace

from markupsafe import Markup

from ui.hall import votes
from ui.shell import ballots
from ui.state.settings import OWN, SHOWN
from ui.state.visit import Visit
from ui.view import elements
from ui.words.markup import join, paragraph, tag


def reveal(visit: Visit, answer: str) -> Visit:
    if visit.stored.question:
        return visit.changing(answer=SHOWN)
    asked = visit.lesson.question(visit.settings)
    if not (asked and visit.posed):
        return visit
    answer = visit.lesson.parameters["answer"].read(answer)
    return visit.having(replace(visit.posed.shows, scene=asked.scene, answer=answer))


def menu(visit: Visit) -> Markup:
    say = visit.lesson.words(visit.language)
    topics = {each.name: say(f"questions.{each.name}.topic") for each in visit.lesson.questions}
    if visit.display.present or visit.room:
        topics[OWN] = say("questions.write")
    return elements.menu("shell.ask", say("questions.predict"), topics)


def ask(visit: Visit) -> Markup:
    ballot = ballots.of(visit)

    def choice(letter: str, text: str) -> Markup:
        label = join([tag("b", letter.upper()), " ", text, votes.bars(visit, letter)])
        return elements.button("shell.answer", label, letter)

    asked = tag("p", ballot.question, css="question", tabindex=-1)
    return tag("div", asked, *(choice(*each) for each in ballot.choices.items()), css="asking")


def explanation(visit: Visit) -> Markup | None:
    if not (visit.posed or visit.stored.question):
        return None
    say, ballot, answer = visit.say.within("questions"), ballots.of(visit), visit.stored.answer
    verdict = SHOWN if answer == SHOWN else "right" if answer == ballot.right else "wrong"
    said = paragraph(
        ballot.question if visit.stored.question else None,
        say.html(verdict, answer=ballot.choices[ballot.right]) if ballot.right else None,
        ballot.why.get(ballot.right if answer == SHOWN else answer),
        votes.summary(visit, ballot),
        css="explanation",
        role="status",
        tabindex=-1,
    )
    return tag("div", said, elements.button("shell.dismiss", say("close")), css="answered spread")

"""Where Next and Back lead: through each lesson's scenes, and then through its questions.

In present mode they keep to the scenes, because a lecturer chooses questions with a route.
"""

from dataclasses import dataclass, replace

from ui.hall import stages
from ui.shell import questions, routes
from ui.state.settings import SHOWN
from ui.state.visit import Quiz, Visit


@dataclass(frozen=True)
class Place:
    page: str
    name: str
    is_question: bool = False


def places(visit: Visit) -> list[Place]:
    found = []
    for page, lesson in visit.course.path.items():
        found += [Place(page, scene.name) for scene in lesson.scenes]
        if not visit.display.present:
            found += [Place(page, each.name, is_question=True) for each in lesson.questions]
    return found


def here(visit: Visit) -> Place:
    """A question that was opened from the menu counts as the scene that answers it."""
    quiz = visit.quiz
    on_the_path = quiz and quiz.page == visit.page and visit.stored.ask in (None, quiz.question)
    if quiz and on_the_path and not visit.display.present:
        return Place(visit.page, quiz.question, is_question=True)
    return Place(visit.page, visit.scene.name)


def beside(visit: Visit, direction: int) -> Place | None:
    if visit.lesson in visit.course.beside:
        return None
    every = places(visit)
    number = every.index(here(visit)) + direction
    return every[number] if 0 <= number < len(every) else None


def step(visit: Visit, direction: int) -> Visit:
    """Around a question they go from its scene, to the question, to its answer."""
    if within := stages.step(visit, direction):
        return within
    if visit.is_asking and direction > 0:
        return questions.reveal(visit, SHOWN)
    if not visit.is_asking and (turned := visit.stored.stepped(direction)):
        return visit.having(turned)
    if routes.stops(visit) and (direction > 0 or routes.is_planned(visit)):
        return routes.step(replace(visit, quiz=None), direction)
    if visit.is_asking and not here(visit).is_question:
        return enter(visit, visit.page, visit.scene.name)
    if visit.stored.answer and direction < 0:
        return visit.changing(answer=None)
    if not (place := beside(visit, direction)):
        return visit
    if not place.is_question:
        return enter(visit, place.page, place.name)
    visit = after_the_quiz(visit).at(place.page)
    quiz = Quiz(place.page, place.name, replace(visit.stored, ask=None, answer=None))
    return replace(visit.changing(ask=place.name, answer=None), quiz=quiz)


def enter(visit: Visit, page: str, scene: str) -> Visit:
    visit = after_the_quiz(visit).at(page)
    named = scene if len(visit.lesson.scenes) > 1 else None
    left_behind = visit.stored.of_the_scene if scene != visit.scene.name else ()
    return visit.changing(scene=named, ask=None, answer=None, **dict.fromkeys(left_behind))


def after_the_quiz(visit: Visit) -> Visit:
    """An answer shows its own numbers. The learner's come back, unless they changed those."""
    quiz, visit = visit.quiz, replace(visit, quiz=None)
    if quiz and visit.at(quiz.page).stored.ask == quiz.question:
        return visit.at(quiz.page).having(quiz.before).at(visit.page)
    return visit

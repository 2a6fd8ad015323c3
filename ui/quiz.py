"""Ask a question while the picture is hidden, then explain the answer above it."""

import streamlit as st

from ui import controls
from ui.questions import QUESTIONS
from ui.visit import Visit
from ui.words import Words, tag

CHOICES = ("a", "b", "c")
SHOWN = "shown"  # the answer was revealed without a choice, as a clicker does


def is_open(visit: Visit) -> bool:
    return visit["ask"] is not None and visit["answer"] is None


def menu(visit: Visit) -> None:
    asks = visit.options("ask")
    actions = {_words(visit, ask)("topic"): {"ask": ask, "answer": None} for ask in asks}
    controls.menu(visit, "questions.predict", actions)


def ask(visit: Visit) -> None:
    say, question = _words(visit, visit["ask"]), QUESTIONS[visit["ask"]](visit)
    with st.container(key="question"):
        st.html(tag("p", say.html("question", **question.facts), css="question"))
        for choice in CHOICES:
            st.button(
                f"**{choice.upper()}**\u2003{say(choice, **question.facts)}",
                key=f"choice-{choice}",
                width="stretch",
                on_click=visit.choose,
                kwargs={"answer": choice, **question.shows},
            )


def revealing(visit: Visit) -> dict[str, object]:
    """The settings that give the open question's answer away."""
    return {"answer": SHOWN, **QUESTIONS[visit["ask"]](visit).shows}


def explain(visit: Visit) -> None:
    if visit["ask"] is None or visit["answer"] is None:
        return
    say, question = _words(visit, visit["ask"]), QUESTIONS[visit["ask"]](visit)
    answer, right = visit["answer"], say(question.right, **question.facts)
    verdict = SHOWN if answer == SHOWN else "right" if answer == question.right else "wrong"
    why = say.html(f"why_{question.right if answer == SHOWN else answer}", **question.facts)
    # The explanation takes the place of the result, so that the picture keeps its size.
    st.html("<style>.result { display: none }</style>")
    with controls.row("explanation"):
        st.html(
            tag("p", say.html(verdict, answer=right), " ", why, css="explanation", role="status")
        )
        controls.button(visit, "questions.close", ask=None, answer=None)


def _words(visit: Visit, ask: str) -> Words:
    return visit.say.within(f"questions.{ask}")

"""The start page: what this is, a curve to drag, and the lessons in order."""

import streamlit as st

from ui import frame, stage
from ui.charts.coin import coin_order, curve
from ui.scenes import coin
from ui.settings import COURSE
from ui.words import tag


def show() -> None:
    visit = frame.open_page("start")
    say = visit.say
    with st.container(key="hero", horizontal=True):
        name = tag("p", say.html("meaning"), css="note")
        st.html(tag("div", tag("h1", say("title")), say.html("prose"), name, css="welcome"))
        with st.container(key="stage"):
            with st.container(key="notices"):
                stage.notes(*visit.notices, css="notice")
            coin.coin_sliders(visit, visit["heads"], visit["tails"])
            chart = stage.Chart(curve, constants=coin_order("HHTHHHTHTH"))
            stage.charts(visit, chart, section="coin.curve")
    with st.container(key="cards", horizontal=True):
        for number, lesson in enumerate(COURSE, 1):
            # The first card is also where a clicker's "next" leads.
            with st.container(key="next" if number == 1 else None):
                title = f"{number} · {say(f'{lesson}.topic')}"
                frame.page_link(visit, lesson, title, scene=COURSE[lesson][0])
                stage.notes(say.html(f"{lesson}.summary"))
    visit.update_address()

"""What every page is drawn in: the menu, the scene bar, the prose column and the toolbar.

Each page opens the frame itself, because a deep link to a fresh server skips `app.py`.
"""

import inspect
from collections.abc import Mapping

import streamlit as st

from core.errors import InputError
from ui import components, controls, quiz, share, stage, uploads
from ui.settings import COURSE
from ui.stage import Download, Draw, Scene
from ui.visit import Visit, current
from ui.words import LANGUAGES, Words, tag

_STYLES = ("theme.css", "frame.css", "controls.css", "lessons.css", "dialogs.css")
_UNASKED = {"ask": None, "answer": None}


def open_page(page: str) -> Visit:
    visit = current()
    visit.arrive(page)
    say = visit.say
    st.set_page_config(f"{say(f'{page}.name')} · Mottomo", page_icon="🪙", layout="wide")
    styles = (*_STYLES, "present.css") if visit["present"] else _STYLES
    st.html(f"<style>{''.join(map(components.source, styles))}</style>")
    with controls.row("menu"):
        page_link(visit, "start", "Mottomo")
        for lesson in COURSE:
            page_link(visit, lesson, say(f"{lesson}.name"))
        controls.segments(visit, "lang", LANGUAGES, visit.language)
        share.button(visit)
        if visit["present"]:
            controls.button(visit, "frame.leave", present=None)
        else:
            controls.button(visit, "frame.present", present=True)
        visit.busy = st.container(key="busy", width="content")
        settings = {"language": visit.language, "present": visit["present"]}
        components.mount("page", "page", settings, on_edit=lambda _: None)
    return visit


def page_link(visit: Visit, page: str, label: str, **changes: object) -> None:
    script = "app.py" if page == "start" else f"pages/{page}.py"
    st.page_link(script, label=label, query_params=visit.link(page, **changes))


def show(lesson: str, *scenes: Scene) -> None:
    visit = open_page(lesson)
    scene = next(scene for scene in scenes if scene.name == visit["scene"])
    say, asking = visit.say, quiz.is_open(visit)
    with controls.row("heading"):
        st.html(tag("h1", say("questions.predict" if asking else "title")))
        numbered = {s.name: f"{n} · {say(f'{s.name}.tab')}" for n, s in enumerate(scenes, 1)}
        controls.segments(visit, "scene", numbered, **_UNASKED)
    with st.container(key="body", horizontal=True):
        if not (visit["present"] or asking):
            st.html(_prose(say))
        with st.container(key="stage"):
            notices = st.container(key="notices")
            downloads = _draw(visit, quiz.ask if asking else scene.draw)
            with notices:
                stage.notes(*visit.notices, css="notice")
                quiz.explain(visit)
    with controls.row("toolbar"):
        quiz.menu(visit)
        if st.button(say("code"), key="code", on_click=visit.choose):
            st.dialog(say("code"), width="large")(_show_code)(say, scene)
        uploads.button(visit)
        for download in downloads or []:
            stage.offer(say(f"download_{download.name}"), download)
        st.button(say("reset"), key="reset", on_click=visit.reset)
        if asking:
            _step_button(visit, "back", say("back"), _UNASKED)
            _step_button(visit, "next", say("questions.reveal"), quiz.revealing(visit))
        else:
            _neighbour(visit, "back", -1)
            _neighbour(visit, "next", +1)
    visit.update_address()


def _prose(say: Words) -> str:
    try_this = tag("p", tag("b", say("frame.try")), " ", say.html("try"), css="try")
    return tag("aside", say.html("prose"), try_this, css="prose", tabindex=0)


def _draw(visit: Visit, draw: Draw) -> list[Download] | None:
    try:
        return draw(visit)
    except InputError as error:
        stage.result(stage.problem(visit.say, error))
        return None


def _show_code(say: Words, scene: Scene) -> None:
    stage.notes(say.html("code_note"))
    for function in scene.code:
        st.code(f"# mottomo.{function.__module__}\n{inspect.getsource(function)}", "python")


def _neighbour(visit: Visit, direction: str, step: int) -> None:
    """Back or Next: a button within the lesson, and a link into the page beside it."""
    label, scenes, pages = visit.say(direction), COURSE[visit.page], ["start", *COURSE]
    if 0 <= (place := scenes.index(visit["scene"]) + step) < len(scenes):
        _step_button(visit, direction, label, {"scene": scenes[place], **_UNASKED})
    elif (place := pages.index(visit.page) + step) < len(pages):
        page = pages[place]
        entrance = {"scene": COURSE[page][min(step, 0)], **_UNASKED} if page in COURSE else {}
        with st.container(key=direction, width="content"):
            page_link(visit, page, label, **entrance)


def _step_button(visit: Visit, direction: str, label: str, changes: Mapping[str, object]) -> None:
    with st.container(key=direction, width="content"):
        st.button(label, key=f"go-{direction}", on_click=visit.choose, kwargs=dict(changes))

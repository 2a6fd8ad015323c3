"""The one place where Mottomo meets Streamlit, which serves it and carries the edit channel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from time import monotonic_ns
from typing import Any
from urllib.parse import urlencode

import streamlit as st
from streamlit import runtime
from streamlit.components.v1 import declare_component
from streamlit.runtime.scriptrunner import get_script_run_ctx

from core.datasets import digest
from ui.course import Course
from ui.shell import answers
from ui.state.memory import Memory
from ui.words.catalogue import LANGUAGES, Words

_WEB = Path(__file__).parents[1] / "web"
_A_DAY = 24 * 60 * 60


def show(course: Course, page: str) -> None:
    st.set_page_config("Mottomo", page_icon="🪙", layout="wide")
    _converse(course, page)


# Streamlit reruns a page that has a timed fragment as soon as it reconnects. That gives a new
# session its fragment, and the latest request, after a sleep or a restart.
@st.fragment(run_every=_A_DAY)
def _converse(course: Course, page: str) -> None:
    web = _web(runtime.get_instance())
    # Two components, because a new session can read one's request only after mounting it.
    request = web.inlet(key="inlet", data=web.setup, on_request_change=lambda: None).get("request")
    memory = _memory()
    if request:
        answer = answers.answer(course, memory, request)
    else:
        address = f"{_asked_for() or page}?{urlencode(st.query_params.to_dict())}"
        answer = answers.opening(course, memory, address, st.context.locale or "")
    # Streamlit would not hand over an answer that equals the one before.
    web.outlet(
        key="outlet", data={"main": web.setup["main"], "answer": answer, "at": monotonic_ns()}
    )


def _asked_for() -> str | None:
    """Streamlit runs the start page in place of one that does not exist."""
    run = get_script_run_ctx()
    return run.pages_manager.intended_page_name if run else None


# Not session state, which Streamlit keeps long after the visitor has gone.
@st.cache_resource(scope="session", on_release=Memory.forget, show_spinner=False)
def _memory() -> Memory:
    return Memory()


@dataclass(frozen=True)
class _Web:
    inlet: Callable[..., Any]
    outlet: Callable[..., Any]
    setup: dict[str, object]


@cache
def _web(_server: object) -> _Web:
    """Each server has its own registry, and one process may start several in turn."""
    scripts = sorted(_WEB.glob("*.js"))
    # Declaring the folder has Streamlit serve it. The digest keeps browsers' caches fresh.
    folder = declare_component(digest(*(file.read_bytes() for file in scripts)), path=_WEB).name
    styles = "".join(file.read_text("utf-8") for file in sorted(_WEB.glob("styles/*.css")))
    bridge = (_WEB / "bridge.js").read_text("utf-8")
    ours = {file.stem: f"component/{folder}/{file.name}" for file in scripts}
    libraries = {"vega": _bundled("embed"), "katex": _bundled("rehype-katex")}
    return _Web(
        st.components.v2.component("inlet", js=bridge, isolate_styles=False),
        st.components.v2.component("outlet", js=bridge, isolate_styles=False),
        {
            "main": ours["main"],
            "modules": [*ours.values(), *libraries.values()],
            **libraries,
            "styles": styles,
            "words": {
                code: {key: Words(code)(key) for key in ("working", "waiting")}
                for code in LANGUAGES
            },
        },
    )


def _bundled(library: str) -> str:
    """Streamlit ships Vega and KaTeX for its own elements, and ours use the same copies."""
    (file,) = (Path(st.__file__).parent / "static" / "static" / "js").glob(f"{library}.*.js")
    return f"static/js/{file.name}"
